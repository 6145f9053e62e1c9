/** Cards store how their tokens look, so as to outlive them. This keeps what they store true. */
import type { Party } from "../../src/checks/check.ts";
import { isOlder } from "../foundry/model.ts";
import { enqueue, writerOf } from "../foundry/serving.ts";
import { CASTS, partiesOn, type Renewal } from "./casts.ts";
import type { Duty } from "./duty.ts";
import { asItNowLooks } from "./parties.ts";

type Message = ChatMessage.Implementation;

/** Foundry draws an updated old card anew. It has only what players were shown at the time, which can stay. */
const MESSAGES_KEPT_CURRENT = 100;

const LOOKS = ["name", "texture", "hidden", "disposition"];

function ifHiddenOrRevealed(party: Party): Party {
  const now = asItNowLooks(party);
  return now.hidden === party.hidden ? party : now;
}

const isStale = (message: Message, renewed: Renewal): boolean =>
  partiesOn(message).some((party) => renewed(party) !== party);

async function renew(message: Message, renewed: Renewal): Promise<void> {
  if (game.messages.has(message.id ?? "") && isStale(message, renewed))
    await CASTS.get(message.type)?.renew(message, renewed);
}

export const dueLooks: Duty = () =>
  game.messages.contents.flatMap((message, at, { length }) => {
    const isOld = length - at > MESSAGES_KEPT_CURRENT || isOlder(message);
    const renewed = isOld ? ifHiddenOrRevealed : asItNowLooks;
    const isDue = writerOf(message) === game.user.id && isStale(message, renewed);
    return isDue ? () => enqueue(message, () => renew(message, renewed)) : [];
  });

let hasTokenChanged = true;

/** Looking at every row of every card is too slow to do after each change of any kind. */
export const dueLooksOfChangedTokens: Duty = () => {
  const chores = hasTokenChanged ? dueLooks() : [];
  hasTokenChanged = chores.length > 0;
  return chores;
};

export function registerFollowingTokens(): void {
  Hooks.on("updateToken", (_token, changes) => {
    hasTokenChanged ||= LOOKS.some((field) => field in changes);
  });
}
