import type { Allegiance } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import type { Audience } from "../effects/clause.ts";
import { newRow, type Check, type Party, type Row, type Switch } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Roller } from "./kinds/kind.ts";
import { readTerms } from "./terms.ts";
import type { Weapon } from "./weapon.ts";

/** The most rows that one card takes. */
export const MOST_TARGETS = 200;

/**
 * Which of an effect's clauses reach a chosen target, and whether the target rolls. Sides only matter to an effect
 * that has something for both: whoever is picked for any other gets what it has.
 */
export function treatmentOf(
  effect: Pick<Check, "clauses" | "allegiance" | "resisted">,
  target: Allegiance,
): Pick<Row, "audience" | "checked"> {
  const serves = (audience: Audience): boolean => effect.clauses.some((clause) => clause.audience === audience);
  const isAlly = serves("allies") && (effect.allegiance === target || !serves("enemies"));
  return { audience: isAlly ? "allies" : "enemies", checked: !isAlly && effect.resisted };
}

export function rowFor(
  check: Omit<Check, "rows">,
  order: number,
  roller: Party,
  character: Roller & { side: Allegiance; weaponInHand?: { facts: Weapon } },
  opponent?: Character,
  switches: Switch[] = [],
): Row {
  return newRow({
    order,
    roller,
    switches,
    weapon: (rulesOf(check).hasStrikeDice && character.weaponInHand?.facts) || null,
    terms: readTerms(check, character, opponent, switches),
    ...treatmentOf(check, character.side),
  });
}
