import type { Ability } from "../../src/authoring/ability.ts";
import {
  conditionsFor,
  conditionsIn,
  conditionWorks,
  MODIFIER_CONDITION_NAMES,
  MODIFIER_CONDITIONS,
  modifierScalesFor,
  type ModifierCondition,
} from "../../src/authoring/modifiers.ts";
import { amountsWith } from "../../src/authoring/terms.ts";
import type { ScaledModifier } from "../../src/character/abilities/feature.ts";
import { amountsInUse } from "../../src/character/abilities/scale.ts";
import { CHANGE_NAMES, CHANGES, valueOf } from "../../src/character/modifiers.ts";
import { noneOf, OF_ROLLS, type Requirements } from "../../src/character/requirements.ts";
import { isOneOf } from "../../src/values.ts";
import { t } from "../foundry/text.ts";
import { optionsOf, type Field } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action } from "../ui/sheet/sheet.ts";
import { addRow, editRow, idleWarning, menuOf, toggleMenu, type RowSheet } from "./add-menu.ts";
import { piecesOf, SLOTS, withCurrent, type Phrase } from "./phrases.ts";
import type { KeyedRow } from "./keyed-list.ts";
import type { ModifierList } from "./modifier-list.ts";
import { amountCaption, amountLabel, modifierText } from "./modifier-wording.ts";
import { REQUIREMENTS_ON_SHEET } from "../ui/wording/requirements.ts";

interface Numbered extends KeyedRow<ScaledModifier> {
  number: number;
}

function amountFields(list: ModifierList, form: SheetForm, { key, number, entry }: Numbered): FieldView[] {
  const { limit } = CHANGES[entry.change];
  return amountsInUse(entry).map((value, at) => {
    const words = { caption: amountCaption(entry.scale, at), label: amountLabel(entry, number, at), placeholder: "?" };
    const name = `modifier.${key}.amount.${at}`;
    return form.custom({ ...words, name, value, limit, blank: null, isSigned: true }, (typed) =>
      list.edit(key, ({ amounts }) => ({ amounts: amountsWith(amounts, at, typed) })),
    );
  });
}

/** What it changes, and then by how much and when. */
function modifierLines(list: ModifierList, form: SheetForm, row: Numbered): FieldView[][] {
  const { key, number, entry } = row;
  const shown = { ...entry, value: valueOf(entry) };
  const field = (part: Exclude<keyof ScaledModifier, "amounts">, more: Partial<Field> = {}): FieldView => {
    const caption = t(`Feature.Modifier.${part}`);
    const words = { caption, label: t("Feature.Modifier.field", { field: caption, number }) };
    return form.custom({ ...more, ...words, name: `modifier.${key}.${part}`, value: shown[part] }, (value) =>
      list.edit(key, () => ({ [part]: value })),
    );
  };
  const { values } = CHANGES[entry.change];
  const what = [field("change", { options: optionsOf(CHANGE_NAMES, "Feature.Change") })];
  if (values) what.push(field("value", { options: optionsOf(values, "Attribute") }));
  const requirements = (names: readonly (keyof Requirements)[]): FieldView[] =>
    names.flatMap((name) => {
      const more = REQUIREMENTS_ON_SHEET[name].field(entry);
      return more ? field(name, more) : [];
    });
  const scales = withCurrent(modifierScalesFor(entry, list.ability), entry.scale);
  const scale = field("scale", { options: optionsOf(scales, "Feature.Scale") });
  return [
    [...what, ...requirements(OF_ROLLS)],
    [scale, ...amountFields(list, form, row), ...requirements(["switched"])],
  ];
}

function conditionPhrase(list: ModifierList, form: SheetForm, row: Numbered, name: ModifierCondition): Phrase {
  const { key, number, entry } = row;
  const words = t(`Editor.Part.${name}`);
  const label = t("Feature.Modifier.field", { field: t(`Feature.Modifier.${name}`), number });
  const described = { ...REQUIREMENTS_ON_SHEET[name].field(entry), label, name: `modifier.${key}.${name}` };
  const choice = (): FieldView =>
    form.custom({ ...described, value: entry[name] }, (value) => list.edit(key, () => ({ [name]: value })));
  return {
    pieces: piecesOf(t(`Editor.Says.${name}`, SLOTS), typeof entry[name] === "boolean" ? [] : [choice()]),
    removal: { part: name, label: t("Editor.removeFromModifier", { part: words, number }) },
  };
}

/** The parts of a modifier that its kind of change never reads. */
function idleLabels(modifier: ScaledModifier, ability: Ability): string[] {
  const conditions = conditionsIn(modifier).filter((name) => !conditionWorks(modifier, name));
  const isScaleIdle = modifier.scale === "maneuver" && !modifierScalesFor(modifier, ability).includes("maneuver");
  return [...conditions.map((name) => t(`Editor.Part.${name}`)), ...(isScaleIdle ? [t("Feature.Scale.maneuver")] : [])];
}

/** Each modifier in words, over the fields that its change uses. */
export const modifierRows = (list: ModifierList, form: SheetForm): { words: string }[] =>
  list.rows.map(({ key, entry }, index) => {
    const row = { key, entry, number: index + 1 };
    const { number } = row;
    return {
      key,
      words: modifierText(entry),
      lines: modifierLines(list, form, row),
      phrases: conditionsIn(entry).map((name) => conditionPhrase(list, form, row, name)),
      menu: menuOf(conditionsFor(entry), list.openMenu === key, t("Editor.addToModifier", { number })),
      warning: idleWarning(idleLabels(entry, list.ability)),
      removeLabel: t("Feature.Modifier.remove", { number }),
    };
  });

interface ModifierSheet extends RowSheet {
  readonly modifiers: ModifierList;
}

function setCondition(list: ModifierList, { row, part }: DOMStringMap, isWanted: boolean): Promise<unknown> {
  if (!isOneOf(part, MODIFIER_CONDITION_NAMES)) return Promise.resolve();
  return list.edit(Number(row), () => ({ [part]: isWanted ? MODIFIER_CONDITIONS[part] : noneOf(part) }));
}

/** The buttons of a sheet's list of modifiers. */
export const MODIFIER_ACTIONS = {
  addModifier: action((sheet: ModifierSheet) => addRow(sheet, sheet.modifiers)),
  removeModifier: action((sheet: ModifierSheet, { modifier }) =>
    sheet.enqueue(() => sheet.modifiers.remove(Number(modifier))),
  ),
  modifierMenu: action((sheet: ModifierSheet, { row }) => toggleMenu(sheet, sheet.modifiers, Number(row))),
  modifierAdd: action((sheet: ModifierSheet, data) =>
    editRow(sheet, sheet.modifiers, `modifier-${data.row}`, () => setCondition(sheet.modifiers, data, true)),
  ),
  modifierDrop: action((sheet: ModifierSheet, data) =>
    editRow(sheet, sheet.modifiers, `modifier-${data.row}`, () => setCondition(sheet.modifiers, data, false)),
  ),
};
