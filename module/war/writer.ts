/** The Host's side of a War: the commands that it takes, one at a time. */
import { freshnessOf } from "../../src/requests.ts";
import { isOneOf, isRecord } from "../../src/values.ts";
import { isSteppedBack, turnsInPlay, turnsOfStep, type War } from "../../src/war/war.ts";
import { isSettlingFor } from "../actions/effects/gaps.ts";
import { findActor, findCombat } from "../foundry/documents.ts";
import type { Answer } from "../foundry/relay.ts";
import { Service } from "../foundry/serving.ts";
import { activeHost, isHostTab } from "../foundry/socket.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { perform } from "../play/perform.ts";
import { revisionOf } from "../play/saving-war.ts";
import { warOf } from "../world/game.ts";
import { unresolvedCards } from "./unresolved.ts";

const COMMANDS = ["next", "back", "nextCycle", "backCycle"] as const;
export type TrackerCommand = (typeof COMMANDS)[number];

/** A step can take longer than a handover between the Host's tabs. It then gives no answer, and is asked of the new tab. */
async function carryOut(combat: Combat.Implementation, type: TrackerCommand): Promise<Answer<null> | undefined> {
  let isWriter = true;
  try {
    await perform({ type, war: combat.id ?? "" }, () => (isWriter = isHostTab()));
    return isWriter ? { value: null } : undefined;
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.reason };
    if (!warOf(combat)?.owed.length) throw error;
    console.warn(error);
    return { refused: "songNotSaved" };
  }
}

/** Whether a user plays one of those whose Turn is shown. */
export function hasTurn(war: War, user: User.Implementation): boolean {
  const owns = (id: string): boolean =>
    war.combatants.has(id) && findActor(id)?.testUserPermission(user, "OWNER") === true;
  return user.isGM || turnsOfStep(war, war.shown).some(({ id, skipped }) => !skipped && owns(id));
}

/** Ending a Turn would sing a Song without the Host's answers, or leave the use that waits for them with no Turn to pay in. */
function cutsOffSettling(war: War, command: TrackerCommand): boolean {
  if (command === "nextCycle") return [...war.combatants.keys()].some(isSettlingFor);
  return command === "next" && !isSteppedBack(war) && turnsInPlay(war).some(({ id }) => isSettlingFor(id));
}

interface CommandRequest {
  command: TrackerCommand;
  /** The War's revision when the command was given. */
  from: unknown;
}

export const COMMANDING = new Service<Combat.Implementation, CommandRequest>({
  topic: "war",
  find: findCombat,
  writerOf: activeHost,
  accepts: (body): body is CommandRequest => isRecord(body) && isOneOf(body.command, COMMANDS),
  async handle({ id, document: combat, sender, body: { command, from } }) {
    const war = warOf(combat);
    if (!war) return { refused: "gone" };
    // A stale command is ignored: the War has already moved on, by this same request or by another click on the button.
    if (freshnessOf({ id, revision: from }, { revision: revisionOf(war) }) !== "fresh") return { value: null };
    const isOwnTurn = hasTurn(war, sender) && command === "next";
    if (!sender.isGM && !isOwnTurn) return { refused: "notYourTurn" };
    if (cutsOffSettling(war, command)) return { refused: "stillSettling" };
    const open = !sender.isGM && command === "next" ? unresolvedCards(war) : [];
    if (open.length) notify("warn", t("War.leftOpen", { name: sender.name, cards: open.join(", ") }));
    return carryOut(combat, command);
  },
});

/** Players cannot write a Combat, so every command goes to the Host. */
export async function sendCommand(combat: Combat.Implementation, command: TrackerCommand): Promise<void> {
  await COMMANDING.ask(combat, { command, from: revisionOf(warOf(combat)) });
}
