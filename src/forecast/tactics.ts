/**
 * The one way in which everyone in a forecast plays a Turn: it sings, uses one Spiritual Effect, and then goes for the
 * nearest enemy with plain Strikes. The manual and the forecast's window state the same.
 */
import { weaponInHand } from "../character/abilities/weapon.ts";
import { WEARABLE_ATTRIBUTES } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { currentValue, isImmobile } from "../character/current.ts";
import { scoreOf } from "../character/scores.ts";
import { sppIn } from "../character/sustained.ts";
import { exactInches, inchesBetween, partWay } from "../map/geometry.ts";
import { occasionOf, pointsAtHand } from "../play/acting.ts";
import { characterIn, type Game } from "../play/game.ts";
import { allowanceOf } from "../play/moving.ts";
import { reachOfStrike } from "../play/reach.ts";
import { strikeAction } from "../play/setup.ts";
import { priceOf, recordsIn, spendingKeyOf } from "../war/actions.ts";
import { pointsSavedByStrike } from "../war/moves.ts";
import type { Turn } from "../war/war.ts";
import { effectToUse } from "./choosing-effects.ts";
import { sharesOfSpp } from "./choosing-songs.ts";
import { nearestEnemyOf, standingCombatant } from "./field.ts";
import type { Step } from "./steps.ts";

/** Fortitude Restores whichever Worn Attribute is nearest to Defeat. */
export function fortitudeStep(character: Character, amount: number): Step | undefined {
  const [attribute] = WEARABLE_ATTRIBUTES.filter((name) => scoreOf(character, name).wear > 0).sort(
    (a, b) => currentValue(character, a) - currentValue(character, b),
  );
  return attribute && { type: "fortitude", by: character.id, attribute, amount };
}

function songSteps(singer: Character, war: string, cycle: number): Step[] {
  if (!singer.effects.length) return [];
  const shares = sharesOfSpp(singer, { war, cycle });
  return singer.effects
    .filter((song) => song.kind === "song" && sppIn(singer, song.id) !== (shares.get(song) ?? 0))
    .map((song) => ({ type: "invest", by: singer.id, song, spp: shares.get(song) ?? 0 }));
}

/** A Strike gives back what was paid for the inches that it includes, so one can be had for less after a move. */
function canAffordStrike(game: Game, striker: Character): boolean {
  const occasion = occasionOf(game, striker.id);
  const lacking = priceOf(striker, strikeAction(), occasion).points - pointsAtHand(striker, occasion);
  return lacking <= 0 || lacking <= pointsSavedByStrike(striker, recordsIn(striker, spendingKeyOf(occasion)));
}

/** A Strike at the nearest enemy, or else a move straight towards it that stops once it is in reach. */
function attackStep(game: Game, character: Character, hasJustMoved: boolean): Step | undefined {
  const { id } = character;
  const enemy = nearestEnemyOf(game, character);
  const from = game.pieceOf(id);
  const to = enemy && game.pieceOf(enemy.id);
  if (!enemy || !from || !to) return undefined;
  const reach = reachOfStrike(game, character, weaponInHand(character)).towards(from, to) ?? 0;
  if (inchesBetween(from.at, to.at) <= reach)
    return canAffordStrike(game, character) ? { type: "strike", by: id, at: enemy.id } : undefined;
  const apart = exactInches(from.at, to.at);
  const furthest = hasJustMoved || isImmobile(character) ? 0 : (allowanceOf(game, id)?.furthest ?? 0);
  const inches = Math.min(apart - reach, furthest);
  return inches > 0 ? { type: "move", by: id, to: partWay(from.at, to.at, inches / apart) } : undefined;
}

/** Exertion matters only in a world where the Host has said what being Weary does. */
function restStep(game: Game, character: Character): Step | undefined {
  const { id, weary, exertion } = character;
  if (!weary?.modifiers.length && !weary?.clauses.length) return undefined;
  const points = Math.min(exertion, pointsAtHand(character, occasionOf(game, id)));
  return points > 0 ? { type: "rest", by: id, points } : undefined;
}

/** A Host's weapon could give back as many Action Points as it costs, so a Turn is cut off after this many steps. */
const MOST_ATTACK_STEPS = 20;

/** Each step is chosen once the one before it has been taken. */
export function* stepsOfTurn(game: Game, war: string, { id, cycle, first }: Turn): Generator<Step> {
  let character = standingCombatant(game, id);
  if (!character) return;
  if (first) yield* songSteps(character, war, cycle);
  const use = effectToUse(game, characterIn(game, id));
  if (use) yield use;
  let step: Step | undefined;
  for (let taken = 0; taken < MOST_ATTACK_STEPS; taken++) {
    character = standingCombatant(game, id);
    step = character && attackStep(game, character, step?.type === "move");
    if (!step) break;
    yield step;
  }
  const rest = character && restStep(game, character);
  if (rest) yield rest;
}
