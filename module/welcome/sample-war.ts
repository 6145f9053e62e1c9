/** The sample encounter. Adding it is harmless while its War lasts, and sets it up afresh once that has ended. */
import { fieldsOf } from "../../src/values.ts";
import { createMissing, deleteOnce } from "../foundry/repeatable.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { createDocuments } from "../foundry/writes.ts";
import { unpauseGame } from "../war/unpausing.ts";
import { bringActors, SQUARE, startingTokens, takePlaces } from "./sample-characters.ts";
import { MISSION_HEROES, sampleId, WAR_ROLES, type Role } from "./sample-roles.ts";

const [COLUMNS, ROWS] = [12, 8];

const SCENE_ID = sampleId("scene");

export async function bringScene(): Promise<Scene.Implementation | undefined> {
  const size = { width: COLUMNS * SQUARE, height: ROWS * SQUARE, padding: 0 };
  await createMissing(
    [{ _id: SCENE_ID, name: t("Welcome.scene"), ...size, tokenVision: false, tokens: startingTokens(WAR_ROLES) }],
    (id) => game.scenes.has(id),
    (missing) => createDocuments("Scene", missing, { keepId: true }),
  );
  return game.scenes.get(SCENE_ID);
}

/** Every War on the sample's map, the Host's own too. */
export const sampleWars = (): Combat.Implementation[] =>
  game.combats.filter(({ combatants }) => combatants.some(({ sceneId, token }) => sceneId === SCENE_ID && !!token));

/** Each replay of the War has a new id, because what was offered, sung and summed up in a War is known by its id. */
async function createWar(scene: Scene.Implementation, tokens: TokenDocument.Implementation[]): Promise<void> {
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  const flags = { [SYSTEM_ID]: { isSample: true } };
  await createDocuments("Combat", [{ scene: scene.id, active: true, combatants, flags }]);
}

/** Two screens can each create a War. The last to be created is the active one, and stays, unless another has begun. */
async function removeSpareWars(): Promise<void> {
  const wars = sampleWars().filter(({ flags }) => fieldsOf(fieldsOf(flags)[SYSTEM_ID]).isSample);
  const kept = wars.find(({ started }) => started) ?? wars.at(-1);
  const spare = wars.filter((war) => war !== kept && !war.started);
  for (const war of spare) await deleteOnce(war, game.combats);
}

/** Takes everyone to the map. Unless a War is there already, one is made ready with these characters. */
export async function readyWar(roles: Role[], scene: Scene.Implementation): Promise<void> {
  await scene.activate();
  if (!sampleWars().length) await createWar(scene, await takePlaces(roles, scene));
  await removeSpareWars();
  unpauseGame();
}

/** Brings in a scene, its characters and a War that is ready to begin, and takes everyone there. */
export async function addSampleWar(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  await bringActors(WAR_ROLES);
  const scene = await bringScene();
  if (!scene) return;
  // Heroes whom the Mission has left on the map would count for Influence, so they fight too.
  const stayed = MISSION_HEROES.filter(({ actorId }) => scene.tokens.some((token) => token.actor?.id === actorId));
  await readyWar([...WAR_ROLES, ...stayed], scene);
  notify("info", t(sampleWars().some(({ started }) => started) ? "Welcome.underWay" : "Welcome.ready"));
}
