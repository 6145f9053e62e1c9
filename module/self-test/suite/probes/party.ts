/** What the Pools and the party sheet rely on. */
import { SCRATCH_NAME } from "../marking.ts";
import { heardOfOwnSetting, saveOwnSetting, watchOwnSetting } from "../own-setting.ts";
import { Player } from "../player.ts";
import { makeElohim } from "../scratch.ts";
import type { Probe } from "../trial.ts";
import { call, read } from "../untyped.ts";
import { ensure } from "../verdicts.ts";

const worldSetting: Probe = async (trial) => {
  const player = game.users.some(({ active, isGM }) => active && !isGM) ? new Player(trial) : undefined;
  watchOwnSetting();
  await player?.ask("watchOwnSetting", {});
  trial.afterwards(() => saveOwnSetting({}));
  // The second has none of the first's keys, so a merge would show.
  for (const value of [{ first: [["card", 1]] }, { second: trial.runId }]) {
    const json = JSON.stringify(value);
    await saveOwnSetting(value);
    ensure(heardOfOwnSetting() === json, "A world setting's onChange had not seen the new value once it was saved.");
    if (player)
      await trial.until(
        "a setting to reach the player",
        async () => (await player.ask("heardOfOwnSetting", {})) === json,
      );
  }
  return `An object in a world setting is replaced whole, and onChange tells the Host${player ? " and a player" : ""}.`;
};

const actorDrag: Probe = async (trial) => {
  const actor = await makeElohim(trial);
  const data = call(actor, "toDragData");
  ensure(read(data, "type") === "Actor" && read(data, "uuid") === actor.uuid, "A dragged Actor has no type and UUID.");
  return "A dragged Actor carries its type and its UUID.";
};

const deletingUser: Probe = async (trial) => {
  const message = await trial.create("ChatMessage", { content: SCRATCH_NAME, whisper: [game.user.id] });
  let deleter: unknown;
  trial.on("deleteChatMessage", ({ id }: ChatMessage.Implementation, _options: object, userId: string) => {
    if (id === message.id) deleter = userId;
  });
  await message.delete();
  ensure(deleter === game.user.id, "The hook for a deleted message did not name who deleted it.");
  return "The hook for a deleted message names who deleted it.";
};

export const PARTY_PROBES = { "world-setting": worldSetting, "actor-drag": actorDrag, "deleting-user": deletingUser };
