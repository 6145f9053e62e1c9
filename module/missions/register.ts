import { onDocumentChange } from "../foundry/document-changes.ts";
import { registerTypes } from "../foundry/registries.ts";
import { MISSION } from "../items/types.ts";
import { MISSION_PLAY } from "../world/mission-scene.ts";
import { onChange } from "../world/watching/changes.ts";
import { humanOf } from "./humans.ts";
import { registerInPlay } from "./in-play.ts";
import { MissionModel } from "./model.ts";
import { registerMissionNews } from "./news.ts";
import { MissionSheet } from "./sheet.ts";

/** A sheet also shows whether its Mission is in play, and which of its humans the world has. */
function redrawSheets(): void {
  for (const open of foundry.applications.instances.values())
    if (open instanceof MissionSheet && open.rendered) void open.render();
}

export function registerMissions(): void {
  registerTypes("Item", { [MISSION]: { icon: MISSION, model: MissionModel, sheet: MissionSheet } });
  registerInPlay();
  registerMissionNews();
  onChange((changed) => {
    if (changed.includes(MISSION_PLAY.uuid)) redrawSheets();
  });
  onDocumentChange("Actor", (actor, changes) => {
    if (!changes && humanOf(actor)) redrawSheets();
  });
}
