/** What a forecast cannot play. It is taken off the characters before the first War, and named to the Host. */
import type { Clause } from "../character/abilities/clause.ts";
import type { Effect } from "../character/abilities/effect.ts";
import type { Feature } from "../character/abilities/feature.ts";
import { hasUnknownAmount } from "../character/abilities/terms.ts";
import type { Character } from "../character/character.ts";
import { isSwitched } from "../checks/modifiers.ts";
import { gapsOf } from "../gaps/filling.ts";
import { withGranted } from "../gaps/settlements.ts";
import { stopsUse, UNAIDED } from "../gaps/stopping.ts";

/**
 * "note" is for words that the table plays, and "gap" for a figure that is not known. "choice" is for what a player
 * uses when the moment is right: a Maneuver, a Feature that is switched on, or an effect that only removes harm.
 */
export const LEFT_OUT_REASONS = ["choice", "note", "gap"] as const;
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number];

/** The names of the abilities that are left out, wholly or in part, for each reason. */
export type LeftOut = Record<LeftOutReason, string[]>;

const isNote = ({ kind }: Clause): boolean => kind === "note";

const hasGap = (effect: Effect): boolean =>
  withGranted({ ...effect, keys: [], effect })
    .flatMap(gapsOf)
    .some((gap) => !gap.isOptional && stopsUse(gap, UNAIDED));

const onlyAnswersHarm = ({ kind, clauses }: Effect): boolean =>
  kind === "spiritualEffect" && clauses.every((clause) => ["remove", "ward", "note"].includes(clause.kind));

/** Why an effect is never used in a forecast, if it is not. */
function reasonNotToUse(effect: Effect): LeftOutReason | undefined {
  if (effect.clauses.every(isNote)) return "note";
  if (hasGap(effect)) return "gap";
  return onlyAnswersHarm(effect) ? "choice" : undefined;
}

const withKnownAmounts = <Ability extends { clauses: Clause[] }>(ability: Ability): Ability => ({
  ...ability,
  clauses: ability.clauses.filter((clause) => !hasUnknownAmount(clause)),
});

/** A character with only what a forecast can play. */
export const playable = (character: Character): Character => ({
  ...character,
  effects: character.effects.filter((effect) => !reasonNotToUse(effect)),
  weapons: character.weapons.map(withKnownAmounts),
  features: character.features.map(withKnownAmounts),
  lasting: character.lasting.filter(({ clause }) => !clause || !hasUnknownAmount(clause)),
});

const reasonsInClauses = (clauses: Clause[]): LeftOutReason[] => [
  ...(clauses.some((clause) => isNote(clause) && !clause.isReminder) ? (["note"] as const) : []),
  ...(clauses.some(hasUnknownAmount) ? (["gap"] as const) : []),
];

function reasonsInEffect(effect: Effect): LeftOutReason[] {
  const reason = reasonNotToUse(effect);
  return reason ? [reason] : reasonsInClauses(effect.clauses);
}

function reasonsInFeature({ cost, note, modifiers, clauses }: Feature): LeftOutReason[] {
  const isChosen = cost !== null || modifiers.some(isSwitched) || clauses.some(({ acts }) => acts === "perception");
  if (isChosen) return ["choice"];
  return [...reasonsInClauses(clauses), ...(note ? (["note"] as const) : [])];
}

export function leftOutOf(characters: Character[]): LeftOut {
  const abilities = characters.flatMap(({ effects, weapons, features }) => [
    ...effects.map((effect) => ({ name: effect.name, reasons: reasonsInEffect(effect) })),
    ...weapons.map(({ name, clauses }) => ({ name, reasons: reasonsInClauses(clauses) })),
    ...features.map((feature) => ({ name: feature.name, reasons: reasonsInFeature(feature) })),
  ]);
  const namesFor = (reason: LeftOutReason): string[] => [
    ...new Set(abilities.filter(({ reasons }) => reasons.includes(reason)).map(({ name }) => name)),
  ];
  return { choice: namesFor("choice"), note: namesFor("note"), gap: namesFor("gap") };
}
