import { featureAbility } from "../../src/authoring/ability.ts";
import { canBeUsedUp } from "../../src/authoring/modifiers.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { t } from "../foundry/text.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm, StoredField } from "../ui/sheet/sheet-form.ts";
import { action, type Contents, type StatBlock } from "../ui/sheet/sheet.ts";
import { clauseText } from "../ui/wording/sentences.ts";
import { abilitySheetOf } from "./ability-sheet.ts";
import { ClauseEditor } from "./clause-editor.ts";
import { breachesIn } from "./feature-guard.ts";
import { hasMastery, type FeatureData, type FeatureModel } from "./feature.ts";
import { incompleteText, maySettle } from "./gaps/banner.ts";
import { buyBonus, gearView, priceFacts } from "./gear-view.ts";
import { ModifierList } from "./modifier-list.ts";
import { MODIFIER_ACTIONS, modifierRows } from "./modifier-view.ts";
import { modifierText } from "./modifier-wording.ts";
import { usesFacts, usesFields } from "./uses-view.ts";

export class FeatureSheet extends abilitySheetOf<SheetDocument & { system: FeatureModel }>(["modifiers"]) {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      ...MODIFIER_ACTIONS,
      addBonus: action((sheet: FeatureSheet, { word }) => sheet.enqueue(() => buyBonus(sheet.document.system, word))),
    },
  };

  readonly editor: ClauseEditor = new ClauseEditor(this, () => {
    const feature = this.document.system;
    return { ability: featureAbility(feature._source), feature: feature.figures };
  });
  readonly modifiers = new ModifierList(() => this.document.system);

  override isBlank(): boolean {
    const { modifiers, clauses, note, description } = this.document.system;
    return !modifiers?.length && !clauses?.length && !note && !description;
  }

  contents(form: SheetForm): Contents {
    const feature = this.document.system._source;
    const stored = form.storedIn<FeatureData>(this.document.system);
    const settled = this.document.system.figures;
    const gaps = incompleteText(this.document.system);
    const modifiers = modifierRows(this.modifiers, form);
    const hasUses = feature.uses !== null || canBeUsedUp(this.document.system.figures);
    return {
      subtitle: subtitleOf(feature),
      statBlock: {
        facts: factsOf(feature),
        lines: [...settled.modifiers.map(modifierText), ...settled.clauses.map((clause) => clauseText(clause))],
        note: settled.note,
      },
      header: [[...header(feature, stored), ...(hasUses ? usesFields(() => this.document.system, form) : [])]],
      maySettle: maySettle(this.document.system),
      banner: [gaps, ...breachesIn(feature.modifiers).map(({ words }) => words)].filter(Boolean).join(" "),
      modifiers,
      ...this.editor.view(form),
      gear: feature.kind === "gear" && gearView(feature),
      maneuverHint: feature.kind === "maneuver" && t("Feature.maneuverHint"),
      remarks: [stored("note", { label: t("Feature.note") }), stored("incomplete", { label: t("Incomplete.label") })],
      prose: stored("description", { label: t("Sheet.description") }),
    };
  }
}

function subtitleOf({ kind, order, orderCount }: FeatureData): string {
  const whose = order ? [t(`Sheet.Order.${order}`), t(`Feature.OrderCount.${orderCount}`)] : [];
  return [t(`Feature.Kind.${kind}`), ...whose].join(" · ");
}

function factsOf(feature: FeatureData): StatBlock["facts"] {
  const { kind, mastery, cost, inStance } = feature;
  const isStanceUnusual = kind === "maneuver" && inStance !== "costsMore";
  return [
    ...(hasMastery(feature) ? [{ label: t("Feature.mastery"), fact: String(mastery) }] : []),
    ...(kind === "maneuver" && cost !== null ? [{ label: t("Feature.cost"), fact: String(cost) }] : []),
    ...(isStanceUnusual ? [{ label: t("Feature.inStance"), fact: t(`Feature.InStance.${inStance}`) }] : []),
    ...usesFacts(feature),
    ...(kind === "gear" ? priceFacts(feature) : []),
  ];
}

function header(feature: FeatureData, stored: StoredField<FeatureData>): FieldView[] {
  const fields = [
    stored("kind", { label: t("Feature.kind"), choiceLabel: (kind) => t(`Feature.Kind.${kind}`) }),
    stored("order", { label: t("Feature.order"), choiceLabel: (order) => (order ? t(`Sheet.Order.${order}`) : "–") }),
  ];
  if (feature.order)
    fields.push(
      stored("orderCount", {
        label: t("Feature.orderCount"),
        choiceLabel: (count) => t(`Feature.OrderCount.${count}`),
      }),
    );
  if (hasMastery(feature)) fields.push(stored("mastery", { label: t("Feature.mastery") }));
  if (feature.kind === "maneuver")
    fields.push(
      stored("style", {
        label: t("Feature.style"),
        choiceLabel: (style) => (style ? t(`Feature.Style.${style}`) : "–"),
      }),
      stored("cost", { label: t("Feature.cost"), placeholder: "–" }),
    );
  if (feature.kind === "maneuver" && feature.cost !== null)
    fields.push(
      stored("inStance", { label: t("Feature.inStance"), choiceLabel: (rule) => t(`Feature.InStance.${rule}`) }),
    );
  return fields;
}
