import type { Row } from "../../src/checks/check.ts";
import { diceInPlay, isRolled, readingOf, termsOf } from "../../src/checks/row.ts";
import { diceFor } from "../../src/dice/boon.ts";
import { HIGHEST_FACE } from "../../src/dice/dice.ts";
import type { LiveCheck } from "./live-check.ts";
import { ResistRoll } from "./resist-roll.ts";

/** Evaluated on the roller's own client, so that dice entered by hand work. A bulk or blind roll asks for none. */
export async function rollFor(live: LiveCheck, stored: Row, allowInteractive: boolean): Promise<ResistRoll> {
  const row = { ...stored, terms: live.readTerms(stored) ?? stored.terms };
  const roll = new ResistRoll(undefined, {}, { reading: readingOf(live.check, row), boon: termsOf(row).boon });
  await roll.evaluate({ allowInteractive });
  return roll;
}

/** The dice that a rolled row lacks, once its Boon or Bane has been raised. */
export async function rollFurther(row: Row): Promise<number[]> {
  const lacking = diceFor(termsOf(row).boon) - diceInPlay(row).length;
  if (!isRolled(row) || lacking < 1) return [];
  const roll = new ResistRoll(`${lacking}d${HIGHEST_FACE}`);
  await roll.evaluate();
  return roll.rolled;
}
