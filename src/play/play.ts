/** Every command of play. `play` is pure: it reads the game, and says what is to be written. */
import type { Status } from "../character/conditions.ts";
import type { Party } from "../character/party.ts";
import type { Card } from "../checks/check.ts";
import type { Action } from "../war/actions.ts";
import { cycleShown } from "../war/war.ts";
import { actInScene, actInTurn, toggleStatus, wield } from "./acting.ts";
import type { EffectUse } from "./aim.ts";
import { allot, type Allotting } from "./allotting.ts";
import { postCheck } from "./checking.ts";
import type { Game } from "./game.ts";
import { payForJoining } from "./joining.ts";
import { chargeDrag, dash, type Drag } from "./moving.ts";
import { singOwed } from "./owed-songs.ts";
import { changeOnly, changing, placing, telling, type Plan } from "./plan.ts";
import { changesReported } from "./reporting.ts";
import { displacementsOf, planResults } from "./results.ts";
import { updateRoster } from "./roster.ts";
import type { Setup } from "./setup.ts";
import { investInSong } from "./singing.ts";
import { takeBackAction } from "./taking-back.ts";
import { moveOn, stepBack, warIn, type MovingOn } from "./turns.ts";
import { useOnTargets } from "./using.ts";

export type Command =
  | ({ type: "next" } & MovingOn)
  | { type: "nextCycle" | "back" | "backCycle" | "singOwed" | "updateRoster"; war: string }
  | { type: "act"; character: string; action: Action }
  | { type: "actInScene"; character: string }
  | ({ type: "drag" } & Drag)
  | { type: "dash"; character: string; maneuver: string }
  | { type: "wield"; character: string; weapon: string }
  | { type: "takeBack"; character: string; key: string }
  | { type: "status"; character: string; status: Status; isOn: boolean }
  | { type: "check"; setup: Setup; rollers: Party[]; rollsAtOnce?: boolean }
  | ({ type: "use" } & EffectUse)
  | { type: "invest"; character: string; song: string; spp: number }
  | ({ type: "allot" } & Allotting)
  | { type: "release"; character: string; hold: string }
  | { type: "dropTarget"; character: string; hold: string; target: string }
  | { type: "join"; card: Card; added: string[] }
  | { type: "apply" | "undo"; card: Card; rows: string[] }
  | { type: "report"; card: Card };

/** Gives a command's plan, or throws a RuleRefusal if the rules do not allow the command. */
export function play(game: Game, command: Command): Plan {
  switch (command.type) {
    case "next":
      return moveOn(game, command);
    case "nextCycle":
      return moveOn(game, { war: command.war, throughCycle: cycleShown(warIn(game, command.war)) });
    case "back":
    case "backCycle":
      return stepBack(warIn(game, command.war), command.type);
    case "singOwed":
      return { writes: singOwed(game, warIn(game, command.war)) };
    case "updateRoster":
      return { writes: updateRoster(game, warIn(game, command.war)) };
    case "act":
      return actInTurn(game, command.character, command.action);
    case "actInScene":
      return actInScene(game, command.character);
    case "drag":
      return chargeDrag(game, command);
    case "dash":
      return dash(game, command.character, command.maneuver);
    case "wield":
      return wield(game, command.character, command.weapon);
    case "takeBack":
      return takeBackAction(game, command.character, command.key);
    case "status":
      return toggleStatus(game, command.character, command.status, command.isOn);
    case "check":
      return postCheck(game, command.setup, command.rollers, command.rollsAtOnce);
    case "use":
      return useOnTargets(game, command);
    case "invest":
      return investInSong(game, command.character, command.song, command.spp);
    case "allot":
      return allot(game, command);
    case "release":
      return changeOnly(command.character, { type: "release", id: command.hold });
    case "dropTarget":
      return changeOnly(command.character, { type: "dropTarget", id: command.hold, target: command.target });
    case "join":
      return payForJoining(game, command.card, command.added);
    case "apply":
    case "undo": {
      const { type, card, rows } = command;
      const { changes, moves, notices } = planResults(game, type, card, rows);
      return {
        writes: [...changing(changes), ...placing(displacementsOf(moves)), ...telling(notices)],
        next: { type: "report", card },
      };
    }
    case "report":
      return { writes: changing(changesReported(game, command.card)) };
  }
}
