/** How much a forecast's figures can be trusted to say. */
import type { Figures } from "./tally.ts";

/** With fewer Wars than this, the margin can be a quarter of the whole scale or more, and no chance is shown. */
export const LEAST_WARS = 20;

/** The margin in whole percentage points. Where it would reach 0 or 100, only its other end is given. */
export function marginToShow({ holyWins, margin }: Pick<Figures, "holyWins" | "margin">): {
  kind: "either" | "atLeast" | "atMost";
  points: number;
} {
  const [chance, points] = [Math.round(holyWins * 100), Math.ceil(margin * 100)];
  if (chance + points >= 100) return { kind: "atLeast", points: Math.floor((holyWins - margin) * 100) };
  if (chance - points <= 0) return { kind: "atMost", points: Math.ceil((holyWins + margin) * 100) };
  return { kind: "either", points };
}

/** The least chance above 0 that so many Wars can tell from it, in whole percentage points. */
export const finestPoints = (wars: number): number => Math.ceil(100 / wars);
