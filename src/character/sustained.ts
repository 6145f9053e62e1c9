/** A Song that is being sung and a Spiritual Effect that is being held are one thing: something that is sustained. */
import { flatMapped, mapSome } from "../values.ts";
import type { EffectKind } from "./abilities/effect.ts";
import type { BasicAttribute } from "./attributes.ts";
import type { Character } from "./character.ts";
import type { ReceiptId } from "./receipt.ts";

/**
 * One use of a Song or a Spiritual Effect: a card, or targets that were added to a Spiritual Effect's card. It is kept
 * on the source, so that no rule needs the card.
 */
export interface Use extends ReceiptId {
  /** The key of the use that posted its card. */
  card: string;
  /** The War and the Cycle in which it was used; empty and 0 outside War. */
  war: string;
  cycle: number;
  /** The SPP or the Allotment on its card. */
  amount: number;
  /** The investment before this use, for Undo to restore; null if the use did not change it. */
  before: number | null;
  /** The characters that it reached, and those of them who have fully Resisted it, where that matters. */
  targets: string[];
  resisted: string[];
  /** Those of its targets who had been taken off before it. They are off again if it is taken back. */
  rejoined: string[];
  /** True for the new check that lowering a Variable Allotment gives. */
  isRecheck: boolean;
  /** For a Song, true if the card is not public. For a Spiritual Effect, true if its holder's player may not see the dice. */
  isSecret: boolean;
}

export interface Sustained {
  /** For a Song, the same as `item`. A Spiritual Effect gets a new id each time that it is started. */
  id: string;
  kind: EffectKind;
  /** The id of the Item on its source's sheet, or the UUID of an Item from anywhere else. */
  item: string;
  /** The character who used it. A copy of that character has the same data, and none of the uses. */
  source: string;
  name: string;
  img: string;
  tier: number;
  /** The Attribute that Resists it, if that had to be asked for. */
  attribute: BasicAttribute | "";
  /**
   * The id of the current run, which is one unbroken stretch of sustaining. What the effect imposes carries this id.
   * Empty for a Song with no SPP.
   */
  run: string;
  /** The serial of the first use in the current run; 0 until there has been one. */
  since: number;
  /** The SPP, or the Allotment for one target. */
  investment: number;
  /** What each further target adds to a Compounding Allotment. */
  each: number;
  isVariable: boolean;
  /** An Immediate effect's Allotment counts only until its user's next Turn. */
  isImmediate: boolean;
  uses: Use[];
  /** The targets that have been taken off it. */
  dropped: string[];
}

const isItemGone = ({ item }: Sustained, { itemIds }: Character): boolean =>
  !itemIds.includes(item) && !item.includes(".");

/** A copy of a character, such as an unlinked token, sings the original's Songs, but has none of its holds or uses. */
function asOwn(sustained: Sustained, character: Character): Sustained | undefined {
  if (isItemGone(sustained, character)) return undefined;
  if (sustained.source === character.id) return sustained;
  return sustained.kind === "song" ? { ...sustained, source: character.id, uses: [] } : undefined;
}

/** What a character itself sustains. */
export const sustainedBy = (character: Character): Sustained[] =>
  mapSome(character.sustained, (sustained) => asOwn(sustained, character));

export function findSustained(character: Character, id: string): Sustained | undefined {
  const sustained = character.sustained.find((it) => it.id === id);
  return sustained && asOwn(sustained, character);
}

/** The Songs that have SPP, whether or not their singer can sing them just now. */
export const songsSungBy = (character: Character): Sustained[] =>
  sustainedBy(character).filter(({ kind, run }) => kind === "song" && run !== "");

export const sppIn = (character: Character, song: string): number => findSustained(character, song)?.investment ?? 0;

/** The Spiritual Effects whose Allotments count against Resolve. */
export const allotmentsOf = (character: Character): Sustained[] =>
  sustainedBy(character).filter(({ kind }) => kind === "spiritualEffect");

/** The Ongoing Spiritual Effects that a character holds. */
export const holdsOf = (character: Character): Sustained[] =>
  allotmentsOf(character).filter(({ isImmediate }) => !isImmediate);

export const latestUseOn = ({ uses }: Sustained, target: string): Use | undefined =>
  uses.findLast(({ targets }) => targets.includes(target));

/** A Pass that was rolled in secret frees no Allotment, as the holder's next card would give the dice away. */
const hasFreed = (use: Use | undefined, target: string): boolean =>
  use !== undefined && !use.isSecret && use.resisted.includes(target);

/**
 * The characters that an effect is held on: all that it was used on, less any who have fully Resisted it or been taken
 * off it.
 */
export const targetsOf = (sustained: Sustained): string[] =>
  [...new Set(sustained.uses.flatMap(({ targets }) => targets))].filter(
    (target) => !sustained.dropped.includes(target) && !hasFreed(latestUseOn(sustained, target), target),
  );

/** The hold or the Song that a card is a use of, by the card's key. */
export const sustainedWithCard = (source: Character, card: string): Sustained | undefined =>
  sustainedBy(source).find(({ uses }) => card !== "" && uses.some((use) => use.card === card));

/** A Compounding Allotment follows its targets. */
export const allotmentOn = ({ investment, each }: Pick<Sustained, "investment" | "each">, targets: number): number =>
  Math.max(0, investment + each * Math.max(0, targets - 1));

export const allotmentOf = (sustained: Sustained): number => allotmentOn(sustained, targetsOf(sustained).length);

export const usesInCycle = (sustained: Sustained | undefined, war: string, cycle: number): Use[] =>
  sustained?.uses.filter((use) => war !== "" && use.war === war && use.cycle === cycle) ?? [];

/** Those on whom a Song has taken effect in one Cycle of a War, by any use but the one with the key `except`. */
export const hearersOf = (
  singer: Character,
  song: string,
  { war, cycle }: Pick<Use, "war" | "cycle">,
  except = "",
): string[] =>
  flatMapped(usesInCycle(findSustained(singer, song), war, cycle), ({ key, targets }) =>
    key === except ? [] : targets,
  );
