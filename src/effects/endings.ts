/** The endings that are given to what an effect imposes. due.ts says when each has come. */
import { BY_HAND, type Ending, type Lasting } from "../character/character.ts";
import { isSetByHand, statusRulesOf } from "../character/conditions.ts";
import { lastWhere } from "../values.ts";
import { SURPRISE_SEGMENT } from "../war/segments.ts";
import { cycleReached, isSurpriseTurn, pointReached, type Turn, type War } from "../war/war.ts";

/** An ending at this same point of the War, some Cycles later. Outside War, the effect has to be ended by hand. */
export function endingAfter(cycles: number, war?: War): Ending {
  const now = war && pointReached(war);
  if (!now) return { ...BY_HAND };
  return { ...BY_HAND, on: "cycles", war: war.id, until: { ...now, cycle: now.cycle + cycles } };
}

/**
 * An ending that comes when a run stops being sustained. What is sung in War is given that War, and lasts until its
 * singer next sings there.
 */
export function endingWithRun(run: string, sungIn?: War): Ending {
  const until = sungIn ? { cycle: cycleReached(sungIn), segment: 0, precedence: 0 } : null;
  return { on: "sustained", war: sungIn?.id ?? "", until, run };
}

/** An ending that comes when the bearer begins a Turn after this one. */
const endingAfterTurn = (war: string, { cycle, segment }: Pick<Turn, "cycle" | "segment">): Ending => ({
  ...BY_HAND,
  on: "turn",
  war,
  until: { cycle, segment, precedence: 0 },
});

/** An ending that comes when the bearer's next Turn begins. */
export const nextTurnEnding = (war: War, bearer: string): Ending =>
  endingAfterTurn(war.id, lastWhere(war.log, (turn) => turn.id === bearer) ?? { cycle: 0, segment: 0 });

/** Whether it is a status that was set by hand, and that lasts in War only until its bearer's next Turn. */
export const endsAtNextTurn = (lasting: Lasting): boolean =>
  isSetByHand(lasting) && statusRulesOf(lasting)?.ends === "atNextTurn";

export const AFTER_EVERY_SEGMENT = Number.MAX_SAFE_INTEGER;

/** An ending that comes when the bearer begins its first Turn of a later Cycle than its latest. A Surprise Segment is before Cycle 1. */
export function nextCycleEnding(war: War, bearer: string): Ending {
  const latest = lastWhere(war.log, (turn) => turn.id === bearer && !isSurpriseTurn(turn));
  return latest
    ? endingAfterTurn(war.id, { cycle: latest.cycle, segment: AFTER_EVERY_SEGMENT })
    : endingAfterTurn(war.id, { cycle: 1, segment: SURPRISE_SEGMENT });
}
