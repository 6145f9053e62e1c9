import { isResisted } from "../../src/effects/classes.ts";
import { toClause, type Clause } from "../../src/effects/clause.ts";
import { STAT_LINE_LIMIT } from "../../src/parse/stat-line/stat-line.ts";
import { counted, t, type Words } from "../foundry/text.ts";
import { attributeLabel, clauseText, withoutStop } from "../ui/describe.ts";
import { allotmentText, type EffectModel } from "./effect-model.ts";
import { readPaste, type Pasted } from "./paste.ts";

const FACTS = ["tier", "classes", "resistWith", "complexity", "allotment", "affects", "range", "cycles"] as const;

/** The fields that have a value, each in words: "Resisted with: Passion". */
function factsOf(system: Pasted["system"]): string[] {
  const { classes, resistWith, allotment, affects } = system;
  const words = {
    ...system,
    classes: classes?.map((name) => t(`Sheet.Class.${name}`)).join(", "),
    resistWith: resistWith && attributeLabel(resistWith),
    allotment: allotment && allotmentText(allotment),
    affects: affects && t(`Sheet.Affects.${affects}`),
  };
  return FACTS.map((key) => ((words[key] ?? "") === "" ? "" : t(`Paste.Fact.${key}`, words as Words)));
}

const wordsOf = (clause: Clause): string =>
  clause.audience === "allies" ? t("Paste.forAllies", { words: clauseText(clause) }) : clauseText(clause);

const presentClauses = (effect: EffectModel): string[] => effect._source.clauses.map(toClause).map(wordsOf);

function rowView({ name, system, clauses, notes }: Pasted, effect: EffectModel, isNew: boolean): object {
  const isChecked = isResisted(system.classes ?? effect.classes);
  const isPlain = ({ base, step, when, audience }: Clause): unknown =>
    base && !step && when !== "superbFailure" && audience === "enemies";
  // With no clause read, the open Item keeps its own, and a new Item has none.
  const without = isNew ? [t("Sheet.Clause.none")] : [t("Paste.noClauses"), ...presentClauses(effect)];
  return {
    name: name ?? effect.parent.name,
    facts: factsOf(system).filter(Boolean),
    clauses: clauses.length
      ? clauses.map((clause) => ({ words: wordsOf(clause), isPlain: isChecked && isPlain(clause) }))
      : without.map((words) => ({ words })),
    notes,
  };
}

/** What the Item says now, and will no longer say. */
function replacedBy({ name, system, clauses }: Pasted, effect: EffectModel): string[] {
  const coming = factsOf(system);
  return [
    ...(name && name !== effect.parent.name ? [effect.parent.name] : []),
    ...factsOf(effect._source as Pasted["system"]).filter((fact, at) => fact && coming[at] && coming[at] !== fact),
    ...(clauses.length ? presentClauses(effect) : []),
  ];
}

/** The preview of a paste. It saves nothing. */
export function pasteView(text: string, effect: EffectModel): object | undefined {
  if (text.length > STAT_LINE_LIMIT)
    return { problem: t("Paste.tooLong", { length: text.length, most: STAT_LINE_LIMIT }) };
  const rows = text.trim() ? readPaste(text, effect) : [];
  return (
    rows[0] && {
      rows: rows.map((row, at) => rowView(row, effect, at > 0)),
      replaced: replacedBy(rows[0], effect).map(withoutStop).join("; "),
      save: counted("Paste.save", rows.length, { more: rows.length - 1 }),
    }
  );
}
