/** Single values of a character, all read from `derive`. */
import type { BasicAttribute, ValueName, WearableAttribute } from "./attributes.ts";
import type { Character } from "./character.ts";
import { DERIVED_STATUSES, hasStatusThat, storedConditionsOf, type Condition } from "./conditions.ts";
import { derive } from "./derive.ts";
import { membersOf } from "./scores.ts";
import { naturalIn } from "./totals.ts";

export const currentValue = (character: Character, value: ValueName): number => derive(character).totalOf(value).value;

export const naturalValue = (character: Character, attribute: BasicAttribute): number =>
  naturalIn(derive(character).totalOf(attribute));

/** What an Attribute counts as for a Passion Effect and for a budget: its Current value, capped when Weakened. */
export const cappedValue = (character: Character, attribute: BasicAttribute): number =>
  derive(character).cappedOf(attribute).value;

/** What an Attribute counts as in a Check: 0 when Defeated, and capped when Weakened. */
export const checkValue = (character: Character, attribute: BasicAttribute): number =>
  derive(character).inCheckOf(attribute).value;

export const isDefeated = (character: Character): boolean => derive(character).defeated;

export const isDefeatedIn = (character: Character, attribute: WearableAttribute): boolean =>
  membersOf(character) === 1 && currentValue(character, attribute) <= 0;

export const isImmobile = (character: Character): boolean =>
  hasStatusThat(character, "immobilizes") || isDefeatedIn(character, "endurance");

/** Every counter that a character has any of, and every status that it has. */
export const conditionsOf = (character: Character): Condition[] => [
  ...storedConditionsOf(character),
  ...DERIVED_STATUSES.filter((status) => derive(character)[status]),
];
