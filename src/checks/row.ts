import { diceFor, droppedDice } from "../dice/boon.ts";
import { DICE, rulesOfReading, type CompleteReading } from "../dice/dice.ts";
import { adjustmentsOnScale } from "../dice/factors.ts";
import { countRoll, readDice, type CheckResult, type Roll } from "../dice/read.ts";
import { influenceIn, totalOf, type Check, type Corrections, type Row, type Side, type Terms } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";

const isUncorrected = ({ own, opposing, bonus, difficulty, boon, withoutInfluence }: Corrections): boolean =>
  (own ?? opposing ?? bonus ?? difficulty ?? boon ?? null) === null && !withoutInfluence;

/** A row's terms with the Host's corrections in place. */
export function termsOf({ terms, corrections }: Row): Terms {
  if (isUncorrected(corrections)) return terms;
  const struck = corrections.withoutInfluence ? influenceIn(terms) : undefined;
  return {
    ...terms,
    own: corrections.own ?? terms.own,
    opposing: corrections.opposing ?? terms.opposing,
    named: struck ? terms.named.filter((it) => it !== struck) : terms.named,
    bonus: (corrections.bonus ?? terms.bonus) - (struck?.amount ?? 0),
    difficulty: corrections.difficulty ?? terms.difficulty,
    boon: corrections.boon ?? terms.boon,
  };
}

export const adjustmentsForGap = (check: Check, { own, opposing }: Terms): number =>
  rulesOf(check).isScaled ? adjustmentsOnScale(own - opposing, check.rulings.scale) : own - opposing;

/** One signed number: positive belongs to the roller. Bonuses and Difficulty change the count, not the gap. */
export function adjustmentsOf(check: Check, row: Row): number {
  const terms = termsOf(row);
  return adjustmentsForGap(check, terms) + terms.bonus - terms.difficulty;
}

export const signOf = (side: Side): number => (side === "roller" ? 1 : -1);

export function favouredSide(check: Check, row: Row): Side | "" {
  const adjustments = adjustmentsOf(check, row);
  if (!adjustments) return "";
  return adjustments > 0 ? "roller" : "opposing";
}

const ADJUSTMENTS_BY_STEP = { up: -1, down: -1, token: 1, unlock: 0 };

export function adjustmentsLeft(check: Check, row: Row, side: Side): number {
  const ordinary = Math.max(0, signOf(side) * adjustmentsOf(check, row));
  return row.steps.reduce((left, step) => left + (step.side === side ? ADJUSTMENTS_BY_STEP[step.kind] : 0), ordinary);
}

/** Whether a side has Adjustments of its own, or has spent Inspiration. */
export const hasSay = (check: Check, row: Row, side: Side): boolean =>
  favouredSide(check, row) === side || row.steps.some((step) => step.side === side);

export function facesOf({ natural, steps }: Row): number[] {
  const faces = [...natural];
  for (const { kind, die } of steps) {
    const face = faces[die];
    if (face !== undefined && (kind === "up" || kind === "down")) faces[die] = face + (kind === "up" ? 1 : -1);
  }
  return faces;
}

export const readingOf = (check: Pick<Check, "kind" | "rulings">, row: Row): CompleteReading => ({
  rulings: check.rulings,
  defeated: row.terms.defeated,
  strike: rulesOf(check).hasStrikeDice,
  surprised: row.terms.surprised,
  exposed: row.terms.exposed,
  stopsIgnored: Math.max(0, Math.min(totalOf(row.terms, "stopsIgnored"), DICE)),
  unlocked: row.steps.filter(({ kind }) => kind === "unlock").map(({ die }) => die),
});

export const isRolled = (row: Row): boolean => row.natural.length > 0;

/** The dice that the row's Boon or Bane calls for. The Host may have lowered that since they were thrown. */
export const diceInPlay = (row: Row): number[] =>
  (row.thrown.length ? row.thrown : row.natural).slice(0, diceFor(termsOf(row).boon));

export function droppedFaces(row: Row): number[] {
  const dice = diceInPlay(row);
  const dropped = isRolled(row) ? droppedDice(dice, termsOf(row).boon) : [];
  return dice.filter((_, die) => dropped.includes(die));
}

/**
 * Works out once what follows from a row and its check's facts alone. Neither ever changes, as a step makes a new row.
 * The answer is shared, and must not be changed either.
 */
export function oncePerRow<Facts extends object, Answer>(
  workOut: (check: Facts, row: Row) => Answer,
): (check: Facts, row: Row) => Answer {
  const known = new WeakMap<Row, { check: Facts; answer: Answer }>();
  return (check, row) => {
    const earlier = known.get(row);
    if (earlier?.check === check) return earlier.answer;
    const answer = workOut(check, row);
    known.set(row, { check, answer });
    return answer;
  };
}

export const resultOf = oncePerRow((check: Pick<Check, "kind" | "rulings">, row): CheckResult =>
  readDice(row.natural, facesOf(row), rulesOfReading(readingOf(check, row))),
);

/** A row that is not checked counts as a net of 0. */
export const rollOf = (check: Pick<Check, "kind" | "rulings">, row: Row): Roll =>
  row.checked
    ? countRoll(row.natural, facesOf(row), rulesOfReading(readingOf(check, row)))
    : { net: 0, twelves: 0, hits: 0 };

/** How far a row has got. "Applied" is not a stage, because that is read from the character's receipts. */
type Stage = "roll" | "adjust" | "decided";

export function stageOf(row: Row): Stage {
  if (row.checked && !isRolled(row)) return "roll";
  return row.adjusting ? "adjust" : "decided";
}
