import { keysOf } from "../../values.ts";

const HEADINGS = {
  name: /^((song|(spiritual )?effect) )?names?$|^(song|spiritual effect)$/,
  classes: /^class(es)?$/,
  tier: /^tiers?$/,
  complexity: /^(complexity|comp|cx)$/,
  allotment: /^((resolve )?allotment|resolve cost)$/,
  cost: /^cost$/,
  range: /^range$/,
  resistWith: /^resist(ed)?( with| using| by)?$/,
  effect: /^effects?$/,
};

export type Column = keyof typeof HEADINGS;

/** A table's rows, each a list of cells, with a line feed between a cell's lines. */
export type Cells = string[][];

export function columnOf(heading = ""): Column | undefined {
  const words = heading
    .toLowerCase()
    .replaceAll(/[\s.:*]+/g, " ")
    .trim();
  return keysOf(HEADINGS).find((column) => HEADINGS[column].test(words));
}

/** A Description is the effect only where nothing else is. */
export function columnsOf(headings: string[]): (Column | undefined)[] {
  const columns = headings.map(columnOf);
  if (columns.includes("effect")) return columns;
  return columns.map((column, at) => (/^\W*(description|results?)\W*$/i.test(headings[at] ?? "") ? "effect" : column));
}

/** "Effect" beside a stat line is a label, and not a heading. */
export function isHeadingRow(cells: string[]): boolean {
  const columns = columnsOf(cells);
  return columns.includes("effect") && (columns.filter(Boolean).length > 1 || (cells.length > 1 && !cells[0]?.trim()));
}
