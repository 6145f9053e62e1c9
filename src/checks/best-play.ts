import { bestFaces, BY_NET, BY_NET_AND_TWELVE } from "../dice/best.ts";
import { rulesOfReading } from "../dice/dice.ts";
import type { Check, Row, Side, Step } from "./check.ts";
import { impactsOf, unskipped } from "./impacts.ts";
import { bandOf, rulesOf } from "./kinds/index.ts";
import { hasTwelveEffect } from "./riders.ts";
import { adjustmentsLeft, facesOf, readingOf, resultOf, signOf } from "./row.ts";

export const withStep = (row: Row, step: Step): Row => ({ ...row, steps: [...row.steps, step] });

/** The row once a side has played its remaining Adjustments best. */
export function playBest(check: Check, row: Row, side: Side): Row {
  const faces = facesOf(row);
  const adjustments = signOf(side) * adjustmentsLeft(check, row, side);
  const merit = rulesOf(check).meritOf?.(check, row) ?? (hasTwelveEffect(row) ? BY_NET_AND_TWELVE : BY_NET);
  const best = bestFaces({ natural: row.natural, faces }, adjustments, rulesOfReading(readingOf(check, row)), merit);
  const steps = [...row.steps];
  faces.forEach((face, die) => {
    const pips = (best[die] ?? face) - face;
    for (let pip = 0; pip < Math.abs(pips); pip++) steps.push({ kind: pips > 0 ? "up" : "down", side, die });
  });
  return { ...row, steps };
}

/** All that the table would notice of a result: the outcome and the amounts. */
function visibleResult(check: Check, row: Row): string {
  const lines = impactsOf(check, row).flatMap(unskipped);
  return [
    bandOf(check.kind, resultOf(check, row).net),
    ...lines.map(({ index, amount }) => `${index}:${amount}`),
  ].join();
}

export const canChangeResult = (check: Check, row: Row, side: Side): boolean =>
  visibleResult(check, playBest(check, row, side)) !== visibleResult(check, row);

/** The locked die that a side would gain most by freeing, if any is locked against it. */
export function dieToUnlock(check: Check, row: Row, side: Side): number | undefined {
  const { locked, epic } = resultOf(check, row);
  const favoured: Side = epic === "check" ? "roller" : "opposing";
  if (side === favoured) return undefined;
  const dice = [...locked.keys()].filter((die) => locked[die]);
  return dice.sort((a, b) => (row.natural[a] ?? 0) - (row.natural[b] ?? 0))[0];
}

/** Whether Inspiration, spent that way, reaches a result that the side's unused Adjustments alone cannot. */
export function inspirationWouldTell(check: Check, row: Row, step: Step, more = 0): boolean {
  const further = Array<Step>(more).fill({ ...step, kind: "token" });
  const spent = { ...row, steps: [...row.steps, step, ...further] };
  return (
    visibleResult(check, playBest(check, spent, step.side)) !== visibleResult(check, playBest(check, row, step.side))
  );
}
