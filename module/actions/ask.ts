import { badArgument } from "../../src/arguments.ts";
import type { CheckKindName } from "../../src/checks/kinds/index.ts";
import { draftCheck } from "../../src/play/checking.ts";
import type { Setup } from "../../src/play/setup.ts";
import { extraFields, switchesIn, type Extras } from "../checks/extras.ts";
import { wordingOf } from "../checks/kinds/index.ts";
import type { CheckDialog } from "../checks/kinds/wording.ts";
import { previewOdds } from "../checks/odds-preview.ts";
import { charactersAmong, viewersOf } from "../checks/targets.ts";
import { t } from "../foundry/text.ts";
import { perform } from "../play/perform.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Values } from "../ui/form/field.ts";
import { liveGame } from "../world/game.ts";
import { asItNowLooks, knows, partyFor, refuseUnlessOwned, shownName, type Subject } from "../world/tokens/parties.ts";

/**
 * Why a check cannot be secret, if it cannot. A check that changes characters cannot be kept from their players. For
 * any other check, hidden rollers give no error, which would reveal them.
 */
export function secrecyProblem(setup: Setup, rollers: Subject[]): string | undefined {
  const { mode, opponent } = setup;
  if (wordingOf(setup).changesCharacters) return mode === "secret" ? t("Request.notSecret") : undefined;
  if (!opponent) return undefined;
  const told = viewersOf(draftCheck(liveGame, setup, rollers.map(partyFor)), game.user.id);
  const wouldTell = told.some((user) => !knows({ of: "identity", party: opponent }, user));
  return wouldTell ? t("Dialog.wouldTell", { name: shownName(opponent) }) : undefined;
}

/** Posts a check with a row for each roller. */
export async function startCheck(setup: Setup, rollers: Subject[], rollsAtOnce = false): PostedCard {
  // The opponent's token may have been disguised or hidden while a dialog was open.
  const opponent = setup.opponent && asItNowLooks(setup.opponent);
  return perform({
    type: "check",
    setup: { ...setup, opponent },
    rollers: charactersAmong(rollers, setup.kind).map(partyFor),
    rollsAtOnce,
  });
}

/** Shows a check's dialog, with its odds as they follow the answers, and posts the check. */
export async function askCheck<Answers extends Values>(dialog: CheckDialog<Answers>, boon?: number): PostedCard {
  refuseUnlessOwned(...dialog.rollers);
  const setupOf = (answers: Answers & Extras): Setup => {
    const setup = dialog.setup(answers);
    const declared = { ...setup.declared, boon: answers.boon ?? 0 };
    return {
      ...setup,
      declared,
      mode: answers.mode,
      // A secret roll is not charged as an action, because the roller's player would see the cost.
      action: answers.mode === "secret" ? undefined : setup.action,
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
    check: (typed) => dialog.check?.(typed) ?? secrecyProblem(setupOf(typed), rollers),
    preview: (typed) => previewOdds(setupOf(typed), rollers.map(partyFor)),
  });
  return answers ? startCheck(setupOf(answers), rollers) : undefined;
}

export async function askCheckOf(kind: CheckKindName, actor: Actor.Implementation): PostedCard {
  if (!(actor instanceof foundry.documents.Actor)) throw badArgument("actor", "an Actor", actor);
  refuseUnlessOwned(actor);
  return askCheck(wordingOf({ kind }).dialog(actor));
}
