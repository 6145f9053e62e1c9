/** Reads from the characters what their clauses need in a roll, for the row to keep. */
import { MOMENTS, type Clause } from "../character/abilities/clause.ts";
import { maneuverGivenWith, maneuversOf } from "../character/abilities/granted.ts";
import { countsUnit, needsDistance } from "../character/abilities/terms.ts";
import type { WeaponFigures } from "../character/abilities/weapon.ts";
import type { Character, Lasting } from "../character/character.ts";
import { cappedValue } from "../character/current.ts";
import { isMetBy, type RollContext } from "../character/requirements.ts";
import { borneAt } from "../effects/acting.ts";
import { flatMapped, isOneOf } from "../values.ts";
import type { Side, Terms } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Facts } from "./kinds/kind.ts";
import { isUsedUp } from "./modifiers.ts";
import type { Rider } from "./riders.ts";

/** A Maneuver adds only to a Strike that is made with it, and a Feature with no use left adds to no roll. */
function isAtHand(roller: Character, id: string, check: Facts, roll: RollContext): boolean {
  const isManeuver = maneuversOf(roller).some((maneuver) => maneuver.id === id);
  return isManeuver ? roll.switchedOn.includes(id) : !isUsedUp(check, roller, id);
}

/** The riders that a roller brings to a check, apart from its weapon's. */
function ridersOf(check: Facts, roller: Character, roll: RollContext): Rider[] {
  const { kind } = check;
  if (!isOneOf(kind, MOMENTS)) return [];
  return flatMapped(borneAt(roller, kind), ({ origin: { name }, feature, clauses, counts }) =>
    isAtHand(roller, feature, check, roll)
      ? clauses
          .filter((it) => isMetBy(it, roller, feature, roll))
          .map((clause) => ({ name, feature, clause, ...counts }))
      : [],
  );
}

/** What is for one Strike only is used up by the first that reads it, or that is made with it. */
export function usedUpBy(check: Facts, side: Side, bearer: Character | undefined, roll: RollContext): string[] {
  if (!rulesOf(check).hasStrikeDice || !bearer?.lasting.some(({ isForOneStrike }) => isForOneStrike)) return [];
  const counts = (lasting: Lasting): boolean => {
    const { attribute, clause } = lasting;
    const maneuver = maneuverGivenWith(bearer, lasting);
    if (maneuver) return roll.switchedOn.includes(maneuver);
    if (attribute) return rulesOf(check).reads(check)[side].includes(attribute);
    return !clause?.grant?.weapon || side === "roller";
  };
  return bearer.lasting.filter((lasting) => lasting.isForOneStrike && counts(lasting)).map(({ id }) => id);
}

/** The terms that clauses need. Most rows need none of them. */
export function termsOfClauses(
  check: Facts,
  roller: Character,
  roll: RollContext,
  weapon?: WeaponFigures | null,
): Partial<Terms> {
  const riders = ridersOf(check, roller, roll);
  const own = rulesOf(check).hasStrikeDice ? (weapon?.clauses ?? []) : check.clauses;
  // An effect's clause that acts later is tested then.
  const isUnmet = (clause: Clause): boolean => !isMetBy(clause, roller, "", roll) && !(clause.acts && !weapon);
  const all = riders.length ? [...own, ...riders.map(({ clause }) => clause)] : own;
  const terms: Partial<Terms> = {};
  if (riders.length) terms.riders = riders;
  if (own.some(isUnmet)) terms.unmet = own.flatMap((clause, at) => (isUnmet(clause) ? at : []));
  if (all.some((clause) => countsUnit(clause, "passion"))) terms.passion = cappedValue(roller, "passion");
  if (roll.inches !== undefined && all.some(needsDistance)) terms.inches = roll.inches;
  return terms;
}
