import type { BasicAttribute } from "../../../src/character/attributes.ts";
import type { BandOf } from "../../../src/checks/kinds/index.ts";
import { INVESTMENT_KINDS, type Investment } from "../../../src/dice/factors.ts";
import { LIMITS } from "../../../src/limits.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf, type Field } from "../../ui/form/field.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { namesOf, type Subject } from "../../world/tokens/parties.ts";
import { attributeField } from "../fields.ts";
import { resistWithoutItem } from "../setup.ts";
import { resistRequest } from "./resist-request.ts";
import { factorText, factorView, type CheckDialog, type CheckWording } from "./wording.ts";

type Answers = { attribute: BasicAttribute; kind: Investment["kind"] } & Record<Investment["kind"], number>;

/** Resists a typed Allotment, SPP or factor. The Attribute is asked for, unless it is given. */
export function resistDialog(rollers: Subject[], attribute?: BasicAttribute): CheckDialog<Answers> {
  const name = namesOf(rollers);
  const amounts = INVESTMENT_KINDS.map((kind): Field => ({
    name: kind,
    label: t(`Dialog.${kind}`),
    limit: LIMITS[kind],
    when: (values) => values.kind === kind,
  }));
  return {
    rollers,
    title: t("Card.resist"),
    intro: attribute
      ? t("Dialog.resists", { name, attribute: attributeLabel(attribute) })
      : t("Dialog.resistsUnknown", { name }),
    submit: t("Dialog.post"),
    fields: [
      ...(attribute ? [] : [attributeField()]),
      {
        name: "kind",
        label: t("Dialog.against"),
        value: "spp",
        options: optionsOf(INVESTMENT_KINDS, "Dialog.Against"),
      },
      ...amounts,
    ],
    setup: (answers) =>
      resistWithoutItem(attribute ?? answers.attribute, { kind: answers.kind, value: answers[answers.kind] }),
  };
}

export const RESIST_WORDING: CheckWording<BandOf<"resist">> = {
  changesCharacters: true,
  dialog: (actor) => resistDialog([actor]),
  request: resistRequest,
  bandText: (band) => t(`Outcome.${band}`),

  opponentKey: "Card.from",
  byline(live) {
    const { attribute, isRecheck, investment } = live.check;
    const phrases: string[] = [];
    const isChecked = live.visibleRows.some(([, row]) => row.checked);
    if (attribute && isChecked) phrases.push(t("Card.resistWith", { attribute: attributeLabel(attribute) }));
    if (isRecheck) phrases.push(t("Card.lowered", { value: investment.value }));
    return phrases;
  },

  factors: ({ attribute, investment }, terms, known) => ({
    own: factorView(attribute, terms.value, terms.own, known.roller),
    opposing: {
      label: t(`Investment.${investment.kind}`, { value: investment.value }),
      factor: factorText(terms.opposing, known.opposing),
    },
  }),
};
