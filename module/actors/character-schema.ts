import {
  ALLEGIANCES,
  INTERACTION_SCORES,
  ORDERS,
  WAR_ATTRIBUTES,
  WEARABLE_ATTRIBUTES,
  type ScoreKey,
} from "../../src/character/attributes.ts";
import type { Character, Fallen, Score } from "../../src/character/character.ts";
import { CONDITIONS, COUNTERS } from "../../src/character/conditions.ts";
import type { CharacterTraits } from "../../src/character/types.ts";
import { STARTING_VALUE } from "../../src/growth/creation.ts";
import { LIMITS } from "../../src/limits.ts";
import { recordOf } from "../../src/values.ts";
import {
  choice,
  flag,
  group,
  html,
  list,
  number,
  optionalNumber,
  retired,
  text,
  type Schema,
  type Stores,
} from "../foundry/fields.ts";
import { growthField } from "../growth/stored.ts";
import type { StoredCharacter } from "../world/characters/model.ts";
import {
  acquiescenceField,
  approachField,
  journalsField,
  lastingField,
  receiptField,
  receiptsSchema,
  spentUseField,
  sustainedField,
} from "../world/characters/schemas.ts";

const scoresField = (keys: readonly ScoreKey[]): Stores<Character["attributes"]> =>
  group(
    recordOf(keys, () =>
      group<Score>({
        natural: number(LIMITS.attribute, STARTING_VALUE),
        increase: number(LIMITS.attribute),
        wear: number(LIMITS.wear),
      }),
    ),
  );

export const characterSchema = ({ scores: keys, side }: CharacterTraits): Schema<StoredCharacter> => ({
  attributes: scoresField(keys),
  war: group(
    recordOf(WAR_ATTRIBUTES, () => group({ bonus: number(LIMITS.modifier), override: optionalNumber(LIMITS.amount) })),
  ),
  interaction: group(recordOf(INTERACTION_SCORES, () => number(LIMITS.score))),
  side: choice(ALLEGIANCES, side),
  orders: group(recordOf(ORDERS, flag)),
  rank: number(LIMITS.rank),
  tierOverride: optionalNumber(LIMITS.tier),
  archon: flag(),
  ...recordOf(COUNTERS, (counter) => number(CONDITIONS[counter].limit)),
  resistBonus: number(LIMITS.adjustments),
  inHand: text(),
  corrections: group<StoredCharacter["corrections"]>(recordOf(keys, () => number(LIMITS.attribute))),
  growth: growthField(),
  groupSize: number(LIMITS.members, 1),
  fallen: list(group<Fallen>({ attribute: choice(WEARABLE_ATTRIBUTES), wear: number(), surplus: number() })),
  // Lists, not keyed objects: an unlinked token replaces a list whole, but can never drop a key of its base actor.
  lasting: list(lastingField()),
  countersIn: text(),
  ...receiptsSchema(receiptField),
  sustained: list(sustainedField()),
  spentUses: list(spentUseField()),
  acquiescence: acquiescenceField(),
  approaches: list(approachField()),
  prunedUpTo: number(),
  costsPrunedUpTo: number(),
  journals: journalsField(["play", "growth"]),
  qualities: text(),
  notes: html(),
  songs: retired.list(),
  holds: retired.list(),
  falterIn: retired.text(),
});
