/** What a forecast cannot play. It is taken off the characters before the first War, and named to the Host. */
import type { Clause } from "../character/abilities/clause.ts";
import type { Effect } from "../character/abilities/effect.ts";
import type { Feature } from "../character/abilities/feature.ts";
import { hasUnknownAmount } from "../character/abilities/terms.ts";
import type { Character, Lasting } from "../character/character.ts";
import { isSwitched } from "../checks/modifiers.ts";
import { gapsOf } from "../gaps/filling.ts";
import { withGranted } from "../gaps/settlements.ts";
import { stopsUse, UNAIDED } from "../gaps/stopping.ts";
import { recordOf } from "../values.ts";
import { isEverChosen } from "./choosing-effects.ts";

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

/** Why an effect is never used in a forecast, if it is not. */
function reasonNotToUse(effect: Effect): LeftOutReason | undefined {
  if (effect.clauses.every(isNote)) return "note";
  const isSong = effect.kind === "song";
  if (hasGap(effect) || (!isSong && typeof effect.allotment?.base !== "number")) return "gap";
  return isSong || isEverChosen(effect) ? undefined : "choice";
}

const withKnownAmounts = <Ability extends { clauses: Clause[] }>(ability: Ability): Ability => ({
  ...ability,
  clauses: ability.clauses.filter((clause) => !hasUnknownAmount(clause)),
});

const lacksAmount = ({ clause }: Lasting): boolean => clause !== undefined && hasUnknownAmount(clause);

/** A character with only what a forecast can play. Each gets a list of Features of its own, under which its values are remembered. */
export const playable = (character: Character): Character => ({
  ...character,
  effects: character.effects.filter((effect) => !reasonNotToUse(effect)),
  weapons: character.weapons.map(withKnownAmounts),
  features: character.features.map(withKnownAmounts),
  weary: character.weary && withKnownAmounts(character.weary),
  lasting: character.lasting.filter((lasting) => !lacksAmount(lasting)),
});

/** An ability, and whether each reason holds of it. */
type Finding = { name: string } & Partial<Record<LeftOutReason, boolean>>;

const findingIn = (name: string, clauses: Clause[]): Finding => ({
  name,
  note: clauses.some((clause) => isNote(clause) && !clause.isReminder),
  gap: clauses.some(hasUnknownAmount),
});

/** A Song with no Complexity is sung as if it had none, as it is at the table. What an effect grants is named by itself. */
function findingsInEffect(effect: Effect): Finding[] {
  const { name, kind, clauses, complexity } = effect;
  const reason = reasonNotToUse(effect);
  if (reason) return [{ name, [reason]: true }];
  const granted = clauses.flatMap(({ grant }): Finding[] => {
    if (grant?.weapon) return [findingIn(grant.name, grant.weapon.clauses)];
    return grant?.feature?.kind === "maneuver" ? [{ name: grant.name, choice: true }] : [];
  });
  return [findingIn(name, clauses), { name, gap: kind === "song" && complexity === null }, ...granted];
}

function findingsInFeature({ name, cost, note, modifiers, clauses, lacksModifier }: Feature): Finding[] {
  const isChosen = cost !== null || modifiers.some(isSwitched) || clauses.some(({ acts }) => acts === "perception");
  return isChosen
    ? [{ name, choice: true }]
    : [findingIn(name, clauses), { name, note: note !== "", gap: lacksModifier }];
}

export function leftOutOf(characters: Character[]): LeftOut {
  const findings = characters.flatMap(({ effects, weapons, features, weary, lasting }) => [
    ...effects.flatMap(findingsInEffect),
    ...weapons.map(({ name, clauses }) => findingIn(name, clauses)),
    ...[...features, ...(weary ? [weary] : [])].flatMap(findingsInFeature),
    ...lasting.filter(lacksAmount).map(({ origin }): Finding => ({ name: origin.name, gap: true })),
  ]);
  return recordOf(LEFT_OUT_REASONS, (reason) => [
    ...new Set(findings.filter((finding) => finding[reason]).map(({ name }) => name)),
  ]);
}
