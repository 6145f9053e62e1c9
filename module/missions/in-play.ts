/** The Mission in play, as an element that any window can hold. It redraws itself. */
import { fieldsOf } from "../../src/values.ts";
import { onDocumentChange } from "../foundry/document-changes.ts";
import { findActor, findToken } from "../foundry/documents.ts";
import { templatePath } from "../foundry/system.ts";
import { LiveElement, type LiveView } from "../ui/live-element.ts";
import { openSheetOf } from "../ui/windows/windows.ts";
import { characterOf, type CharacterSystem } from "../world/characters/model.ts";
import { MISSION_PLAY, playingNow } from "../world/mission-scene.ts";
import { MEMBERSHIP, partyMembers } from "../world/party.ts";
import { onChange, TOKENS_PLACED, warsOf, WORLD_ITEMS } from "../world/watching/changes.ts";
import { chooseMission, makeMission } from "./begin.ts";
import { askEnding } from "./ending-dialog.ts";
import { undoEnding } from "./ending.ts";
import { betweenView, inPlayView } from "./in-play-view.ts";
import { missionInPlay } from "./model.ts";

/** What every copy of the element shows. */
const SUBJECT = { id: "mission in play" };

/** The members' UUIDs are kept, as finding them goes through every Actor. */
let memberUuids: string[] | undefined;
/** The keys of the characters that were last drawn, and of their Wars. */
let watched = new Set<string>();

function members(): CharacterSystem[] {
  memberUuids ??= partyMembers().map(({ parent }) => parent.uuid);
  return memberUuids.flatMap((uuid) => characterOf(findActor(uuid)) ?? []);
}

async function draw(): Promise<string> {
  const mission = missionInPlay();
  const playing = mission?.playing;
  const view = mission && playing ? inPlayView(mission, playing, members()) : game.user.isGM && betweenView();
  const shown = mission ? [...(memberUuids ?? []), ...mission.humans.map(({ id }) => `Actor.${id}`)] : [];
  watched = new Set([...shown, ...shown.map(warsOf)]);
  if (!view) return "";
  return foundry.applications.handlebars.renderTemplate(templatePath("mission"), { ...view });
}

/** Moves on by a Scene, or back. `from` is the Scene that the Host saw, so two clicks on one Scene move once. */
export async function turnScene(by: 1 | -1, from = playingNow()?.scene ?? 0): Promise<void> {
  await MISSION_PLAY.change({ type: "turnScene", playing: playingNow()?.id ?? "", from, by });
}

export const tickObjective = (objective: string, isMet: boolean): Promise<void> =>
  MISSION_PLAY.change({ type: "tick", playing: playingNow()?.id ?? "", objective, isMet });

export const tellObjective = (objective: string, isTold: boolean): Promise<void> =>
  MISSION_PLAY.change({ type: "tell", playing: playingNow()?.id ?? "", objective, isTold });

const VIEW: LiveView<typeof SUBJECT> = {
  draw,
  concerns: () => false,
  actions: {
    nextScene: ({ data }) => turnScene(1, Number(data.from)),
    sceneBack: ({ data }) => turnScene(-1, Number(data.from)),
    tick: ({ data }) => tickObjective(data.row ?? "", data.was !== "true"),
    tell: ({ data }) => tellObjective(data.row ?? "", data.was !== "true"),
    openMission: () => openSheetOf(missionInPlay()?.parent),
    endMission: askEnding,
    undoEnding,
    chooseMission,
    makeMission,
  },
};

export function missionElement(): HTMLElement {
  const element = new LiveElement();
  void element.show(SUBJECT, VIEW);
  element.classList.add("aom-mission");
  return element;
}

const ALWAYS_WATCHED = [MISSION_PLAY.uuid, MEMBERSHIP.uuid, WORLD_ITEMS];

function isWatched(key: string): boolean {
  if (ALWAYS_WATCHED.includes(key) || watched.has(key)) return true;
  if (!watched.size) return false;
  return key === TOKENS_PLACED || (key.startsWith("Scene.") && watched.has(`Actor.${findToken(key)?.actorId}`));
}

function forgetMembers(): void {
  memberUuids = undefined;
  if (playingNow()) LiveElement.refresh(SUBJECT);
}

export function registerInPlay(): void {
  onChange((changed) => {
    if (changed.includes(MEMBERSHIP.uuid)) memberUuids = undefined;
    if (changed.some(isWatched)) LiveElement.refresh(SUBJECT);
  });
  onDocumentChange("Actor", (_actor, changes) => {
    const isOwnershipChanged = Object.keys(changes ?? {}).some((key) => key.endsWith("ownership"));
    if (!changes || isOwnershipChanged || "side" in fieldsOf(fieldsOf(changes).system)) forgetMembers();
  });
  onDocumentChange("User", (_user, changes) => {
    if (!changes || "role" in changes) forgetMembers();
  });
}
