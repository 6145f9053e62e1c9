import * as rules from "../src/index.ts";
import { askCheckOf } from "./actions/ask.ts";
import { useEffect } from "./actions/effects/use.ts";
import { requestCheck, requestResist } from "./actions/request.ts";
import { resist } from "./actions/resist.ts";
import { strike } from "./actions/strike.ts";
import { ResistRoll } from "./checks/resist-roll.ts";
import { resultsOf } from "./checks/results.ts";
import { forecast } from "./forecast/for-macros.ts";
import { runShortcut } from "./macros/hotbar.ts";
import { selfTest } from "./self-test/launch.ts";
import { StressRoll } from "./stress/stress-roll.ts";
import { addSampleMission } from "./welcome/sample-mission.ts";
import { addSampleWar } from "./welcome/sample-war.ts";

const cards = {
  useEffect,
  resist,
  requestCheck,
  requestResist,
  strike,
  askStrike: (actor: Actor.Implementation) => askCheckOf("strike", actor),
  askAttributeCheck: (actor: Actor.Implementation) => askCheckOf("attribute", actor),
  resultsOf,
  runShortcut,
};

/** Offered to macros and modules as `game.system.api`. */
export const api = Object.freeze({
  ...rules,
  ...cards,
  forecast,
  ResistRoll,
  StressRoll,
  selfTest,
  addSampleMission,
  addSampleWar,
});
