/** What the user has said of a character in the making. Whatever it leaves out is suggested. */
import {
  BASIC_ATTRIBUTES,
  type Allegiance,
  type BasicAttribute,
  type InteractionScore,
  type Order,
} from "../character/attributes.ts";
import type { Focus } from "../growth/creation.ts";
import { allAt, type ByAttribute } from "../growth/orders.ts";
import { seedsAt } from "../growth/seeds.ts";
import { sumOf } from "../values.ts";

/** Where the suggestion puts the Seeds that are free to choose. */
export type Favoured = "focus" | "evenly" | BasicAttribute;

export type ByScore = Record<InteractionScore, number>;

export interface RankPlan {
  faces?: number[];
  chosen?: ByAttribute;
  spiritSeeds?: ByAttribute;
  /** Whether the Seeds of this Rank have sprouted. */
  sprouts?: boolean;
}

export interface Plan extends Focus {
  side: Allegiance;
  orders: Record<Order, boolean>;
  rank: number;
  /** The total of each Attribute's 2d6. */
  dice: ByAttribute<number | null>;
  /** By Rank. Those above `rank` are kept, so that lowering the Rank and raising it again is no new roll. */
  ranks: Record<number, RankPlan>;
  favoured: Favoured;
  /** How far Social Points raise each score. */
  raises: ByScore | null;
  /** The UUIDs of the chosen Items of each part of the kit, by `pickKey`. */
  picked: Record<string, string[]>;
  /** The Mastery Level of each Maneuver, by its UUID. */
  levels: Record<string, number> | null;
  /** The UUIDs of the Maneuvers that the character started with, and so did not pay to learn. */
  fromStart: string[];
}

export const blankPlan = (): Omit<Plan, "side" | "orders"> => ({
  primary: "",
  secondary: "",
  rank: 0,
  dice: allAt(null),
  ranks: {},
  favoured: "evenly",
  raises: null,
  picked: {},
  levels: null,
  fromStart: [],
});

export const ranksUpTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, rank) => rank);

export function planRank(plan: Plan, rank: number, changes: RankPlan): void {
  plan.ranks[rank] = { ...plan.ranks[rank], ...changes };
}

/** The Attributes and the Ranks whose dice have been neither rolled nor typed, and how many d6 they take in all. */
export function unrolledOf(plan: Plan): { attributes: BasicAttribute[]; ranks: number[]; count: number } {
  const attributes = BASIC_ATTRIBUTES.filter((attribute) => plan.dice[attribute] === null);
  const ranks = ranksUpTo(plan.rank).filter((rank) => !plan.ranks[rank]?.faces?.length);
  return { attributes, ranks, count: 2 * attributes.length + sumOf(ranks.map((rank) => seedsAt(rank).dice)) };
}

/** Deals one throw out in order: to the Attributes first, and then Rank by Rank. */
export function dealFaces(plan: Plan, faces: readonly number[]): void {
  const { attributes, ranks } = unrolledOf(plan);
  const left = [...faces];
  for (const attribute of attributes) plan.dice[attribute] = sumOf(left.splice(0, 2));
  for (const rank of ranks) planRank(plan, rank, { faces: left.splice(0, seedsAt(rank).dice) });
}
