import type { Row } from "../../src/checks/check.ts";
import { readingOf, termsOf } from "../../src/checks/row.ts";
import type { LiveCheck } from "./live-check.ts";
import { ResistRoll } from "./resist-roll.ts";

/** Evaluated on the roller's own client, so that dice entered by hand work. A bulk or blind roll asks for none. */
export async function rollFor(live: LiveCheck, stored: Row, allowInteractive: boolean): Promise<ResistRoll> {
  const row = { ...stored, terms: live.readTerms(stored) ?? stored.terms };
  const roll = new ResistRoll(undefined, {}, { reading: readingOf(live.check, row), boon: termsOf(row).boon });
  await roll.evaluate({ allowInteractive });
  return roll;
}
