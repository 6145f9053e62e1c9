/** Effects that are typed with labels, and not set in a table: "Dread: Cx 21. 9(3) WearP". */
import { isValue } from "./cells.ts";
import { columnOf } from "./columns.ts";
import { readEffect } from "./effect.ts";
import { continuesName, familyIn, isLikelyResult, isName } from "./names.ts";
import { readSentence } from "./sentence.ts";
import type { Entry, Facts } from "./stat-line.ts";
import { completeTiers, sideAmong } from "./tiers.ts";

interface Block {
  name?: string;
  /** Its cost, with its label. */
  price?: string;
  lines: string[];
}

const PRICE = /\b(cx|complexity|allotment):? ?\d+/i;

/** "Dread: Cx 21" is a name and a line. "Warriors: F:1" is not. */
function splitName(line: string): string[] {
  const [, name = "", rest = "", opening = ""] = /^([^:]+): (([^.;]*).*)/.exec(line) ?? [];
  if (columnOf(name) === "name" && isName(rest)) return [rest];
  return isName(name) && (PRICE.test(opening) || readSentence(opening)?.classes[0]) ? [name, rest] : [line];
}

/** A label and its number may be two cells. */
const joinLabels = (lines: string[]): string[] =>
  lines.flatMap((line, at) => {
    const above = lines[at - 1] ?? "";
    if (columnOf(above) && isValue(line)) return `${above} ${line}`;
    const isLabel = columnOf(line) && (isValue(lines[at + 1] ?? "") || /^name$/i.test(line));
    return isLabel ? [] : line;
  });

function blocksOf(lines: string[]): Block[] {
  let block: Block = { lines: [] };
  const blocks = [block];
  const begin = (name?: string): void => {
    block = { name, lines: [] };
    blocks.push(block);
  };
  for (const [at, line] of lines.entries()) {
    const isResult = block.lines.length > 0 && isLikelyResult(line) && !PRICE.test(lines[at + 1] ?? "");
    if (block.name && !block.lines.length && continuesName(block.name, line)) block.name += ` ${line}`;
    else if (isName(line) && !isResult) begin(line);
    else {
      const [price] = PRICE.exec(line) ?? [];
      // A line with a second cost begins another Tier, wherever in it the cost stands.
      if (price && block.price && price !== block.price) begin();
      block.price ??= price;
      block.lines.push(line);
    }
  }
  return blocks;
}

const sourceOf = ({ name, lines }: Block): string[] => (name ? [name, ...lines] : lines);

/** Each block with a name and a cost is an effect. With none such, the first that has anything in it is. */
export function readTyped(lines: string[], ofPage: Facts): { entries: Entry[]; others: string[] } {
  const blocks = blocksOf(joinLabels(lines.filter((line) => !familyIn(line)).flatMap(splitName)));
  const priced = blocks.filter(({ name, price }) => name && price);
  const read = new Set(priced.length ? priced : blocks.filter((block) => block.lines.length).slice(0, 1));
  const side = ofPage.side ?? sideAmong([...read].map(({ name }) => name));
  const entries = [...read].map((block) => {
    const known = { ...ofPage, ...(side && { side }), ...(block.name && { name: block.name }) };
    return { effect: readEffect(block.lines, known), source: sourceOf(block), prose: [] };
  });
  completeTiers(entries.map(({ effect }) => effect));
  return {
    entries,
    others: [...lines.filter(familyIn), ...blocks.filter((block) => !read.has(block)).flatMap(sourceOf)],
  };
}
