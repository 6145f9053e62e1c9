/** What Social Points and Maneuver Points buy. */
import type { InteractionScore, Order } from "../character/attributes.ts";
import { tierOfRank } from "../character/tier.ts";
import { LIMITS } from "../limits.ts";
import { thresholdsReached } from "../values.ts";
import { advance, type Growing } from "./history.ts";

/** The least value of each price from 1 up. */
const SOCIAL_STEPS = [1, 4, 8, 13, 19, 26, 34];
const UP_TO_ZERO = 2;
/** Each of these Ranks lets one more Maneuver reach the highest Level. */
const MASTERY_RANKS = [40, 43, 47];

/** Each step is priced by the value that it reaches. */
export function socialPrice(reached: number, orders: readonly Order[]): number {
  const price = thresholdsReached(SOCIAL_STEPS, reached) || UP_TO_ZERO;
  return Math.max(1, price - Number(orders.includes("messenger")));
}

/** Changes nothing without the points, or if the score is no longer 1 short of `level`. */
export function improveScore(character: Growing, id: string, score: InteractionScore, level: number): Growing {
  const { figures, orders } = character;
  const figure = `interaction.${score}` as const;
  const price = socialPrice(level, orders);
  if (figures[figure] !== level - 1 || figures.socialPoints < price || level > LIMITS.score.max) return character;
  return advance(character, { id, kind: "social", level }, { socialPoints: -price, [figure]: 1 });
}

/** `levels` are those of all the character's Maneuvers. */
export function highestMastery(rank: number, levels: readonly number[]): number {
  const { max } = LIMITS.mastery;
  const opened = thresholdsReached(MASTERY_RANKS, rank);
  const mastered = levels.filter((level) => level === max).length;
  return mastered < opened ? max : Math.min(tierOfRank(rank) + 1, max - 1);
}

/** Learning a Maneuver costs 1, and raising it costs its new Level. The Level itself is its Item's. */
export function payForMastery(
  character: Growing,
  id: string,
  maneuver: { item: string; name: string; level: number },
): Growing {
  if (character.figures.maneuverPoints < maneuver.level) return character;
  return advance(character, { id, kind: "maneuver", ...maneuver }, { maneuverPoints: -maneuver.level });
}
