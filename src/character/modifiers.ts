/** The one modifier. Features, weapons, conditions, a Group's size and lasting effects all give it. */
import { DICE } from "../dice/dice.ts";
import { LIMITS, type Limit } from "../limits.ts";
import { keysOf } from "../values.ts";
import {
  BASIC_ATTRIBUTES,
  INTERACTION_SCORES,
  isBasicAttribute,
  isWarAttribute,
  WAR_ATTRIBUTES,
  type ValueName,
} from "./attributes.ts";
import type { Requirements } from "./requirements.ts";

interface ChangeRules {
  limit: Limit;
  /** The values that this kind of change can name, the first by default. */
  values?: readonly ValueName[];
  /** True if this kind of change applies to a kind of roll. */
  isOfRolls?: true;
}

const COUNT = { min: 0, max: LIMITS.adjustments.max };
const YES_OR_NO = { min: 0, max: 1 };

const CHANGE_RULES = {
  adjustments: { limit: LIMITS.adjustments, isOfRolls: true },
  boon: { limit: LIMITS.boon, isOfRolls: true },
  natural: { limit: LIMITS.modifier, values: BASIC_ATTRIBUTES },
  current: { limit: LIMITS.modifier, values: BASIC_ATTRIBUTES },
  war: { limit: LIMITS.modifier, values: WAR_ATTRIBUTES },
  interaction: { limit: LIMITS.score, values: INTERACTION_SCORES },
  wearDealt: { limit: LIMITS.percent },
  wearTaken: { limit: LIMITS.percent },
  falterIgnored: { limit: COUNT },
  knockBackIgnored: { limit: COUNT },
  defensiveHitsIgnored: { limit: COUNT },
  stopsIgnored: { limit: { min: 0, max: DICE } },
  stanceIgnored: { limit: YES_OR_NO },
  leastWearSaved: { limit: COUNT },
  reach: { limit: COUNT },
  rangeStep: { limit: COUNT },
  songRange: { limit: COUNT },
  inchesAround: { limit: COUNT },
  inchesBefore: { limit: COUNT },
  inchesAfter: { limit: COUNT },
  noMovement: { limit: YES_OR_NO },
  dash: { limit: COUNT },
  stanceMobility: { limit: YES_OR_NO },
  stanceIsFull: { limit: YES_OR_NO },
  meleeInfluenceIgnored: { limit: YES_OR_NO },
  areaInfluence: { limit: COUNT },
} satisfies Record<string, ChangeRules>;

/** What a modifier changes. The keys are stored in Items and on cards. */
export type Change = keyof typeof CHANGE_RULES;
export const CHANGES: Record<Change, ChangeRules> = CHANGE_RULES;
export const CHANGE_NAMES = keysOf(CHANGES);

export interface Modifier {
  from: "feature" | "weapon" | "condition" | "group" | "lasting" | "sheet" | "module";
  /** Tells apart the things that give modifiers: an Item's id, a condition, or an effect with its source. */
  source: string;
  /** The display name of whatever gives the modifier. */
  name: string;
  change: Change;
  /** The value that it changes, if its kind of change names one. */
  value: ValueName | "";
  /** Negative for a penalty. In a roll that is made against its bearer it is still the roller's, so one that protects is negative. */
  amount: number;
  /** Its amounts by the Mastery Level of the Maneuver that a Strike is made with. They take the place of `amount`. */
  byManeuver?: (number | null)[];
  /** The least to which a penalty lowers the value. */
  floor?: number | null;
  /** The modifier holds only when all of these are met. */
  requires?: Partial<Requirements>;
}

/** The value that a modifier changes, if its kind of change names one. */
export function valueOf({ change, value }: Pick<Modifier, "change" | "value">): ValueName | "" {
  const { values = [] } = CHANGES[change];
  return values.find((name) => name === value) ?? values[0] ?? "";
}

/** The part of a modifier that raises or lowers a value. A Basic Attribute's Natural value stays as it is. */
export function changeOf(value: ValueName, amount: number): Pick<Modifier, "change" | "value" | "amount"> {
  if (isBasicAttribute(value)) return { change: "current", value, amount };
  return { change: isWarAttribute(value) ? "war" : "interaction", value, amount };
}

/**
 * Sorts modifiers into the order in which they apply: bonuses, then penalties without a floor, then the others by
 * ascending floor.
 */
export function inOrderOfEffect(modifiers: Modifier[]): Modifier[] {
  if (modifiers.length < 2) return modifiers;
  const bonuses = modifiers.filter(({ amount }) => amount >= 0);
  const penalties = modifiers.filter(({ amount }) => amount < 0);
  const unfloored = penalties.filter((penalty) => !hasFloor(penalty));
  const floored = penalties.filter(hasFloor).sort((a, b) => (a.floor ?? 0) - (b.floor ?? 0));
  return [...bonuses, ...unfloored, ...floored];
}

export const hasFloor = ({ floor }: Modifier): boolean => typeof floor === "number";

/** A floor stops a penalty, but never raises a value that is below it already. */
export function modified(value: number, { amount, floor }: Modifier): number {
  const least = Math.min(value, floor ?? -Infinity);
  return Math.max(value + amount, least);
}
