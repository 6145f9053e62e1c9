/** A Strike, an Attribute Check, a Social roll and Perception are each made against one character. */
import type { Party } from "../../../src/character/party.ts";
import { targetedTokens } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { characterOf, fighterOf } from "../../world/characters/model.ts";
import { actorUuidOf, namesOf, partyFor, type Subject } from "../../world/tokens/parties.ts";
import { choiceOf } from "./choice.ts";
import type { CheckDialog } from "./wording.ts";

/** The targeted characters, each once, apart from the rollers. */
function targetsOf(rollers: Subject[], takesHumans: boolean): Party[] {
  const rolling = rollers.map(actorUuidOf);
  const takingPart = takesHumans ? characterOf : fighterOf;
  const tokens = targetedTokens().filter((token) => takingPart(token.actor) && !rolling.includes(actorUuidOf(token)));
  return [...new Map(tokens.map((token) => [actorUuidOf(token), partyFor(token)])).values()];
}

/** The dialog against the targeted character; nothing if there is none. With several, it asks which. */
export function againstTarget(
  rollers: Subject[],
  dialogAgainst: (opponent: Party) => CheckDialog,
  { takesHumans = false } = {},
): CheckDialog | undefined {
  const targets = targetsOf(rollers, takesHumans);
  const dialogs = new Map(targets.map((target) => [target.actor, dialogAgainst(target)]));
  const [first] = dialogs.values();
  if (!first || targets.length === 1) return first;
  const list = {
    name: "opponent",
    label: t("Dialog.opponent"),
    hint: t("Dialog.opponentHint"),
    value: "",
    options: [
      { value: "", label: t("Dialog.choose") },
      ...targets.map(({ actor, name }) => ({ value: actor, label: name })),
    ],
  };
  const intro = t("Request.intro", { names: namesOf(rollers) });
  return { ...first, intro, target: null, ...choiceOf(list, dialogs) };
}
