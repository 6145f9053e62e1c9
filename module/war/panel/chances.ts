/** The odds on the panel's buttons. They are worked out once drawing has settled, so that no click waits for them. */
import { maneuversOf } from "../../../src/character/abilities/granted.ts";
import type { Party } from "../../../src/character/party.ts";
import { rowsOf, SIDES, type Check } from "../../../src/checks/check.ts";
import { chanceToLand } from "../../../src/checks/prospect.ts";
import { effectSetup } from "../../../src/play/aim.ts";
import { draftCheck } from "../../../src/play/checking.ts";
import { quoteFor } from "../../../src/play/using.ts";
import { isOutOfTheFight } from "../../../src/war/world.ts";
import { strikeAgainst } from "../../checks/strike/setup.ts";
import { mayStudySide } from "../../checks/studying.ts";
import { LiveElement } from "../../ui/live-element.ts";
import { maySeeNumbers } from "../../ui/secrecy.ts";
import { liveGame } from "../../world/game.ts";
import { PANEL } from "./subject.ts";

const SETTLING_MS = 120;

/** An action against one target. `key` is the id of an effect or a Maneuver, and empty for a plain Strike. */
interface Question {
  source: Party;
  key: string;
  target: Party;
}

const asked = new Map<string, Question>();
let answers = new Map<string, number | undefined>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Nothing for an effect whose Allotment or Attribute is still to be asked for. */
function draftOf({ source, key, target }: Question): Check | undefined {
  const character = liveGame.character(source.actor);
  if (!character) return undefined;
  const effect = character.effects.find(({ id }) => id === key);
  if (!effect) {
    const maneuver = maneuversOf(character).find(({ id }) => id === key);
    return draftCheck(liveGame, strikeAgainst(target, maneuver), [source]);
  }
  if (isOutOfTheFight(liveGame, character)) return undefined;
  const aim = { effect, source, targets: [target] };
  const { amount, attribute: held } = quoteFor(liveGame, aim);
  const attribute = effect.resistWith || held;
  if (amount === undefined || !attribute) return undefined;
  return draftCheck(liveGame, effectSetup(liveGame, aim, { amount, attribute }), [target]);
}

/** As in a check's dialog, there are odds only for a user who may study both sides. */
function answerTo(question: Question): number | undefined {
  const check = draftOf(question);
  const row = check && rowsOf(check)[0]?.[1];
  const isKnown = row?.checked && SIDES.every((side) => check && mayStudySide(check, row, side));
  return check && row && isKnown ? chanceToLand(check, row) : undefined;
}

function answerAll(): void {
  const former = answers;
  answers = new Map(Array.from(asked, ([id, question]) => [id, answerTo(question)]));
  if ([...answers].some(([id, chance]) => chance !== former.get(id))) LiveElement.refresh(PANEL);
}

/** Call this as each drawing begins, so that only what it shows is worked out. */
export function forgetQuestions(): void {
  asked.clear();
  clearTimeout(timer);
}

/** The chance as it was last worked out. The panel is drawn again if it turns out to have changed. */
export function chanceOf(source: Party, key: string, target: Party): number | undefined {
  if (!maySeeNumbers(target)) return undefined;
  if (!asked.size) timer = setTimeout(answerAll, SETTLING_MS);
  const id = [source.token, key, target.token].join();
  asked.set(id, { source, key, target });
  return answers.get(id);
}
