/** What a pasted effect makes of an Item. Whatever the text does not give stays as it is. */
import { CLASS_GROUPS, isResisted, timingOf, type EffectClass } from "../../../src/effects/classes.ts";
import { toClause, type Clause } from "../../../src/effects/clause.ts";
import { readPage } from "../../../src/parse/stat-line/page.ts";
import { STAT_LINE_LIMIT, type Entry, type Page, type StatLine } from "../../../src/parse/stat-line/stat-line.ts";
import type { EffectData } from "../../effects/effect-item.ts";
import { t } from "../../foundry/text.ts";
import { storedClause } from "../../world/schemas.ts";
import { allotmentText } from "../effect-model.ts";
import { textOfMarkup } from "./clipboard.ts";

export type EffectType = NonNullable<StatLine["kind"]>;
type Cost = Pick<StatLine, "complexity" | "allotment">;

/** A Song's or a Spiritual Effect's stored data. */
export type Figures = EffectData & { complexity?: number | null; allotment?: StatLine["allotment"] };

export interface Fitted {
  name?: string;
  system: Partial<Figures>;
  clauses: Clause[];
  /** What was not understood. */
  notes: string[];
  prose: string[];
}

/** The fields that a cost fills, and in words one that this type has no field for. */
const COSTS: Record<EffectType, (line: StatLine) => { fields: Cost; stray: string }> = {
  song: ({ cost, complexity = cost, allotment }) => ({
    fields: complexity ? { complexity } : {},
    stray: allotment ? allotmentText(allotment) : "",
  }),
  spiritualEffect({ cost, complexity, allotment }) {
    const fixed = cost ? ({ kind: "fixed", base: cost, each: 0, max: null } as const) : undefined;
    const stated = allotment ?? fixed;
    return {
      fields: stated ? { allotment: stated } : {},
      stray: complexity ? t("Paste.Fact.complexity", { complexity }) : "",
    };
  },
};

/** A page, or why it is refused. A table's markup may also have been pasted as text. */
export function readPasted(text: string): Page | { problem: string } {
  const plain = textOfMarkup(text) ?? text;
  if (plain.length > STAT_LINE_LIMIT)
    return { problem: t("Paste.tooLong", { length: plain.length, most: STAT_LINE_LIMIT }) };
  return readPage(plain);
}

/** A Timing that the text leaves out stays, as it may be the answer that was given at first use. */
function classesFor({ classes: given, resistWith, clauses }: StatLine, present: EffectClass[]): EffectClass[] {
  const timing = timingOf(given) ? [] : CLASS_GROUPS.timing.filter((name) => present.includes(name));
  const classes = given.length ? [...given, ...timing] : present;
  const needsCheck = resistWith || clauses.some(({ step, when }) => step || when !== "always");
  return needsCheck && !isResisted(classes) ? [...classes, "resistible"] : classes;
}

/** The notice of what is not known goes only when one paste gives everything. */
function isWhole({ classes, clauses, unread, resistWith }: StatLine, cost: Cost): boolean {
  const hasAttribute = resistWith !== undefined || !isResisted(classes);
  return (
    clauses.length > 0 && !unread.length && Object.keys(cost).length > 0 && Boolean(timingOf(classes)) && hasAttribute
  );
}

function withProse(description: string, prose: string[]): string {
  const paragraphs = prose.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`);
  const said = new DOMParser().parseFromString(description, "text/html").body.textContent ?? "";
  return description + paragraphs.filter((_, at) => !said.includes(prose[at] ?? "")).join("");
}

export function fit({ effect: line, prose }: Entry, type: EffectType, existing?: Figures): Fitted {
  const present: Partial<Figures> = existing ?? {};
  const { name, clauses, unread, side, family, tier, resistWith, range, cycles } = line;
  const { fields, stray } = COSTS[type](line);
  const facts = Object.entries({ side, family, tier, resistWith, range, cycles }).filter(
    ([, fact]) => fact !== undefined,
  );
  const system: Partial<Figures> = {
    ...Object.fromEntries(facts),
    ...fields,
    classes: classesFor(line, present.classes ?? []),
  };
  const [audience, other] = new Set(clauses.map((clause) => clause.audience));
  if (audience) system.affects = other ? "everyone" : audience;
  const keepsOldClauses = !clauses.length && unread.length > 0 && present.clauses?.some(({ kind }) => kind !== "note");
  if (isWhole(line, fields)) system.incomplete = "";
  else if (!existing && !timingOf(line.classes)) system.incomplete = t("Paste.noTiming");
  else if (keepsOldClauses && !present.incomplete) system.incomplete = t("Paste.oldClauses");
  if (prose.length) system.description = withProse(present.description ?? "", prose);

  const notes = stray ? [stray, ...unread] : unread;
  const kept = clauses.length ? clauses.map(storedClause) : (present.clauses ?? []);
  const whom = (system.affects ?? present.affects) === "allies" ? "allies" : "enemies";
  const added = notes.filter((text) => !kept.some((clause) => clause.text === text));
  system.clauses = [...kept, ...added.map((text) => storedClause(toClause({ kind: "note", audience: whom, text })))];
  return { name, system, clauses, notes, prose };
}

export const isNamesake = (item: Item.Implementation, type: string, name = ""): boolean =>
  item.type === type && item.name.toLowerCase() === name.toLowerCase();

/** The wiki gives some rows the wrong name. Each still gets an Item of its own. */
export function withDistinctNames(entries: Entry[]): (Entry & { isRenamed: boolean })[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const { name = "" } = entry.effect;
    const nth = (seen.get(name.toLowerCase()) ?? 0) + 1;
    seen.set(name.toLowerCase(), nth);
    return nth > 1
      ? { ...entry, effect: { ...entry.effect, name: `${name} (${nth})` }, isRenamed: true }
      : { ...entry, isRenamed: false };
  });
}
