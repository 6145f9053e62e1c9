/** The Scene of the Mission in play, which module/missions/ keeps and the rules read. */
import type { MissionScene } from "../../src/war/scenes.ts";

export const missionClock: { sceneInPlay(): MissionScene | undefined } = { sceneInPlay: () => undefined };
