import type { Mode } from "../../src/checks/check.ts";
import type { CheckKindName } from "../../src/checks/kinds/index.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Values } from "../ui/form/field.ts";
import { modeField } from "./fields.ts";
import { wordingOf } from "./kinds/index.ts";
import type { CheckDialog } from "./kinds/wording.ts";
import { previewOdds } from "./odds-preview.ts";
import { postCheck } from "./post.ts";
import type { Setup } from "./setup.ts";

/** Shows a check's dialog, with its odds as they follow the answers, and posts the check. */
export async function askCheck<Answers extends Values>(dialog: CheckDialog<Answers>): PostedCard {
  const setupOf = (answers: Answers & { mode: Mode }): Setup => ({ ...dialog.setup(answers), mode: answers.mode });
  const answers = await askForm<Answers & { mode: Mode }>({
    ...dialog,
    fields: [...dialog.fields, modeField()],
    preview: (typed) => previewOdds(setupOf(typed), dialog.rollers),
  });
  return answers ? postCheck(setupOf(answers), dialog.rollers) : undefined;
}

export const askCheckOf = async (kind: CheckKindName, actor: Actor.Implementation): PostedCard =>
  askCheck(wordingOf({ kind }).dialog(actor));

export const askStrike = (actor: Actor.Implementation): PostedCard => askCheckOf("strike", actor);

export const askAttributeCheck = (actor: Actor.Implementation): PostedCard => askCheckOf("attribute", actor);
