/** Tables with tabs between their cells. A line end may part two rows, or only two lines of a cell. */
import { columnOf, isHeadingRow, type Cells } from "../columns.ts";
import { startOfName } from "../names.ts";
import type { Doubt } from "../stat-line.ts";
import { linesOf } from "../text.ts";
import { closeTables, type Cut } from "./cut.ts";

/** A spreadsheet quotes a cell that has several lines. */
const QUOTED = /(?<=^|\t)"((?:[^"\t]|"")*)"(?=\t|$)/gm;

export const unquoted = (text: string): string =>
  text.replaceAll(QUOTED, (_, cell: string) => cell.replaceAll('""', '"').replaceAll("\n", "<br>"));

/** Parts the last cell of one row from the first of the next. */
function partRows(joined: string, headings: string[], doubts: Doubt[]): [string, string] | undefined {
  const [first = "", ...later] = joined.split("\n");
  if (!later.length) return undefined;
  if (columnOf(headings[0]) === "effect") return [first, later.join("\n")];
  const lines = [first, ...later.slice(0, -1).filter((line) => line.trim()), later.at(-1) ?? ""].map((line) =>
    line.trim(),
  );
  const beginsWithName = (columnOf(headings[0]) ?? "name") === "name";
  const { start, isCertain } = beginsWithName ? startOfName(lines, 1) : { start: lines.length - 1, isCertain: true };
  if (!isCertain) doubts.push("name");
  return [lines.slice(0, start).join("\n"), lines.slice(start).join("\n")];
}

/** Nothing if some row lacks a cell, as one under a row span may. */
function rowsOf(body: string, headings: string[], doubts: Doubt[]): Cells | undefined {
  const [opening = "", ...pieces] = body.split("\t");
  const tabsInRow = headings.length - 1;
  if (!pieces.length || pieces.length % tabsInRow) return undefined;
  const rows = [[opening]];
  for (const [at, piece] of pieces.entries()) {
    const endsRow = (at + 1) % tabsInRow === 0 && at < pieces.length - 1;
    const parted = endsRow ? partRows(piece, headings, doubts) : [piece];
    if (!parted) return undefined;
    const [cell = "", next] = parted;
    rows.at(-1)?.push(cell);
    if (next !== undefined) rows.push([next]);
  }
  return rows;
}

/** Nothing unless it has such a table under headings, and every row of it is whole. */
export function cutAtTabs(text: string): Cut | undefined {
  const lines = text.split("\n");
  const starts = lines.flatMap((line, at) => (isHeadingRow(line.split("\t")) ? at : []));
  const cut: Cut = { sections: [], after: [], doubts: [] };
  for (const [nth, start] of starts.entries()) {
    const headings = lines[start]?.split("\t") ?? [];
    const rows = rowsOf(lines.slice(start + 1, starts[nth + 1]).join("\n"), headings, cut.doubts);
    if (!rows) return undefined;
    const prose = nth ? [] : linesOf(lines.slice(0, start).join("\n"));
    cut.sections.push({ prose, table: [headings, ...rows], isOpenEnded: true });
  }
  return starts.length ? closeTables(cut) : undefined;
}
