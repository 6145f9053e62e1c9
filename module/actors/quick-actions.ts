import { WEARABLE_ATTRIBUTES, type ScoreKey } from "../../src/character/attributes.ts";
import { changeCurrent, currentValue } from "../../src/character/current.ts";
import { shift, type Tally } from "../../src/character/ledger.ts";
import { scoreKey, scoreOf } from "../../src/character/scores.ts";
import { LIMITS } from "../../src/limits.ts";
import { notify, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { attributeLabel } from "../ui/describe.ts";
import { askForm } from "../ui/form/dialog.ts";
import { characterOf, type CharacterSystem } from "../world/characters.ts";

/** Those that take Wear come first. */
function scoresOf(character: CharacterSystem): ScoreKey[] {
  const wearable = WEARABLE_ATTRIBUTES.map((attribute) => scoreKey(character, attribute));
  return [...new Set([...wearable, ...character.scores])];
}

function ask<Key extends Tally>(
  kind: "restore" | "increase",
  name: string,
  choices: Key[],
  amount: number,
): Promise<{ attribute: Key; amount: number } | null> {
  return askForm({
    title: t(`Quick.${kind}`),
    intro: t(`Quick.${kind}Intro`, { name }),
    fields: [
      {
        name: "attribute",
        label: t("Quick.attribute"),
        options: choices.map((value) => ({ value, label: attributeLabel(value) })),
      },
      {
        name: "amount",
        label: t("Quick.amount"),
        value: amount || null,
        limit: ({ attribute }) => (attribute === "exertion" ? LIMITS.amount : LIMITS.attribute),
      },
    ],
    submit: t(`Quick.${kind}`),
  });
}

export function tellNothingToRestore({ parent }: CharacterSystem, tally: Tally): void {
  const words = { name: parent.name, attribute: attributeLabel(tally) };
  notify("info", t(tally === "exertion" ? "Quick.noExertion" : "Quick.noWear", words));
}

/** Removes Wear or Exertion, and so stops at Natural. */
async function restore(character: CharacterSystem, tally: Tally, amount: number): Promise<void> {
  let isWhole = false;
  await character.change((now) => {
    const draft = structuredClone(now);
    isWhole = !shift(draft, tally, -amount);
    return isWhole ? now : draft;
  });
  if (isWhole && amount) tellNothingToRestore(character, tally);
}

/** A signed number, typed in a Current value. */
export const wearOrRestore = (character: CharacterSystem, key: ScoreKey, by: number): Promise<void> =>
  by > 0 ? restore(character, key, by) : character.change((now) => changeCurrent(now, key, by));

export async function askRestore(character: CharacterSystem): Promise<void> {
  const choices: Tally[] = [...scoresOf(character), "exertion"];
  const answers = await ask("restore", character.parent.name, choices, currentValue(character, "fortitude"));
  if (!answers) return;
  await restore(character, answers.attribute, answers.amount);
}

export async function askIncrease(character: CharacterSystem): Promise<void> {
  const actor = character.parent;
  const answers = await ask("increase", actor.name, scoresOf(character), 0);
  // The model may have been replaced while the dialog was open.
  const now = characterOf(actor);
  if (!answers || !now) return;
  const increase = Math.min(scoreOf(now._source, answers.attribute).increase + answers.amount, LIMITS.attribute.max);
  await updateSystem(now, { attributes: { [answers.attribute]: { increase } } });
}
