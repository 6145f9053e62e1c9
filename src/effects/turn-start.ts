/** What happens to a character as one of its Turns starts. Each part has a key of its own, so it is done once. */
import { WEARABLE_ATTRIBUTES } from "../character/attributes.ts";
import type { Character, Lasting } from "../character/character.ts";
import { CONDITIONS, COUNTERS, hasStatusThat } from "../character/conditions.ts";
import { currentValue, isDefeated } from "../character/current.ts";
import { endLasting } from "../character/lasting.ts";
import { once } from "../character/ledger.ts";
import { receiptFor } from "../character/receipt.ts";
import { scoreOf } from "../character/scores.ts";
import { holdsOf } from "../character/sustained.ts";
import { lastWhere, sumOf } from "../values.ts";
import { payFor, pointsSetAside, roomToCarry, turnKey, wasteKey, type Action } from "../war/actions.ts";
import { restedKey, restReady } from "../war/ready.ts";
import { isAfter, type PlayedTurn, type Turn, type War } from "../war/war.ts";
import { actAtTurn } from "./each-turn.ts";
import { endsAtNextTurn } from "./endings.ts";
import { release } from "./sustaining.ts";

export interface TurnStart {
  war: string;
  turn: Pick<Turn, "cycle" | "segment">;
  /** The Turn's Action Points, with those that were Carried Over. */
  points: number;
  /** The ids of the lasting effects that are over by now. */
  ended: string[];
  /** The key of its Turn before, if it held points there. */
  readiedIn?: string;
  posted: number;
  chargesExertion: boolean;
}

const WASTING = COUNTERS.filter((counter) => CONDITIONS[counter].wastesPoints);

/** Falter wastes the next Action Points, one for one. It is not served during a Cycle that is wasted anyway. */
function serveFalter(character: Character, start: TurnStart): Character {
  const isDue = start.points > 0 && WASTING.some((counter) => character[counter] > 0);
  if (!isDue || hasStatusThat(character, "wastesTurns")) return character;
  return once(character, { key: wasteKey(start.war, start.turn), posted: start.posted }, (entry) => {
    let left = start.points;
    for (const counter of WASTING) left += entry.shift(counter, -left);
  });
}

function payUpkeep(character: Character, { war, turn, posted, chargesExertion }: TurnStart): Character {
  const holds = holdsOf(character);
  if (!holds.length || !chargesExertion || isDefeated(character)) return character;
  const action: Action = { kind: "upkeep", count: holds.length, tier: Math.max(...holds.map(({ tier }) => tier)) };
  const occasion = { war, cycle: turn.cycle, turn: { ...turn, wasted: 0 }, chargesExertion };
  return payFor(character, { key: `${turnKey(war, turn)} upkeep`, posted }, action, occasion);
}

/** The character once its Turn has started. The same object is returned if nothing changes. */
export function startTurn(character: Character, start: TurnStart): Character {
  const isEnded = (lasting: Lasting): boolean => start.ended.includes(lasting.id) || endsAtNextTurn(lasting);
  const lifted = endLasting(character, isEnded);
  const freed = release(lifted, ({ kind, isImmediate }) => kind === "spiritualEffect" && isImmediate);
  const { war, turn, points, posted } = start;
  const rested = start.readiedIn
    ? restReady(freed, { key: restedKey(turnKey(war, turn)), posted }, start.readiedIn)
    : freed;
  return payUpkeep(serveFalter(actAtTurn(rested, { war, turn, moment: "turnStart", points, posted }), start), start);
}

/** The points of a Turn that went to waste, read from a character whose Turn has been started. */
export function wastedPoints(character: Character, start: TurnStart): number {
  if (hasStatusThat(character, "wastesTurns")) return start.points;
  return sumOf(receiptFor(character, wasteKey(start.war, start.turn))?.changes.map(({ by }) => -by) ?? []);
}

/** What Fortitude could Restore at a Turn's start. The Defeated recover by the hour, not by the Cycle. */
export function fortitudeDue(character: Character, { first }: Pick<Turn, "first">): number {
  const isWorn = WEARABLE_ATTRIBUTES.some((attribute) => scoreOf(character, attribute).wear > 0);
  return first && isWorn && !isDefeated(character) ? currentValue(character, "fortitude") : 0;
}

/** What a character set aside in its Turn before, as far as this one has room for it. */
export function pointsCarried(character: Character, war: War, turn: Turn): number {
  const before = lastWhere(war.log, (played) => played.id === turn.id && !played.skipped);
  return before ? Math.min(pointsSetAside(character, war.id, before), roomToCarry(turn)) : 0;
}

/** With no points left, Inspiration could still buy some, and a singer's first Turn is when its Songs are chosen. */
export function hasNothingToSpend(character: Character, { first }: Pick<Turn, "first">, pointsLeft: number): boolean {
  if (isDefeated(character)) return true;
  const couldInspire = character.tokens > 0 && !character.archon && !hasStatusThat(character, "wastesTurns");
  const choosesSongs = first && character.effects.some(({ kind }) => kind === "song");
  return pointsLeft <= 0 && !couldInspire && !choosesSongs;
}

/** The Turns to come, each with the points that the Falter now held would waste of it. */
export function withFalterAhead(
  turns: Turn[],
  characterOf: (id: string) => Character | undefined,
): (Turn & Pick<PlayedTurn, "wasted">)[] {
  const servedSoFar = new Map<string, number>();
  return turns.map((turn) => {
    const character = characterOf(turn.id);
    if (!character) return { ...turn, wasted: 0 };
    const lasting = character.lasting.filter(
      ({ ending }) => !(ending.on === "cycles" && ending.until && isAfter(turn, ending.until)),
    );
    if (hasStatusThat({ lasting }, "wastesTurns")) return { ...turn, wasted: turn.points };
    const served = servedSoFar.get(turn.id) ?? 0;
    const wasted = Math.min(sumOf(WASTING.map((counter) => character[counter])) - served, turn.points);
    servedSoFar.set(turn.id, served + wasted);
    return { ...turn, wasted };
  });
}
