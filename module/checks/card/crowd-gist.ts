/** A finished crowd in a few lines: who was hurt or helped, who fell, and who was not touched. */
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf, leavesToTable, type ImpactsOn } from "../../../src/checks/impacts.ts";
import { groupBy } from "../../../src/values.ts";
import { counted, listed, t } from "../../foundry/text.ts";
import { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { fatesOf } from "./fates.ts";
import { gistOf, landedOn } from "./gist.ts";
import { actsEachTurn } from "./levels.ts";
import { rowNames } from "./row-names.ts";
import { isSecret } from "./status.ts";

/** With more kinds of result than this, they are left to the unfolded card. */
const MOST_RESULTS = 3;
const MOST_NAMES = 4;

interface Touched {
  name: string;
  /** What happened to the character; empty if nothing did. */
  words: string;
  isHelped: boolean;
  isDefeated: boolean;
}

function fewNames(those: { name: string }[]): string {
  const names = those.map(({ name }) => name);
  if (names.length <= MOST_NAMES) return listed(names);
  return listed([...names.slice(0, MOST_NAMES - 1), counted("Gist.more", names.length - MOST_NAMES + 1)]);
}

/** What acts each Turn takes a sentence, which differs from hearer to hearer, so it is only mentioned. */
function wordsOf(live: LiveCheck, rowId: string, row: Row, due: ImpactsOn): string {
  const fates = [...fatesOf(live, rowId, row, due)];
  const goesOn = !row.checked && fates.some(([{ clause }, fate]) => fate === "applied" && actsEachTurn(clause));
  return goesOn ? t("Gist.eachTurn") : landedOn(live, rowId, row, due).join(", ");
}

function touchedBy(live: LiveCheck, rowId: string, row: Row, name: string): Touched[] {
  return impactsOf(live.check, row).flatMap((due) => {
    const words = wordsOf(live, rowId, row, due);
    if (!words) return [];
    return {
      name: due.recipient.actor === row.roller.actor ? name : nameOf(live, due.recipient),
      words,
      isHelped: row.audience === "allies" || due.lines.every(({ clause }) => clause.kind === "actionPoints"),
      isDefeated: live.receiptOn(due.recipient, rowId)?.defeats ?? false,
    };
  });
}

const linesBy = (those: { name: string; words: string }[], key: "Gist.to" | "Gist.those"): string[] =>
  [...groupBy(those, ({ words }) => words)].map(([words, alike]) => t(key, { name: fewNames(alike), words }));

function resultLines(touched: Touched[]): string[] {
  const lines = linesBy(touched, "Gist.to");
  if (lines.length <= MOST_RESULTS) return lines;
  const broadly = touched.map(({ name, isHelped }) => ({ name, words: t(isHelped ? "Gist.helped" : "Gist.hurt") }));
  return linesBy(broadly, "Gist.those");
}

/** A row that changed nobody is told by its outcome, or by why it has none. */
export function crowdGist(live: LiveCheck): { text: string; isGrave?: boolean }[] {
  const names = rowNames(live);
  const rows = live.visibleRows.map(([rowId, row]) => {
    const name = names.get(rowId)?.whole ?? "";
    const isTold = live.isApplied(rowId) && !isSecret(live, row, "applied");
    return { rowId, row, name, touched: isTold ? touchedBy(live, rowId, row, name) : [] };
  });
  const touched = rows.flatMap((it) => it.touched);
  const fallen = touched.filter(({ isDefeated }) => isDefeated);
  const untouched = rows
    .filter((it) => !it.touched.length)
    .map(({ rowId, row, name }) => {
      const { outcome, told } = gistOf(live, rowId, row, "closed");
      return { name, words: [outcome, ...told].filter(Boolean).join(", ") };
    });
  const isRestForTable = rows.some(({ row, touched: some }) => some.length && leavesToTable(live.check, row));
  return [
    ...resultLines(touched).map((text) => ({ text })),
    ...(fallen.length ? [{ text: t("Gist.fallen", { names: fewNames(fallen) }), isGrave: true }] : []),
    ...linesBy(untouched, "Gist.to").map((text) => ({ text })),
    ...(isRestForTable ? [{ text: t("Progress.restToTable") }] : []),
  ];
}
