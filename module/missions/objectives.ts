/** The Objectives as this user may know them. */
import type { Objective } from "../../src/missions/mission.ts";
import { objectiveStates, type ObjectiveState } from "../../src/missions/objectives.ts";
import { t } from "../foundry/text.ts";
import { withKnownResults } from "../ui/secrecy.ts";
import { isHiddenOrDisguised } from "../world/tokens/looks.ts";
import { partyFor } from "../world/tokens/parties.ts";
import { worldHuman } from "./humans.ts";
import type { MissionModel } from "./model.ts";

export function knownObjectives({ identifiedObjectives, playing }: MissionModel): ObjectiveState[] {
  if (!playing) return [];
  return objectiveStates(identifiedObjectives, playing, {
    isHost: game.user.isGM,
    human(id) {
      const human = worldHuman(id);
      return human && withKnownResults(human);
    },
  });
}

/** A player is given no name for a human who is hidden or disguised, as even the disguise would tell which token is meant. */
export function humanNameIn({ humans }: MissionModel, { kind, human }: Objective): string {
  if (kind !== "social") return "";
  const actor = worldHuman(human)?.parent;
  if (game.user.isGM) return actor?.name ?? humans.find(({ id }) => id === human)?.name ?? "";
  return actor && !isHiddenOrDisguised(partyFor(actor), actor) ? actor.name : "";
}

export function wordsOf(mission: MissionModel, objective: Objective): string {
  if (objective.words) return objective.words;
  const name = humanNameIn(mission, objective);
  return name ? t("Mission.Objective.winOver", { name }) : t("Mission.Objective.unnamed");
}
