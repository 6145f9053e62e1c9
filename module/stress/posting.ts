import type { Mode } from "../../src/checks/check.ts";
import { severityLimit, stated, STATED_KINDS, type Consequence, type Statement } from "../../src/stress/consequence.ts";
import { isOutOfPlay, RATINGS, type Rating } from "../../src/stress/scoundrel.ts";
import { modeField } from "../checks/fields.ts";
import { Refusal, t } from "../foundry/text.ts";
import { postCard } from "../ui/cards/message.ts";
import { askForm } from "../ui/form/dialog.ts";
import { optionsOf, type Field } from "../ui/form/field.ts";
import { partyFor, refuseUnlessOwned } from "../world/tokens/parties.ts";
import { audienceOf } from "./as-message.ts";
import { CONSEQUENCE_CARD, type ScoundrelModel } from "./models.ts";
import { askBonus } from "./rolling.ts";
import { StressRoll } from "./stress-roll.ts";
import { landAfterDice } from "./writer.ts";

export const reductionField = (kind?: string, value = 1): Field => ({
  name: "reduction",
  label: t("Stress.reduction"),
  hint: t("Stress.reductionHint"),
  value,
  limit: (values) => severityLimit(kind ?? values.kind),
});

type Stated = Pick<Statement, keyof Statement> & { mode: Mode };

export const askStatement = (more: Field[] = []): Promise<Stated | null> =>
  askForm<Stated>({
    title: t("Stress.state"),
    submit: t("Stress.state"),
    glossary: "scoundrel",
    fields: [
      { name: "kind", label: t("Stress.kind"), value: "harm", options: optionsOf(STATED_KINDS, "Stress.Kind") },
      { name: "name", label: t("Stress.name") },
      { name: "severity", label: t("Stress.severity"), value: 1, limit: ({ kind }) => severityLimit(kind) },
      { name: "rating", label: t("Dialog.resistWith"), value: "prowess", options: optionsOf(RATINGS, "Stress") },
      reductionField(),
      ...more,
    ],
  });

function post({ parent }: ScoundrelModel, mode: Mode, consequence: Consequence): ReturnType<typeof postCard> {
  const facts = { roller: partyFor(parent), mode, consequences: [consequence] };
  const caption = {
    speaker: facts.roller,
    text: t(consequence.kind === "roll" ? "Log.resistanceRoll" : "Log.consequence"),
  };
  return postCard({
    type: CONSEQUENCE_CARD,
    system: facts,
    caption,
    whisper: audienceOf(facts, mode, game.user.id),
  });
}

export async function stateConsequence(scoundrel: ScoundrelModel): Promise<void> {
  refuseUnlessOwned(scoundrel.parent);
  const said = await askStatement([modeField()]);
  if (said) await post(scoundrel, said.mode, stated(said));
}

/** A Resistance Roll with no card from the GM. Its Stress lands at once. */
export async function rollResistance(scoundrel: ScoundrelModel, rating: Rating): ReturnType<typeof postCard> {
  refuseUnlessOwned(scoundrel.parent);
  if (isOutOfPlay(scoundrel)) throw new Refusal("outOfPlay");
  const answers = await askBonus(scoundrel, rating, [modeField()]);
  if (!answers) return undefined;
  const roll = StressRoll.forPool(scoundrel.ratings[rating] + answers.bonus);
  await roll.evaluate({ allowInteractive: answers.mode !== "blind" });
  const bare = stated({ kind: "roll", name: "", severity: 1, rating, reduction: 1 });
  const message = await post(scoundrel, answers.mode, { ...bare, pool: roll.pool, dice: roll.faces, accepted: true });
  if (message) await landAfterDice(message);
  return message;
}
