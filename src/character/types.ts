/** The types of Actor that are characters of Allies of Majesty. Each one's data model is made from its entry. */
import { BASIC_ATTRIBUTES, MINION_SCORES, type Allegiance, type ScoreKey } from "./attributes.ts";

export interface CharacterTraits {
  /** The scores in which this type stores its six Basic Attributes. */
  scores: readonly ScoreKey[];
  /** The allegiance that a new Actor of this type has. */
  side: Allegiance;
  /**
   * True for a character that is one of many alike: its tokens are unlinked and share a Turn, and automation plays it
   * by default.
   */
  isRankAndFile: boolean;
  /** Whether this type can have Orders, advance, and be an Archon. */
  hasOrders: boolean;
  /** Whether this type can hold Inspiration or Obstruction. */
  hasInspiration: boolean;
  /** Whether the Host types this type's War Attributes. The formulas suggest them, from Natural values. */
  hasTypedWarAttributes: boolean;
  /** True for one who takes part only in Social rolls. It has no side, and Songs, Strikes and Defeat pass it by. */
  isHuman: boolean;
}

export const CHARACTER_TYPES = {
  elohim: {
    scores: BASIC_ATTRIBUTES,
    side: "holy",
    isRankAndFile: false,
    hasOrders: true,
    hasInspiration: true,
    hasTypedWarAttributes: false,
    isHuman: false,
  },
  minion: {
    scores: MINION_SCORES,
    side: "unholy",
    isRankAndFile: true,
    hasOrders: false,
    hasInspiration: false,
    hasTypedWarAttributes: true,
    isHuman: false,
  },
  human: {
    scores: [],
    side: "holy",
    isRankAndFile: false,
    hasOrders: false,
    hasInspiration: false,
    hasTypedWarAttributes: false,
    isHuman: true,
  },
} satisfies Record<string, CharacterTraits>;

export type CharacterType = keyof typeof CHARACTER_TYPES;

export const traitsOf = ({ type }: { type: CharacterType }): CharacterTraits => CHARACTER_TYPES[type];

export const isHuman = (character: { type: CharacterType }): boolean => traitsOf(character).isHuman;
