/** Who the character is: its name, side, Rank, Orders, Primary and Secondary. */
import { ALLEGIANCES, ORDERS } from "../../../src/character/attributes.ts";
import { LIMITS } from "../../../src/limits.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf } from "../../ui/form/field.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { focusFields } from "../choices.ts";
import type { Draft, DraftOutline } from "./draft.ts";
import { markOf } from "./suggestions.ts";

export function identityView(draft: Draft, { start }: DraftOutline, form: SheetForm): object {
  const side = {
    name: "side",
    label: t("Sheet.side"),
    value: draft.side,
    options: optionsOf(ALLEGIANCES, "Sheet.Side"),
  };
  const rank = { name: "rank", label: t(`Growth.Rank.${draft.side}`), value: draft.rank, limit: LIMITS.rank };
  return {
    fields: [
      form.custom({ name: "name", label: t("Sheet.name"), value: draft.name }, (name) => (draft.name = name)),
      form.custom(side, (chosen) => (draft.side = chosen)),
      form.custom(rank, (typed) => (draft.rank = typed)),
    ],
    orders: ORDERS.map((order) =>
      form.custom({ name: order, label: t(`Sheet.Order.${order}`), value: draft.orders[order] }, (isOn) => {
        draft.orders[order] = isOn;
      }),
    ),
    focus: focusFields(start, form, (focus) => Object.assign(draft, focus)),
    mark: start.orders.length > 0 && markOf(draft, "focus"),
  };
}
