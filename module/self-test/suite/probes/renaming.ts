/** What the system adds to an update before Foundry sends it. */
import { SCRATCH_NAME } from "../marking.ts";
import { addTo, makeElohim, makeScene, placeToken } from "../scratch.ts";
import type { Probe } from "../trial.ts";
import { read, update } from "../untyped.ts";
import { ensure, ensureSame } from "../verdicts.ts";

const RENAMED = `${SCRATCH_NAME}, renamed`;

const itemUpdates: Probe = async (trial) => {
  const source = await trial.create("Item", { type: "weapon" });
  const actor = await makeElohim(trial);
  const weapon = await addTo(actor, "Item", { type: "weapon", name: source.name });
  await update(weapon, { name: RENAMED, sort: 1 });
  const sources = read(weapon, `flags.${game.system.id}.sources`);
  ensure(Array.isArray(sources) && sources.includes(source.uuid), "A renamed Item did not keep its source.");
  ensureSame("The weapon in hand after sorting", read(actor, "system.inHand"), weapon.id);
  return "A renamed Item keeps its source, and a sorted weapon stays in hand.";
};

const tokenNames: Probe = async (trial) => {
  const actor = await makeElohim(trial);
  const token = await placeToken(await makeScene(trial), actor);
  await update(token, { name: actor.name });
  await update(actor, { name: RENAMED });
  ensureSame("The prototype token's name", actor.prototypeToken.name, RENAMED);
  await trial.until("the token to take its Actor's name", () => token.name === RENAMED);
  return "A token takes its Actor's new name.";
};

const tokenPictures: Probe = async (trial) => {
  const actor = await makeElohim(trial, { orders: { warrior: true } });
  const token = await placeToken(await makeScene(trial), actor);
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  await update(token, { name: actor.name, disposition: FRIENDLY, texture: { src: actor.img } });
  await update(token, { name: RENAMED, disposition: NEUTRAL });
  ensure(token.texture.src?.endsWith("/stranger.svg") === true, "A disguised token kept the portrait of its side.");
  return "A default picture changes in the write that disguises its token.";
};

export const RENAMING_PROBES = {
  "item-updates": itemUpdates,
  "token-names": tokenNames,
  "token-pictures": tokenPictures,
};
