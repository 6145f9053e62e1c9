/** When what an effect imposes comes to its end. */
import { BY_HAND, type Ending } from "../character/character.ts";
import { momentOf, type WarInPlay } from "../war/war.ts";

/** At this same point of the War, some Cycles on. Outside War it is by hand. */
export function endingAfter(cycles: number, inPlay?: Pick<WarInPlay, "id" | "war">): Ending {
  const now = inPlay && momentOf(inPlay.war);
  if (!now) return { ...BY_HAND };
  return { ...BY_HAND, on: "cycles", war: inPlay.id, until: { ...now, cycle: now.cycle + cycles } };
}

/** What was sung in this Cycle ends when its singer's Songs take effect in a later one. */
export const songEnding = (war: string, cycle: number, run = ""): Ending => ({
  on: "song",
  war,
  until: { cycle, segment: 0, precedence: 0 },
  run,
});

/** What was sung outside War ends when the singing stops, or when a War renews it. */
export const peacetimeSongEnding = (run = ""): Ending => ({ ...BY_HAND, on: "song", run });

export const heldEnding = (): Ending => ({ ...BY_HAND, on: "release" });

/** When a character's next Turn begins. */
export function nextTurnEnding({ id, war }: Pick<WarInPlay, "id" | "war">, bearer: string): Ending {
  const { cycle = 0, segment = 0 } = war.log.findLast((turn) => turn.id === bearer) ?? {};
  return { ...BY_HAND, on: "turn", war: id, until: { cycle, segment, precedence: 0 } };
}
