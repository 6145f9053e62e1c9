/** What a plan's Social Points buy. */
import { INTERACTION_SCORES, type InteractionScore } from "../character/attributes.ts";
import type { Growing } from "../growth/history.ts";
import { socialPrice } from "../growth/points.ts";
import { LIMITS } from "../limits.ts";
import { recordOf, sumOf } from "../values.ts";
import type { ByScore } from "./plan.ts";

export interface Raise {
  score: InteractionScore;
  level: number;
  price: number;
}

function raiseOf({ figures, orders }: Growing, score: InteractionScore, by: number): Raise {
  const level = figures[`interaction.${score}`] + by;
  return { score, level, price: socialPrice(level, orders) };
}

const lowestFirst = (raises: Raise[]): Raise[] => raises.toSorted((a, b) => a.level - b.level);

/** Each step of each score, in the order in which they are bought. */
export const stepsOfRaises = (start: Growing, raises: ByScore): Raise[] =>
  lowestFirst(
    INTERACTION_SCORES.flatMap((score) =>
      Array.from({ length: raises[score] }, (_, below) => raiseOf(start, score, below + 1)),
    ),
  );

export const priceOfRaises = (start: Growing, raises: ByScore): number =>
  sumOf(stepsOfRaises(start, raises).map(({ price }) => price));

/** Raises the lowest score that can be paid for, until none can. */
export function suggestRaises(start: Growing, points: number): ByScore {
  const raises = recordOf(INTERACTION_SCORES, () => 0);
  for (let left = points; ;) {
    const offers = lowestFirst(INTERACTION_SCORES.map((score) => raiseOf(start, score, raises[score] + 1)));
    const next = offers.find(({ level, price }) => price <= left && level <= LIMITS.score.max);
    if (!next) return raises;
    raises[next.score]++;
    left -= next.price;
  }
}
