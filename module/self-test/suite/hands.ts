/** What one user does with a check, on their own client. Arguments and answers are plain data, fit for the relay. */
import type { Toolkit } from "../toolkit.ts";
import { markCards } from "./marking.ts";
import { cardInLog } from "./scratch.ts";
import { intercept } from "./untyped.ts";
import { ensure } from "./verdicts.ts";

/** Far more than a new character can resist, so that the singer has Adjustments and a Failure is likely. */
const SPP = 12;
const ROLL_BEGINS_MS = 5000;

export function scratchActor({ isScratch }: Toolkit, id: string): Actor.Implementation {
  const actor = game.actors.get(id);
  ensure(actor && isScratch(actor), "The scratch character is not on this client.");
  return actor;
}

/** Gives the id of the card. */
export async function sing(toolkit: Toolkit, ids: { singer: string; target: string }): Promise<string> {
  const [song] = scratchActor(toolkit, ids.singer).items.contents;
  ensure(song, "The scratch character has lost its Song.");
  const targets = [scratchActor(toolkit, ids.target)];
  const stopMarking = markCards(toolkit);
  const message = await toolkit.api.useEffect(song, { targets, amount: SPP, mode: "gm" }).finally(stopMarking);
  ensure(message?.id, "The card was not posted.");
  return message.id;
}

/** A user who enters dice by hand would be asked for them, and the probe cannot wait for that. */
function rollUnasked({ api }: Toolkit): void {
  const restore = intercept(api.ResistRoll.prototype, "evaluate", (evaluate) => {
    restore();
    return evaluate({ allowInteractive: false });
  });
  setTimeout(restore, ROLL_BEGINS_MS);
}

export interface Press {
  card: string;
  /** A card that still shows an earlier revision of its row is not pressed. */
  revision: number;
  /** The first button with any of these actions is pressed. */
  actions: string[];
}

/** Clicks a button in the chat log, and says whether it was there to be clicked. */
export function press(toolkit: Toolkit, { card, revision, actions }: Press): boolean {
  const message = game.messages.get(card);
  if (!message || !toolkit.isScratch(message)) return false;
  const wanted = actions.map((action) => `[data-action="${action}"]`).join();
  const button = cardInLog(card)?.querySelector<HTMLElement>(
    `[data-revision="${revision}"] :is(${wanted}):not([aria-disabled="true"])`,
  );
  if (button && actions.includes("roll")) rollUnasked(toolkit);
  button?.click();
  return Boolean(button);
}
