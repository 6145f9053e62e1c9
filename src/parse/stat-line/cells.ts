/** Reads a table's short cells. Each is read whole, or not at all. */
import { EFFECT_CLASSES, type EffectClass } from "../../character/abilities/effect.ts";
import type { Column } from "./columns.ts";
import { readSentence } from "./sentence.ts";
import type { Facts } from "./stat-line.ts";

type FactColumn = Exclude<Column, "name" | "classes" | "effect">;

const INITIALS = /^[AM]-[IO](-[BRWDS]){1,3}$/;
const ALLOTMENT_KIND = /^(fixed|variable|compounding):? ?/i;
const ORDINAL = /^([1-4])(?:st|nd|rd|th)$|^(arch)$/i;
const NUMBER = /^\d{1,9}([.,]00?)?( ?[-–/] ?\d{1,9}| ?["”″])?$/;
/** Matches text such as "n/a" that fills a number's cell, and so shows where a row is, though it cannot be read. */
const NO_PLAIN_NUMBER = /^(\d{1,9} ?[*+?]{1,2}|n\/a|\?{1,3}|tb[ad]|varies)$/i;
const ARCH_TIER = "4";

const LABELS: Record<FactColumn, string> = {
  tier: "Tier",
  complexity: "Complexity",
  allotment: "Allotment",
  cost: "Cost",
  range: "Range",
  resistWith: "Resisted with",
};

/** Damaging is the older word for Wearing. */
const classNamed = (isNamed: (name: string) => boolean): EffectClass | undefined =>
  isNamed("damaging") ? "wearing" : EFFECT_CLASSES.find(isNamed);

/** A word, or initials such as M-O-S. */
function classesIn(word: string): EffectClass[] {
  const lower = word.toLowerCase();
  if (!INITIALS.test(word)) return [classNamed((name) => name === lower) ?? []].flat();
  return lower.split("-").flatMap((initial) => classNamed((name) => name.startsWith(initial)) ?? []);
}

export function readClasses(text: string): { classes: EffectClass[]; unread: string[] } {
  const words = text
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ")
    .split(/[\s,;/]+/)
    .filter(Boolean);
  const read = words.map(classesIn);
  const unknown = words.filter((_, at) => !read[at]?.length).join(" ");
  return { classes: [...new Set(read.flat())], unread: unknown ? [unknown] : [] };
}

/** The game has Enhancing too, which the system has no use for. */
export function isClasses(text: string): boolean {
  const { classes, unread } = readClasses(text);
  return unread.length ? /^enhancing$/i.test(unread.join()) : classes.length > 0;
}

export const namesAllotmentKind = (text: string): boolean => ALLOTMENT_KIND.test(text);

export const isAllotmentKind = (text: string): boolean => text !== "" && text.replace(ALLOTMENT_KIND, "") === "";

/** A cost, a Tier or a range. */
export const isValue = (text: string): boolean =>
  NUMBER.test(text.replace(ALLOTMENT_KIND, "")) || ORDINAL.test(text) || NO_PLAIN_NUMBER.test(text);

export function readFact(column: FactColumn, text: string): Facts | undefined {
  const kind = column === "allotment" ? ALLOTMENT_KIND.exec(text)?.[1]?.toLowerCase() : undefined;
  let bare = kind ? text.replace(ALLOTMENT_KIND, "") : text;
  // A spreadsheet may show 21 as "21.0" or "21,00".
  bare = bare.replace(/^(\d+)[.,]00?$/, "$1");
  if (column === "tier")
    bare = bare.replace(/^tier:? ?/i, "").replace(ORDINAL, (_, digit?: string) => digit ?? ARCH_TIER);
  const read = readSentence(`${LABELS[column]} ${bare}`);
  const isAlone = read && !read.clauses.length && !read.classes.length && Object.keys(read.facts).join() === column;
  return isAlone && (!kind || kind === read.facts.allotment?.kind) ? read.facts : undefined;
}
