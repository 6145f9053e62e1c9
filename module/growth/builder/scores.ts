/** The Social and Perception scores that the character's Social Points have raised. */
import { INTERACTION_SCORES } from "../../../src/character/attributes.ts";
import { LIMITS } from "../../../src/limits.ts";
import { t } from "../../foundry/text.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import type { Draft, DraftOutline } from "./draft.ts";
import { markOf } from "./suggestions.ts";

export function scoresView(draft: Draft, { start, raises, points }: DraftOutline, form: SheetForm): object | undefined {
  if (!points.socialPoints.earned) return undefined;
  return {
    mark: markOf(draft, "scores"),
    spent: t("Builder.spent", points.socialPoints),
    fields: INTERACTION_SCORES.map((score) => {
      const min = start.figures[`interaction.${score}`];
      const limit = { ...LIMITS.score, min };
      const field = { name: score, label: attributeLabel(score), value: min + raises[score], limit, isSigned: true };
      return form.custom(field, (typed) => {
        draft.raises = { ...raises, [score]: typed - min };
      });
    }),
  };
}
