/** Boon rolls more dice and drops the lowest. Bane, which is negative Boon, drops the highest. */
import { badArgument, requireInteger } from "../arguments.ts";
import { LIMITS } from "../limits.ts";
import { DICE, HIGHEST_FACE, isFace } from "./dice.ts";

/** The rank of a 1 under Boon, and of a 12 under Bane, which go only when no other die is left to drop. */
export const SPARED = HIGHEST_FACE;

export const requireBoon = (boon: unknown): number => requireInteger("boon", boon, LIMITS.boon.min, LIMITS.boon.max);

export const diceFor = (boon: number): number => DICE + Math.abs(boon);

/** Dice of a lower rank are dropped first. The face shown decides, whatever it counts as. */
export function dropRank(face: number, boon: number): number {
  if (!boon) return SPARED;
  return (boon > 0 ? face - 1 : HIGHEST_FACE - face) || SPARED;
}

/** The positions of the dice that are dropped. Among equal dice the latest goes. */
export function droppedDice(rolled: readonly number[], boon: number): number[] {
  const count = diceFor(requireBoon(boon));
  if (!Array.isArray(rolled) || rolled.length !== count || !Array.from(rolled).every(isFace)) {
    throw badArgument("rolled", `${count} whole numbers from 1 to ${HIGHEST_FACE}`, rolled);
  }
  const ranked = rolled.map((face: number, die) => ({ die, rank: dropRank(face, boon) }));
  return ranked
    .sort((a, b) => a.rank - b.rank || b.die - a.die)
    .slice(0, Math.abs(boon))
    .map(({ die }) => die);
}

/** The seven dice that are kept, in the order rolled. */
export function keepDice(rolled: readonly number[], boon: number): number[] {
  const dropped = droppedDice(rolled, boon);
  return rolled.filter((_, die) => !dropped.includes(die));
}
