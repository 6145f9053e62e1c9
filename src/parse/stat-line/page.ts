/** Reads a paste in two steps: get the cells, and then read each cell. */
import { isHeadingRow, type Cells } from "./columns.ts";
import type { Cut } from "./cut/cut.ts";
import { cutAtPipes } from "./cut/pipes.ts";
import { cutStacked } from "./cut/stacked.ts";
import { cutAtTabs, unquoted } from "./cut/tabs.ts";
import { readEffect } from "./effect.ts";
import { familyIn } from "./names.ts";
import { readSentence } from "./sentence.ts";
import type { Entry, Facts, Page } from "./stat-line.ts";
import { readTable } from "./table.ts";
import { linesOf } from "./text.ts";
import { sideAmong } from "./tiers.ts";
import { readTyped } from "./typed.ts";

const KIND_LINE = /^((un)?holy )?(song|spiritual effect)s?\.?$/i;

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

/** What is left over goes with the last effect, or with an empty one if there is none. */
function pageOf(entries: Entry[], others: string[], doubts: Page["doubts"]): Page {
  const [first = { effect: readEffect([]), source: [], prose: [] }, ...later] = entries;
  (later.findLast(({ prose }) => prose.length) ?? first).prose.push(...others);
  return { entries: [first, ...later], doubts: [...new Set(doubts)] };
}

/** In a spreadsheet a title is a row with one cell filled. */
const titlesIn = (table: Cells): string[] =>
  table.map((row) => row.flatMap(linesOf)).flatMap((lines) => (lines.length === 1 ? lines : []));

function readCut({ sections, after, doubts }: Cut): Page {
  const titles = [...sections.flatMap(({ prose, table }) => [...prose, ...titlesIn(table)]), ...after];
  const ofPage = factsOfPage(titles);
  const names = sections.flatMap(({ table }) => table.map(([name = ""]) => linesOf(name)[0]));
  // "Holy Songs" and "Unholy Songs" on one page disagree, as prefixes may.
  const side = ofPage.side ?? sideAmong([...names, ...titles.filter((line) => KIND_LINE.test(line))]);
  const entries: Entry[] = [];
  const waiting: string[] = [];
  for (const { prose, table } of sections) {
    const read = readTable(table, { ...ofPage, ...(side && { side }) });
    waiting.push(...prose, ...read.others);
    read.entries[0]?.prose.push(...waiting.splice(0));
    entries.push(...read.entries);
    if (read.hasUnnamed) doubts.push("unnamed");
  }
  return pageOf(entries, [...waiting, ...after], doubts);
}

/** Each row of headings after the first begins another table. */
export function readCells(rows: Cells): Page {
  const starts = [0, ...rows.flatMap((row, at) => (isHeadingRow(row) ? at : [])).slice(1)];
  const sections = starts.map((start, nth) => ({ prose: [], table: rows.slice(start, starts[nth + 1]) }));
  return readCut({ sections, after: [], doubts: [] });
}

/** The surest way of cutting it that fits is taken. */
export function readPage(pasted: string): Page {
  const text = unquoted(pasted.replaceAll(/\r\n?/g, "\n"));
  const cut = cutAtPipes(text) ?? cutAtTabs(text) ?? cutStacked(text);
  if (cut) return readCut(cut);
  const lines = linesOf(text);
  const { entries, others } = readTyped(lines, factsOfPage(lines));
  return pageOf(entries, others, []);
}
