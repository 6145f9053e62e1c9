import { badArgument } from "../../src/arguments.ts";
import type { CheckKindName } from "../../src/checks/kinds/index.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Values } from "../ui/form/field.ts";
import { extraFields, switchesIn, type Extras } from "./extras.ts";
import { wordingOf } from "./kinds/index.ts";
import type { CheckDialog } from "./kinds/wording.ts";
import { previewOdds } from "./odds-preview.ts";
import { postCheck } from "./post.ts";
import type { Setup } from "./setup.ts";

/** Shows a check's dialog, with its odds as they follow the answers, and posts the check. */
export async function askCheck<Answers extends Values>(dialog: CheckDialog<Answers>, boon?: number): PostedCard {
  const setupOf = (answers: Answers & Extras): Setup => {
    const setup = dialog.setup(answers);
    const declared = { ...setup.declared, boon: answers.boon ?? 0 };
    return {
      ...setup,
      declared,
      mode: answers.mode,
      switches: [...(setup.switches ?? []), ...switchesIn(answers, "roller")],
    };
  };
  const { rollers, canBeSecret, isRequest } = dialog;
  const answers = await askForm<Answers & Extras>({
    ...dialog,
    fields: [
      ...dialog.fields,
      ...extraFields({ acting: rollers, side: "roller", setup: setupOf, boon, canBeSecret, isRequest }),
    ],
    preview: (typed) => previewOdds(setupOf(typed), rollers),
  });
  return answers ? postCheck(setupOf(answers), rollers, { pay: async () => dialog.prepare?.(answers) }) : undefined;
}

export async function askCheckOf(kind: CheckKindName, actor: Actor.Implementation): PostedCard {
  if (!(actor instanceof foundry.documents.Actor)) throw badArgument("actor", "an Actor", actor);
  return askCheck(wordingOf({ kind }).dialog(actor));
}

export const askStrike = (actor: Actor.Implementation): PostedCard => askCheckOf("strike", actor);

export const askAttributeCheck = (actor: Actor.Implementation): PostedCard => askCheckOf("attribute", actor);
