import { diceFor } from "../dice/boon.ts";
import { DICE, isFace, isRoll } from "../dice/dice.ts";
import { isWithin, LIMITS } from "../limits.ts";
import { CORRECTABLE, type Check, type Row } from "./check.ts";
import { diceInPlay, facesOf, isRolled, termsOf } from "./row.ts";

function isSoundRow(row: Row): boolean {
  const terms = termsOf(row);
  if (!CORRECTABLE.every((name) => Number.isSafeInteger(terms[name]))) return false;
  if (!isWithin(terms.boon, LIMITS.boon)) return false;
  if (!isRolled(row)) return !row.steps.length && !row.adjusting;
  return (
    isRoll(row.natural) &&
    isRoll(facesOf(row)) &&
    diceInPlay(row).filter(isFace).length === diceFor(terms.boon) &&
    row.steps.every(({ die }) => isWithin(die, { min: 0, max: DICE - 1 }))
  );
}

/** Whether stored facts make a check that can be read, beyond each field being of the right type. */
export const isSound = ({ rows, investment }: Pick<Check, "rows" | "investment">): boolean =>
  Number.isSafeInteger(investment.value) && investment.value >= 0 && Object.values(rows).every(isSoundRow);
