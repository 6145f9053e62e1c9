/** The record of the Mission in play, which module/missions/ changes and the rules read. */
import {
  changeMissionPlay,
  NO_MISSION,
  type MissionChange,
  type MissionPlay,
  type Playing,
} from "../../src/missions/playing.ts";
import type { MissionScene } from "../../src/war/scenes.ts";
import { WorldRecord } from "./records.ts";

export const MISSION_PLAY = new WorldRecord<MissionPlay, MissionChange>("mission", NO_MISSION, changeMissionPlay);

/** A Mission whose Item has been deleted is no longer in play, though the record still names it. */
export function playingNow(): Playing | undefined {
  const { playing } = MISSION_PLAY.data;
  return playing && game.items.has(playing.item) ? playing : undefined;
}

export function sceneInPlay(): MissionScene | undefined {
  const playing = playingNow();
  return playing && { mission: playing.id, number: playing.scene };
}
