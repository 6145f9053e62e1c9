/** What a modifier or a clause can require of the two characters of a roll, and of the roll itself. */
import { isOneOf, keysOf, remembered } from "../values.ts";
import type { Clause } from "./abilities/clause.ts";
import type { Character } from "./character.ts";
import { hasStatus, type Status } from "./conditions.ts";
import { CHANGES, type Modifier } from "./modifiers.ts";
import { CHARACTER_TYPES, isHuman } from "./types.ts";

/** Whom a roll is with: an ally, an enemy, or one type of character. */
export const OTHERS = ["ally", "enemy", ...keysOf(CHARACTER_TYPES)] as const;

/** Each requirement is stored on the modifiers of an Item. */
export interface Requirements {
  /** The kind of check; empty for all. */
  roll: string;
  /** True if the modifier is for rolls made against its bearer, and not by its bearer. */
  against: boolean;
  /** The Families of the Songs and Spiritual Effects that the modifier is for, separated by commas; empty for all. */
  families: string;
  /** True if the modifier holds only when its Feature is switched on for a roll. */
  switched: boolean;
  /** True if the other character of the roll must be one whom the bearer has marked. */
  marked: boolean;
  /** A status that the bearer must have, and one that the other character of the roll must have. */
  status: Status | "";
  otherStatus: Status | "";
  other: (typeof OTHERS)[number] | "";
  /** The highest Tier of what the bearer meets: an effect, or else the other character. Null for any. */
  mostTier: number | null;
  /** The most inches to the other character, and the inches that it must be beyond. With no map the two stand together. */
  within: number | null;
  beyond: number | null;
  /** True if the bearer must not have moved since its latest Turn began. */
  still: boolean;
  /** True of an aura, which is for the bearer's allies within Melee and not for the bearer. */
  aura: boolean;
  /** True if the modifier stands in for an aura, and so holds only while its bearer is on no map. */
  offMap: boolean;
}

/** A roll, from the point of view of one of its two characters. */
export interface RollContext {
  kind: string;
  family: string;
  /** True if the other character is the one who rolls. */
  isAgainst: boolean;
  /** The ids of the Features that this character has switched on. */
  switchedOn: readonly string[];
  other?: Character;
  /** The Tier of what this character meets in the roll. */
  tier: number;
  /** The distance between the two, if both are on one map. */
  inches?: number;
  isOnMap?: boolean;
  hasMoved?: boolean;
}

interface Situation {
  /** The bearer's values are still being derived, so a requirement may read only its stored fields. */
  bearer: Character;
  /** The id of whatever has the requirements. */
  source: string;
  /** Left out when a value is read for the sheet. */
  roll?: RollContext;
}

interface Requirement<Wanted> {
  /** The value that means that a modifier has no requirement of this kind. */
  none: Wanted;
  isMet(wanted: Wanted, situation: Situation): boolean;
}

export function isAmongFamilies(families: string, family = ""): boolean {
  if (!families) return true;
  const named = families.split(/[,;]/).map((name) => name.trim().toLowerCase());
  return !named.some(Boolean) || (family !== "" && named.includes(family.trim().toLowerCase()));
}

function isOfKind(wanted: (typeof OTHERS)[number], bearer: Character, other?: Character): boolean {
  if (!other) return false;
  if (wanted === other.type || isHuman(other)) return wanted === other.type;
  return wanted === (other.side === bearer.side ? "ally" : "enemy");
}

export const hasMarked = ({ lasting }: Pick<Character, "lasting">, other?: string): boolean =>
  other !== undefined && lasting.some(({ kind, target }) => kind === "mark" && target?.actor === other);

const REQUIREMENTS: { [Name in keyof Requirements]: Requirement<Requirements[Name]> } = {
  roll: { none: "", isMet: (kind, { roll }) => kind === "" || kind === roll?.kind },
  against: { none: false, isMet: (isAgainst, { roll }) => isAgainst === roll?.isAgainst },
  families: { none: "", isMet: (families, { roll }) => isAmongFamilies(families, roll?.family) },
  switched: {
    none: false,
    isMet: (isSwitched, { roll, source }) => !isSwitched || (roll?.switchedOn.includes(source) ?? false),
  },
  marked: { none: false, isMet: (isMarked, { bearer, roll }) => !isMarked || hasMarked(bearer, roll?.other?.id) },
  status: { none: "", isMet: (status, { bearer }) => !status || hasStatus(bearer, status) },
  otherStatus: { none: "", isMet: (status, { roll }) => !status || (!!roll?.other && hasStatus(roll.other, status)) },
  other: { none: "", isMet: (wanted, { bearer, roll }) => !wanted || isOfKind(wanted, bearer, roll?.other) },
  mostTier: { none: null, isMet: (most, { roll }) => most === null || (roll !== undefined && roll.tier <= most) },
  within: {
    none: null,
    isMet: (most, { roll }) => most === null || (roll !== undefined && (roll.inches ?? 0) <= most),
  },
  beyond: { none: null, isMet: (least, { roll }) => least === null || (roll?.inches ?? 0) > least },
  still: { none: false, isMet: (isWanted, { roll }) => !isWanted || (roll !== undefined && !roll.hasMoved) },
  aura: { none: false, isMet: (isAura) => !isAura },
  offMap: { none: false, isMet: (isWanted, { roll }) => !isWanted || !roll?.isOnMap },
};

export const REQUIREMENT_NAMES = keysOf(REQUIREMENTS);

/** These say which rolls an Adjustment or a Boon is for, and mean nothing to a modifier of anything else. */
export const OF_ROLLS = ["roll", "against", "families"] as const satisfies (keyof Requirements)[];

export const noneOf = <Name extends keyof Requirements>(name: Name): Requirements[Name] => REQUIREMENTS[name].none;

export const isUnconditional = (requires: Partial<Requirements>): boolean =>
  REQUIREMENT_NAMES.every((name) => (requires[name] ?? noneOf(name)) === noneOf(name));

const isMet = <Name extends keyof Requirements>(
  name: Name,
  requires: Partial<Requirements>,
  situation: Situation,
): boolean => REQUIREMENTS[name].isMet(requires[name] ?? noneOf(name), situation);

export const OF_ANY_CHANGE = REQUIREMENT_NAMES.filter((name) => !isOneOf(name, OF_ROLLS));

/** What a modifier or a clause really requires, as most of its requirements are at their `none`. */
const namesInUse = remembered((requires: Partial<Requirements>) =>
  OF_ANY_CHANGE.filter((name) => (requires[name] ?? noneOf(name)) !== noneOf(name)),
);

const NO_REQUIREMENTS: Partial<Requirements> = {};

/** Whether a modifier holds for its bearer: on the sheet, or in one roll. */
export function holds(modifier: Modifier, bearer: Character, roll?: RollContext): boolean {
  const { isOfRolls } = CHANGES[modifier.change];
  if (!isOfRolls && !modifier.requires) return true;
  const { source, requires = NO_REQUIREMENTS } = modifier;
  const situation = { bearer, source, roll };
  const isMetHere = (name: keyof Requirements): boolean => isMet(name, requires, situation);
  return namesInUse(requires).every(isMetHere) && (!isOfRolls || OF_ROLLS.every(isMetHere));
}

/** Whether a clause's requirements are met, apart from its thresholds. `source` is the id of the Feature that has it. */
export const isMetBy = ({ requires }: Clause, bearer: Character, source: string, roll?: RollContext): boolean =>
  !requires || namesInUse(requires).every((name) => isMet(name, requires, { bearer, source, roll }));
