import type { Check, Row } from "../../src/checks/check.ts";
import { impactsOf, unskipped } from "../../src/checks/impacts.ts";
import { bandOf, type Band } from "../../src/checks/kinds/index.ts";
import { droppedFaces, facesOf, isRolled, resultOf, stageOf } from "../../src/checks/row.ts";
import type { Outcome } from "../../src/dice/read.ts";
import type { Impact } from "../../src/effects/apply.ts";
import { hooks } from "../foundry/hooks.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { asShown } from "../world/tokens/parties.ts";
import { impactForeseen } from "./card/line-text.ts";
import { LiveCheck } from "./live-check.ts";

interface RowDice {
  natural: number[];
  faces: number[];
  /** The dice that Boon or Bane set aside. */
  dropped: number[];
  net: number;
  /** The net in a Resist Check's words. It is no Near Pass where the card says that it failed. */
  outcome: Outcome;
  /** The result as the card's own kind reads it. */
  band: Band;
}

function diceOf(check: Check, row: Row): RowDice {
  const { net, outcome } = resultOf(check, row);
  const band = bandOf(check.kind, net);
  const told = outcome === "nearPass" && band === "failure" ? band : outcome;
  return { natural: row.natural, faces: facesOf(row), dropped: droppedFaces(row), net, outcome: told, band };
}

/** One row of a card, for macros and modules. */
interface RowResult {
  row: string;
  /** The roller's UUID; empty for someone unseen. */
  actor: string;
  name: string;
  decided: boolean;
  /** Null where the result is secret, and once the row is so old that its character no longer has it on record. */
  applied: boolean | null;
  /** Null until rolled, and for a user who may not see the dice. */
  dice: RowDice | null;
  effects: (Impact & { actor: string })[];
}

/** A row's result, copied because it is handed to other modules. */
export function resultOfRow(live: LiveCheck, rowId: string, row: Row): RowResult {
  const { check } = live;
  const dice = isRolled(row) && live.seesDice(row) ? diceOf(check, row) : null;
  const impacts = dice || !row.checked ? impactsOf(check, row) : [];
  const decided = stageOf(row) === "decided";
  // Saying that there was something to apply would reveal a secret result.
  const isSecret = row.checked && !dice;
  const isApplied = !isSecret && live.isApplied(rowId);
  const isUnknown = decided && (isSecret || live.isTooOld(rowId, row));
  const { actor, name } = asShown(row.roller);
  return structuredClone({
    row: rowId,
    actor,
    name,
    decided,
    applied: isApplied || (isUnknown ? null : false),
    dice,
    effects: impacts.flatMap((due) =>
      unskipped(due).map((line) => ({ actor: asShown(due.recipient).actor, ...impactForeseen(check, row, line) })),
    ),
  });
}

/** The rows of a check card, as far as this user may see them. */
export function resultsOf(message: ChatMessage.Implementation): RowResult[] {
  const live = new LiveCheck(message);
  return live.visibleRows.map(([rowId, row]) => resultOfRow(live, rowId, row));
}

/** Lets other modules change a check before it is posted, or stop it. */
export const mayPost = (check: Check): boolean => hooks.call(`${SYSTEM_ID}.preCheck`, check);

export function reportDecided(message: ChatMessage.Implementation, rowIds?: string[]): void {
  const live = new LiveCheck(message);
  const results = live.visibleRows
    .filter(([rowId, row]) => stageOf(row) === "decided" && (!rowIds || rowIds.includes(rowId)))
    .map(([rowId, row]) => resultOfRow(live, rowId, row));
  for (const result of results) hooks.callAll(`${SYSTEM_ID}.checkDecided`, message, result);
}
