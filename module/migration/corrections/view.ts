/** The preview of the corrections, in words. */
import type { Effect } from "../../../src/character/abilities/effect.ts";
import { toClause } from "../../../src/effects/clause.ts";
import { groupBy, recordOf } from "../../../src/values.ts";
import { counted, listed, t } from "../../foundry/text.ts";
import { allotmentText } from "../../items/effect-model.ts";
import type { FeatureData } from "../../items/feature.ts";
import { modifierText } from "../../items/modifier-wording.ts";
import type { WeaponData } from "../../items/weapon.ts";
import { attributeLabel, withoutStop } from "../../ui/wording/describe.ts";
import { clauseText } from "../../ui/wording/sentences.ts";
import type { EffectData } from "../../world/items/effects.ts";
import { figuresOf, type Outdated } from "./outdated.ts";

type Figures = Record<string, unknown>;

/** An Item's figures as the schemas type them. Each kind of Item has only some. */
type AnyFigures = Partial<
  EffectData & FeatureData & WeaponData & Pick<Effect, "complexity" | "allotment" | "radius" | "fullWithin">
>;

const NAMED = [
  "tier",
  "range",
  "radius",
  "fullWithin",
  "cycles",
  "complexity",
  "cost",
  "repeatCost",
  "wear",
  "reach",
  "guard",
  "family",
] as const;

/** All that an Item says, a phrase for each figure. */
function phrasesOf(figures: AnyFigures): string[] {
  const { classes = [], resistWith, affects, allotment, actsFirst, uses, inStance, note, incomplete } = figures;
  return [
    ...classes.map((name) => t(`Sheet.Class.${name}`)),
    resistWith && t("Paste.Fact.resistWith", { resistWith: attributeLabel(resistWith) }),
    affects && t("Paste.Fact.affects", { affects: t(`Sheet.Affects.${affects}`) }),
    allotment && allotmentText(allotment),
    ...NAMED.map((name) => figures[name] && t(`Corrections.Figure.${name}`, { value: figures[name] })),
    actsFirst && t("Corrections.Figure.actsFirst"),
    uses && counted("Paste.Fact.uses", uses.count, { period: t(`Paste.Period.${uses.per}`) }),
    inStance && inStance !== "costsMore" && t(`Corrections.Figure.${inStance}`),
    ...(figures.modifiers ?? []).map(modifierText),
    ...(figures.clauses ?? []).map((clause) => clauseText(toClause(clause))),
    note,
    incomplete && t("Corrections.Figure.incomplete"),
  ].flatMap((phrase) => (phrase ? withoutStop(phrase) : []));
}

const onlyIn = (one: Figures, other: Figures): string[] => {
  const others = phrasesOf(other);
  return phrasesOf(one).filter((phrase) => !others.includes(phrase));
};

export interface CorrectionView {
  name: string;
  goes: string;
  comes: string;
  stays: string;
}

function correctionView({ item, present, changes, kept }: Outdated): CorrectionView {
  const before = figuresOf(item);
  const after = { ...before, ...changes };
  const shipped = { ...after, ...recordOf(kept, (name) => figuresOf(present)[name]) };
  const comes = onlyIn(after, before);
  if ("description" in changes || "incomplete" in changes) comes.push(t("Corrections.newWords"));
  const stays = [...onlyIn(after, shipped), ...(kept.includes("description") ? [t("Corrections.ownWords")] : [])];
  return { name: item.name, goes: onlyIn(before, after).join("; "), comes: comes.join("; "), stays: stays.join("; ") };
}

/** Copies that get the same correction share a row. */
export function rowsOfCorrections(outdated: Outdated[]): (CorrectionView & { holders: string; copies: Outdated[] })[] {
  const alike = groupBy(outdated, (copy) => JSON.stringify(correctionView(copy)));
  return [...alike.values()].flatMap((copies) => {
    const [first] = copies;
    const holders = new Set(copies.map(({ item }) => item.actor?.name ?? t("Corrections.sidebar")));
    return first ? { ...correctionView(first), holders: listed([...holders]), copies } : [];
  });
}
