import * as rules from "../src/index.ts";
import { askAttributeCheck, askStrike } from "./checks/ask.ts";
import { requestCheck, requestResist } from "./checks/request.ts";
import { ResistRoll } from "./checks/resist-roll.ts";
import { resist } from "./checks/resist.ts";
import { resultsOf } from "./checks/results.ts";
import { strike } from "./checks/strike/strike.ts";
import { useEffect } from "./effects/use.ts";
import { runShortcut } from "./macros/hotbar.ts";
import { selfTest } from "./self-test/launch.ts";
import { StressRoll } from "./stress/stress-roll.ts";
import { addSampleWar } from "./welcome/sample-war.ts";

const cards = {
  useEffect,
  resist,
  requestCheck,
  requestResist,
  strike,
  askStrike,
  askAttributeCheck,
  resultsOf,
  runShortcut,
};

/** Offered to macros and modules as `game.system.api`. It only ever grows. */
export const api = Object.freeze({ ...rules, ...cards, ResistRoll, StressRoll, selfTest, addSampleWar });
