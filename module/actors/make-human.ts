/** Makes a human from one short form. */
import { SOCIAL_SCORES } from "../../src/character/attributes.ts";
import { LIMITS } from "../../src/limits.ts";
import { recordOf } from "../../src/values.ts";
import { countField } from "../checks/fields.ts";
import { t } from "../foundry/text.ts";
import { createDocuments } from "../foundry/writes.ts";
import { askForm } from "../ui/form/dialog.ts";
import { openSheetOf } from "../ui/windows/windows.ts";
import { attributeLabel } from "../ui/wording/describe.ts";

type Answers = { name: string; qualities: string } & Record<(typeof SOCIAL_SCORES)[number], number | null>;

export async function askHuman(): Promise<Actor.Implementation | undefined> {
  const answers = await askForm<Answers>({
    title: t("Human.make"),
    intro: t("Human.intro"),
    submit: t("Human.submit"),
    fields: [
      { name: "name", label: t("Sheet.name") },
      { name: "qualities", label: t("Human.qualities"), blank: "", placeholder: t("Human.qualitiesExample") },
      ...SOCIAL_SCORES.map((score) => countField(score, attributeLabel(score), LIMITS.score)),
    ],
  });
  if (!answers) return undefined;
  const { name, qualities } = answers;
  const interaction = recordOf(SOCIAL_SCORES, (score) => answers[score] ?? 0);
  const [human] = await createDocuments("Actor", [{ type: "human", name, system: { qualities, interaction } }]);
  await openSheetOf(human);
  return human;
}
