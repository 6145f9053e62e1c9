import { WEAPON_ABILITY } from "../../src/authoring/ability.ts";
import type { WeaponStats } from "../../src/character/abilities/weapon.ts";
import { ORDERS } from "../../src/character/attributes.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { signed, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import type { Contents, StatBlock } from "../ui/sheet/sheet.ts";
import { clauseText } from "../ui/wording/sentences.ts";
import { abilitySheetOf } from "./ability-sheet.ts";
import { ClauseEditor } from "./clause-editor.ts";
import { incompleteText, maySettle } from "./gaps/banner.ts";
import type { WeaponData, WeaponModel } from "./weapon.ts";

export class WeaponSheet extends abilitySheetOf<SheetDocument & { system: WeaponModel }>(["weapon"]) {
  readonly editor: ClauseEditor = new ClauseEditor(this, () => ({ ability: WEAPON_ABILITY }));

  override isBlank(): boolean {
    const { description, clauses } = this.document.system;
    return !description && !clauses?.length;
  }

  contents(form: SheetForm): Contents {
    const weapon = this.document.system;
    const stored = form.storedIn<WeaponData>(weapon);
    const header = [
      stored("reach", { label: t("Weapon.reach"), placeholder: t("Weapon.melee") }),
      stored("wear", { label: t("Weapon.wear") }),
      stored("guard", { label: t("Weapon.guard") }),
    ];
    return {
      subtitle: game.i18n.localize("TYPES.Item.weapon"),
      statBlock: statBlockOf(weapon.stats),
      header: [header, orderFields(() => this.document.system, form)],
      banner: incompleteText(this.document.system),
      maySettle: maySettle(this.document.system),
      ...this.editor.view(form),
      remarks: [stored("incomplete", { label: t("Incomplete.label") })],
      prose: stored("description", { label: t("Sheet.description") }),
    };
  }
}

/** The Orders that may use it are stored as one list, and shown as checkboxes. */
const orderFields = (latest: () => WeaponModel, form: SheetForm): FieldView[] =>
  ORDERS.map((order) => {
    const label = t("Weapon.forOrder", { order: t(`Sheet.Order.${order}`) });
    return form.custom({ name: `orders.${order}`, label, value: latest()._source.orders.includes(order) }, (isOn) => {
      const orders = ORDERS.filter((other) => (other === order ? isOn : latest()._source.orders.includes(other)));
      return updateSystem(latest(), { orders });
    });
  });

const statBlockOf = ({ reach, wear, guard, clauses }: WeaponStats): StatBlock => ({
  facts: [
    { label: t("Sheet.reach"), fact: reach === null ? t("Weapon.melee") : t("Sheet.inches", { range: reach }) },
    { label: t("Sheet.Column.wear"), fact: `${wear}%` },
    { label: t("Attribute.guard"), fact: signed(guard) },
  ],
  lines: clauses.map((clause) => clauseText(clause)),
});
