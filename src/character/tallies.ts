/** Raises and lowers a score's Wear or a counter, and with them a Current value. */
import { LIMITS, type Limit } from "../limits.ts";
import { isOneOf, sumOf } from "../values.ts";
import { WEARABLE_ATTRIBUTES, type BasicAttribute, type ScoreKey } from "./attributes.ts";
import type { Character } from "./character.ts";
import { CONDITIONS, COUNTERS, type Counter } from "./conditions.ts";
import { currentValue } from "./current.ts";
import { derive } from "./derive.ts";
import { roomInGroup, shiftGroup } from "./group.ts";
import { hasFloor } from "./modifiers.ts";
import type { Tally } from "./receipt.ts";
import { attributeIn, isGroup, scoreKey, scoreOf, withMoreWear, withScore } from "./scores.ts";
import { basicTotal } from "./totals.ts";

export interface Shifted {
  character: Character;
  /** The change that was really made, within the tally's bounds. */
  by: number;
}

export const limitOf = (tally: Tally): Limit => (isOneOf(tally, COUNTERS) ? CONDITIONS[tally].limit : LIMITS.wear);

/** Where a tally is stored. Three of a Minion's Attributes are one. */
export const storedTally = (character: Character, tally: Tally): Tally =>
  isOneOf(tally, COUNTERS) ? tally : scoreKey(character, tally);

/** A counter, or a score's Wear. A Group's Wear includes what its fallen took with them. */
export function tallyValue(character: Character, tally: Tally): number {
  if (isOneOf(tally, COUNTERS)) return character[tally];
  const key = scoreKey(character, tally);
  const fallen = character.fallen.filter(({ attribute }) => scoreKey(character, attribute) === key);
  return scoreOf(character, key).wear + sumOf(fallen.map(({ wear }) => wear));
}

/** A literal with a computed key would be several times as slow, and every action changes a counter. */
function withMoreOf(character: Character, counter: Counter, by: number): Character {
  const changed = { ...character };
  changed[counter] += by;
  return changed;
}

export function shift(character: Character, tally: Tally, amount: number, isUndo = false): Shifted {
  const { min, max } = limitOf(tally);
  const bounded = (now: number): number => Math.min(Math.max(now + amount, min), max) - now;
  if (isOneOf(tally, COUNTERS)) {
    const by = bounded(character[tally]);
    return { character: by ? withMoreOf(character, tally, by) : character, by };
  }
  if (isGroup(character)) return shiftGroup(character, tally, amount, isUndo);
  const by = bounded(scoreOf(character, tally).wear);
  return { character: by ? withMoreWear(character, tally, by) : character, by };
}

const LOWEST = LIMITS.current.min;

/**
 * The Wear that brings the Attribute to -40, in a Group for its last member. Penalties with a floor have no effect that
 * low.
 */
export function roomForWear(character: Character, attribute: BasicAttribute): number {
  const unfloored = derive(character)
    .modifiersOfScore(attribute)
    .filter((modifier) => !hasFloor(modifier));
  const inGroup = isOneOf(attribute, WEARABLE_ATTRIBUTES) ? roomInGroup(character, attribute) : 0;
  return basicTotal(scoreOf(character, attribute), unfloored).value - LOWEST + inGroup;
}

/** The Wear at which Current is `wanted`, or as near as Wear alone can bring it. */
export function wearForCurrent(character: Character, attribute: BasicAttribute, wanted: number): number {
  const currentAt = (wear: number): number => currentValue(withScore(character, attribute, { wear }), attribute);
  const target = Math.max(LOWEST, wanted);
  if (currentValue(character, attribute) === target) return scoreOf(character, attribute).wear;
  // A penalty's floor can absorb part of each step, so step until the value is reached.
  let wear = 0;
  while (currentAt(wear) > target) wear += currentAt(wear) - target;
  return wear;
}

/** Removes Wear or Exertion, and so stops at Natural. The same object is returned if there is none. */
export function restore(character: Character, tally: Tally, amount: number): Character {
  const shifted = shift(character, tally, -amount);
  return shifted.by ? shifted.character : character;
}

/** A Restore, or with a negative amount Wear. The same object is returned if nothing changes. */
export const changeCurrent = (character: Character, score: ScoreKey, by: number): Character =>
  restore(character, score, Math.max(by, -roomForWear(character, attributeIn(score))));

export function raiseIncrease(character: Character, score: ScoreKey, amount: number): Character {
  const increase = Math.min(Math.max(0, scoreOf(character, score).increase + amount), LIMITS.attribute.max);
  return withScore(character, score, { increase });
}

/**
 * Corrects a Current value by changing Wear. What Wear cannot give back becomes an Increase. An Increase that an earlier
 * correction made is taken away first, so that retyping mends a slip exactly.
 */
export function setCurrent(character: Character, score: ScoreKey, wanted: number): Character {
  const attribute = attributeIn(score);
  const key = scoreKey(character, score);
  const increase = Math.max(0, scoreOf(character, key).increase - (character.corrections[key] ?? 0));
  const uncorrected = withScore(character, key, { increase });
  const worn = withScore(uncorrected, key, { wear: wearForCurrent(uncorrected, attribute, wanted) });
  const beyond = Math.max(0, wanted - currentValue(worn, attribute));
  const corrections = { ...character.corrections, [key]: beyond };
  return { ...withScore(worn, key, { increase: increase + beyond }), corrections };
}
