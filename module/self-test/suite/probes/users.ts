/** What passes between clients, and what a player may do. */
import { Player } from "../player.ts";
import { makeElohim, makeScene } from "../scratch.ts";
import type { Probe } from "../trial.ts";
import { update } from "../untyped.ts";
import { ensure, Skip } from "../verdicts.ts";

const socketSender: Probe = async (trial) => {
  // The answer is itself only accepted if the socket names the player as its sender.
  const heard = await new Player(trial).ask("sender", {});
  ensure(heard === game.user.id, "The socket named someone else as the sender.");
  return "The socket names the sender, in both directions.";
};

const otherTabs: Probe = async (trial) => {
  const { callOtherTabs } = trial.toolkit;
  if (!(await callOtherTabs()).length) throw new Skip("The Host has no second tab open in this browser.");
  await trial.until("the Host's other tab to hear the socket", async () => (await callOtherTabs()).includes(true));
  return "The sender's other tab hears a socket message.";
};

const userFlags: Probe = async (trial) => {
  const player = new Player(trial);
  let isHeard = false;
  trial.on("updateUser", ({ id }: User.Implementation) => {
    isHeard ||= id === player.user.id;
  });
  await player.ask("rewriteOwnFlag", {});
  await trial.until("the player's flag to reach the Host", () => isHeard);
  await update(player.user, { flags: { [game.system.id]: {} } }, { diff: false });
  return "A player can save a flag on their own User, and so can the Host.";
};

const whispers: Probe = async (trial) => {
  const player = new Player(trial);
  const isSeen = async (withRoll: boolean): Promise<boolean> => {
    const id = await player.ask("whisperToSelf", { withRoll });
    return (await trial.until("the player's whisper to arrive", () => game.messages.get(id))).visible;
  };
  ensure(!(await isSeen(false)), "The Host sees a whisper that leaves them out.");
  ensure(await isSeen(true), "The Host does not see that a whispered roll was made.");
  return "The Host sees no whisper that leaves them out, unless it carries a roll.";
};

const packs: Probe = async (trial) => {
  const unreadable = await new Player(trial).ask("unreadablePacks", {});
  ensure(!unreadable.length, `A player cannot read ${unreadable.join(", ")}.`);
  return "A player can read each compendium that the Host has not restricted.";
};

const refusedUpdate: Probe = async (trial) => {
  const player = new Player(trial);
  const actor = await makeElohim(trial);
  await player.receive(actor);
  ensure(await player.ask("rename", { actor: actor.id ?? "" }), "An update without the right to it did not reject.");
  return "An update that the server refuses rejects.";
};

const playerLimits: Probe = async (trial) => {
  const player = new Player(trial);
  const actor = await makeElohim(trial, {}, player.user);
  const scene = await makeScene(trial);
  await player.receive(scene);
  const managed = await player.ask("overstep", { actor: actor.id ?? "", scene: scene.id ?? "" });
  ensure(!managed.length, `A player without the permission could ${managed.join(", ")}.`);
  return "A player changes no ownership, and creates no Actor, Item or token without the permission.";
};

export const USER_PROBES = {
  "socket-sender": socketSender,
  "other-tabs": otherTabs,
  "user-flags": userFlags,
  whispers,
  packs,
  "refused-update": refusedUpdate,
  "player-limits": playerLimits,
};
