import { TRIGGERS, type Trigger } from "../../src/checks/weapon.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { t, type KeyUnder } from "../foundry/text.ts";
import { attributeLabel } from "../ui/describe.ts";
import type { FieldView } from "../ui/form/form.ts";
import { SheetForm, type StoredField } from "../ui/sheet/sheet-form.ts";
import { sheetOf, type Contents } from "../ui/sheet/sheet.ts";
import { weaponEffectText } from "../ui/weapon-wording.ts";
import type { WeaponData, WeaponModel } from "./weapon.ts";

export class WeaponSheet extends sheetOf<SheetDocument & { system: WeaponModel }>("ItemSheetV2", ["weapon"]) {
  static override DEFAULT_OPTIONS: object = { position: { width: 560, height: 560 } };

  contents(form: SheetForm): Contents {
    const weapon = this.document.system._source;
    const stored = form.storedIn<WeaponData>(this.document.system);
    const header = [
      stored("reach", { label: t("Weapon.reach"), placeholder: t("Weapon.melee") }),
      stored("wear", { label: t("Weapon.wear") }),
      stored("guard", { label: t("Weapon.guard") }),
    ];
    return {
      header: [header],
      banner: weapon.incomplete && t("Incomplete.banner", { gaps: weapon.incomplete }),
      effects: TRIGGERS.map((trigger) => ({
        trigger,
        title: t(`Weapon.${trigger}`),
        hint: t(`Weapon.Hint.${trigger}`),
        words: weaponEffectText(weapon[trigger]),
        fields: effectFields(weapon, trigger, stored),
      })),
      remarks: [stored("incomplete", { label: t("Incomplete.label") })],
      prose: stored("description", { label: t("Sheet.description") }),
    };
  }
}

/** Only those that its kind uses. */
function effectFields(weapon: WeaponData, trigger: Trigger, stored: StoredField<WeaponData>): FieldView[] {
  const { kind } = weapon[trigger];
  const words = (part: KeyUnder<"Weapon.Field">): { caption: string; label: string } => {
    const caption = t(`Weapon.Field.${part}`);
    return { caption, label: t("Weapon.effect", { trigger: t(`Weapon.${trigger}`), effect: caption }) };
  };
  const fields = [stored(`${trigger}.kind`, { ...words("kind"), choiceLabel: (name) => t(`Weapon.Kind.${name}`) })];
  if (kind === "none") return fields;
  if (kind === "note") return [...fields, stored(`${trigger}.text`, words("text"))];
  if (kind === "wear")
    fields.push(stored(`${trigger}.attribute`, { ...words("attribute"), choiceLabel: attributeLabel }));
  fields.push(stored(`${trigger}.amount`, words("amount")));
  if (kind === "actionPoints") fields.push(stored(`${trigger}.timesATurn`, words("timesATurn")));
  return [...fields, stored(`${trigger}.perTier`, words("perTier"))];
}
