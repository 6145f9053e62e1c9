/** Writes a nested list out flat, with each condition on the line of what it covers. */
import { mayBeName, PRICE } from "./names.ts";
import { readSentence } from "./sentence.ts";
import { FAILS_HEADING, LONE_QUALIFIER, LONGEST_HEADING, OPEN_CONDITION } from "./text.ts";

interface ListItem {
  line: string;
  words: string;
  /** Its indentation. A bullet sets a line a little deeper than the text above its list. */
  depth: number;
  hasBullet: boolean;
  children: ListItem[];
}

const ITEM =
  /^(\s*)((?:[-–](?! [\d() ]{1,12}(?:exertion|falter))|\*{1,6}|[•◦▪▫‣·○●■]|\d{1,2}[.)]|[a-z][.)])\s+)?(.*)$/is;
const TAB_INDENT = /^\t+(?=[-–*•◦▪▫‣·○●■] )/gm;
const LEAST_INDENT = 2;
/** Indentation counts for more than any bullet. */
const LEVELS_TO_AN_INDENT = 20;

/** A wiki repeats its star at each level, and a browser or Word changes the bullet's shape. */
const levelOf = (bullet: string): number =>
  bullet.startsWith("*") ? bullet.trim().length - 1 : Number(/[◦○]/.test(bullet)) + 2 * Number(/[▪▫■]/.test(bullet));

function itemOf(line: string): ListItem {
  const [, indent = "", bullet, words = ""] = ITEM.exec(line) ?? [];
  const depth = Math.floor(indent.length / LEAST_INDENT) + (bullet ? 0.5 + levelOf(bullet) / LEVELS_TO_AN_INDENT : 0);
  return { line, words: words.trim(), depth, hasBullet: Boolean(bullet), children: [] };
}

const isCondition = (words: string): boolean =>
  FAILS_HEADING.test(words) || LONE_QUALIFIER.test(words) || OPEN_CONDITION.test(words);

const isHeading = (words: string): boolean => words.endsWith(":") || isCondition(words);

/** Whether its first sentence says something with no help from the line above. A duration does not. */
function standsAlone(words: string): boolean {
  const read = readSentence(words.split(/[.;](?!\d)/)[0] ?? "");
  if (!read) return false;
  return read.clauses.length + read.classes.length > 0 || Object.keys(read.facts).some((fact) => fact !== "cycles");
}

const withoutStop = (words: string): string => words.replace(/[.,:;]$/, "");

/** Joins a list item with the lines under it. Undefined if those lines do not depend on it. */
function joined(parent: string, children: string[]): string[] | undefined {
  // No later sentence of a line may slip out from under its condition.
  const under = (heading: string): string[] =>
    children.map((child) => `${withoutStop(heading)}: ${child.replaceAll(". ", "; ")}`);
  // No phrase has a slash, so this is kept whole as a note.
  const unclear = [[parent, ...children].map((words) => withoutStop(words).replaceAll(/[.;] /g, ", ")).join(" / ")];
  const isEffectsName = mayBeName(withoutStop(parent)) && children.some((child) => PRICE.test(child));
  if (isEffectsName) return [withoutStop(parent), ...children];
  const coversNext = (child: string, at: number): boolean => isHeading(child) && standsAlone(children[at + 1] ?? "");
  if (children.some(coversNext)) return unclear;
  if (isHeading(parent)) return parent.length > LONGEST_HEADING ? unclear : under(parent);

  const own = children.filter(standsAlone);
  const qualifiers = children.filter((child) => !standsAlone(child));
  const read = readSentence(withoutStop(parent));
  if (own.length && !standsAlone(parent)) return parent.length > LONGEST_HEADING ? unclear : under(parent);
  if (own.length && (!read || read.clauses.some(({ when, acts, requires }) => when !== "always" || acts || requires)))
    return unclear;
  if (!qualifiers.length) return undefined;
  // A qualifier under several sentences may be meant for them all.
  return /[.;] /.test(parent) ? unclear : [[parent, ...qualifiers].map(withoutStop).join(", "), ...own];
}

/** Plain text is indented for many reasons, so a line with no bullet holds others only where a condition shows it. */
function holdsChildren({ words, hasBullet }: ListItem, children: string[]): boolean {
  const [only = "", second] = children;
  return hasBullet || isHeading(words) || (second === undefined && isCondition(only));
}

function flattened(item: ListItem): ListItem[] {
  const children = item.children.flatMap(flattened);
  const words = children.map((child) => child.words).filter(Boolean);
  const lines = words.length && holdsChildren(item, words) ? joined(item.words, words) : undefined;
  if (!lines) return [item, ...children];
  const blanks = children.filter((child) => !child.words);
  return [...lines.map((line) => ({ ...item, line, words: line })), ...blanks];
}

function flatLines(lines: string[]): string[] {
  if (lines.length < 2) return lines;
  const top: ListItem[] = [];
  const open: ListItem[] = [];
  for (const item of lines.map(itemOf)) {
    if (item.words) while ((open.at(-1)?.depth ?? -1) >= item.depth) open.pop();
    (open.at(-1)?.children ?? top).push(item);
    if (item.words) open.push(item);
  }
  return top.flatMap(flattened).map(({ line }) => line);
}

const flatCell = (cell: string): string =>
  flatLines(cell.split("\n").map((line) => flatLines(line.split(/<br ?\/?>/i)).join("<br>"))).join("\n");

/** A list never runs from one cell into the next. */
export function withFlatLists(text: string): string {
  const hasTabbedCells = /^[^\t\n]{2,}\t/m.test(text);
  const spaced = hasTabbedCells ? text : text.replaceAll(TAB_INDENT, (tabs) => "  ".repeat(tabs.length));
  return spaced.replaceAll(/(?:\\\||[^\t|])+/g, flatCell);
}
