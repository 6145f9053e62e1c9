/** The Host's changes to who is in the party. */
import { fieldsOf } from "../../src/values.ts";
import { findActor } from "../foundry/documents.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { askForm } from "../ui/form/dialog.ts";
import { candidatesForParty, MEMBERSHIP, partyMembers } from "../world/party.ts";

export async function addMember(uuid: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const actor = findActor(uuid);
  // An unlinked token stands for its base Actor, whose id it shares.
  const member = actor && !actor.pack && candidatesForParty().find(({ parent }) => parent.id === actor.id);
  if (member) await MEMBERSHIP.change({ type: "add", actor: member.parent.uuid });
  else notify("warn", t("Party.unfit"));
}

export const removeMember = (uuid: string): Promise<void> => MEMBERSHIP.change({ type: "remove", actor: uuid });

export async function askForMember(): Promise<void> {
  const members = partyMembers();
  const options = candidatesForParty()
    .filter((character) => !members.includes(character))
    .map(({ parent }) => ({ value: parent.uuid, label: parent.name }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  if (!options[0]) return notify("info", t("Party.nobodyToAdd"));
  const answers = await askForm<{ actor: string }>({
    title: t("Party.addTitle"),
    intro: t("Party.addIntro"),
    submit: t("Party.addSubmit"),
    fields: [{ name: "actor", label: t("Party.character"), value: options[0].value, options }],
  });
  if (answers) await addMember(answers.actor);
}

export function droppedActor({ dataTransfer }: DragEvent): string | undefined {
  try {
    const { type, uuid } = fieldsOf(JSON.parse(dataTransfer?.getData("text/plain") ?? ""));
    return type === "Actor" && typeof uuid === "string" ? uuid : undefined;
  } catch {
    // Plain text can be dragged too.
    return undefined;
  }
}
