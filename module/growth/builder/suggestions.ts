/** Each part of the builder says whether it is still the suggestion, and can be given back to it. */
import { pickKey } from "../../../src/builder/kit.ts";
import { blankPlan } from "../../../src/builder/plan.ts";
import { ordersTicked } from "../../../src/growth/orders.ts";
import { OUTFIT_PARTS, type OutfitPart } from "../../../src/library/outfit.ts";
import { isOneOf } from "../../../src/values.ts";
import { t } from "../../foundry/text.ts";
import type { Draft } from "./draft.ts";

export const PARTS = ["focus", "seeds", "scores", ...OUTFIT_PARTS] as const;
type Part = (typeof PARTS)[number];

function withoutPicks({ picked, orders }: Draft, part: OutfitPart): Partial<Draft> {
  const { [pickKey(part, ordersTicked(orders))]: _forgotten, ...others } = picked;
  return { picked: others, ...(part === "maneuver" && { levels: null, fromStart: [] }) };
}

/** The fields of a draft that leave one part to the suggestion. Dice are no choice, and stay. */
function suggestedFields(draft: Draft, part: Part): Partial<Draft> {
  if (isOneOf(part, OUTFIT_PARTS)) return withoutPicks(draft, part);
  if (part === "focus") return { primary: "", secondary: "" };
  if (part === "scores") return { raises: null };
  const ranks = Object.entries(draft.ranks).map(([rank, { faces }]) => [rank, { faces }] as const);
  return { favoured: blankPlan().favoured, ranks: Object.fromEntries(ranks) };
}

export const suggestAgain = (draft: Draft, part: Part): Draft => Object.assign(draft, suggestedFields(draft, part));

/** What templates/growth/mark.hbs draws. */
export const markOf = (draft: Draft, part: Part): object => ({
  part,
  isSuggested: JSON.stringify({ ...draft, ...suggestedFields(draft, part) }) === JSON.stringify(draft),
  label: t("Builder.suggestAgainFor", { part: t(`Builder.Part.${part}`) }),
});
