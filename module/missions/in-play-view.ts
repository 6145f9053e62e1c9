/** What the Mission in play shows to this user. */
import type { ObjectiveState } from "../../src/missions/objectives.ts";
import { isUnfinished, type Playing } from "../../src/missions/playing.ts";
import { actionsInScene } from "../../src/war/scenes.ts";
import { latestWarOf } from "../../src/war/world.ts";
import { counted, listed, t } from "../foundry/text.ts";
import { isMemberShown } from "../ui/secrecy.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { liveGame } from "../world/game.ts";
import { MISSION_PLAY } from "../world/mission-scene.ts";
import { partyFor } from "../world/tokens/parties.ts";
import { namesAwaiting } from "./ending.ts";
import { worldHuman } from "./humans.ts";
import type { MissionModel } from "./model.ts";
import { humanNameIn, knownObjectives, wordsOf } from "./objectives.ts";

/** A number that only the Host is shown says so. */
export const markedSecret = (words: string, isTold: boolean): string =>
  isTold ? words : t("Mission.Objective.secretNumber", { words });

function opportunitiesText({ opportunities, isMet, objective }: ObjectiveState): string {
  if (!opportunities || isMet) return "";
  const { left, of } = opportunities;
  const words = left ? counted("Mission.Objective.left", of, { left }) : t("Mission.Objective.noneLeft");
  return markedSecret(words, objective.areOpportunitiesTold);
}

function objectiveView(mission: MissionModel, state: ObjectiveState): object {
  const { objective, acquiescence, isMet, isTold } = state;
  const words = wordsOf(mission, objective);
  const isSocial = objective.kind === "social";
  const name = humanNameIn(mission, objective);
  const progress = acquiescence && { ...acquiescence, owed: Math.min(acquiescence.owed, acquiescence.total) };
  const details = [
    words.includes(name) ? "" : name,
    progress && markedSecret(t("Mission.Objective.progress", progress), objective.isTotalTold),
    opportunitiesText(state),
  ];
  const isMissing = game.user.isGM && isSocial && !worldHuman(objective.human);
  return {
    id: objective.id,
    words,
    isMet,
    isTold,
    mayTick: game.user.isGM && !isSocial,
    details: details.filter(Boolean).join(" · "),
    pips: acquiescence && Array.from({ length: acquiescence.total }, (_, at) => ({ isFull: at < acquiescence.owed })),
    problem: isMissing && (name ? t("Mission.Objective.missing", { name }) : t("Mission.Objective.noHuman")),
    tellLabel: t(isTold ? "Mission.Objective.hideNamed" : "Mission.Objective.tellNamed", { words }),
  };
}

/** Those in a War act in its Turns, and not in the Scene. */
function waitingText({ id, scene }: Playing, members: CharacterSystem[]): string {
  const inScene = members.filter(isMemberShown).filter(({ parent }) => !latestWarOf(liveGame, parent.uuid));
  if (!inScene.length) return "";
  const waiting = inScene.filter(({ inPlay }) => !actionsInScene(inPlay, { mission: id, number: scene }).length);
  const names = listed(waiting.map(({ parent }) => partyFor(parent).name));
  return waiting.length ? t("Mission.yetToAct", { names }) : t("Mission.allActed");
}

function unfinishedText(): string {
  const { ending } = MISSION_PLAY.data;
  const names = game.user.isGM && isUnfinished(ending) && namesAwaiting(ending);
  return names ? t("Mission.Ending.unfinished", { names }) : "";
}

export function inPlayView(mission: MissionModel, playing: Playing, members: CharacterSystem[]): object {
  const states = knownObjectives(mission);
  return {
    isHost: game.user.isGM,
    playing,
    name: mission.parent.name,
    scene: t("Mission.scene", { number: playing.scene }),
    mayGoBack: playing.scene > 1,
    waiting: waitingText(playing, members),
    objectives: states.map((state) => objectiveView(mission, state)),
    isAllMet: states.length > 0 && states.every(({ isMet }) => isMet),
    unfinished: unfinishedText(),
  };
}

/** What the Host is shown between Missions. */
export function betweenView(): object {
  const { ending } = MISSION_PLAY.data;
  const ended = ending && ending.stage !== "undoing" && t("Mission.ended", { name: ending.name });
  return { ended, unfinished: unfinishedText() };
}
