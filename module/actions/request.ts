/** The Host asks the selected tokens, or the party, for a check. */
import { CHECK_KIND_NAMES } from "../../src/checks/kinds/index.ts";
import { selectedTokens } from "../foundry/documents.ts";
import { Refusal, t } from "../foundry/text.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import { namesOf, type Subject } from "../world/tokens/parties.ts";
import { askCheck } from "./ask.ts";
import { choiceOf } from "../checks/kinds/choice.ts";
import { wordingOf } from "../checks/kinds/index.ts";
import { resistRequest } from "../checks/kinds/resist-request.ts";
import type { CheckDialog } from "../checks/kinds/wording.ts";
import { charactersAmong } from "../checks/targets.ts";

function asked(): Subject[] {
  if (!selectedTokens().length) throw new Refusal("noSelection");
  return charactersAmong(selectedTokens());
}

/**
 * A target may be left over from an earlier action, so the label of each kind of check names the target it would use.
 */
const labelOf = ({ title, target }: CheckDialog): string =>
  target ? t("Log.against", { title, name: target.name }) : title;

export async function requestCheckOf(rollers: Subject[]): PostedCard {
  const dialogs = new Map<string, CheckDialog>();
  for (const kind of CHECK_KIND_NAMES) {
    const dialog = wordingOf({ kind }).request(rollers);
    if (dialog) dialogs.set(kind, dialog);
  }
  const options = Array.from(dialogs, ([kind, dialog]) => ({ value: kind, label: labelOf(dialog) }));
  return askCheck({
    rollers,
    isRequest: true,
    canBeSecret: true,
    title: t("Request.anyTitle"),
    intro: t("Request.intro", { names: namesOf(rollers) }),
    submit: t("Dialog.post"),
    ...choiceOf({ name: "kind", label: t("Request.kind"), value: "resist", options }, dialogs),
  });
}

export const requestCheck = async (): PostedCard => requestCheckOf(asked());

export const requestResist = async (): PostedCard =>
  askCheck({ ...resistRequest(asked()), title: t("Request.title"), isRequest: true });
