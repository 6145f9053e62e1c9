import type { Party } from "../../../src/character/party.ts";
import { isSpent, type ReceiptId } from "../../../src/character/receipt.ts";
import { LIMITS } from "../../../src/limits.ts";
import { recordOf } from "../../../src/values.ts";
import { FULL_RECOVERY, RECOVERABLE, type Recovery } from "../../../src/war/recovery.ts";
import { countField } from "../../checks/fields.ts";
import { Refusal, t } from "../../foundry/text.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { askForm } from "../../ui/form/dialog.ts";
import type { Field, Values } from "../../ui/form/field.ts";
import { doAll } from "../../world/duty.ts";
import { cardId } from "../../world/cards/serials.ts";
import { membersOnly } from "../../world/party.ts";
import { characterFor } from "../../world/tokens/parties.ts";
import { summaryOf, type Summary } from "./model.ts";

type Message = ChatMessage.Implementation;

/** A card recovers each character once. */
export const yetToRecover = (message: Message): Summary["fighters"] =>
  summaryOf(message).fighters.filter(({ party }) => {
    const character = characterFor(party);
    return character !== undefined && !isSpent(character, cardId(message));
  });

/** The fields that say how much is recovered. They are shown only while `when` holds. */
export const recoveryFields = (when: NonNullable<Field["when"]> = () => true): Field[] => [
  { name: "fully", label: t("Summary.fully"), hint: t("Summary.fullyHint"), value: false, when },
  ...RECOVERABLE.map((name) => ({
    ...countField(name, attributeLabel(name), LIMITS.amount),
    when: (values: Values) => when(values) && !values.fully,
  })),
];

/** Reads what was typed in `recoveryFields`. Null if nothing is recovered. */
export function recoveryIn(values: Values): Recovery | null {
  if (values.fully) return { ...FULL_RECOVERY };
  return RECOVERABLE.some((name) => values[name]) ? recordOf(RECOVERABLE, (name) => Number(values[name] ?? 0)) : null;
}

/** Asks the Host who recovers and by how much, and gives that. The party's members start ticked. */
export async function askToRecover(title: string, parties: Party[], receiptId: () => ReceiptId): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const members = membersOnly(parties.flatMap((party) => characterFor(party) ?? [])).map(({ parent }) => parent.uuid);
  const isChosen = (values: Values, at: number): boolean => values[`fighter${at}`] === true;
  const answers = await askForm<Values>({
    title,
    intro: t("Summary.recoverIntro"),
    submit: t("Summary.recoverSubmit"),
    fields: [
      ...recoveryFields(),
      ...parties.map((party, at) => ({
        name: `fighter${at}`,
        label: party.name,
        value: members.includes(party.actor),
      })),
    ],
    check(values) {
      if (!recoveryIn(values)) return t("Summary.needsAmount");
      return parties.some((_, at) => isChosen(values, at)) ? undefined : t("Summary.needsCharacter");
    },
  });
  const amounts = answers && recoveryIn(answers);
  if (!amounts) return;
  const chosen = parties.filter((_, at) => isChosen(answers, at)).flatMap((party) => characterFor(party) ?? []);
  const id = receiptId();
  await doAll(chosen.map((character) => () => character.change({ type: "recover", id, amounts })));
}

export function askRecovery(message: Message): Promise<void> {
  const parties = yetToRecover(message).map(({ party }) => party);
  return askToRecover(t("Summary.recoverTitle"), parties, () => cardId(message));
}

export async function undoRecovery(message: Message, at: number): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const character = characterFor(summaryOf(message).fighters[at]?.party ?? null);
  await character?.change({ type: "undo", key: cardId(message).key });
}
