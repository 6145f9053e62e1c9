/** The Seeds of each Rank, in a list in which one Rank at a time is open to change. */
import { planRank, type Favoured } from "../../../src/builder/plan.ts";
import type { PlannedRank } from "../../../src/builder/seeds.ts";
import { BASIC_ATTRIBUTES } from "../../../src/character/attributes.ts";
import { summed } from "../../../src/growth/orders.ts";
import { seedsChosen } from "../../../src/growth/ranks.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf } from "../../ui/form/field.ts";
import type { FieldView } from "../../ui/form/form.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { seedsView } from "../choices.ts";
import { maySprout, type Draft, type DraftOutline } from "./draft.ts";
import { markOf } from "./suggestions.ts";

export const rankNameIn = ({ side }: Draft, rank: number): string => `${t(`Growth.Rank.${side}`)} ${rank}`;

function favouredField(draft: Draft, form: SheetForm): FieldView {
  const options = [...optionsOf(["evenly", "focus"], "Builder.Favoured"), ...optionsOf(BASIC_ATTRIBUTES, "Attribute")];
  const field = { name: "favoured", label: t("Builder.favoured"), value: draft.favoured, options };
  return form.custom<Favoured>(field, (favoured) => (draft.favoured = favoured));
}

function rankRow(draft: Draft, planned: PlannedRank, form: SheetForm, isOpen: boolean): object {
  const { rank, spiritSeeds } = planned;
  const words = { rank: rankNameIn(draft, rank) };
  const seeds = seedsChosen(planned);
  const sprouts = { name: `sprouts.${rank}`, label: t("Builder.sproutsAt", words), value: planned.sprouts };
  return {
    rank,
    name: words.rank,
    label: t("Builder.seedsAt", words),
    counts: BASIC_ATTRIBUTES.map((attribute) => ({ seeds: seeds[attribute], spirit: spiritSeeds[attribute] })),
    sprouts: form.custom({ ...sprouts, disabled: !maySprout(draft, rank) }, (isOn) =>
      planRank(draft, rank, { sprouts: isOn }),
    ),
    editor: isOpen && seedsView(planned, form, (faces) => planRank(draft, rank, { faces })),
  };
}

export const ranksView = (
  draft: Draft,
  { ranks, multipliers }: DraftOutline,
  form: SheetForm,
  openRank?: number,
): object => ({
  mark: markOf(draft, "seeds"),
  favoured: favouredField(draft, form),
  lacksMultipliers: !multipliers && ranks.some(({ sprouts }) => sprouts),
  attributes: BASIC_ATTRIBUTES.map(attributeLabel),
  rows: ranks.map((planned) => rankRow(draft, planned, form, planned.rank === openRank)),
  hasSpiritSeeds: ranks.some(({ spiritSeeds }) => summed(spiritSeeds) > 0),
});
