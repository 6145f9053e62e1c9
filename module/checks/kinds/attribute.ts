import type { BasicAttribute } from "../../../src/character/attributes.ts";
import type { Party } from "../../../src/character/party.ts";
import type { BandOf } from "../../../src/checks/kinds/index.ts";
import type { Action } from "../../../src/war/actions.ts";
import { latestWarOf } from "../../../src/war/world.ts";
import { t } from "../../foundry/text.ts";
import type { Field, Values } from "../../ui/form/field.ts";
import { liveGame } from "../../world/game.ts";
import { namesOf, type Subject } from "../../world/tokens/parties.ts";
import { attributeField, countField, difficultyField } from "../fields.ts";
import { setupWithoutItem } from "../setup.ts";
import { againstTarget } from "./opponent.ts";
import { factorView, type CheckDialog, type CheckWording } from "./wording.ts";

type Answers = {
  label: string | null;
  attribute?: BasicAttribute;
  against?: BasicAttribute;
  bonus?: number | null;
  adjustments?: number | null;
  difficulty?: number | null;
};

const isOpposed = ({ form }: Values): boolean => form === "opposed";
const isUnopposed = (values: Values): boolean => !isOpposed(values);

function opposedFields(roller: string, { name }: Party): Field[] {
  const options = [
    { value: "opposed", label: t("AttributeCheck.opposed") },
    { value: "unopposed", label: t("AttributeCheck.unopposed") },
  ];
  return [
    { name: "form", label: t("AttributeCheck.form"), value: "opposed", options },
    { ...attributeField("", t("AttributeCheck.attributeOf", { name: roller })), when: isOpposed },
    { ...attributeField("", t("AttributeCheck.attributeOf", { name })), name: "against", when: isOpposed },
    { ...countField("bonus", t("Dialog.bonus")), when: isOpposed },
  ];
}

/** Opposed by a character, or unopposed, with typed Adjustments. */
function dialogAgainst(opponent: Party | null, rollers: Subject[], action?: Action): CheckDialog<Answers> {
  const name = namesOf(rollers);
  return {
    rollers,
    title: t("AttributeCheck.title"),
    intro: t(opponent ? "AttributeCheck.intro" : "AttributeCheck.introAlone", { name }),
    submit: t("Dialog.post"),
    canBeSecret: true,
    fields: [
      { name: "label", label: t("Request.label"), blank: null, placeholder: t("AttributeCheck.example") },
      ...(opponent ? opposedFields(name, opponent) : []),
      { ...countField("adjustments", t("AttributeCheck.adjustments")), when: isUnopposed },
      { ...difficultyField(), when: isUnopposed },
    ],
    setup: ({ label, attribute, against, bonus, adjustments, difficulty }) => ({
      ...setupWithoutItem("attribute", label ?? t("AttributeCheck.title")),
      action,
      opponent: against ? opponent : null,
      attribute: attribute ?? "",
      declared: { against: against ?? "", bonus: bonus ?? adjustments ?? 0, difficulty: difficulty ?? 0 },
    }),
  };
}

const dialog = (rollers: Subject[], action?: Action): CheckDialog =>
  againstTarget(rollers, (opponent) => dialogAgainst(opponent, rollers, action)) ??
  dialogAgainst(null, rollers, action);

/** Outside War a character's own Check is what it does in the Scene. In War no price for one is known. */
const ownDialog = (actor: Actor.Implementation): CheckDialog =>
  dialog([actor], latestWarOf(liveGame, actor.uuid) ? undefined : { kind: "other" });

export const ATTRIBUTE_CHECK_WORDING: CheckWording<BandOf<"attribute">> = {
  changesCharacters: false,
  dialog: ownDialog,
  request: (rollers) => dialog(rollers),
  bandText: (band) => t(`AttributeCheck.Band.${band}`),

  opponentKey: "Card.against",
  byline: ({ check }) => (check.opponent ? [] : [t("AttributeCheck.unopposed")]),

  factors({ opponent, attribute, declared }, terms, known) {
    if (!opponent) return undefined;
    return {
      own: factorView(attribute, terms.value, terms.own, known.roller),
      opposing: factorView(declared.against, terms.opposingValue, terms.opposing, known.opposing),
    };
  },
};
