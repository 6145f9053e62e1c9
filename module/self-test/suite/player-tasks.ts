/**
 * The player's side of the probes. The Host does all the waiting: a browser slows the timers of a tab in the
 * background, and the relay gives up on a slow answer.
 */
import type { Answer } from "../../foundry/relay.ts";
import type { Toolkit } from "../toolkit.ts";
import { press, scratchActor, sing } from "./hands.ts";
import { SCRATCH_NAME, scratchFlags } from "./marking.ts";
import { rewriteOwnFlag } from "./own-flag.ts";
import { heardOfOwnSetting, watchOwnSetting } from "./own-setting.ts";
import { call, create, embed, read, update } from "./untyped.ts";
import { ensure, Failure, messageOf } from "./verdicts.ts";

const rejects = (write: Promise<unknown>): Promise<boolean> =>
  write.then(
    () => false,
    () => true,
  );

async function whisperToSelf(_toolkit: Toolkit, { withRoll }: { withRoll: boolean }): Promise<string> {
  const rolls = withRoll ? [await new foundry.dice.Roll("1d6").evaluate({ allowInteractive: false })] : [];
  const data = { content: SCRATCH_NAME, whisper: [game.user.id], rolls, flags: scratchFlags() };
  const message = await create("ChatMessage", data);
  ensure(message?.id, "The player could not whisper.");
  return message.id;
}

/** Gives the packs that cannot be read, leaving out any whose ownership the Host has changed. */
async function unreadablePacks(): Promise<string[]> {
  const packs = game.packs.filter(({ collection }) => collection.startsWith(`${game.system.id}.`));
  ensure(packs.length, "The player has none of the system's compendia.");
  const unreadable = packs.map(async (pack) => {
    if (read(pack.config, "ownership")) return [];
    const [first] = pack.index.contents;
    const document = first && (await pack.getDocument(first._id));
    return pack.visible && document ? [] : [pack.collection];
  });
  return (await Promise.all(unreadable)).flat();
}

/** Tries what only a GM should manage, unless this world grants it. Gives what went through. */
async function overstep(toolkit: Toolkit, ids: { actor: string; scene: string }): Promise<string[]> {
  const actor = scratchActor(toolkit, ids.actor);
  const scene = game.scenes.get(ids.scene);
  ensure(scene && toolkit.isScratch(scene), "The scratch scene is not on this client.");
  const data = (more: object): object => ({ name: SCRATCH_NAME, flags: scratchFlags(), ...more });
  const everyone = CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  const tries: Record<string, () => Promise<unknown>> = {
    "create an Actor": async () => !game.user.can("ACTOR_CREATE") && create("Actor", data({ type: "elohim" })),
    "create an Item": async () => !game.user.can("ITEM_CREATE") && create("Item", data({ type: "song" })),
    "create a token": async () =>
      !game.user.can("TOKEN_CREATE") && (await embed(scene, "Token", data({ actorId: actor.id }))).length,
    "change ownership": async () => {
      await update(actor, { ownership: { default: everyone } });
      return actor.ownership.default === everyone;
    },
  };
  const managed = Object.entries(tries).map(async ([deed, make]) => ((await make().catch(() => false)) ? [deed] : []));
  return (await Promise.all(managed)).flat();
}

export const TASKS = {
  hasArrived: (_toolkit: Toolkit, { uuid }: { uuid: string }) => Boolean(foundry.utils.fromUuidSync(uuid)),
  sender: (_toolkit: Toolkit, _details: object, senderId: string) => senderId,
  rename: (toolkit: Toolkit, { actor }: { actor: string }) =>
    rejects(update(scratchActor(toolkit, actor), { name: `${SCRATCH_NAME}, renamed` })),
  rewriteOwnFlag,
  watchOwnSetting,
  heardOfOwnSetting,
  whisperToSelf,
  unreadablePacks,
  overstep,
  sing,
  press,
};

/** What a task gave, or why it gave nothing. An `error` is in Foundry's words, and may hold names. */
export type Outcome<Value> = { gave: Value } | { failure: string } | { error: string };

let announcedRun: unknown;

/** The caller has checked that the sender is a GM. */
export async function carryOutTask(toolkit: Toolkit, request: unknown, senderId: string): Promise<Answer> {
  const [task, runId] = [read(request, "task"), read(request, "runId")];
  if (typeof task !== "string" || !Object.hasOwn(TASKS, task)) return { refused: "malformed" };
  if (runId !== announcedRun) ui.notifications.info(toolkit.t("SelfTest.playerNotice"));
  announcedRun = runId;
  try {
    return { value: { gave: (await call(TASKS, task, toolkit, read(request, "details"), senderId)) ?? null } };
  } catch (error) {
    return { value: error instanceof Failure ? { failure: error.message } : { error: messageOf(error) } };
  }
}
