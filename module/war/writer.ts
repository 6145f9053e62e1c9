/** The Host's side of a War: the commands that it takes, one at a time. */
import { freshnessOf } from "../../src/requests.ts";
import { isOneOf, isRecord } from "../../src/values.ts";
import { neighbourStep, turnsOfStep, type War } from "../../src/war/war.ts";
import { findCombat } from "../foundry/documents.ts";
import type { Answer } from "../foundry/relay.ts";
import { Service } from "../foundry/serving.ts";
import { activeHost } from "../foundry/socket.ts";
import { notify, t } from "../foundry/text.ts";
import { combatantOf, warOf } from "../world/wars.ts";
import { hasFighters } from "./fighters.ts";
import { next, nextCycle } from "./playing.ts";
import { cycleShown, pointOf, save, stateOf } from "./saving.ts";
import { unresolvedCards } from "./unresolved.ts";

const COMMANDS = ["next", "back", "nextCycle", "backCycle"] as const;
export type Command = (typeof COMMANDS)[number];

const startOfLastCycle = (war: War): number | undefined =>
  war.log.find((turn) => !turn.skipped && turn.cycle >= cycleShown(war) - 1)?.step;

async function carryOut(combat: Combat.Implementation, command: Command): Promise<Answer<null>> {
  const war = stateOf(combat);
  if (command === "next" || command === "nextCycle") {
    if (!hasFighters(combat)) return { refused: "noFighters" };
    try {
      await (command === "next" ? next(combat) : nextCycle(combat));
    } catch (error) {
      if (!stateOf(combat).owed.length) throw error;
      console.warn(error);
      return { refused: "songNotSaved" };
    }
  } else {
    const earlier = command === "back" ? neighbourStep(war, -1) : startOfLastCycle(war);
    if (!earlier || earlier === war.shown) return { refused: "noEarlierTurn" };
    await save(combat, { ...war, shown: earlier });
  }
  return { value: null };
}

/** Whether a user plays one of those whose Turn it is. */
export function hasTurn(combat: Combat.Implementation, user: User.Implementation): boolean {
  const war = stateOf(combat);
  const owns = (id: string): boolean => combatantOf(combat, id)?.actor?.testUserPermission(user, "OWNER") ?? false;
  return user.isGM || turnsOfStep(war, war.shown).some(({ id, skipped }) => !skipped && owns(id));
}

interface Commanded {
  command: Command;
  /** The point of the War at which it was given. */
  from: unknown;
}

export const COMMANDING = new Service<Combat.Implementation, Commanded>({
  topic: "war",
  find: findCombat,
  writerOf: activeHost,
  accepts: (body): body is Commanded => isRecord(body) && isOneOf(body.command, COMMANDS),
  async handle({ id, document: combat, sender, body: { command, from } }) {
    if (!warOf(combat)) return { refused: "gone" };
    // The War has moved on since: by this very command, or by another click on the same button.
    if (freshnessOf({ id, revision: from }, { revision: pointOf(stateOf(combat)) }) !== "fresh") return { value: null };
    const isOwnTurn = hasTurn(combat, sender) && command === "next";
    if (!sender.isGM && !isOwnTurn) return { refused: "notYourTurn" };
    const open = !sender.isGM && command === "next" ? unresolvedCards(combat) : [];
    if (open.length) notify("warn", t("War.leftOpen", { name: sender.name, cards: open.join(", ") }));
    return carryOut(combat, command);
  },
});

/** Players cannot write a Combat, so every command goes to the Host. */
export async function sendCommand(combat: Combat.Implementation, command: Command): Promise<void> {
  await COMMANDING.ask(combat, { command, from: pointOf(stateOf(combat)) });
}
