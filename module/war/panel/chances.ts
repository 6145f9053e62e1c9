/** The odds on the panel's buttons. Odds that are new to this page are worked out after drawing, so that no click waits for them. */
import { maneuversOf } from "../../../src/character/abilities/granted.ts";
import type { Party } from "../../../src/character/party.ts";
import { rowsOf, SIDES, type Check } from "../../../src/checks/check.ts";
import { chanceToLand } from "../../../src/checks/prospect.ts";
import { adjustmentsOf, readingOf, termsOf } from "../../../src/checks/row.ts";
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

/** By the terms of the dice, which few actions and targets differ in. */
const known = new Map<string, number>();
const awaited = new Map<string, () => number>();

/** Nothing for an effect whose Allotment or Attribute is still to be asked for. */
function draftOf(source: Party, key: string, target: Party): Check | undefined {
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

/** Each new set of odds takes some milliseconds, so the user's clicks get their turn in between. */
function workOutNext(): void {
  const [next] = awaited;
  if (!next) return;
  const [terms, workOut] = next;
  awaited.delete(terms);
  if (awaited.size) setTimeout(workOutNext);
  known.set(terms, workOut());
  if (!awaited.size) LiveElement.refresh(PANEL);
}

/**
 * The chance that an action lands. `key` is the id of an effect or a Maneuver, and empty for a plain Strike. As in a
 * check's dialog, there are odds only for a user who may study both sides.
 */
export function chanceOf(source: Party, key: string, target: Party): number | undefined {
  const check = maySeeNumbers(target) ? draftOf(source, key, target) : undefined;
  const row = check && rowsOf(check)[0]?.[1];
  if (!check || !row?.checked || !SIDES.every((side) => mayStudySide(check, row, side))) return undefined;
  const terms = JSON.stringify([check.kind, adjustmentsOf(check, row), readingOf(check, row), termsOf(row).boon]);
  if (!known.has(terms)) {
    if (!awaited.size) setTimeout(workOutNext, SETTLING_MS);
    awaited.set(terms, () => chanceToLand(check, row));
  }
  return known.get(terms);
}
