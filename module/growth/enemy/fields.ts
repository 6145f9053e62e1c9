/** The fields of the enemy maker. A number that is left blank shows its suggestion. */
import { ORDERS } from "../../../src/character/attributes.ts";
import { GROUP_SIZES } from "../../../src/character/group.ts";
import { ENEMY_KINDS, MINION_COUNT, tickOrder } from "../../../src/enemy/draft.ts";
import { powerOf } from "../../../src/enemy/guidelines.ts";
import { MINION_LEVELS } from "../../../src/growth/honor.ts";
import { LIMITS } from "../../../src/limits.ts";
import { keysOf } from "../../../src/values.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf, type SelectOption } from "../../ui/form/field.ts";
import type { FieldView } from "../../ui/form/form.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { partyRanks, type Draft, type Planned } from "./draft.ts";
import { joinsWar } from "./placing.ts";

const KIND_NAMES = keysOf(ENEMY_KINDS);

const numbered = (numbers: number[]): SelectOption[] => numbers.map(String).map((value) => ({ value, label: value }));

function sizeFields(draft: Draft, form: SheetForm): FieldView[] {
  const count = { name: "count", label: t("Enemy.count"), value: draft.count, limit: MINION_COUNT };
  const size = { name: "size", label: t("Enemy.size"), value: String(draft.groupSize), options: numbered(GROUP_SIZES) };
  if (draft.kind === "minions") return [form.custom(count, (typed) => (draft.count = typed))];
  return ENEMY_KINDS[draft.kind].isGroup ? [form.custom(size, (chosen) => (draft.groupSize = Number(chosen)))] : [];
}

function powerField(draft: Draft, { type, rank }: Planned, form: SheetForm): FieldView {
  const level = {
    name: "level",
    label: t("Growth.Rank.minion"),
    value: String(rank),
    options: numbered(MINION_LEVELS),
  };
  if (type === "minion") return form.custom(level, (chosen) => (draft.power = Number(chosen)));
  const placeholder = powerOf({ ...draft, power: null }, partyRanks());
  const power = { name: "power", label: t("Growth.Rank.unholy"), value: draft.power, placeholder, limit: LIMITS.rank };
  return form.custom({ ...power, blank: null }, (typed) => (draft.power = typed));
}

const orderFields = (draft: Draft, form: SheetForm): FieldView[] =>
  ORDERS.map((order) =>
    form.custom({ name: order, label: t(`Sheet.Order.${order}`), value: draft.orders.includes(order) }, (isOn) =>
      tickOrder(draft, order, isOn),
    ),
  );

/** The lines of fields that say what the enemy is. */
export function identityFields(draft: Draft, enemy: Planned, form: SheetForm): FieldView[][] {
  const name = { name: "name", label: t("Sheet.name"), value: draft.name, placeholder: t(`Enemy.Name.${draft.kind}`) };
  const kinds = optionsOf(KIND_NAMES, "Enemy.Kind");
  const first = [
    form.custom({ ...name, blank: "" }, (typed) => (draft.name = typed)),
    form.custom(
      { name: "kind", label: t("Feature.kind"), value: draft.kind, options: kinds },
      (it) => (draft.kind = it),
    ),
    ...sizeFields(draft, form),
    powerField(draft, enemy, form),
  ];
  if (enemy.type === "minion") return [first];
  return [first, orderFields(draft, form)];
}

export const scoreFields = ({ typedScores }: Draft, { scores }: Planned, form: SheetForm): FieldView[] =>
  scores.map(({ key, suggested }) => {
    const field = { name: key, label: attributeLabel(key), value: typedScores[key] ?? null, placeholder: suggested };
    return form.custom({ ...field, limit: LIMITS.attribute, blank: null }, (typed) => (typedScores[key] = typed));
  });

export function placingFields(draft: Draft, form: SheetForm): FieldView[] {
  const names = draft.isPlaced ? (["isPlaced", "isHidden", "joinsWar"] as const) : (["isPlaced"] as const);
  const shown = { ...draft, joinsWar: joinsWar(draft) };
  return names.map((name) =>
    form.custom({ name, label: t(`Enemy.Placing.${name}`), value: shown[name] }, (isOn) => (draft[name] = isOn)),
  );
}
