/** The sample Mission, whose climax is the sample War. Adding it again starts it afresh. */
import { deleteOnce } from "../foundry/repeatable.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { bringMission, putInPlay, worldMissionFor } from "../missions/begin.ts";
import { missionInPlay } from "../missions/model.ts";
import { confirm } from "../ui/windows/confirm.ts";
import { MISSION_PLAY } from "../world/mission-scene.ts";
import { MEMBERSHIP, partyMembers } from "../world/party.ts";
import { bringActors } from "./sample-characters.ts";
import { HEROES, HUMAN, MISSION_HEROES, WAR_ROLES } from "./sample-roles.ts";
import { bringScene, readyWar, sampleWars } from "./sample-war.ts";

type Item = Item.Implementation;

/** Its id in the compendium. */
const MISSION_ID = "4f7a1701d17e0234";

async function shippedMission(): Promise<Item> {
  const item: unknown = await game.packs.get(`${SYSTEM_ID}.missions`)?.getDocument(MISSION_ID);
  if (!(item instanceof foundry.documents.Item)) throw new Refusal("gone");
  return item;
}

/** Asks the Host only if some play would be lost. */
async function mayStart(shipped: Item): Promise<boolean> {
  const inPlay = missionInPlay();
  const isOwn = inPlay === worldMissionFor(shipped);
  const questions = [
    inPlay && !isOwn && t("Mission.Begin.drop", { other: inPlay.parent.name, name: shipped.name }),
    ((inPlay && isOwn) || sampleWars().some(({ started }) => started)) && t("Welcome.startAgain"),
  ].filter(Boolean);
  return !questions.length || Boolean(await confirm(t("Welcome.Button.mission"), questions.join(" ")));
}

/** The table's own members stay in the party. */
async function joinParty(): Promise<void> {
  const members = partyMembers().map(({ parent }) => parent.id);
  for (const { actorId } of HEROES)
    if (!members.includes(actorId)) await MEMBERSHIP.change({ type: "add", actor: `Actor.${actorId}` });
}

/**
 * Sets up the map, the characters and a War that is ready to begin, and puts the Mission in play at its first Scene.
 * It gives false if the Host chose to keep what was in play.
 */
export async function addSampleMission(): Promise<boolean> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const shipped = await shippedMission();
  const replacing = MISSION_PLAY.data.playing?.id ?? "";
  if (!(await mayStart(shipped))) return false;

  const cast = [...WAR_ROLES, ...MISSION_HEROES];
  await bringActors(cast);
  const mission = await bringMission(shipped);
  const scene = await bringScene();
  if (!scene) throw new Refusal("gone");
  for (const war of sampleWars()) await deleteOnce(war, game.combats);
  await readyWar(game.actors.has(HUMAN.actorId) ? [...cast, HUMAN] : cast, scene);
  await joinParty();
  await putInPlay(mission, replacing);
  notify("info", t("Welcome.begun"));
  return true;
}
