import { isOneOf } from "../values.ts";
import { WEARABLE_ATTRIBUTES, type BasicAttribute, type ScoreKey } from "./attributes.ts";
import type { Character, Score } from "./character.ts";

type Scored = Pick<Character, "attributes">;

/** Where a Basic Attribute is stored: under its own name, or in one of a Minion's shared values. */
export function scoreKey(character: Scored, attribute: ScoreKey): ScoreKey {
  if (attribute in character.attributes) return attribute;
  return isOneOf(attribute, WEARABLE_ATTRIBUTES) ? "spirit" : "body";
}

/** A Group has at least its last member, who is Defeated like anyone else. */
export const membersOf = ({ groupSize, fallen }: Pick<Character, "groupSize" | "fallen">): number =>
  Math.max(1, groupSize - fallen.length);

const NO_SCORE: Readonly<Score> = Object.freeze({ natural: 0, increase: 0, wear: 0 });

/** A human has no Basic Attributes, so each reads as 0. */
export const scoreOf = (character: Scored, attribute: ScoreKey): Score =>
  character.attributes[scoreKey(character, attribute)] ?? NO_SCORE;

/** An Attribute that a score holds. Those that share a score have one Current value, so any stands for them all. */
export function attributeIn(key: ScoreKey): BasicAttribute {
  if (key === "body") return "might";
  return key === "spirit" ? "endurance" : key;
}

export const isGroup = ({ groupSize }: Pick<Character, "groupSize">): boolean => groupSize > 1;

export function withScore(character: Character, attribute: ScoreKey, changes: Partial<Score>): Character {
  const key = scoreKey(character, attribute);
  const before = scoreOf(character, key);
  const { natural = before.natural, increase = before.increase, wear = before.wear } = changes;
  const attributes = { ...character.attributes };
  attributes[key] = { natural, increase, wear };
  return { ...character, attributes };
}

export const withMoreWear = (character: Character, attribute: ScoreKey, by: number): Character =>
  withScore(character, attribute, { wear: scoreOf(character, attribute).wear + by });
