import type { Audience } from "../character/abilities/clause.ts";
import { figuresOfWeapon, weaponInHand } from "../character/abilities/weapon.ts";
import type { Allegiance } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import { isHuman } from "../character/types.ts";
import { audienceIn } from "../effects/bearers.ts";
import { settledIn } from "../effects/settling.ts";
import type { World } from "../war/world.ts";
import { newRow, rowsOf, type Check, type Row } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import { blankTerms, readsOpponent, termsIn } from "./terms.ts";

/** The most rows that one card takes. */
export const MOST_TARGETS = 200;

/**
 * Which of an effect's clauses reach a chosen target, and whether the target rolls. Allegiance matters only if the
 * effect has clauses for both allies and enemies. Otherwise every target gets all of it.
 */
export function treatmentOf(
  effect: Pick<Check, "clauses" | "allegiance" | "resisted">,
  target: Allegiance,
): Pick<Row, "audience" | "checked"> {
  const serves = (audience: Audience): boolean =>
    effect.clauses.some((clause) => audienceIn(effect, clause) === audience);
  const isAlly = serves("allies") && (effect.allegiance === target || !serves("enemies"));
  return { audience: isAlly ? "allies" : "enemies", checked: !isAlly && effect.resisted };
}

/** Each character once, however many of its tokens were picked, and by a token in sight if there is one. */
export function eachOnce(parties: Party[]): Party[] {
  const byActor = new Map<string, Party>();
  for (const party of parties) {
    if (byActor.get(party.actor)?.hidden ?? true) byActor.set(party.actor, party);
  }
  return [...byActor.values()];
}

export const mayTakePart = (check: Pick<Check, "kind">, character: Character): boolean =>
  !isHuman(character) || rulesOf(check).takesHumans === true;

interface RowOptions extends Partial<Pick<Row, "switches" | "weapon">> {
  batch?: string;
  /** True if nobody will look at the rows before they are rolled. Terms are read afresh with the dice, so they then wait till that. */
  isUnwatched?: boolean;
}

/** Rows for the rollers that a check does not have yet. The same `batch` gives the same row ids. */
export function rowsFor(
  world: World,
  check: Check,
  rollers: Party[],
  { batch = "", switches = [], weapon: chosen, isUnwatched }: RowOptions,
): Record<string, Row> {
  const present = new Set(rowsOf(check).map(([, row]) => row.roller.actor));
  if (check.opponent && readsOpponent(check)) present.add(check.opponent.actor);
  const opponent = settledIn(world, check.opponent?.actor);
  const first = Object.keys(check.rows).length;
  const rows: Record<string, Row> = {};
  for (const [at, roller] of rollers.entries()) {
    const character = settledIn(world, roller.actor);
    const rowId = `r${batch}${at}`;
    if (character && mayTakePart(check, character) && !present.has(roller.actor) && !check.rows[rowId]) {
      const inHand = rulesOf(check).hasStrikeDice ? figuresOfWeapon(weaponInHand(character)) : null;
      const weapon = chosen === undefined ? inHand : chosen;
      const { audience, checked } = treatmentOf(check, character.side);
      const terms =
        checked && isUnwatched
          ? blankTerms()
          : termsIn(world, check, { roller, switches, weapon }, character, opponent);
      rows[rowId] = newRow({ order: first + at, roller, audience, checked, switches, weapon, terms });
    }
    present.add(roller.actor);
  }
  return rows;
}

/** An effect is used on its rollers, who are targeted. In any other check the rollers are the ones who act. */
export const isUsedOnRollers = (check: Pick<Check, "kind">): boolean => rulesOf(check).attacker === "opposing";

/** Whom a row is aimed at: one who Resists, or else the roller's opponent. */
export const aimedAt = (check: Check, row: Row): Party | null => (isUsedOnRollers(check) ? row.roller : check.opponent);

/** Those who act in a check: an effect's source, or else those who roll. */
export function actorsIn(check: Check): Party[] {
  if (isUsedOnRollers(check)) return check.opponent ? [check.opponent] : [];
  return rowsOf(check).map(([, row]) => row.roller);
}

/** Whether a row only gives an effect's own source a weapon. It has nothing to decide, and a Song posts one every Cycle. */
export const isArmingSelf = ({ opponent, clauses }: Check, { checked, roller }: Row): boolean =>
  !checked && roller.actor === opponent?.actor && clauses.some(({ grant, acts }) => grant?.weapon && !acts);
