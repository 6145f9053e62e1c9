/** Moves a War on and back. Whatever is done before the War is saved can safely be done again. */
import type { Character } from "../character/character.ts";
import { derive } from "../character/derive.ts";
import { isOver } from "../effects/due.ts";
import { settledIn } from "../effects/settling.ts";
import { fortitudeDue, hasNothingToSpend, pointsCarried, startTurn, wastedPoints } from "../effects/turn-start.ts";
import { readiedIn } from "../war/ready.ts";
import {
  begin,
  cycleShown,
  hasBegun,
  isHumansTurn,
  isPaused,
  isSteppedBack,
  latestStep,
  neighbourStep,
  nextEntry,
  paused,
  showsPause,
  turnsOfStep,
  type Fighter,
  type StartedTurn,
  type Turn,
  type War,
} from "../war/war.ts";
import { findWar, isWarOver, withWar, type World } from "../war/world.ts";
import { actAtTurnEnd, changingWithNews, figuresLacking, type Acted } from "./each-turn.ts";
import type { Game } from "./game.ts";
import { singOwed, songsOwedAfter } from "./owed-songs.ts";
import { telling, type CharacterChange, type Offer, type Plan, type Write } from "./plan.ts";
import type { Command } from "./play.ts";
import { RuleRefusal } from "./refusal.ts";
import { updateRoster } from "./roster.ts";
import { dropStrays, withStraysNoted } from "./straying.ts";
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
export const fightersOf = (war: War, characterOf: (id: string) => Character | undefined): Fighter[] =>
  [...war.combatants].flatMap(([id, { group, hasSkull }]) => {
    const character = characterOf(id);
    if (!character) return [];
    const { current, defeated } = derive(character);
    const holy = character.side === "holy";
    return {
      id,
      group,
      holy,
      swiftness: current.swiftness.value,
      speed: current.speed.value,
      defeated: defeated || hasSkull,
    };
  });

export const hasFighters = (world: World, { combatants }: War): boolean =>
  [...combatants.keys()].some((id) => world.character(id));

function fightersOnceSaved(world: World, war: War): Fighter[] {
  const ahead = withWar(world, war);
  return fightersOf(war, (id) => settledIn(ahead, id));
}

interface TurnOpening {
  turn: StartedTurn;
  changes: CharacterChange[];
  fortitude: Offer["rows"];
  acted: Acted[];
}

/** Works out how a Turn starts. `ahead` is the world as it will be once that Turn has been saved as begun. */
function startOfTurn(game: Game, ahead: World, war: War, turn: Turn): TurnOpening {
  const isIdle = turn.skipped || isHumansTurn(turn) || isWarOver(game, war.id, turn.id);
  const character = isIdle ? undefined : settledIn(game, turn.id);
  if (!character) return { turn, changes: [], fortitude: [], acted: [] };
  const carried = pointsCarried(character, war, turn);
  const points = turn.points + carried;
  const ended = character.lasting.filter((lasting) => isOver(ahead, lasting, turn.id)).map(({ id }) => id);
  const { cycle, segment } = turn;
  const start = {
    war: war.id,
    turn: { cycle, segment },
    points,
    ended,
    readiedIn: readiedIn(character, war),
    posted: game.nextSerial(),
    chargesExertion: game.chargesExertion,
  };
  const ready = startTurn(character, start);

  const wasted = wastedPoints(ready, start);
  const amount = fortitudeDue(ready, turn);
  const party = amount ? game.partyIn(war.id, turn.id) : undefined;
  return {
    turn: { ...turn, carried, wasted, passed: hasNothingToSpend(ready, turn, points - wasted) },
    changes: ready === character ? [] : [{ character: turn.id, change: { type: "startTurn", ...start } }],
    fortitude: party ? [{ party, amount }] : [],
    acted: [{ before: character, after: ready }],
  };
}

/** The writes that take a War one step on, and whether play then waits for a user. */
interface WarStep {
  writes: Write[];
  war: War;
  waits: boolean;
}

function beginNextTurn(game: Game, war: War, ended: Turn[]): WarStep {
  // An effect that ends between the two Turns may give Speed back, and so change who is next.
  const expected = nextEntry(war, fightersOnceSaved(game, paused(war)));
  if (!expected.length) return { writes: [], war, waits: true };
  const fighters = fightersOnceSaved(game, begin(war, expected));
  const entry = nextEntry(war, fighters);

  const ahead = withWar(game, begin(war, entry));
  const starts = entry.map((turn) => startOfTurn(game, ahead, war, turn));
  const begun = begin(
    withStraysNoted(game, war, entry),
    starts.map(({ turn }) => turn),
  );
  const rows = starts.flatMap(({ fortitude }) => fortitude);
  const offer: Offer = { kind: "fortitude", reason: "", war: war.id, rows };
  const key = [war.id, offer.kind, entry[0]?.id, entry[0]?.cycle].join();
  const changes = starts.flatMap((start) => start.changes);
  const acted = starts.flatMap((start) => start.acted);
  const writes: Write[] = [
    ...changingWithNews(game, war.id, changes, acted),
    ...(rows.length ? [{ type: "offer", offer, key } as const] : []),
    { type: "saveWar", war: begun, events: { ended, begun: entry } },
    ...telling(acted.flatMap(({ before }) => figuresLacking(before))),
  ];
  const isAnyoneAble = fighters.some(({ defeated, speed }) => !defeated && speed > 0);
  return { writes, war: begun, waits: !isAnyoneAble || starts.some(({ turn }) => !turn.skipped && !turn.passed) };
}

/** Ends the Turn in play. If Songs take effect then, the War pauses for them, and otherwise the next Turn begins. */
function endTurn(game: Game, war: War): WarStep {
  const ended = isPaused(war) ? [] : turnsOfStep(war, latestStep(war));
  const songs = ended.map((turn) => songsOwedAfter(game, war, turn));
  const first = [
    ...(hasBegun(war) ? dropStrays(game, war, ended) : surpriseTheUnaware(game, war)),
    ...telling(songs.flatMap(({ notices }) => notices)),
  ];
  const owed = songs.flatMap((song) => song.owed);
  if (!owed.length) {
    const move = beginNextTurn(game, hasBegun(war) ? war : { ...war, began: game.nextSerial() }, ended);
    return { ...move, writes: [...first, ...move.writes] };
  }
  const pause = { ...paused(war), owed };
  return {
    writes: [...first, { type: "saveWar", war: pause, events: { ended, begun: [] } }],
    war: pause,
    waits: false,
  };
}

/** Shows the next Turn that has been played already, if the tracker was stepped back. */
function stepForward(war: War): WarStep | undefined {
  const shown = neighbourStep(war, 1);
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
  const rosterWrites = hasBegun(war) ? [] : updateRoster(game, war);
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
