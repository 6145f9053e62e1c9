import { hasUnknownAmount } from "../character/abilities/terms.ts";
import type { Party } from "../character/party.ts";
import type { Impact } from "../effects/apply.ts";
import { isLeftToTable } from "../effects/clause.ts";
import type { Check, Row } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import type { DueClause } from "./kinds/kind.ts";
import { oncePerRow, rollOf, stageOf } from "./row.ts";

/** A clause that is due, with the Host's edit in its amount. */
export interface EditedImpact extends Impact, DueClause {
  skipped: boolean;
  /** True if its amount lacks a figure, and the Host has given none. */
  isUnknown: boolean;
}

/** What a row does to one character. */
export interface ImpactsOn {
  recipient: Party;
  lines: EditedImpact[];
}

function edited(due: DueClause, { edits }: Row): EditedImpact {
  const edit = edits.find(({ clause }) => clause === due.index);
  const isUnknown = hasUnknownAmount(due.clause) && !edit?.isGiven && !edit?.by;
  const { clause, index, computed, trigger } = due;
  const amount = Math.max(0, computed + (edit?.by ?? 0));
  return { clause, index, computed, trigger, amount, skipped: edit?.skip ?? false, isUnknown };
}

/** What a row does. It is empty until the dice are rolled, and where the result changes nothing. */
export function workOutImpacts(check: Check, row: Row): ImpactsOn[] {
  if (stageOf(row) === "roll") return [];
  return rulesOf(check)
    .due(check, row, rollOf(check, row))
    .map(({ recipient, clauses }) => ({ recipient, lines: clauses.map((due) => edited(due, row)) }));
}

/** The same, for the many parts of a card that ask. */
export const impactsOf = oncePerRow(workOutImpacts);

export const unskipped = ({ lines }: ImpactsOn): EditedImpact[] => lines.filter(({ skipped }) => !skipped);

/** Whether a row cannot be applied until the Host has given an amount, or has skipped its line. */
export const lacksFigure = (check: Check, row: Row): boolean =>
  impactsOf(check, row).some(({ lines }) => lines.some(({ isUnknown, skipped }) => isUnknown && !skipped));

/** Whether a line is Knock Back that the system makes itself, as the row was read from a map. */
export const isPushOnMap = ({ terms }: Row, { clause }: Impact): boolean =>
  clause.kind === "knockBack" && !clause.acts && typeof terms.inches === "number";

/** A note that is to act later is applied like any such clause, and shows again at its moment. */
export const isPlayedByTable = (row: Row, line: Impact): boolean =>
  !line.clause.acts && isLeftToTable(line.clause.kind) && !isPushOnMap(row, line);

/** Whether a row has something of its own that the table has yet to play. */
export const leavesToTable = (check: Check, row: Row): boolean =>
  impactsOf(check, row)
    .flatMap(unskipped)
    .some((line) => isPlayedByTable(row, line) && !line.clause.isReminder);
