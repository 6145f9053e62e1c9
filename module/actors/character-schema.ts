import {
  ALLEGIANCES,
  INTERACTION_SCORES,
  ORDERS,
  WAR_ATTRIBUTES,
  WEARABLE_ATTRIBUTES,
  type Allegiance,
  type ScoreKey,
} from "../../src/character/attributes.ts";
import type { Character, Fallen, Score } from "../../src/character/character.ts";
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
  text,
  type Schema,
  type Stores,
} from "../foundry/fields.ts";
import type { StoredCharacter } from "../world/characters.ts";
import { holdField, lastingField, receiptField, singingField } from "../world/schemas.ts";
import { shelfSchema } from "../world/shelf.ts";

/** Above 0, so that a new character is not born Defeated: the 12 that every starting value begins from. */
const STARTING_VALUE = 12;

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

export const characterSchema = (keys: readonly ScoreKey[], side: Allegiance): Schema<StoredCharacter> => ({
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
  falter: number(LIMITS.falter),
  exertion: number(LIMITS.amount),
  tokens: number(LIMITS.tokens),
  resistBonus: number(LIMITS.adjustments),
  inHand: text(),
  groupSize: number(LIMITS.members, 1),
  fallen: list(group<Fallen>({ attribute: choice(WEARABLE_ATTRIBUTES), wear: number(), surplus: number() })),
  // Lists, not keyed objects: an unlinked token replaces a list whole, but can never drop a key of its base actor.
  lasting: list(lastingField()),
  falterIn: text(),
  ...shelfSchema(receiptField),
  songs: list(singingField()),
  holds: list(holdField()),
  prunedUpTo: number(),
  notes: html(),
});
