/** How documents are cleaned, saved and announced. */
import { SCRATCH_NAME } from "../marking.ts";
import { rewriteOwnFlag } from "../own-flag.ts";
import { addTo, makeCombat, makeElohim, makeScene, makeUntouchedElohim, placeToken, songData } from "../scratch.ts";
import type { Probe } from "../trial.ts";
import { intercept, read, update } from "../untyped.ts";
import { ensure, ensureSame } from "../verdicts.ts";

const fields: Probe = async (trial) => {
  const system = { tier: 1.6, range: -5, family: "  padded  ", cycles: null };
  const song = await trial.create("Item", { type: "song", system });
  ensureSame("A whole number given as 1.6", read(song, "system.tier"), 2);
  ensureSame("A range given as -5", read(song, "system.range"), 0);
  ensureSame("A text with spaces around it", read(song, "system.family"), "padded");
  ensureSame("A number given as null", read(song, "system.cycles"), 1);
  return "Numbers are rounded and clamped, text is trimmed, and null becomes the default.";
};

const invalidUpdate: Probe = async (trial) => {
  const actor = await makeElohim(trial, { side: "holy" });
  let isReported = false;
  trial.afterwards(
    intercept(ui.notifications, "error", (show, args) => {
      isReported = true;
      return show(...args);
    }),
  );
  const outcome = await update(actor, { system: { side: "made wrong by the self-test" } }).then(
    (updated) => (updated ? "saved" : "nothing"),
    () => "rejected",
  );
  ensureSame("The outcome of an invalid update", outcome, "nothing");
  ensureSame("The value afterwards", read(actor, "system.side"), "holy");
  ensure(isReported, "The user was not told of an invalid update.");
  return "An invalid update is reported, and resolves to nothing.";
};

const HOOKS = [
  ["preCreateActor", "createActor", "preUpdateActor", "updateActor", "deleteActor"],
  ["preCreateItem", "preUpdateItem", "deleteItem"],
  ["createCombatant", "deleteCombatant", "preUpdateCombat", "deleteCombat"],
  ["updateToken", "deleteToken", "deleteScene", "updateUser"],
].flat();

const documentHooks: Probe = async (trial) => {
  const unheard = new Set(HOOKS);
  for (const hook of HOOKS) {
    trial.on(hook, (document: { documentName?: string }) => {
      if (hook.endsWith(String(document.documentName))) unheard.delete(hook);
    });
  }
  const actor = await makeElohim(trial);
  const song = await addTo(actor, "Item", songData());
  for (const document of [actor, song]) await update(document, { name: `${SCRATCH_NAME}, renamed` });
  const combat = await makeCombat(trial, [actor]);
  const [combatant] = combat.combatants.contents;
  const token = combatant?.token;
  ensure(combatant && token, "The scratch Combatant has no token.");
  await trial.until("the War to rank its Combatant", () => typeof combatant.initiative === "number");
  await update(combat, { system: { minionsApart: true } });
  await update(token, { hidden: true });
  await rewriteOwnFlag();
  for (const document of [song, combatant, token]) await document.delete();
  await trial.toolkit.removeScratch();
  ensure(!unheard.size, `These hooks were not called with their document: ${[...unheard].join(", ")}.`);
  return `All ${HOOKS.length} hooks were called with their document.`;
};

const effectIds: Probe = async (trial) => {
  const _id = "aomSelfTestIcon0";
  const linked = await makeElohim(trial);
  const token = await placeToken(await makeScene(trial), await makeElohim(trial), { linked: false });
  for (const [whose, actor] of Object.entries({ "an Actor": linked, "an unlinked token": token.actor })) {
    ensure(actor, "An unlinked token has no Actor.");
    for (const time of ["first", "second"]) {
      const effect = await addTo(actor, "ActiveEffect", { _id, name: SCRATCH_NAME }, { keepId: true });
      ensure(actor.effects.has(_id), `An effect on ${whose} lost its chosen id the ${time} time.`);
      await effect.delete();
      ensure(!actor.effects.has(_id), `A deleted effect stayed on ${whose}.`);
    }
  }
  return "An effect's id can be used again, on an Actor and on an unlinked token.";
};

const keyRemoval: Probe = async (trial) => {
  const linked = await makeElohim(trial);
  const token = await placeToken(await makeScene(trial), await makeElohim(trial), { linked: false });
  const entries = "system.journals.play.entries";
  for (const [whose, actor] of Object.entries({ "an Actor": linked, "an unlinked token": token.actor })) {
    ensure(actor, "An unlinked token has no Actor.");
    await update(actor, { [`${entries}.first`]: { order: 1 }, [`${entries}.second`]: { order: 2 } }, { diff: false });
    const [path, removal] = trial.toolkit.removalOf(`${entries}.first`);
    await update(actor, { [path]: removal }, { diff: false });
    ensureSame(`The keys left on ${whose}`, Object.keys(Object(read(actor, entries))).join(), "second");
  }
  return "An update can remove one key of a keyed field, on an Actor and on an unlinked token.";
};

const beforeDeletion: Probe = async (trial) => {
  const combat = await makeCombat(trial, [await makeElohim(trial)]);
  let wasStillThere = false;
  const stopRefusing = intercept(combat, "_preDelete", async () => {
    await rewriteOwnFlag();
    wasStillThere = game.combats.has(combat.id ?? "");
    return false;
  });
  await combat.delete().finally(stopRefusing);
  ensure(wasStillThere, "A Combat's deletion did not wait for its _preDelete.");
  ensure(game.combats.has(combat.id ?? ""), "A Combat was deleted though its _preDelete refused.");
  return "A deletion waits for _preDelete, which can refuse it.";
};

const optionalFields: Probe = async (trial) => {
  const receipts = [{ key: "bare" }, { key: "full", follows: "bare", deed: { kind: "move" } }];
  const actor = await makeUntouchedElohim(trial, { receipts });
  const optionalIn = (nth: number): string[] =>
    ["deed", "follows"].filter((name) => read(actor._source, `system.receipts.${nth}.${name}`) !== undefined);
  ensureSame("The optional fields that are stored unasked", optionalIn(0), []);
  ensureSame("The optional fields that are stored when given", optionalIn(1), ["deed", "follows"]);
  return "A field that is not required is stored only when it is given.";
};

const itemPreparation: Probe = async (trial) => {
  const linked = await makeElohim(trial);
  const token = await placeToken(await makeScene(trial), await makeElohim(trial), { linked: false });
  for (const [whose, actor] of Object.entries({ "an Actor": linked, "an unlinked token": token.actor })) {
    ensure(actor, "An unlinked token has no Actor.");
    const complexity = (): unknown => read(actor, "system.inPlay.effects.0.complexity") ?? null;
    ensureSame(`The Song of ${whose}, before it has one`, complexity(), null);
    const song = await addTo(actor, "Item", { name: SCRATCH_NAME, type: "song", system: { complexity: 21 } });
    ensureSame(`The Song of ${whose}, once it is created`, complexity(), 21);
    await update(song, { system: { complexity: 22 } });
    ensureSame(`The Song of ${whose}, once it is updated`, complexity(), 22);
    await song.delete();
    ensureSame(`The Song of ${whose}, once it is deleted`, complexity(), null);
  }
  return "An Actor, and an unlinked token's, is prepared again when its Item is created, updated or deleted.";
};

const worldItemId: Probe = async (trial) => {
  const _id = "aomSelfTestItem0";
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = { _id, type: "feature", ownership: { default: OBSERVER } };
  const item = await trial.create("Item", data, { keepId: true });
  ensure(game.items.has(_id), "A world Item lost its chosen id.");
  ensureSame("A new world Item's default ownership", item.ownership.default, OBSERVER);
  return "A world Item keeps the id and the default ownership that it is created with.";
};

const worldActorId: Probe = async (trial) => {
  const _id = "aomSelfTestActor";
  await trial.create("Actor", { _id, type: "human" }, { keepId: true });
  ensure(game.actors.has(_id), "A world Actor lost its chosen id.");
  return "A world Actor keeps the id that it is created with.";
};

export const DATA_PROBES = {
  fields,
  "optional-fields": optionalFields,
  "item-preparation": itemPreparation,
  "world-item-id": worldItemId,
  "world-actor-id": worldActorId,
  "invalid-update": invalidUpdate,
  "document-hooks": documentHooks,
  "effect-ids": effectIds,
  "key-removal": keyRemoval,
  "before-deletion": beforeDeletion,
};
