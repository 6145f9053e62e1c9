import type { ValueName } from "./attributes.ts";
import type { Character } from "./character.ts";
import type { HeldModifier } from "./features.ts";

/** Anything that changes a value while it holds. */
export interface Modifier {
  /** What it comes from, in the table's own words. */
  name: string;
  attribute: ValueName;
  /** Negative for a penalty. */
  amount: number;
  /** The least to which a penalty lowers the value. */
  floor: number | null;
  /** It changes the Natural value, and so what Restoring stops at and what Weakened halves. */
  isNatural?: boolean;
}

/** A character, with whatever modifies it apart from what lasts. Those are derived, and never stored. */
export type Modified = Pick<Character, "lasting"> & { innateModifiers?: Modifier[]; featureModifiers?: HeldModifier[] };

/** Everything that changes a character's values. */
export const modifiersOf = (character: Modified): Modifier[] => [
  ...(character.innateModifiers ?? []),
  ...featureModifiers(character),
  ...lastingModifiers(character),
];

const featureModifiers = ({ featureModifiers: held = [] }: Modified): Modifier[] =>
  held.flatMap(({ name, change, value, amount, switched }) =>
    value && !switched ? { name, attribute: value, amount, floor: null, isNatural: change === "natural" } : [],
  );

const lastingModifiers = ({ lasting }: Pick<Character, "lasting">): Modifier[] =>
  lasting.flatMap(({ origin, kind, attribute, amount, floor }) =>
    attribute ? { name: origin.name, attribute, amount: kind === "penalty" ? -amount : amount, floor } : [],
  );

/** Bonuses, then penalties without a floor, then the others by ascending floor. */
export function inOrderOfEffect(modifiers: Modifier[]): Modifier[] {
  const bonuses = modifiers.filter(({ amount }) => amount >= 0);
  const penalties = modifiers.filter(({ amount }) => amount < 0);
  const unfloored = penalties.filter(({ floor }) => floor === null);
  const floored = penalties.filter(({ floor }) => floor !== null).sort((a, b) => (a.floor ?? 0) - (b.floor ?? 0));
  return [...bonuses, ...unfloored, ...floored];
}

/** A floor stops a penalty, but never raises a value that is below it already. */
export function modified(value: number, { amount, floor }: Modifier): number {
  const least = Math.min(value, floor ?? -Infinity);
  return Math.max(value + amount, least);
}
