/** Puts a Mission in play. Each step is safe to do again, so a Begin that failed half way is mended by another. */
import { hasSecretSway } from "../../src/character/acquiescence.ts";
import { sideOfParty } from "../../src/missions/playing.ts";
import { fieldsOf } from "../../src/values.ts";
import { createMissing } from "../foundry/repeatable.ts";
import { counted, listed, notify, Refusal, t } from "../foundry/text.ts";
import { createDocuments } from "../foundry/writes.ts";
import { compendiumItems, copyIdOf, copyOf } from "../items/library.ts";
import { MISSION } from "../items/types.ts";
import { askForm } from "../ui/form/dialog.ts";
import { confirm } from "../ui/windows/confirm.ts";
import { openSheetOf } from "../ui/windows/windows.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { doAll } from "../world/duty.ts";
import { MISSION_PLAY } from "../world/mission-scene.ts";
import { partyMembers } from "../world/party.ts";
import { createHumans, worldHuman } from "./humans.ts";
import { missionInPlay, missionOf, worldMissions, type MissionModel } from "./model.ts";

type Item = Item.Implementation;

/** The world's Mission that stands for an Item: the Item itself, or what has been imported from it. */
export function worldMissionFor(item: Item): MissionModel | undefined {
  const id = item.pack || item.actor ? copyIdOf(item) : item.id;
  return worldMissions().find(
    ({ parent }) => parent.id === id || fieldsOf(parent._stats).compendiumSource === item.uuid,
  );
}

/** The world's Mission for an Item, which is imported if need be, with the humans that the world lacks. */
export async function bringMission(item: Item): Promise<MissionModel> {
  if (!worldMissionFor(item) && (item.pack || item.actor))
    await createMissing(
      [copyOf(item)],
      (id) => game.items.has(id),
      (missing) => createDocuments("Item", missing, { keepId: true }),
    );
  const mission = worldMissionFor(item);
  if (!mission) throw new Refusal("gone");
  await createHumans(mission._source.humans);
  return mission;
}

/** Starts a new playing, unless the one in play is no longer `replacing`. */
export async function putInPlay({ parent }: MissionModel, replacing: string): Promise<void> {
  const side = sideOfParty(partyMembers().map((member) => member.side));
  const playing = foundry.utils.randomID();
  await MISSION_PLAY.change({ type: "begin", playing, item: parent.id ?? "", side, replacing });
  if (missionInPlay()?.parent !== parent) throw new Refusal("missionMovedOn");
}

/** The humans whose Acquiescence the Host wants cleared, or null if the question was closed. */
async function askToClear({ humans }: MissionModel): Promise<CharacterSystem[] | null> {
  const owing = humans
    .flatMap(({ id }) => worldHuman(id) ?? [])
    .filter((human) => human.acquiescence.total || hasSecretSway(human.inPlay));
  if (!owing.length) return [];
  const question = counted("Mission.Begin.owing", owing.length, { names: listed(owing.map((it) => it.parent.name)) });
  const answers = { yes: t("Mission.Begin.clear"), no: t("Mission.Begin.keep") };
  const clears = await confirm(t("Mission.begin"), question, answers);
  return clears === null ? null : owing.filter(() => clears);
}

async function askAndBegin(item: Item): Promise<void> {
  const prepared = worldMissionFor(item) ?? missionOf(item);
  if (!prepared) throw new Refusal("newer");
  if (prepared.playing) return notify("info", t("Mission.Begin.already", { name: prepared.parent.name }));
  const replacing = MISSION_PLAY.data.playing?.id ?? "";
  const other = missionInPlay()?.parent.name;
  if (other && !(await confirm(t("Mission.begin"), t("Mission.Begin.drop", { other, name: item.name })))) return;
  const cleared = await askToClear(prepared);
  if (!cleared) return;

  const mission = await bringMission(item);
  await doAll(cleared.map((human) => () => human.change({ type: "setAcquiescence", total: 0 })));
  await putInPlay(mission, replacing);
}

let isBeginning = false;

/** A compendium's Mission is imported first. A second call while the first is under way does nothing. */
export async function beginMission(item: Item): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  if (isBeginning) return;
  isBeginning = true;
  await askAndBegin(item).finally(() => (isBeginning = false));
}

export async function makeMission(): Promise<void> {
  const [item] = await createDocuments("Item", [{ type: MISSION, name: t("Mission.newName") }]);
  await openSheetOf(item);
}

/** Offers the world's Missions, and those of the compendia that have not been imported. */
export async function chooseMission(): Promise<void> {
  const packed = (await compendiumItems([MISSION])).filter((item) => !worldMissionFor(item));
  const items = [...worldMissions().map(({ parent }) => parent), ...packed];
  if (!items.length) return notify("info", t("Mission.Begin.none"));
  const labelOf = ({ name, pack }: Item): string => (pack ? t("Mission.Begin.packed", { name }) : name);
  const options = items.map((item) => ({ value: item.uuid, label: labelOf(item) }));
  const answers = await askForm<{ mission: string }>({
    title: t("Mission.choose"),
    submit: t("Mission.begin"),
    fields: [{ name: "mission", label: game.i18n.localize("TYPES.Item.mission"), options }],
  });
  const chosen = items.find(({ uuid }) => uuid === answers?.mission);
  if (chosen) await beginMission(chosen);
}
