/** A plan with every suggestion filled in: all that the builder shows, and all that Finish needs. */
import { BASIC_ATTRIBUTES, type BasicAttribute } from "../character/attributes.ts";
import { byFormula } from "../character/war-attributes.ts";
import { focusOf } from "../growth/creation.ts";
import type { Growing } from "../growth/history.ts";
import { ordersTicked, type ByAttribute, type OrderFigures } from "../growth/orders.ts";
import { giftsAt, missingFrom } from "../growth/ranks.ts";
import type { Entry } from "../library/entry.ts";
import { outfitOf, outgrownOf } from "../library/outfit.ts";
import { LIMITS } from "../limits.ts";
import { sumOf } from "../values.ts";
import { picksOf, priceOfMastery, withLevels, type Held } from "./kit.ts";
import { unrolledOf, type ByScore, type Plan } from "./plan.ts";
import { priceOfRaises, suggestRaises } from "./scores.ts";
import { plannedRanks, sumsOf, type PlannedRank, type Sum } from "./seeds.ts";

const POINT_KINDS = ["socialPoints", "maneuverPoints"] as const;
export type PointKind = (typeof POINT_KINDS)[number];

export interface Outline<Worn extends Entry = Entry> {
  plan: Plan;
  /** The unmade character, with the plan's Orders and focus. It may have Honor, points, scores and Seeds already. */
  start: Growing;
  multipliers: ByAttribute | null;
  ranks: PlannedRank[];
  sums: ByAttribute<Sum>;
  raises: ByScore;
  kit: Held<Worn>[];
  /** The character's own abilities that Finish takes off, as the kit has their counterparts. */
  outgrown: Worn[];
  points: Record<PointKind, { earned: number; spent: number }>;
}

export function outlineOf<Worn extends Entry>(
  plan: Plan,
  character: Growing,
  figures: OrderFigures,
  library: readonly Worn[],
): Outline<Worn> {
  const orders = ordersTicked(plan.orders);
  const focus = orders.length ? focusOf(plan, orders) : { primary: plan.primary, secondary: plan.secondary };
  const start = { ...character, ...focus, orders };
  const ranks = plannedRanks(plan, focus);
  const sums = sumsOf(plan, start, ranks, figures);
  const earned = (kind: PointKind): number =>
    start.figures[kind] + sumOf(ranks.slice(1).map(({ rank }) => giftsAt(rank, focus, orders)[kind]));
  const [socialPoints, maneuverPoints] = [earned("socialPoints"), earned("maneuverPoints")];
  const raises = (socialPoints > 0 && plan.raises) || suggestRaises(start, socialPoints);
  const natural = (attribute: BasicAttribute): number => sums[attribute].natural;
  const budgets = { control: natural("control"), resolve: natural("resolve"), spp: byFormula("spp", natural) };
  const wearer = { side: plan.side, orders, rank: plan.rank, maneuverPoints, ...budgets };
  const outfit = outfitOf(wearer, library, picksOf(plan, orders));
  const outgrown = outgrownOf(orders, outfit.ability);
  const kit = withLevels(outfit, plan, wearer).filter(({ entry }) => !outgrown.includes(entry));
  const points = {
    socialPoints: { earned: socialPoints, spent: priceOfRaises(start, raises) },
    maneuverPoints: {
      earned: maneuverPoints,
      spent: sumOf(kit.map(({ mastery }) => (mastery ? priceOfMastery(mastery) : 0))),
    },
  };
  return { plan, start, multipliers: figures.multipliers, ranks, sums, raises, kit, outgrown, points };
}

export type Flaw =
  | { kind: "orders" | "dice" }
  | { kind: "seeds"; choices: PlannedRank }
  | { kind: "overspent"; points: PointKind }
  | { kind: "tooHigh"; attribute: BasicAttribute };

/** The first thing that keeps a character from being made, if there is one. */
export function flawOf({ plan, start, ranks, sums, points }: Outline): Flaw | undefined {
  if (!start.orders.length) return { kind: "orders" };
  if (unrolledOf(plan).count) return { kind: "dice" };
  const choices = ranks.find(missingFrom);
  if (choices) return { kind: "seeds", choices };
  const overspent = POINT_KINDS.find((kind) => points[kind].spent > points[kind].earned);
  if (overspent) return { kind: "overspent", points: overspent };
  const attribute = BASIC_ATTRIBUTES.find((name) => sums[name].natural > LIMITS.attribute.max);
  return attribute && { kind: "tooHigh", attribute };
}
