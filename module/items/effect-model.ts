import { ALLEGIANCES, BASIC_ATTRIBUTES } from "../../src/character/attributes.ts";
import { AFFECTED, DEFAULT_RANGE, EFFECT_CLASSES } from "../../src/effects/classes.ts";
import type { Allotment } from "../../src/effects/cost.ts";
import { LIMITS } from "../../src/limits.ts";
import type { EffectData, EffectSystem } from "../effects/effect-item.ts";
import { choice, html, list, number, optionalChoice, text, type Schema } from "../foundry/fields.ts";
import { t } from "../foundry/text.ts";
import { SheetForm } from "../ui/sheet/sheet-form.ts";
import { clauseField } from "../world/schemas.ts";

export const effectSchema = (): Schema<EffectData> => ({
  family: text(),
  tier: number(LIMITS.itemTier, 1),
  side: choice(ALLEGIANCES),
  classes: list(choice(EFFECT_CLASSES)),
  resistWith: optionalChoice(BASIC_ATTRIBUTES),
  range: number(LIMITS.inches, DEFAULT_RANGE),
  affects: choice(AFFECTED),
  cycles: number(LIMITS.cycles, 1),
  clauses: list(clauseField()),
  incomplete: text(),
  description: html(),
});

/** What the effect sheet asks of a model, beyond what using it does. */
export interface EffectModel extends EffectSystem {
  /** Whether its clauses can grow by Levels of Effect. */
  readonly hasLevels: boolean;
  costView(form: SheetForm): { fields: object[]; warning?: string };
}

export function allotmentText({ kind, base, each, max }: Allotment): string {
  return base === null ? "" : t(`Sheet.Cost.${kind}`, { base, each, max: max ?? "?" });
}
