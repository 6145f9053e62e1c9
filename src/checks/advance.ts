import type { Allegiance } from "../character/attributes.ts";
import type { Party } from "../character/party.ts";
import { diceFor, keepDice } from "../dice/boon.ts";
import { DICE, isFace } from "../dice/dice.ts";
import { playBest, withStep } from "./best-play.ts";
import {
  partyOf,
  SIDES,
  type Check,
  type Corrections,
  type Row,
  type Side,
  type Step,
  type Switch,
  type Terms,
} from "./check.ts";
import { impactsOf } from "./impacts.ts";
import { inspirationRefusal, isInspirationStep, type InspirationHeld, type InspirationReason } from "./inspiration.ts";
import type { Intent, TypedEdit } from "./intent.ts";
import { plays, type IsHidden, type Seat } from "./knowledge.ts";
import { isOn } from "./modifiers.ts";
import { withPoolGain } from "./pool.ts";
import { mayAdjust, mayApply, mayRemove } from "./rights.ts";
import { adjustmentsLeft, facesOf, favouredSide, hasSay, isRolled, resultOf, stageOf, termsOf } from "./row.ts";
import { termsOver } from "./terms.ts";

export type Reason =
  | InspirationReason
  | "alreadyApplied"
  | "alreadyConfirmed"
  | "alreadyRolled"
  | "boonChanged"
  | "gone"
  | "hostOnly"
  | "locked"
  | "noAdjustmentsLeft"
  | "nothingToTakeBack"
  | "notLocked"
  | "notRolled"
  | "notYourCard"
  | "notYourFeature"
  | "notYourMove"
  | "notYourRoll"
  | "offTheDie"
  | "othersFirst"
  | "stale";

/** The sender, and what the card itself does not know. */
export interface Circumstances {
  seat: Seat;
  isHidden: IsHidden;
  isApplied(rowId: string): boolean;
  /** The row's terms as of now; nothing if its roller no longer exists. */
  readTerms(row: Row): Terms | undefined;
  inspirationOf(party: Party, check: Check): InspirationHeld;
  /** The side for which a row's dice fill the Inspiration Pool, if they do. */
  poolSideOf(row: Row): Allegiance | undefined;
}

/** The row with the dice that its Boon or Bane keeps; nothing if too few were thrown. */
function withDice(row: Row, thrown: number[]): Row | undefined {
  const { boon } = termsOf(row);
  if (thrown.length < diceFor(boon)) return undefined;
  return {
    ...row,
    thrown: thrown.length > DICE ? thrown : [],
    natural: boon ? keepDice(thrown.slice(0, diceFor(boon)), boon) : thrown.slice(0, DICE),
  };
}

function turnSwitch(
  check: Check,
  row: Row,
  { side, feature, on }: Switch & { on: boolean },
  now: Circumstances,
): Row | Reason {
  if (!plays(now.seat, partyOf(check, row, side))) return "notYourFeature";
  if (stageOf(row) !== "roll") return "alreadyRolled";
  const others = row.switches.filter((it) => !isOn([it], side, feature));
  return { ...row, switches: on ? [...others, { side, feature }] : others };
}

function roll(check: Check, row: Row, thrown: number[], now: Circumstances): Row | Reason {
  if (!plays(now.seat, row.roller)) return "notYourRoll";
  if (stageOf(row) !== "roll") return "alreadyRolled";
  const terms = now.readTerms(row);
  if (!terms) return "gone";
  const rolled = withDice({ ...row, terms: termsOver(row.terms, terms) }, thrown);
  if (!rolled) return "boonChanged";
  return { ...withPoolGain(rolled, now.poolSideOf(row)), adjusting: favouredSide(check, rolled) };
}

/** A row that is rolled and best-adjusted with no user to ask, and so with no rights to judge. */
export function playedOut(check: Check, row: Row, terms: Terms, throwDice: (count: number) => number[]): Row {
  const rolled = withDice({ ...row, terms }, throwDice(diceFor(terms.boon))) ?? row;
  const side = favouredSide(check, rolled);
  return side ? playBest(check, rolled, side) : rolled;
}

function move(check: Check, row: Row, step: Step): Row | Reason {
  if (resultOf(check, row).locked[step.die]) return "locked";
  if (adjustmentsLeft(check, row, step.side) < 1) return "noAdjustmentsLeft";
  const moved = withStep(row, step);
  return facesOf(moved).every(isFace) ? moved : "offTheDie";
}

function takeBack(check: Check, row: Row, side: Side): Row | Reason {
  if (row.steps.at(-1)?.side !== side) return "nothingToTakeBack";
  const before = { ...row, steps: row.steps.slice(0, -1) };
  return { ...before, adjusting: hasSay(check, before, side) ? side : "" };
}

/** Why a side cannot spend Inspiration on a row now. It may spend only after the other side's ordinary Adjustments. */
export function spendingRefusal(check: Check, row: Row, side: Side, now: Circumstances): Reason | undefined {
  if (!isRolled(row)) return "notRolled";
  if (!partyOf(check, row, side) || !mayAdjust(check, row, side, now.seat, now.isHidden)) return "notYourMove";
  if (row.adjusting && row.adjusting !== side) return "othersFirst";
  return inspirationRefusal(check, row, side, (party) => now.inspirationOf(party, check));
}

function spend(check: Check, row: Row, step: Step, now: Circumstances): Row | Reason {
  const refusal = spendingRefusal(check, row, step.side, now);
  if (refusal) return refusal;
  if (step.kind === "unlock" && !resultOf(check, row).locked[step.die]) return "notLocked";
  return { ...withStep(row, step), adjusting: step.side, byHand: true };
}

/** Lets a side redo its own Adjustments. With no side named, that is the side that moved last. */
function reopen(check: Check, row: Row, named: Side | undefined, now: Circumstances): Row | Reason {
  if (!isRolled(row)) return "notRolled";
  const last = row.steps.at(-1)?.side;
  const side = (named ? [named] : [...(last ? [last] : []), ...SIDES]).find(
    (which) => hasSay(check, row, which) && mayAdjust(check, row, which, now.seat, now.isHidden),
  );
  return side ? { ...row, adjusting: row.adjusting || side, byHand: true } : "notYourMove";
}

/** After an Undo the dice stand as the ordinary Adjustments left them: Inspiration goes back, with the moves it bought. */
function undone(check: Check, row: Row): Row {
  const firstInspiration = row.steps.findIndex(isInspirationStep);
  const steps = firstInspiration < 0 ? row.steps : row.steps.slice(0, firstInspiration);
  return { ...row, steps, adjusting: isRolled(row) ? favouredSide(check, row) : "", byHand: true };
}

/**
 * Applies the Host's corrections. Inspiration stays spent, and moves are kept up to the first that the corrected
 * Adjustments no longer pay for.
 */
function correct(check: Check, row: Row, corrections: Corrections, extra: number[] = []): Row | Reason {
  if (isRolled(row) && !row.adjusting && favouredSide(check, row)) return "alreadyConfirmed";
  const corrected: Row = { ...row, corrections: { ...row.corrections, ...corrections }, steps: [] };
  if (!isRolled(row)) return corrected;
  if (termsOf(corrected).boon !== termsOf(row).boon) {
    // Different dice are kept now, so every move is dropped. This is the only correction that refunds Inspiration.
    const redealt = withDice(corrected, [...(row.thrown.length ? row.thrown : row.natural), ...extra]);
    return redealt ? { ...redealt, adjusting: favouredSide(check, redealt) } : "boonChanged";
  }
  let isPaidFor = true;
  for (const step of row.steps) {
    isPaidFor &&= isInspirationStep(step) || adjustmentsLeft(check, corrected, step.side) > 0;
    if (isPaidFor || isInspirationStep(step)) corrected.steps.push(step);
  }
  const goesOn = row.adjusting && hasSay(check, corrected, row.adjusting) ? row.adjusting : "";
  return { ...corrected, adjusting: favouredSide(check, corrected) || goesOn };
}

function edit(check: Check, row: Row, typed: TypedEdit[]): Row {
  const lines = impactsOf(check, row).flatMap((due) => due.lines);
  const edits = typed.map(({ clause, by, skip, amount }) => {
    const line = lines.find(({ index }) => index === clause);
    const wasGiven = row.edits.some((earlier) => earlier.clause === clause && earlier.isGiven);
    const isGiven = wasGiven || (line?.isUnknown === true && amount !== undefined);
    return {
      clause,
      skip,
      by: line && amount !== undefined ? amount - line.computed : by,
      ...(isGiven && { isGiven }),
    };
  });
  return { ...row, edits };
}

/** The row after an intent, or the reason why not. Nothing that is passed in is changed. */
export function advance(check: Check, rowId: string, intent: Intent, now: Circumstances): Row | Reason {
  const row = check.rows[rowId];
  if (!row || row.removed) return "gone";
  if (now.isApplied(rowId)) return "alreadyApplied";

  switch (intent.type) {
    case "roll":
      return roll(check, row, intent.natural, now);
    case "switch":
      return turnSwitch(check, row, intent, now);
    case "correct":
      return now.seat.host ? correct(check, row, intent.corrections, intent.extra) : "hostOnly";
    case "edit":
      return now.seat.host ? edit(check, row, intent.edits) : "hostOnly";
    case "remove":
      return mayRemove(check, row, now.seat) ? { ...row, removed: true } : "notYourCard";
    case "reopen":
      return reopen(check, row, intent.side, now);
    case "undone":
      return mayApply(check, row, now.seat, now.isHidden) ? undone(check, row) : "notYourMove";
    case "token":
    case "unlock":
      return spend(check, row, { kind: intent.type, side: intent.side, die: intent.die }, now);
  }

  const side = row.adjusting;
  if (!side) return stageOf(row) === "roll" ? "notRolled" : "alreadyConfirmed";
  if (!mayAdjust(check, row, side, now.seat, now.isHidden)) return "notYourMove";
  switch (intent.type) {
    case "move":
      return move(check, row, { kind: intent.direction, side, die: intent.die });
    case "best":
      return playBest(check, row, side);
    case "takeBack":
      return takeBack(check, row, side);
    case "confirm":
      return { ...row, adjusting: "" };
  }
}
