/** The picker's filters, as fields. A filter that could not tell the Items apart is not shown. */
import { ALLEGIANCES, ORDERS } from "../../../src/character/attributes.ts";
import type { Entry } from "../../../src/library/entry.ts";
import { familiesOf, passes, type Filters } from "../../../src/library/search.ts";
import { LIMITS } from "../../../src/limits.ts";
import { t } from "../../foundry/text.ts";
import type { FieldView } from "../../ui/form/form.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { kindLabel } from "./entries.ts";

/** One choice of a field, and the filters that it sets. */
interface Choice {
  label: string;
  sets: Filters;
}

interface FilterField {
  name: string;
  label: string;
  /** The filters that this field clears when it is set to "Any". */
  none: Filters;
  choices: Choice[];
}

const TIERS = Array.from({ length: LIMITS.itemTier.max }, (_, below) => below + 1);

function fieldsFor(entries: Entry[], filters: Filters): FilterField[] {
  const kinds = [...new Set(entries.map(({ kind }) => kind))].sort();
  const effects = entries.filter(({ effect }) => effect);
  const ofSide = effects.filter((entry) => passes(entry, { side: filters.side }));
  const families = new Set([...familiesOf(ofSide), ...(filters.family ? [filters.family] : [])]);
  const differInOrders = new Set(entries.map(({ orders }) => orders.join())).size > 1;
  const kind = {
    name: "kind",
    label: t("Feature.kind"),
    none: { kind: undefined },
    choices: kinds.map((it) => ({ label: kindLabel(it), sets: { kind: it } })),
  };
  const order = {
    name: "order",
    label: t("Feature.order"),
    none: { order: undefined },
    choices: ORDERS.map((it) => ({ label: t(`Sheet.Order.${it}`), sets: { order: it } })),
  };
  const side = {
    name: "side",
    label: t("Sheet.side"),
    none: { side: undefined },
    choices: ALLEGIANCES.map((it) => ({ label: t(`Sheet.Side.${it}`), sets: { side: it } })),
  };
  const tier = {
    name: "tier",
    label: t("Sheet.tier"),
    none: { tier: undefined, mostTier: undefined },
    choices: [
      ...TIERS.map((it) => ({ label: t("Sheet.tierNumber", { tier: it }), sets: { tier: it } })),
      ...TIERS.map((it) => ({ label: t("Picker.upToTier", { tier: it }), sets: { mostTier: it } })),
    ],
  };
  const family = {
    name: "family",
    label: t("Sheet.family"),
    none: { family: undefined },
    choices: Array.from(families, (it) => ({ label: it, sets: { family: it } })),
  };
  return [
    ...(kinds.length > 1 || filters.kind ? [kind] : []),
    ...(differInOrders || filters.order ? [order] : []),
    ...(effects.length ? [side, tier, family] : []),
  ];
}

export function filterFields(
  entries: Entry[],
  filters: Filters,
  form: SheetForm,
  change: (changes: Filters) => void,
): FieldView[] {
  return fieldsFor(entries, filters).map(({ name, label, none, choices }) => {
    const valueOf = (sets: Filters): string => JSON.stringify(sets, Object.keys(none));
    const all = [{ label: t("Picker.any"), sets: {} }, ...choices];
    const options = all.map((choice) => ({ value: valueOf(choice.sets), label: choice.label }));
    return form.custom({ name, label, options, value: valueOf(filters) }, (value) =>
      change({ ...none, ...all.find(({ sets }) => valueOf(sets) === value)?.sets }),
    );
  });
}
