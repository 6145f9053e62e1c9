/** Give the figure: the Host is asked for what an ability lacks, once for the world, and the row's amounts follow. */
import { blanksOn, editsFrom, type Blank, type GivenAmount } from "../../../src/checks/blanks.ts";
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf } from "../../../src/checks/impacts.ts";
import type { TypedEdit } from "../../../src/checks/intent.ts";
import { answersFor, withGranted } from "../../../src/gaps/settlements.ts";
import { listed, t } from "../../foundry/text.ts";
import { askForm } from "../../ui/form/dialog.ts";
import type { Field, Values } from "../../ui/form/field.ts";
import { previewOf } from "../../ui/form/preview.ts";
import { clauseOfGap, gapField } from "../../ui/wording/gaps.ts";
import { abilityOf, settle, settlements } from "../../world/items/settlements.ts";
import { characterFor } from "../../world/tokens/parties.ts";
import type { LiveCheck } from "../live-check.ts";
import { askEdits } from "./host-dialogs.ts";
import { withItsCause, lineText } from "./line-text.ts";

/** A Strike can also be made with one of the world's Items, which nobody owns. */
function blanksOf({ check }: LiveCheck, row: Row): Blank[] {
  const roller = characterFor(row.roller);
  if (!roller) return [];
  const items = [...roller.parent.items, ...game.items];
  return blanksOn(check, row, items.flatMap((item) => abilityOf(item) ?? []).flatMap(withGranted), roller.inPlay.tier);
}

const settledAnswerTo = ({ ability, gap }: Blank): Values[string] => answersFor(ability, settlements())(gap);

const editsFor = ({ check }: LiveCheck, row: Row, blanks: Blank[], typed: Values): GivenAmount[] =>
  editsFrom(
    check,
    row,
    new Map(blanks.map((blank, at) => [blank.clause, Number(typed[`blank${at}`] ?? settledAnswerTo(blank))])),
  );

function resultTexts(live: LiveCheck, row: Row, edits: GivenAmount[]): string[] {
  const lines = impactsOf(live.check, row).flatMap((due) => due.lines);
  return lines.flatMap((line) => {
    const edit = edits.find(({ clause }) => clause === line.index);
    if (!edit) return [];
    const words = lineText(live, row, { ...line, amount: edit.amount, isUnknown: false });
    return t("Edit.thisTime", { words: withItsCause(live.check, row, line, words) });
  });
}

async function askAndSettle(live: LiveCheck, row: Row, blanks: Blank[]): Promise<Values | null> {
  const open = [...blanks.entries()].filter(([, blank]) => settledAnswerTo(blank) === undefined);
  if (!open.length) return {};
  const name = listed([...new Set(open.map(([, { ability }]) => ability.name))]);
  const questions = open.map(([at, { gap }]): Field => ({
    ...gapField(gap, `blank${at}`),
    heading: clauseOfGap(gap),
    blank: undefined,
  }));
  const typed = await askForm<Values>({
    title: t("Gaps.settleNamed", { name }),
    intro: t("Edit.notKnown", { name }),
    submit: t("Dialog.save"),
    fields: [...questions, { name: "settles", label: t("Edit.settles"), hint: t("Edit.settlesHint"), value: true }],
    preview: (values) => previewOf(resultTexts(live, row, editsFor(live, row, blanks, values))),
  });
  if (typed?.settles)
    for (const [at, { ability, gap }] of open) await settle(ability, { [gap.key]: Number(typed[`blank${at}`]) });
  return typed;
}

/** An amount that cannot be traced to one figure of an ability is typed as it is, for this row alone. */
export async function askForFigures(live: LiveCheck, row: Row): Promise<TypedEdit[] | null> {
  const blanks = blanksOf(live, row);
  const wouldHelp = editsFrom(live.check, row, new Map(blanks.map(({ clause }) => [clause, 1]))).length > 0;
  if (!wouldHelp) return askEdits(live, row);
  const typed = await askAndSettle(live, row, blanks);
  if (!typed) return null;
  const edits = editsFor(live, row, blanks, typed);
  return [...row.edits.filter((earlier) => edits.every(({ clause }) => clause !== earlier.clause)), ...edits];
}
