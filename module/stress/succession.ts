/** The GM gives a player another scoundrel in place of one who is gone, once. If that one returns, so does the player. */
import { isOutOfPlay } from "../../src/stress/scoundrel.ts";
import { fixedId } from "../foundry/ids.ts";
import { createMissing } from "../foundry/repeatable.ts";
import { enqueue } from "../foundry/serving.ts";
import { activeHost } from "../foundry/socket.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { createDocuments, updateSystem } from "../foundry/writes.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { SelectOption } from "../ui/form/field.ts";
import { forEachActor } from "../world/duty.ts";
import { permits } from "../world/tokens/parties.ts";
import { SCOUNDREL, scoundrelIn, scoundrelOf, type ConsequenceFacts, type ScoundrelModel } from "./models.ts";

const NEW = "new";

type Answers = { player: string; heir: string; name: string };

const optionOf = ({ id, name }: { id: string | null; name: string }): SelectOption => ({
  value: id ?? "",
  label: name,
});

/** Whether a scoundrel is in play, and is no user's assigned character. */
function isFree(actor: Actor.Implementation): boolean {
  const scoundrel = scoundrelOf(actor);
  const isTaken = game.users.some(({ isGM, character }) => !isGM && character?.id === actor.id);
  return scoundrel !== undefined && !isOutOfPlay(scoundrel) && !isTaken;
}

function askHeir({ roller }: ConsequenceFacts): Promise<Answers | null> {
  const players = game.users.filter(({ isGM }) => !isGM);
  return askForm<Answers>({
    title: t("Action.handOver"),
    submit: t("Dialog.save"),
    glossary: "scoundrel",
    fields: [
      {
        name: "player",
        label: t("Stress.player"),
        value: players.find((user) => permits(user, roller, "OWNER"))?.id,
        options: players.map(optionOf),
      },
      {
        name: "heir",
        label: t("Stress.heir"),
        options: [{ value: NEW, label: t("Stress.newcomer") }, ...game.actors.filter(isFree).map(optionOf)],
      },
      { name: "name", label: t("Stress.name"), when: ({ heir }) => heir === NEW },
    ],
    check({ player, heir }) {
      const actor = game.actors.get(heir);
      const owns = ({ id }: User.Implementation): boolean =>
        actor?.ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
      const other = players.find((user) => user.id !== player && owns(user));
      return other && actor && t("Stress.taken", { name: actor.name, player: other.name });
    },
  });
}

/** The heir's id follows from its name, so a second try finds the heir that the first one made. */
async function newHeir({ parent: gone }: ScoundrelModel, name: string): Promise<Actor.Implementation | undefined> {
  const _id = fixedId("", `heir of ${gone.id} ${name}`);
  await createMissing(
    [{ _id, name, type: SCOUNDREL }],
    (id) => game.actors.has(id),
    (missing) => createDocuments("Actor", missing, { keepId: true }),
  );
  return game.actors.get(_id);
}

async function succeed(facts: ConsequenceFacts, answers: Answers): Promise<void> {
  const gone = scoundrelIn(facts);
  const player = game.users.get(answers.player);
  const chosen = game.actors.get(answers.heir);
  const isHeirFree = answers.heir === NEW || (chosen && isFree(chosen));
  if (!gone || !player) throw new Refusal("gone");
  if (gone.succession || !isOutOfPlay(gone) || !isHeirFree) throw new Refusal("stale");
  const heir = chosen ?? (await newHeir(gone, answers.name));
  if (!heir) return;
  await heir.update({ ownership: { [answers.player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  // The player's former character is saved first, as nothing else would remember it.
  const former = player.character?.id ?? "";
  await updateSystem(gone, { succession: { player: answers.player, heir: heir.id ?? "", former } });
  try {
    await player.update({ character: heir.id });
  } catch (error) {
    await updateSystem(gone, { succession: null });
    throw error;
  }
  notify("info", t("Stress.handed", { player: player.name, name: heir.name }));
}

export async function handOver(facts: ConsequenceFacts): Promise<void> {
  const gone = scoundrelIn(facts)?.parent;
  if (!gone) throw new Refusal("gone");
  const answers = await askHeir(facts);
  if (answers) await enqueue(gone, () => succeed(facts, answers));
}

export function successionTold(gone?: ScoundrelModel): string[] {
  const player = game.users.get(gone?.succession?.player ?? "");
  const heir = game.actors.get(gone?.succession?.heir ?? "");
  return player && heir ? [t("Stress.handed", { player: player.name, name: heir.name })] : [];
}

function hasReturned(actor: Actor.Implementation): boolean {
  const scoundrel = scoundrelOf(actor);
  return scoundrel !== undefined && scoundrel.succession !== null && !isOutOfPlay(scoundrel);
}

/** The heir stays in the world, and stays the player's. */
async function handBack(actor: Actor.Implementation): Promise<void> {
  const scoundrel = scoundrelOf(actor);
  if (!scoundrel?.succession || !hasReturned(actor)) return;
  const player = game.users.get(scoundrel.succession.player);
  if (player?.character?.id === scoundrel.succession.heir) {
    const former = game.actors.get(scoundrel.succession.former);
    await player.update({ character: former?.id ?? null });
    const words = { player: player.name, name: actor.name, former: former?.name ?? "" };
    notify("info", t(former ? "Stress.handedBack" : "Stress.handedBackToNone", words));
  }
  await updateSystem(scoundrel, { succession: null });
}

export const dueHandBacks = forEachActor({
  isDue: (actor) => activeHost() === game.user.id && !actor.isToken && hasReturned(actor),
  mend: (actor) => enqueue(actor, () => handBack(actor)),
});
