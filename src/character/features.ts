/** A Feature is an Order ability, a Discipline, a Maneuver, a piece of gear or a bestial trait. Its figures are an Item's. */
import { LIMITS, type Limit } from "../limits.ts";
import { keysOf } from "../values.ts";
import {
  BASIC_ATTRIBUTES,
  INTERACTION_SCORES,
  ORDERS,
  WAR_ATTRIBUTES,
  type Order,
  type ValueName,
} from "./attributes.ts";

export const FEATURE_KINDS = ["ability", "discipline", "maneuver", "gear", "trait"] as const;

/** Whom an Order ability is for: those with that Order alone, those with others too, or both. */
export const ORDER_COUNTS = ["any", "single", "multi"] as const;

interface ChangeRules {
  limit: Limit;
  /** The values that it can name, the first by default. */
  values?: readonly ValueName[];
  /** Whether it names a kind of roll. */
  isOfRolls?: true;
}

const CHANGE_RULES = {
  adjustments: { limit: LIMITS.adjustments, isOfRolls: true },
  boon: { limit: LIMITS.boon, isOfRolls: true },
  natural: { limit: LIMITS.modifier, values: BASIC_ATTRIBUTES },
  war: { limit: LIMITS.modifier, values: WAR_ATTRIBUTES },
  interaction: { limit: LIMITS.score, values: INTERACTION_SCORES },
  wearDealt: { limit: LIMITS.percent },
  wearTaken: { limit: LIMITS.percent },
  falterIgnored: { limit: { min: 0, max: LIMITS.adjustments.max } },
  defensiveHitsIgnored: { limit: { min: 0, max: LIMITS.adjustments.max } },
} satisfies Record<string, ChangeRules>;

/** What a modifier changes. The keys are stored in Items and on cards. */
export type Change = keyof typeof CHANGE_RULES;
export const CHANGES: Record<Change, ChangeRules> = CHANGE_RULES;
export const CHANGE_NAMES = keysOf(CHANGES);

/** How many amounts a modifier has. */
export const SCALES = { fixed: 1, tier: LIMITS.itemTier.max, mastery: LIMITS.mastery.max };

export interface FeatureModifier {
  change: Change;
  value: ValueName | "";
  /** The kind of check; empty for all. */
  roll: string;
  /** It is for rolls made against the character. Its amount is the roller's all the same, so one that protects is negative. */
  against: boolean;
  /** The Families of the Songs and Spiritual Effects that it is for, between commas; empty for all. */
  families: string;
  scale: keyof typeof SCALES;
  /** One that is not known is null, and counts as nothing. */
  amounts: (number | null)[];
  /** It holds only when it is switched on for a roll. */
  switched: boolean;
}

/** A modifier as one character has it. */
export interface HeldModifier extends Omit<FeatureModifier, "scale" | "amounts"> {
  /** Its Item's id and name. */
  feature: string;
  name: string;
  amount: number;
  /** It is switched on by Striking with its Maneuver, and in no other way. */
  isOfManeuver?: boolean;
}

export interface Feature {
  /** The Action Points of a Strike that is made with it; null unless it is such a Maneuver. */
  cost?: number | null;
  mastery: number;
  modifiers: FeatureModifier[];
}

/** The value that a modifier changes, if its kind of change names one. */
export function valueOf({ change, value }: Pick<FeatureModifier, "change" | "value">): ValueName | "" {
  const { values = [] } = CHANGES[change];
  return values.find((name) => name === value) ?? values[0] ?? "";
}

/** Null if it is not known. Tier 0 has no amount of its own. */
export function heldAmount(
  { scale, amounts }: Pick<FeatureModifier, "scale" | "amounts">,
  tier: number,
  mastery: number,
): number | null {
  const level = { fixed: 1, tier, mastery }[scale];
  return level ? (amounts[level - 1] ?? null) : 0;
}

/** Those that come to nothing at this Tier or Mastery Level are left out. */
export function heldModifiers(
  item: { id: string; name: string },
  { cost, mastery, modifiers }: Feature,
  tier: number,
): HeldModifier[] {
  const ofManeuver = typeof cost === "number" && { switched: true, isOfManeuver: true };
  return modifiers.flatMap(({ scale, amounts, ...modifier }) => {
    const amount = heldAmount({ scale, amounts }, tier, mastery);
    return amount
      ? { ...modifier, ...ofManeuver, value: valueOf(modifier), feature: item.id, name: item.name, amount }
      : [];
  });
}

export function isForFamily({ families }: Pick<FeatureModifier, "families">, family: string): boolean {
  const named = families.split(/[,;]/).map((name) => name.trim().toLowerCase());
  return !named.some(Boolean) || (family !== "" && named.includes(family.trim().toLowerCase()));
}

/** Whether an Order ability is the one for a character with these Orders. */
export function suitsOrders(
  { order, orderCount }: { order: Order | ""; orderCount: (typeof ORDER_COUNTS)[number] },
  orders: Record<Order, boolean>,
): boolean {
  const isSingle = ORDERS.filter((name) => orders[name]).length === 1;
  return order !== "" && orders[order] && (orderCount === "any" || isSingle === (orderCount === "single"));
}

/** Whether it does what a typed Resist bonus does. */
export const isStandingResistBonus = ({ change, roll, against, switched, families }: HeldModifier): boolean =>
  change === "adjustments" && ["", "resist"].includes(roll) && !against && !switched && !families;
