/** Each client tells its own user when an Objective is met, and when the Mission ends. */
import { notify, t } from "../foundry/text.ts";
import { MISSION_PLAY } from "../world/mission-scene.ts";
import { onChange, WORLD_ITEMS } from "../world/watching/changes.ts";
import { missionInPlay } from "./model.ts";
import { knownObjectives, wordsOf } from "./objectives.ts";

/** The Objectives that this tab knows to be met in a playing. One that is hidden and told again is not news twice. */
let known = { playing: "", met: new Set<string>() };
/** The UUIDs of the humans on whom those Objectives depend. */
let humans: string[] = [];

function tellNewlyMet(): void {
  const mission = missionInPlay();
  const playing = mission?.playing?.id;
  humans = mission?.identifiedObjectives.map(({ human }) => `Actor.${human}`) ?? [];
  if (!mission || !playing) return;
  const isFirstLook = known.playing !== playing;
  if (isFirstLook) known = { playing, met: new Set() };
  for (const { objective, isMet } of knownObjectives(mission)) {
    if (isMet && !isFirstLook && !known.met.has(objective.id))
      notify("info", t("Mission.Objective.news", { words: wordsOf(mission, objective) }));
    if (isMet) known.met.add(objective.id);
    else known.met.delete(objective.id);
  }
}

const bearsOnObjectives = (key: string): boolean =>
  key === MISSION_PLAY.uuid || key === WORLD_ITEMS || humans.includes(key);

/** Everyone is told as the Mission that they saw in play comes to its end. */
function tellOfEnding(): void {
  const { ending, playing } = MISSION_PLAY.data;
  if (playing || !ending || ending.stage === "undoing" || ending.playing.id !== known.playing) return;
  known = { playing: "", met: new Set() };
  notify("info", t(ending.share ? "Mission.Ending.news" : "Mission.ended", { name: ending.name, share: ending.share }));
}

export function registerMissionNews(): void {
  Hooks.once("ready", () => {
    onChange(tellOfEnding);
    // What is met already on connecting is no news.
    tellNewlyMet();
    onChange((changed) => {
      if (changed.some(bearsOnObjectives)) tellNewlyMet();
    });
  });
}
