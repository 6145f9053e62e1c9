/** A finished crowd in a few lines: who was hurt or helped, who fell, and who was not touched. */
import { bearingOf, type Bearing } from "../../../src/checks/bearing.ts";
import { impactsOf, leavesToTable } from "../../../src/checks/impacts.ts";
import { groupBy } from "../../../src/values.ts";
import { counted, listed, t } from "../../foundry/text.ts";
import { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { fatesOf } from "./fates.ts";
import { gistOf, landedOn, type Share } from "./gist.ts";
import { actsEachTurn } from "./levels.ts";
import { rowNames } from "./row-names.ts";
import { isSecret } from "./status.ts";

/** With more kinds of result than this, they are left to the unfolded card. */
const MOST_RESULTS = 3;
const MOST_NAMES = 4;

interface Touched {
  name: string;
  words: string;
  bearing: Bearing;
  isDefeated: boolean;
}

function fewNames(those: { name: string }[]): string {
  const names = those.map(({ name }) => name);
  if (names.length <= MOST_NAMES) return listed(names);
  return listed([...names.slice(0, MOST_NAMES - 1), counted("Gist.more", names.length - MOST_NAMES + 1)]);
}

/** What acts each Turn takes a sentence, which differs from hearer to hearer, so it is only mentioned. */
const goesOn = (live: LiveCheck, { rowId, row, due }: Share): boolean =>
  !row.checked &&
  [...fatesOf(live, rowId, row, due)].some(([{ clause }, fate]) => fate === "applied" && actsEachTurn(clause));

/** One character, with all that the card's rows did to it. Several strikers' rows reach the same defender. */
function touchedBy(live: LiveCheck, shares: Share[], name: string): Touched {
  const landed = shares.flatMap(({ rowId, row, due }) => {
    const receipt = live.receiptOn(due.recipient, rowId);
    return receipt ? { bearing: bearingOf(row, due, receipt), defeats: receipt.defeats } : [];
  });
  const has = (wanted: Bearing): boolean => landed.some(({ bearing }) => bearing === wanted);
  return {
    name,
    words: shares.some((share) => goesOn(live, share)) ? t("Gist.eachTurn") : landedOn(live, shares).join(", "),
    bearing: (["hurt", "helped"] as const).find(has) ?? "spared",
    isDefeated: landed.some(({ defeats }) => defeats),
  };
}

const linesBy = (those: { name: string; words: string }[], key: "Gist.to" | "Gist.those"): string[] =>
  [...groupBy(those, ({ words }) => words)].map(([words, alike]) => t(key, { name: fewNames(alike), words }));

function resultLines(touched: Touched[]): string[] {
  const lines = linesBy(touched, "Gist.to");
  if (lines.length <= MOST_RESULTS) return lines;
  const broadly = touched.map(({ name, bearing }) => ({ name, words: t(`Gist.${bearing}`) }));
  return linesBy(broadly, "Gist.those");
}

/** A row that changed nobody is told by its outcome, or by why it has none. */
export function crowdGist(live: LiveCheck): { text: string; isGrave?: boolean }[] {
  const names = rowNames(live);
  const rows = live.visibleRows.map(([rowId, row]) => {
    const isTold = live.isApplied(rowId) && !isSecret(live, row, "applied");
    const shares = (isTold ? impactsOf(live.check, row) : []).map((due) => ({ rowId, row, due }));
    const name = names.get(rowId)?.whole ?? "";
    return { rowId, row, name, shares: shares.filter((share) => landedOn(live, [share]).length) };
  });
  const named = rows.flatMap(({ row, name, shares }) =>
    shares.map((share) => {
      const { recipient } = share.due;
      return { ...share, name: recipient.actor === row.roller.actor ? name : nameOf(live, recipient) };
    }),
  );
  const touched = [...groupBy(named, ({ due }) => due.recipient.actor).values()].map((shares) =>
    touchedBy(live, shares, shares[0]?.name ?? ""),
  );
  const fallen = touched.filter(({ isDefeated }) => isDefeated);
  const untouched = rows
    .filter((it) => !it.shares.length)
    .map(({ rowId, row, name }) => {
      const { outcome, told } = gistOf(live, rowId, row, "closed");
      return { name, words: [outcome, ...told].filter(Boolean).join(", ") };
    });
  const isRestForTable = rows.some(({ row, shares }) => shares.length && leavesToTable(live.check, row));
  return [
    ...resultLines(touched).map((text) => ({ text })),
    ...(fallen.length ? [{ text: t("Gist.fallen", { names: fewNames(fallen) }), isGrave: true }] : []),
    ...linesBy(untouched, "Gist.to").map((text) => ({ text })),
    ...(isRestForTable ? [{ text: t("Progress.restToTable") }] : []),
  ];
}
