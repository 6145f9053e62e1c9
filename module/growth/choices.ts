/** The choices that making a character and taking a Rank have in common: Primary, Secondary and Seeds. */
import { BASIC_ATTRIBUTES, type BasicAttribute } from "../../src/character/attributes.ts";
import type { Focus } from "../../src/growth/creation.ts";
import { summed, type ByAttribute } from "../../src/growth/orders.ts";
import { giftsAt, missingFrom, type RankChoices } from "../../src/growth/ranks.ts";
import { placedSeeds, SEED_FACES, seedsAt } from "../../src/growth/seeds.ts";
import { readTypedFaces } from "../../src/parse/typed-faces.ts";
import { counted, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { optionsOf } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";

export const CHOSEN_KINDS = ["chosen", "spiritSeeds"] as const;
type ChosenKind = (typeof CHOSEN_KINDS)[number];

/** A click on the + or the − of an Attribute. */
export interface SeedMove {
  kind: ChosenKind;
  attribute: BasicAttribute;
  by: number;
}

const facesLegend = (): string =>
  SEED_FACES.map((attribute, at) => `${at + 1} ${attributeLabel(attribute)}`).join(", ");

/** The fields for Primary and Secondary. Choosing the other field's Attribute swaps the two. */
export function focusFields(focus: Focus, form: SheetForm, save: (focus: Focus) => unknown): FieldView[] {
  const options = [{ value: "", label: t("Dialog.choose") }, ...optionsOf(BASIC_ATTRIBUTES, "Attribute")];
  return (["primary", "secondary"] as const).map((name) =>
    form.custom({ name, label: t(`Growth.${name}`), value: focus[name], options, blank: "" }, (attribute) => {
      const other = name === "primary" ? "secondary" : "primary";
      const chosen = { primary: focus.primary, secondary: focus.secondary, [name]: attribute };
      if (attribute && focus[other] === attribute) chosen[other] = focus[name];
      save(chosen);
    }),
  );
}

function leftToPlace(choices: RankChoices, kind: ChosenKind): number {
  const { rank, faces } = choices;
  const all = kind === "chosen" ? placedSeeds(rank, choices, faces).toChoose : giftsAt(rank, choices, []).spiritSeeds;
  return all - summed(choices[kind]);
}

/** The Seeds of one kind, with one more or one fewer in an Attribute if that can be. */
export function withSeedPlaced(choices: RankChoices, { kind, attribute, by }: SeedMove): ByAttribute {
  const counts = choices[kind];
  if (by > 0 && leftToPlace(choices, kind) <= 0) return counts;
  return { ...counts, [attribute]: Math.max(0, counts[attribute] + by) };
}

/** What is still to be done, in words. Empty if nothing is. */
export function missingText(choices: RankChoices): string {
  const missing = missingFrom(choices);
  if (missing !== "seeds" && missing !== "spiritSeeds") return missing ? t(`Growth.Missing.${missing}`) : "";
  const left = leftToPlace(choices, missing === "seeds" ? "chosen" : missing);
  return left < 0 ? counted("Growth.Missing.tooMany", -left) : counted(`Growth.Missing.${missing}`, left);
}

function stepper(choices: RankChoices, kind: ChosenKind, attribute: BasicAttribute): object {
  const words = { attribute: attributeLabel(attribute) };
  return {
    kind,
    attribute,
    count: choices[kind][attribute],
    fewer: t(`Growth.Seeds.Fewer.${kind}`, words),
    more: t(`Growth.Seeds.More.${kind}`, words),
    isFull: leftToPlace(choices, kind) <= 0,
  };
}

/** What templates/growth/seeds.hbs draws. */
export function seedsView(choices: RankChoices, form: SheetForm, saveFaces: (faces: number[]) => unknown): object {
  const { rank, faces } = choices;
  const { dice } = seedsAt(rank);
  const { placed } = placedSeeds(rank, choices, faces);
  const hasSpiritSeeds = giftsAt(rank, choices, []).spiritSeeds > 0;
  const check = (text: string): string | undefined =>
    readTypedFaces(text, dice) ? undefined : counted("Growth.Seeds.badFaces", dice);
  const field = {
    name: `faces.${rank}`,
    label: counted("Growth.Seeds.faces", dice),
    value: faces.join(" "),
    blank: "",
    check,
  } as const;
  const isRolled = faces.length > 0;
  return {
    faces: form.custom({ ...field, placeholder: t("Growth.Seeds.typeFaces") }, (text) =>
      saveFaces(readTypedFaces(text, dice) ?? []),
    ),
    legend: t("Growth.Seeds.legend", { legend: facesLegend() }),
    isRolled,
    hasSpiritSeeds,
    status: missingText(choices) || t("Growth.Seeds.allPlaced"),
    rows: BASIC_ATTRIBUTES.map((attribute) => {
      const rolled = faces.filter((face) => SEED_FACES[face - 1] === attribute).length;
      return {
        label: attributeLabel(attribute),
        forFocus: placed[attribute] - rolled,
        rolled,
        chosen: stepper(choices, "chosen", attribute),
        total: placed[attribute] + choices.chosen[attribute],
        spirit: hasSpiritSeeds && stepper(choices, "spiritSeeds", attribute),
      };
    }),
  };
}
