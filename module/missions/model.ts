import { SOCIAL_SCORES } from "../../src/character/attributes.ts";
import { LIMITS } from "../../src/limits.ts";
import {
  OBJECTIVE_KINDS,
  OBJECTIVE_LIMITS,
  type HumanCopy,
  type Mission,
  type Objective,
} from "../../src/missions/mission.ts";
import type { Playing } from "../../src/missions/playing.ts";
import { recordOf } from "../../src/values.ts";
import { choice, flag, group, html, list, number, optionalNumber, text, type Schema } from "../foundry/fields.ts";
import { dataOf, modelOf, type WithSystem } from "../foundry/model.ts";
import { playingNow } from "../world/mission-scene.ts";

const schema = (): Schema<Mission> => ({
  story: html(),
  honor: number(LIMITS.honor),
  objectives: list(
    group<Objective>({
      id: text(),
      words: text(),
      kind: choice(OBJECTIVE_KINDS),
      isTold: flag(),
      human: text(),
      total: number(OBJECTIVE_LIMITS.total, OBJECTIVE_LIMITS.total.min),
      isTotalTold: flag(),
      opportunities: optionalNumber(OBJECTIVE_LIMITS.opportunities),
      areOpportunitiesTold: flag(),
    }),
  ),
  humans: list(
    group<HumanCopy>({
      id: text(),
      name: text(),
      img: text(),
      interaction: group(recordOf(SOCIAL_SCORES, () => number(LIMITS.score))),
      qualities: text(),
      // These are never shown from here. They become rich text, and are cleaned as such, when the Actor is made.
      notes: text(),
    }),
  ),
});

export class MissionModel extends modelOf<Mission, Item.Implementation>(schema) {
  /** An Objective that a macro made without an id is known by its place. */
  get identifiedObjectives(): Objective[] {
    return this._source.objectives.map((objective, at) => ({ ...objective, id: objective.id || `place${at}` }));
  }

  /** Its playing, if it is the Mission in play. */
  get playing(): Playing | undefined {
    const playing = playingNow();
    return playing && game.items.get(playing.item) === this.parent ? playing : undefined;
  }
}

export const missionOf = (item: WithSystem): MissionModel | undefined => dataOf(item, MissionModel);

export const worldMissions = (): MissionModel[] => game.items.contents.flatMap((item) => missionOf(item) ?? []);

export const missionInPlay = (): MissionModel | undefined => missionOf(game.items.get(playingNow()?.item ?? ""));
