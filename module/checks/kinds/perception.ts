import type { BandOf } from "../../../src/checks/kinds/index.ts";
import type { Action } from "../../../src/war/actions.ts";
import { t } from "../../foundry/text.ts";
import { namesOf, type Subject } from "../../world/parties.ts";
import { countField, difficultyField, soleTargetOf } from "../fields.ts";
import { nameOf } from "../names.ts";
import { bareSetup } from "../setup.ts";
import { scoreView, type CheckDialog, type CheckWording } from "./wording.ts";

type Answers = { bonus: number | null; difficulty: number | null; mode?: string };

/** To notice the one targeted character, or something that has no sheet. What the Host asks for is no action. */
function dialog(rollers: Subject[], action?: Action): CheckDialog<Answers> {
  const opponent = soleTargetOf(rollers);
  const words = { names: namesOf(rollers), name: opponent?.name ?? "" };
  return {
    rollers,
    title: t("Perception.title"),
    intro: t(opponent ? "Perception.intro" : "Perception.introAlone", words),
    submit: t("Dialog.post"),
    target: opponent,
    canBeSecret: true,
    check: ({ mode }) => (opponent?.hidden && mode !== "secret" ? t("Perception.wouldTell", words) : undefined),
    fields: [difficultyField(), countField("bonus", t("Dialog.bonus"))],
    setup: ({ bonus, difficulty, mode }) => ({
      ...bareSetup("perception", t("Perception.title")),
      opponent,
      action: mode === "secret" ? undefined : action,
      declared: { bonus: bonus ?? 0, difficulty: difficulty ?? 0 },
    }),
  };
}

export const PERCEPTION_WORDING: CheckWording<BandOf<"perception">> = {
  changesCharacters: false,
  dialog: (actor) => dialog([actor], { kind: "perception" }),
  request: (rollers) => dialog(rollers),
  bandText: (band) => t(`Perception.Band.${band}`),
  correctionLabel: (side) => t(`Perception.${side}`),

  byline(live) {
    const { opponent, mode } = live.check;
    const phrases = opponent ? [t("Perception.of", { name: nameOf(live, opponent) })] : [];
    return mode === "secret" ? [...phrases, t("Perception.inSecret")] : phrases;
  },

  factors: (_check, terms, known) => ({
    own: scoreView(t("Perception.own"), terms.own, known.roller),
    opposing: scoreView(t("Perception.opposing"), terms.opposing, known.opposing),
  }),
};
