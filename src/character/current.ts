/** Single values of a character, all read from `derive`. */
import { LIMITS } from "../limits.ts";
import type { BasicAttribute, ScoreKey, ValueName } from "./attributes.ts";
import type { Character, Fallen } from "./character.ts";
import { derive, type Derived } from "./derive.ts";
import { isGroup, shiftGroup } from "./group.ts";
import { modifiersOf } from "./modifiers.ts";
import { attributeIn, scoreKey, scoreOf } from "./scores.ts";

const LOWEST = LIMITS.current.min;

/** An Actor's model has its values ready. A draft in the middle of a change has them worked out afresh. */
const derivedOf = (character: Character & { derived?: Derived }): Derived =>
  character.derived ?? derive(character, modifiersOf(character));

export const currentValue = (character: Character, attribute: ValueName): number =>
  derivedOf(character).current[attribute].value;

export const naturalValue = (character: Character, attribute: BasicAttribute): number =>
  derivedOf(character).natural[attribute];

/** What an Attribute counts as in a Check: 0 when Defeated, and capped when Weakened. */
export const checkValue = (character: Character, attribute: BasicAttribute): number =>
  derivedOf(character).inCheck[attribute].value;

export const isDefeated = (character: Character): boolean => derivedOf(character).defeated;

/** The Wear that brings the Attribute to -40. Penalties with a floor have stopped biting long before. */
export function roomForWear(character: Character, attribute: BasicAttribute): number {
  const unfloored = modifiersOf(character).filter(({ floor }) => floor === null);
  return derive(character, unfloored).current[attribute].value - LOWEST;
}

/** The Wear at which Current is `wanted`, or as near as Wear alone can bring it. */
export function wearForCurrent(character: Character, attribute: BasicAttribute, wanted: number): number {
  const key = scoreKey(character, attribute);
  const score = scoreOf(character, key);
  const currentAt = (wear: number): number =>
    currentValue({ ...character, attributes: { ...character.attributes, [key]: { ...score, wear } } }, attribute);
  const target = Math.max(LOWEST, wanted);
  if (currentAt(score.wear) === target) return score.wear;
  // A penalty's floor can absorb part of each step, so step until the value is reached.
  let wear = 0;
  while (currentAt(wear) > target) wear += currentAt(wear) - target;
  return wear;
}

/**
 * The Wear that a typed Current value comes to, and what is `beyond` the reach of Wear. In a Group, going past 0 or past
 * Natural counts as Wear or a Restore does, and `fallen` is given if a member fell or came back.
 */
export function settingCurrent(
  character: Character,
  named: ScoreKey,
  wanted: number,
): { wear: number; beyond: number; fallen?: Fallen[] } {
  const attribute = attributeIn(named);
  const draft = structuredClone(character);
  const score = scoreOf(draft, named);
  if (isGroup(draft)) {
    const lost = currentValue(character, attribute) - wanted;
    const beyond = shiftGroup(draft, named, lost, false) - lost;
    if (draft.fallen.length !== character.fallen.length) return { wear: score.wear, beyond, fallen: draft.fallen };
  }
  score.wear = wearForCurrent(character, attribute, wanted);
  return { wear: score.wear, beyond: Math.max(0, wanted - currentValue(draft, attribute)) };
}
