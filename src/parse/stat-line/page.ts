/** Reads a paste in two steps: get the cells, and then read each cell. */
import { ALLEGIANCES, type Allegiance } from "../../character/attributes.ts";
import { isValue } from "./cells.ts";
import { isHeadingRow, type Cells } from "./columns.ts";
import type { Cut } from "./cut/cut.ts";
import { cutAtPipes } from "./cut/pipes.ts";
import { pipedFromSeparated } from "./cut/separated.ts";
import { cutStacked } from "./cut/stacked.ts";
import { cutAtTabs, unquoted } from "./cut/tabs.ts";
import { readEffect } from "./effect.ts";
import { withFlatLists } from "./lists.ts";
import { familyIn, isName, isTitle, KIND_LINE, prefixOf } from "./names.ts";
import { plainText, withoutStruck } from "./plain.ts";
import { readSentence } from "./sentence.ts";
import type { Entry, Facts, Page } from "./stat-line.ts";
import { readTable } from "./table.ts";
import { linesOf } from "./text.ts";
import { readTyped } from "./typed.ts";

/** What titles such as "Speed Family" and "Unholy Songs" say of all the page. Two that disagree say nothing. */
function factsOfPage(lines: string[]): Facts {
  const said = lines.flatMap((line): Facts[] => {
    const family = familyIn(line);
    if (family) return [{ family }];
    return KIND_LINE.test(line) ? [readSentence(line.replace(/s?\.?$/, ""))?.facts ?? {}] : [];
  });
  const agreed = (["family", "side", "kind"] as const).flatMap((key) => {
    const [value, other] = new Set(said.flatMap((facts) => facts[key] ?? []));
    return value && !other ? [[key, value]] : [];
  });
  return Object.fromEntries(agreed);
}

/** The effects of one table, and the lines around it. */
interface Group {
  entries: Entry[];
  prose: string[];
}

/** A title holds no rule, and nor do the numbers and "Tier:1" of a progression grid. */
const mayHoldRule = (line: string): boolean =>
  withoutStruck(line) !== "" && !isTitle(line) && !isValue(line) && !/^tier:? ?\d$/i.test(line);

/** What is left over goes with the last table, or with an empty effect if there is none. */
function pageOf(groups: Group[], leftOver: string[], doubts: Page["doubts"]): Page {
  const empty: Entry = { effect: readEffect([]), source: [], prose: [], beside: { rules: [] } };
  groups.at(-1)?.prose.push(...leftOver);
  // A line with no table under it is the title of nothing, however it is capitalised.
  const strays = new Set(leftOver.filter(isName));
  const [first = { ...empty, prose: leftOver }, ...later] = groups.flatMap(({ entries, prose }) => {
    const names = new Set(entries.map(({ effect }) => effect.name));
    const rules = prose.filter((line) => !names.has(line) && (mayHoldRule(line) || strays.has(line)));
    const beside = { rules, keptWith: entries[0]?.effect.name };
    return entries.map((entry, at) => ({ ...entry, prose: at ? [] : prose, beside }));
  });
  return { entries: [first, ...later], doubts: [...new Set(doubts)] };
}

/** Between two tables, the lines above the next title belong to the first. With no title they go with both. */
function shareProse(between: string[], above?: Group): string[] {
  if (!above) return between;
  const title = between.findIndex(isTitle);
  above.prose.push(...(title < 0 ? between : between.slice(0, title)));
  return between.slice(Math.max(0, title));
}

/** In a spreadsheet a title is a row with one cell filled. */
const titlesIn = (table: Cells): string[] =>
  table.map((row) => row.flatMap(linesOf)).flatMap((lines) => (lines.length === 1 ? lines : []));

/** The side that a title names, as "Songs of the Unholy" does. */
function sideInTitle(line: string): Allegiance | undefined {
  const [, word] = isTitle(line) ? (/\b((?:un)?holy)\b/i.exec(line) ?? []) : [];
  return ALLEGIANCES.find((side) => side === word?.toLowerCase());
}

/** The one-cell rows at a table's foot, which in a spreadsheet are the titles of the next. */
const titlesAtFoot = (table: Cells): string[] =>
  titlesIn(table.slice(table.findLastIndex((row) => row.flatMap(linesOf).length > 1) + 1));

/** Each table's side. On a page that shows both, a table has that of the nearest title above it, or none. */
function sidesOf(sections: Cut["sections"], titles: string[][], ofPage: Facts): (Allegiance | undefined)[] {
  const names = sections.flatMap(({ table }) => table.map(([name = ""]) => linesOf(name)[0]));
  const feet = sections.map(({ table }) => titlesAtFoot(table));
  const titled = sections.map(({ prose }, at) => {
    const [all = [], foot = []] = [titles[at], feet[at]];
    const own = all.slice(0, all.length - foot.length);
    return [...(feet[at - 1] ?? []), ...prose, ...own].flatMap((line) => sideInTitle(line) ?? []);
  });
  const byPrefixes = names.flatMap((name) => prefixOf(name)?.side ?? []);
  const [side, other] = new Set([...titled.flat(), ...(ofPage.side ? [ofPage.side] : byPrefixes)]);
  return titled.map((sides) => (other ? sides.at(-1) : side));
}

function readCut({ sections, after, doubts }: Cut): Page {
  const titles = sections.map(({ table }) => titlesIn(table));
  const ofPage = factsOfPage([...sections.flatMap(({ prose }, at) => [...prose, ...(titles[at] ?? [])]), ...after]);
  const { side: _, ...sideless } = ofPage;
  const sides = sidesOf(sections, titles, ofPage);
  const groups: Group[] = [];
  const waiting: string[] = [];
  for (const [at, { prose, table }] of sections.entries()) {
    const side = sides[at];
    const { entries, others, hasUnnamed } = readTable(table, { ...sideless, ...(side && { side }) });
    waiting.push(...prose);
    if (!entries.length) waiting.push(...others);
    else groups.push({ entries, prose: [...shareProse(waiting.splice(0), groups.at(-1)), ...others] });
    if (hasUnnamed) doubts.push("unnamed");
  }
  return pageOf(groups, [...waiting, ...after], doubts);
}

/** Each row of headings after the first begins another table. */
export function readCells(given: Cells): Page {
  const rows = given.map((row) => row.map((cell) => withFlatLists(plainText(cell))));
  const starts = [0, ...rows.flatMap((row, at) => (isHeadingRow(row) ? at : [])).slice(1)];
  const sections = starts.map((start, nth) => ({ prose: [], table: rows.slice(start, starts[nth + 1]) }));
  return readCut({ sections, after: [], doubts: [] });
}

/** Reads a paste, by the most reliable way of cutting it that fits. */
export function readPage(pasted: string): Page {
  const plain = plainText(pasted);
  const text = withFlatLists(pipedFromSeparated(plain) ?? unquoted(plain));
  const cut = cutAtPipes(text) ?? cutAtTabs(text) ?? cutStacked(text);
  if (cut) return readCut(cut);
  const lines = linesOf(text);
  const { entries, others, doubts } = readTyped(lines, factsOfPage(lines));
  return pageOf(entries.length ? [{ entries, prose: [] }] : [], others, doubts);
}
