/** The Seeds of every Rank of a plan, and what its Attributes add up to. */
import { BASIC_ATTRIBUTES, type BasicAttribute } from "../character/attributes.ts";
import { focusBonus, STARTING_VALUE, type Focus } from "../growth/creation.ts";
import type { Growing } from "../growth/history.ts";
import { allAt, type ByAttribute, type OrderFigures } from "../growth/orders.ts";
import { giftsAt, seedsChosen, type RankChoices } from "../growth/ranks.ts";
import { growthOf, placedSeeds, seedsAt, type Sprouting } from "../growth/seeds.ts";
import { recordOf, sumOf } from "../values.ts";
import { ranksUpTo, type Favoured, type Plan } from "./plan.ts";

export interface PlannedRank extends RankChoices {
  sprouts: boolean;
}

/** Deals Seeds round the favoured Attributes. An even deal starts one further on at each Rank, so that none is left behind. */
function suggestSeeds(count: number, rank: number, favoured: Favoured, focus: Focus): ByAttribute {
  const named = favoured === "focus" ? [focus.primary, focus.secondary] : [favoured];
  const [among, first] = favoured === "evenly" ? [BASIC_ATTRIBUTES, rank] : [named, 0];
  const dealt = Array.from({ length: count }, (_, at) => among[(first + at) % among.length]);
  return recordOf(BASIC_ATTRIBUTES, (attribute) => dealt.filter((to) => to === attribute).length);
}

/** Seeds sprout after a Mission, so the suggestion is that those of the last Rank still wait for one. */
export const plannedRanks = (plan: Plan, focus: Focus): PlannedRank[] =>
  ranksUpTo(plan.rank).map((rank) => {
    const { faces = [], chosen, spiritSeeds, sprouts = rank < plan.rank } = plan.ranks[rank] ?? {};
    const unrolled = seedsAt(rank).dice - faces.length;
    const suggest = (count: number): ByAttribute => suggestSeeds(count, rank, plan.favoured, focus);
    return {
      ...focus,
      rank,
      faces,
      chosen: chosen ?? suggest(placedSeeds(rank, focus, faces).toChoose - unrolled),
      spiritSeeds: spiritSeeds ?? suggest(giftsAt(rank, focus, []).spiritSeeds),
      sprouts,
    };
  });

/** What sprouts of one Rank's Seeds. Without multipliers only Spirit Seeds can, as their worth is known. */
export const sproutingOf = (planned: PlannedRank, multipliers: ByAttribute | null): Sprouting => ({
  seeds: planned.sprouts && multipliers ? seedsChosen(planned) : allAt(0),
  spiritSeeds: planned.sprouts ? planned.spiritSeeds : allAt(0),
  multipliers: multipliers ?? allAt(0),
});

/** Where an Attribute's Natural value comes from. */
export interface Sum {
  bonus: number;
  focus: number;
  /** The value at Rank 0, with its 2d6. */
  starting: number;
  ranks: number;
  sprouted: number;
  natural: number;
  /** The Seeds and Spirit Seeds that have not sprouted. */
  waiting: number;
}

/** The Seeds and Spirit Seeds of one Attribute that were typed on the sheet before the builder. */
export const seedsBefore = ({ figures }: Growing, attribute: BasicAttribute): number =>
  figures[`seeds.${attribute}`] + figures[`spiritSeeds.${attribute}`];

export function sumsOf(plan: Plan, start: Growing, ranks: PlannedRank[], figures: OrderFigures): ByAttribute<Sum> {
  const gifts = ranks.slice(1).map(({ rank }) => giftsAt(rank, start, []).natural);
  const gained = ranks.flatMap((planned) => [seedsChosen(planned), planned.spiritSeeds]);
  const sproutings = ranks.map((planned) => sproutingOf(planned, figures.multipliers));
  const used = sproutings.flatMap(({ seeds, spiritSeeds }) => [seeds, spiritSeeds]);
  return recordOf(BASIC_ATTRIBUTES, (attribute: BasicAttribute) => {
    const total = (counts: ByAttribute[]): number => sumOf(counts.map((count) => count[attribute]));
    const [bonus, forFocus] = [figures.bonus?.[attribute] ?? 0, focusBonus(start, attribute)];
    const starting = STARTING_VALUE + bonus + forFocus + (plan.dice[attribute] ?? 0);
    const sprouted = sumOf(sproutings.map((sprouting) => growthOf(sprouting, attribute)));
    return {
      bonus,
      focus: forFocus,
      starting,
      ranks: total(gifts),
      sprouted,
      natural: starting + total(gifts) + sprouted,
      waiting: seedsBefore(start, attribute) + total(gained) - total(used),
    };
  });
}
