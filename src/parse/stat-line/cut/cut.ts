import { columnOf, type Cells } from "../columns.ts";
import { isName, stemOf } from "../names.ts";
import { readSentence } from "../sentence.ts";
import type { Doubt } from "../stat-line.ts";
import { linesOf } from "../text.ts";

/** A table, and the lines before it. */
export interface Section {
  prose: string[];
  table: Cells;
  /** Nothing marked the end of its last cell, which may have run on into what follows. */
  isOpenEnded?: boolean;
}

/** A text, cut into its tables and the prose around them. */
export interface Cut {
  sections: Section[];
  after: string[];
  doubts: Doubt[];
}

const LEAST_WORDS_OF_PROSE = 6;

const isProse = (line = ""): boolean =>
  /[.!]$/.test(line) && line.split(" ").length >= LEAST_WORDS_OF_PROSE && !readSentence(line.slice(0, -1));

/** Where the last cell ends: at the next effect's title, or at prose beyond the lines that the row above has. */
function endOfCell(lines: string[], usual: number, nextName: string): number {
  const isTitle = (line: string, at: number): boolean =>
    line.toLowerCase() === nextName.toLowerCase() ||
    (isName(line) && isProse(lines[at + 1]) && (at >= usual || usual === Infinity));
  const end = lines.findIndex((line, at) => at > 0 && (isTitle(line, at) || (at >= usual && isProse(line))));
  return end < 0 ? lines.length : end;
}

/** Gives back to the prose what each table's last cell took of it. Each table has a row of headings. */
export function closeTables(cut: Cut): Cut {
  for (const [at, { table, isOpenEnded }] of cut.sections.entries()) {
    const [headings = [], ...rows] = table;
    const last = rows.at(-1);
    if (!isOpenEnded || !last) continue;
    const next = cut.sections[at + 1];
    const lines = linesOf(last.at(-1) ?? "");
    const usual = rows.length > 1 ? linesOf(rows.at(-2)?.at(-1) ?? "").length : Infinity;
    const nextName = stemOf(linesOf(next?.table[1]?.[0] ?? "").join(" "));
    const end = columnOf(headings.at(-1)) === "effect" ? endOfCell(lines, usual, nextName) : 1;
    last[last.length - 1] = lines.slice(0, end).join("\n");
    (next?.prose ?? cut.after).unshift(...lines.slice(end));
    if (Math.min(end, lines.length) > usual) cut.doubts.push("lastRow");
  }
  return cut;
}
