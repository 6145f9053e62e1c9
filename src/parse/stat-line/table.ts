/** Reads a table whose cells are known. */
import { isClasses, isValue, namesAllotmentKind, readClasses, readFact } from "./cells.ts";
import { columnsOf, isHeadingRow, type Cells, type Column } from "./columns.ts";
import { readEffect } from "./effect.ts";
import { prefixOf } from "./names.ts";
import type { Entry, Facts, StatLine } from "./stat-line.ts";
import { linesOf } from "./text.ts";
import { completeTiers, sideAmong } from "./tiers.ts";

interface Layout {
  headings: string[];
  columns: (Column | undefined)[];
}

const REMARKS = /^(remarks?|notes?|comments?|)$/i;

const flat = (cell = ""): string => linesOf(cell).join(" ");

/** With no heading of its own, the name is the first column. A second column of one kind is not read, unless it is more of the effect. */
function headedLayout(headings: string[]): Layout {
  const named = columnsOf(headings);
  const columns = named.map((column, at) => (column === "effect" || named.indexOf(column) === at ? column : undefined));
  const blank = headings.indexOf("");
  if (!columns.includes("name")) columns[columns[0] ? blank : 0] = "name";
  return { headings, columns };
}

/** The name is first and the effect last. A single column of numbers between them is the cost. */
function headlessLayout(rows: Cells): Layout {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const holds = (at: number, isOfKind: (cell: string) => boolean): boolean => {
    const cells = rows.map((row) => flat(row[at])).filter(Boolean);
    return cells.length > 0 && cells.every(isOfKind);
  };
  const places = Array.from({ length: width }, (_, at) => at);
  const numbered = places.filter((at) => at > 0 && holds(at, isValue));
  const columnAt = (at: number): Column | undefined => {
    if (at === 0) return "name";
    if (numbered.includes(at)) return numbered.length === 1 ? "cost" : undefined;
    if (at === width - 1) return "effect";
    return holds(at, isClasses) ? "classes" : undefined;
  };
  return { headings: [], columns: places.map(columnAt) };
}

/** "Fixed" stands in the first row alone, and shows that all its column is Allotments. */
function withCostsNamed({ headings, columns }: Layout, rows: Cells): Layout {
  const isAllotments = (at: number): boolean =>
    rows.some((row) => namesAllotmentKind(flat(row[at])) || /\d ?[-–/]/.test(flat(row[at])));
  return {
    headings,
    columns: columns.map((column, at) => (column === "cost" && isAllotments(at) ? "allotment" : column)),
  };
}

/** A star marks a footnote. */
const nameIn = (row: string[], { columns }: Layout): string => flat(row[columns.indexOf("name")]).replace(/ ?\*$/, "");

function readRow(row: string[], layout: Layout, ofTable: Facts): StatLine {
  const name = nameIn(row, layout);
  const side = prefixOf(name)?.side ?? ofTable.side;
  const known: StatLine = { ...ofTable, ...(side && { side }), name, classes: [], clauses: [], unread: [] };
  const effectLines: string[] = [];
  for (const [at, cell] of row.entries()) {
    const [column, text, heading = ""] = [layout.columns[at], flat(cell), layout.headings[at]];
    if (!text || column === "name") continue;
    if (column === "effect") effectLines.push(...linesOf(cell));
    else if (column === "classes") {
      const { classes, unread } = readClasses(text);
      known.classes.push(...classes);
      known.unread.push(...unread);
    } else {
      const facts = column && readFact(column, text);
      if (facts) Object.assign(known, facts);
      else known.unread.push(REMARKS.test(heading) ? text : `${heading}: ${text}`);
    }
  }
  return readEffect(effectLines, known);
}

/** `others` are the lines of rows that are no effect's, such as a caption. `ofPage` is what is known of all the rows. */
export function readTable(table: Cells, ofPage: Facts): { entries: Entry[]; others: string[]; hasUnnamed: boolean } {
  const headingAt = table.findIndex(isHeadingRow);
  const headings = table[headingAt]?.map((cell) => flat(cell));
  const rows = table.slice(headingAt + 1);
  const layout = withCostsNamed(headings ? headedLayout(headings) : headlessLayout(rows), rows);
  const filledIn = (row: string[]): number => row.filter((cell) => flat(cell)).length;
  const isEffect = (row: string[]): boolean => nameIn(row, layout) !== "" && filledIn(row) > 1;
  const names = rows.map((row) => nameIn(row, layout));
  // A table with rows of both sides is of neither.
  const side = names.some((name) => prefixOf(name)) ? sideAmong(names) : ofPage.side;
  const { side: _, ...sideless } = ofPage;
  const ofTable = side ? { ...ofPage, side } : sideless;
  const entries = rows.filter(isEffect).map((row) => ({
    effect: readRow(row, layout, ofTable),
    source: row.map((cell) => flat(cell)).filter(Boolean),
    prose: [],
  }));
  completeTiers(entries.map(({ effect }) => effect));
  const strays = rows.filter((row) => !isEffect(row));
  const figures = (headings ?? []).filter((heading) => /\d/.test(heading));
  const others = [...table.slice(0, Math.max(0, headingAt)), figures, ...strays];
  return {
    entries,
    others: others.flat().flatMap(linesOf),
    hasUnnamed: strays.some((row) => filledIn(row) > 1),
  };
}
