/** Moves a War on and back. Whatever is done before the War is saved can safely be done again. */
import type { Character } from "../character/character.ts";
import { derive } from "../character/derive.ts";
import { isOver } from "../effects/due.ts";
import { settledIn } from "../effects/settling.ts";
import {
  begin,
  cycleShown,
  hasBegun,
  isPaused,
  isSteppedBack,
  latestStep,
  neighbourStep,
  nextEntry,
  paused,
  showsPause,
  turnsInPlay,
  turnsOfStep,
  type Fighter,
  type OwedSong,
  type Turn,
  type War,
} from "../war/war.ts";
import { findWar, withWar, type World } from "../war/world.ts";
import { actAtTurnEnd } from "./each-turn.ts";
import type { Game } from "./game.ts";
import { beginEntry } from "./opening-turns.ts";
import { singOwed, songsOwedAfter } from "./owed-songs.ts";
import { telling, type Plan, type Write } from "./plan.ts";
import type { Command } from "./play.ts";
import { RuleRefusal } from "./refusal.ts";
import { updateRoster } from "./roster.ts";
import { dropStrays } from "./straying.ts";
import { surpriseTheUnaware } from "./surprise.ts";

/** Play stops after this many Cycles in which nobody has points to spend, so that it cannot loop for ever. */
const MOST_IDLE_CYCLES = 3;

export interface MovingOn {
  war: string;
  /** Play goes on past every Turn until this Cycle is over, or Songs make it pause. */
  throughCycle?: number;
  /** The Cycle in which this chain of commands began, from which the idle Cycles are counted. */
  fromCycle?: number;
}

export function warIn(world: World, id: string): War {
  const war = findWar(world, id);
  if (!war) throw new RuleRefusal("gone");
  return war;
}

/** A War's combatants as the order of play reads them. `characterOf` may give them as one user knows them. */
export function fightersOf(war: War, characterOf: (id: string) => Character | undefined): Fighter[] {
  const fighters: Fighter[] = [];
  war.combatants.forEach(({ group, hasSkull }, id) => {
    const character = characterOf(id);
    if (!character) return;
    const derived = derive(character);
    fighters.push({
      id,
      group,
      holy: character.side === "holy",
      swiftness: derived.totalOf("swiftness").value,
      speed: derived.totalOf("speed").value,
      defeated: derived.defeated || hasSkull,
    });
  });
  return fighters;
}

export function hasFighters(world: World, { combatants }: War): boolean {
  for (const id of combatants.keys()) if (world.character(id)) return true;
  return false;
}

/** Whether saving a War like this would end a lasting effect on any of its combatants. */
function endsAnything(world: World, war: War): boolean {
  const ahead = withWar(world, war);
  for (const id of war.combatants.keys())
    if (world.character(id)?.lasting.some((lasting) => isOver(ahead, lasting, id))) return true;
  return false;
}

function fightersOnceSaved(world: World, war: War): Fighter[] {
  const ahead = withWar(world, war);
  return fightersOf(war, (id) => settledIn(ahead, id));
}

/** The entry that comes next, and the fighters as they will be once it has begun. */
function comingUp(world: World, war: War): { entry: Turn[]; fighters: Fighter[] } {
  const asTheyAre = fightersOf(war, (id) => settledIn(world, id));
  const entry = nextEntry(war, asTheyAre);
  if (!endsAnything(world, begin(war, entry))) return { entry, fighters: asTheyAre };
  // An effect that ends between the two Turns may give Speed back, and so change who is next.
  const expected = nextEntry(war, fightersOnceSaved(world, paused(war)));
  const fighters = fightersOnceSaved(world, begin(war, expected));
  return { entry: nextEntry(war, fighters), fighters };
}

/** The writes that take a War one step on, and whether play then waits for a user. */
interface WarStep {
  writes: Write[];
  war: War;
  waits: boolean;
}

function beginNextTurn(game: Game, war: War, ended: Turn[]): WarStep {
  const { entry, fighters } = comingUp(game, war);
  if (!entry.length) return { writes: [], war, waits: true };
  const { war: begun, writes } = beginEntry(game, war, entry, ended);
  const isAnyoneAble = fighters.some(({ defeated, speed }) => !defeated && speed > 0);
  return { writes, war: begun, waits: !isAnyoneAble || turnsInPlay(begun).some(({ passed }) => !passed) };
}

/** Ends the Turn in play. If Songs take effect then, the War pauses for them, and otherwise the next Turn begins. */
function endTurn(game: Game, war: War): WarStep {
  const ended = isPaused(war) ? [] : turnsOfStep(war, latestStep(war));
  const writes = hasBegun(war) ? dropStrays(game, war, ended) : surpriseTheUnaware(game, war);
  const owed: OwedSong[] = [];
  for (const turn of ended) {
    const songs = songsOwedAfter(game, war, turn);
    owed.push(...songs.owed);
    writes.push(...telling(songs.notices));
  }
  if (!owed.length) {
    const step = beginNextTurn(game, hasBegun(war) ? war : { ...war, began: game.nextSerial() }, ended);
    return { ...step, writes: [...writes, ...step.writes] };
  }
  const pause = { ...paused(war), owed };
  writes.push({ type: "saveWar", war: pause, events: { ended, begun: [] } });
  return { writes, war: pause, waits: false };
}

/** Shows the next Turn that has been played already, if the tracker was stepped back. */
function stepForward(war: War): WarStep | undefined {
  const shown = isSteppedBack(war) ? neighbourStep(war, 1) : undefined;
  return shown
    ? { writes: [{ type: "saveWar", war: { ...war, shown } }], war: { ...war, shown }, waits: true }
    : undefined;
}

/** Takes a War one step on, and follows that with another command until play has to wait for a user. */
export function moveOn(game: Game, { war: id, throughCycle, fromCycle }: MovingOn): Plan {
  const war = warIn(game, id);
  if (!hasFighters(game, war)) throw new RuleRefusal("noFighters");
  const from = fromCycle ?? cycleShown(war);
  const next: Command = { type: "next", war: id, throughCycle, fromCycle: from };

  // Everyone has their Inspiration before the first Turn starts, as it decides whether a wasted Turn is passed.
  const rosterWrites = hasBegun(war) || game.isUnwatched ? [] : updateRoster(game, war);
  if (rosterWrites.length) return { writes: rosterWrites, next };

  if (war.owed.length && !isSteppedBack(war)) {
    const writes = singOwed(game, war);
    return { writes, next: writes.some(({ type }) => type === "post") ? undefined : next };
  }

  // What acts as a Turn ends can Defeat its bearer, and so is written before the next Turn is chosen.
  const acting = actAtTurnEnd(game, war);
  if (acting.length) return { writes: acting, next };

  const move = stepForward(war) ?? endTurn(game, war);
  const cycle = cycleShown(move.war);
  const isPassedOver = cycle === throughCycle && move.war !== war && !showsPause(move.war);
  const goesOn = (!move.waits || isPassedOver) && cycle <= from + MOST_IDLE_CYCLES;
  return { writes: move.writes, next: goesOn ? next : undefined };
}

/** Shows an earlier Turn, which can only be looked at. */
export function stepBack(war: War, by: "back" | "backCycle"): Plan {
  const startOfLastCycle = war.log.find((turn) => !turn.skipped && turn.cycle >= cycleShown(war) - 1)?.step;
  const shown = by === "back" ? neighbourStep(war, -1) : startOfLastCycle;
  if (!shown || shown === war.shown) throw new RuleRefusal("noEarlierTurn");
  return { writes: [{ type: "saveWar", war: { ...war, shown } }] };
}
