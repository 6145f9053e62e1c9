/** What a roll adds to the Inspiration Pool. */
import { requireOneOf } from "../arguments.ts";
import { HIGHEST_FACE, requireRoll } from "./dice.ts";

const GAINS = [0, 1, 3, 7, 12];

/** The gain for the uncancelled natural 12s of a holy character's 7d12, or for the 1s of an unholy one's. */
export function poolGain(natural: readonly number[], side: "holy" | "unholy"): number {
  requireRoll("natural", natural);
  const countOf = (wanted: number): number => natural.filter((face) => face === wanted).length;
  const surplus = countOf(HIGHEST_FACE) - countOf(1);
  const uncancelled = requireOneOf("side", side, ["holy", "unholy"]) === "holy" ? surplus : -surplus;
  return GAINS[Math.min(Math.max(uncancelled, 0), GAINS.length - 1)] ?? 0;
}
