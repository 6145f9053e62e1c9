/** Plays a new card out with no user: its dice are rolled and best-adjusted, and its results are applied. */
import { playedOut } from "../checks/advance.ts";
import { rowsOf, type Card, type Row } from "../checks/check.ts";
import { workOutImpacts } from "../checks/impacts.ts";
import { termsNow } from "../checks/progress.ts";
import type { World } from "../war/world.ts";
import { planApplying, type ReadyRow, type ResultPlan } from "./results.ts";

/** Throws so many d12. */
export type ThrowDice = (count: number) => number[];

export function rolledOut(world: World, { id, posted, check }: Card, throwDice: ThrowDice): Card {
  const rows: Record<string, Row> = {};
  for (const [rowId, row] of rowsOf(check)) {
    const terms = row.checked ? termsNow(world, check, row) : undefined;
    rows[rowId] = terms ? playedOut(check, row, terms, throwDice) : row;
  }
  return { id, posted, check: { ...check, rows } };
}

/** Nothing can have come between a new card and its results, so every row is ready. */
export function planNewResults(world: World, card: Card): ResultPlan {
  const ready = rowsOf(card.check).map(([rowId, row]): ReadyRow => ({
    rowId,
    row,
    impacts: workOutImpacts(card.check, row),
  }));
  return planApplying(world, card, ready);
}
