/** The preview of a paste. */
import { isResisted } from "../../../src/effects/classes.ts";
import { toClause, type Clause } from "../../../src/effects/clause.ts";
import type { Page } from "../../../src/parse/stat-line/stat-line.ts";
import { t } from "../../foundry/text.ts";
import { attributeLabel, clauseText, withoutStop } from "../../ui/describe.ts";
import { allotmentText } from "../effect-model.ts";
import type { Figures, Fitted } from "./fitting.ts";

const FACTS = [
  "side",
  "family",
  "tier",
  "classes",
  "resistWith",
  "complexity",
  "allotment",
  "affects",
  "range",
  "cycles",
] as const;

/** Each field in words, such as "Resisted with Passion", or empty if it has no value. */
function factsOf(system: Partial<Figures>): string[] {
  const { side, classes, resistWith, allotment, affects } = system;
  const words = {
    ...system,
    side: side && t(`Sheet.Side.${side}`),
    classes: classes
      ?.toSorted()
      .map((name) => t(`Sheet.Class.${name}`))
      .join(", "),
    resistWith: resistWith && attributeLabel(resistWith),
    allotment: allotment && allotmentText(allotment),
    affects: affects && t(`Sheet.Affects.${affects}`),
  };
  return FACTS.map((key) => {
    const fact = words[key] ?? "";
    return fact === "" ? "" : t(`Paste.Fact.${key}`, { [key]: fact });
  });
}

const wordsOf = (clause: Clause): string =>
  clause.audience === "allies" ? t("Paste.forAllies", { words: clauseText(clause) }) : clauseText(clause);

const clausesIn = ({ clauses = [] }: Partial<Figures>): string[] => clauses.map(toClause).map(wordsOf).map(withoutStop);

/** What an Item will no longer say, and what it will say instead. */
export function changesTo(present: Figures, { system }: Fitted): { goes: string[]; comes: string[] } {
  const saidBy = (figures: Partial<Figures>): string[] =>
    [...factsOf(figures), ...clausesIn(figures), figures.incomplete ? t("Incomplete.mark") : ""].filter(Boolean);
  const [before, after] = [saidBy(present), saidBy({ ...present, ...system })];
  const hasNewProse = system.description !== undefined && system.description !== present.description;
  return {
    goes: before.filter((words) => !after.includes(words)),
    comes: [...after.filter((words) => !before.includes(words)), ...(hasNewProse ? [t("Paste.moreProse")] : [])],
  };
}

/** What templates/sheets/paste-row.hbs draws. */
export function rowView(
  fitted: Fitted,
  name: string,
  existing?: { _source: Figures; parent: { name: string } },
): object {
  const { system, clauses, notes, prose } = fitted;
  const isChecked = isResisted(system.classes ?? []);
  const isPlain = ({ kind, base, step, when, audience }: Clause): boolean =>
    Boolean(base) && !step && kind !== "bonus" && when !== "superbFailure" && audience === "enemies";
  // With no clause read, an Item keeps its own, and a new one has none.
  const without = existing ? [t("Paste.noClauses"), ...clausesIn(existing._source)] : [t("Sheet.Clause.none")];
  const changes = existing && changesTo(existing._source, fitted);
  const oldName = existing && existing.parent.name !== name ? [existing.parent.name] : [];
  return {
    name,
    facts: factsOf(system).filter(Boolean),
    clauses: clauses.length
      ? clauses.map((clause) => ({ words: wordsOf(clause), isPlain: isChecked && isPlain(clause) }))
      : without.map((words) => ({ words })),
    notes,
    prose,
    goes: changes && [...oldName, ...changes.goes].join("; "),
    comes: changes?.comes.join("; "),
  };
}

export const doubtsOf = ({ doubts }: Page): string =>
  doubts.length ? [...doubts.map((doubt) => t(`Paste.Doubt.${doubt}`)), t("Paste.copyTheTable")].join(" ") : "";
