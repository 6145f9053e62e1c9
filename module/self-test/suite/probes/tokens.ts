import { SCRATCH_NAME } from "../marking.ts";
import {
  addTo,
  makeElohim,
  makeScene,
  makeUntouchedElohim,
  needCanvas,
  placeToken,
  untilDrawn,
  visit,
} from "../scratch.ts";
import type { Probe, Trial } from "../trial.ts";
import { call, read, update } from "../untyped.ts";
import { ensure, ensureSame, Skip } from "../verdicts.ts";

/** Core's settings can overrule what a system gives to new tokens. */
function isOverridden(actor: Actor.Implementation, path: string): boolean {
  const overrides = call(game.settings, "get", "core", "prototypeTokenOverrides");
  return ["base", actor.type].some((type) => (read(overrides, `${type}.${path}`) ?? null) !== null);
}

function ensureNewToken(actor: Actor.Implementation, wanted: Record<string, unknown>): void {
  for (const [path, value] of Object.entries(wanted)) {
    const found = read(actor.prototypeToken, path);
    if (found !== value && isOverridden(actor, path))
      throw new Skip(`This world overrides ${path} for every new token.`);
    ensureSame(`A new ${actor.type}'s ${path}`, found, value);
  }
}

const prototypeToken: Probe = async (trial) => {
  ensureNewToken(await makeElohim(trial), {
    actorLink: true,
    "sight.enabled": true,
    disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
  });
  return "A new elohim's token is linked, has sight, is friendly and shows its name.";
};

const humanToken: Probe = async (trial) => {
  ensureNewToken(await trial.create("Actor", { type: "human" }), {
    disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
    "bar1.attribute": null,
    "bar2.attribute": null,
  });
  return "A new human's token is neutral, and has no bars.";
};

const sceneLight: Probe = async (trial) => {
  const scene = await makeScene(trial);
  ensureSame("A new scene's global light", read(scene, "environment.globalLight.enabled"), true);
  return "A new scene is lit.";
};

const tokenBars: Probe = async (trial) => {
  const actor = await makeElohim(trial, { attributes: { endurance: { natural: 12, wear: 4.5 } } });
  const token = await placeToken(await makeScene(trial), actor);
  const bar = token.getBarAttribute("bar1", { alternative: "endurance" });
  ensureSame("A bar at 7.5 of 12", [read(bar, "value"), read(bar, "max")], [7, 12]);
  ensure(bar?.editable, "The bar cannot be edited.");
  return "A bar at 7.5 shows 7, and can be edited.";
};

const defeatedIcon: Probe = async (trial) => {
  const actor = await makeElohim(trial);
  await update(actor, { system: { attributes: { endurance: { natural: 12, wear: 12 } } } });
  const icon = await trial.until("the Defeated icon", () =>
    actor.effects.find(({ statuses }) => statuses.has(CONFIG.specialStatusEffects.DEFEATED)),
  );
  ensure(read(icon, "flags.core.overlay"), "The Defeated icon does not cover its token.");
  return "Defeat puts an overlay on the token.";
};

const tokenDelta: Probe = async (trial) => {
  const base = await makeElohim(trial);
  const token = await placeToken(await makeScene(trial), base, { linked: false });
  const storedRank = (): unknown => read(token._source, "delta.system.rank");
  ensureSame("The UUID of an unlinked token's Actor", token.actor?.uuid, `${token.uuid}.Actor.${base.id}`);
  ensureSame("The base Actor of an unlinked token's Actor", token.actor?.token?.baseActor?.uuid, base.uuid);
  ensure(storedRank() === undefined, "A new token stores its base Actor's data as its own.");
  if (token.actor) await update(token.actor, { system: { rank: 3 } });
  ensureSame("The Rank that the token stores", storedRank(), 3);
  return "An unlinked token stores only its own changes, where they can be read without its Actor.";
};

const deltaNulls: Probe = async (trial) => {
  const scene = await makeScene(trial);
  for (const [inBase, inDelta] of [
    [[], null],
    [null, []],
  ]) {
    const base = await makeUntouchedElohim(trial, { holds: inBase });
    ensureSame("The list that a new Actor stores", read(base._source, "system.holds"), inBase);
    const delta = { system: { holds: inDelta } };
    const token = await addTo(scene, "Token", { name: SCRATCH_NAME, actorId: base.id, actorLink: false, delta });
    const found = read(token.actor, "_source.system.holds");
    ensureSame(`A token's ${inDelta ? "list over its Actor's null" : "null over its Actor's list"}`, found, inDelta);
  }
  const token = await placeToken(scene, await makeElohim(trial), { linked: false });
  if (token.actor) await update(token.actor, { system: { holds: null } }, { diff: false });
  ensureSame("The null that an update gives a token", read(token._source, "delta.system.holds"), null);
  return "In an unlinked token, null covers its Actor's list, and a list covers its Actor's null.";
};

const dependentTokens: Probe = async (trial) => {
  const actor = await makeElohim(trial);
  const scene = await makeScene(trial);
  const placed = [await placeToken(scene, actor), await placeToken(scene, actor, { linked: false })];
  const listed = actor.getDependentTokens();
  ensure(
    placed.every((token) => listed.includes(token)),
    "An Actor does not list its tokens on a scene that is not viewed.",
  );
  return "An Actor lists its tokens, linked or not, on a scene that is not viewed.";
};

const drawnTokens = (): Token.Implementation[] => (canvas.ready ? (canvas.tokens?.placeables ?? []) : []);

async function visitScratchScene(trial: Trial): Promise<void> {
  await untilDrawn(trial);
  if (drawnTokens().length) return;
  const scene = await makeScene(trial);
  await placeToken(scene, await makeElohim(trial));
  await visit(trial, scene);
  const isDrawn = await trial.until("a token", () => drawnTokens().length).catch(() => false);
  if (!isDrawn) throw new Skip("No token could be drawn. View a scene that has one, and run this again.");
}

const tokenShape: Probe = async (trial) => {
  needCanvas();
  await visitScratchScene(trial);
  // A token gets its shape in a frame after it is drawn.
  const { hitArea, w, h } = await trial.until("a token with a hitArea", () => drawnTokens().find((it) => it.hitArea));
  const holds = (across: number, down: number): boolean => Boolean(hitArea?.contains(across * w, down * h));
  ensure(holds(0.5, 0.5), "A token's hitArea lacks its middle, measured from its corner.");
  ensure(!holds(-0.25, -0.25) && !holds(1.5, 0.5), "A token's hitArea reaches beyond the token.");
  return "A token's hitArea is its shape, measured from its corner.";
};

export const TOKEN_PROBES = {
  "prototype-token": prototypeToken,
  "human-token": humanToken,
  "scene-light": sceneLight,
  "token-bars": tokenBars,
  "token-delta": tokenDelta,
  "delta-nulls": deltaNulls,
  "defeated-icon": defeatedIcon,
  "dependent-tokens": dependentTokens,
  "token-shape": tokenShape,
};
