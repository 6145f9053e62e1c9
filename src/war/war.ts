import type { Allegiance } from "../character/attributes.ts";
import type { PointInWar } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import { groupBy, inOrder, lastWhere } from "../values.ts";
import {
  fillSegments,
  HUMANS_PRECEDENCE,
  HUMANS_SEGMENT,
  inPlayOrder,
  POINTS_PER_TURN,
  precedenceOf,
  SURPRISE_SEGMENT,
  type TurnTaker,
} from "./segments.ts";

/** A character in a War, as the order of play needs it. */
export interface Fighter extends TurnTaker {
  /** Fighters with the same group, other than "", share their entry in the tracker. */
  group: string;
  defeated: boolean;
}

/** One character's Turn. */
export interface Turn extends PointInWar {
  id: string;
  points: number;
  /** True for the character's first Turn of the Cycle. */
  first: boolean;
  skipped: boolean;
}

export interface PlayedTurn extends Turn {
  /** The number of the Turn's entry, counting up through the War. Turns that share an entry share a step. */
  step: number;
  /** The Action Points that were Carried Over from the character's previous Turn. */
  carried: number;
  wasted: number;
  /** There was nothing to spend, so play did not stop for it. */
  passed: boolean;
}

/** What is known of a Turn once it has been started. */
export type StartedTurn = Turn & Partial<Pick<PlayedTurn, "carried" | "wasted" | "passed">>;

/** A Song that has taken effect, and whose card is still to be posted. */
export interface OwedSong {
  singer: string;
  /** The Item's id. */
  song: string;
  run: string;
  spp: number;
  cycle: number;
}

/** Someone who has been in a War, whether or not they still are. */
export interface Entrant {
  id: string;
  /** How many members were out of the fight before it came in: 1 for the Defeated, or a Group's fallen. */
  alreadyOut: number;
}

/** Someone who fell in a War, or a Group that lost members in it. */
export interface Casualty {
  party: Party;
  defeated: boolean;
  /** How many fell in this War: more than 1 only for a Group. */
  members: number;
  groupSize: number;
  side: Allegiance;
  /** The Honor that the casualty is worth, before what War adds. A player's character is worth none. */
  worth: number;
}

/**
 * What is stored of a War: chiefly the log of the Turns begun so far. Those to come are always derived, so a change of
 * Speed or of combatants needs no repair. Stepping back only moves `shown`, so nothing is ever done twice.
 */
export interface WarRecord {
  log: PlayedTurn[];
  /** The step that the tracker shows. */
  shown: number;
  /** The step after which play has paused, for Songs to be Resisted before the next Turn is counted. */
  pausedAfter: number;
  /** The serial that the War took as it began. */
  began: number;
  owed: OwedSong[];
  roster: Entrant[];
  /** Kept as the War goes, since the Defeated are often taken off the scene before it ends. */
  casualties: Casualty[];
  /** Those who have a Turn in a Surprise Segment. Empty if the War has none. */
  aware: string[];
  /** The keys of the Boosted targets who were out of their holder's range as the Turn in play started. */
  apart: string[];
}

export interface War extends WarRecord {
  id: string;
  /** The War's present combatants, by their ids, in an order that every client agrees on. */
  combatants: ReadonlyMap<string, Pick<Fighter, "group"> & { hasSkull: boolean }>;
  /** The ids of the humans in the tracker. They are not among the combatants, and have only their moment in the order. */
  humans: readonly string[];
}

/** A War that nobody is in yet. */
export const unbegunWar = (id: string): War => ({
  id,
  combatants: new Map(),
  humans: [],
  log: [],
  shown: 0,
  pausedAfter: 0,
  began: 0,
  owed: [],
  roster: [],
  casualties: [],
  aware: [],
  apart: [],
});

export const hasBegun = ({ log }: War): boolean => log.length > 0;

export const latestStep = ({ log }: War): number => log.at(-1)?.step ?? 0;

export const isPaused = (war: War): boolean => war.pausedAfter > 0 && war.pausedAfter === latestStep(war);

export const isSteppedBack = (war: War): boolean => war.shown < latestStep(war);

export const showsPause = (war: War): boolean => isPaused(war) && !isSteppedBack(war);

/** The War with its latest Turn over, and the next not yet begun. */
export const paused = (war: War): War => ({ ...war, pausedAfter: latestStep(war) });

export const turnsOfStep = ({ log }: War, step: number): PlayedTurn[] => log.filter((turn) => turn.step === step);

/** The Turns that are being played, or that the tracker has been stepped back to. None while Songs take effect. */
export const turnsShown = (war: War): PlayedTurn[] =>
  showsPause(war) ? [] : turnsOfStep(war, war.shown).filter(({ skipped }) => !skipped);

/** The Turns that are being played, wherever the tracker has been stepped back to. */
export function turnsInPlay(war: War): PlayedTurn[] {
  const latest = latestStep(war);
  return isPaused(war) ? [] : war.log.filter(({ step, skipped }) => step === latest && !skipped);
}

export const cycleShown = (war: War): number => lastWhere(war.log, ({ step }) => step === war.shown)?.cycle ?? 0;

/** The Turns that passed by themselves just before the one that is shown. */
export function justPassed(war: War): PlayedTurn[] {
  const before = war.log.filter(({ step, skipped }) => step < war.shown && !skipped);
  return before.slice(before.findLastIndex(({ passed }) => !passed) + 1);
}

/** How far the War has really come, wherever the tracker has been stepped back to. */
export function pointReached(war: War): PointInWar | undefined {
  const last = war.log.at(-1);
  return last && { cycle: last.cycle, segment: last.segment, precedence: last.precedence };
}

/** The Cycle that the War has really come to; 0 before it begins. */
export const cycleReached = ({ log }: War): number => log.at(-1)?.cycle ?? 0;

export const isAfter = (a: PointInWar, b: PointInWar): boolean => (a.cycle - b.cycle || inPlayOrder(a, b)) > 0;

export const isSurpriseTurn = ({ segment }: Pick<Turn, "segment">): boolean => segment === SURPRISE_SEGMENT;

export const isHumansTurn = ({ precedence }: Pick<Turn, "precedence">): boolean => precedence === HUMANS_PRECEDENCE;

/** A character's latest Turn that is over. Nobody's Songs take effect in a Surprise Segment, so that does not count. */
function lastLeftBehind(war: War, id: string): PlayedTurn | undefined {
  const current = isPaused(war) ? Infinity : latestStep(war);
  return lastWhere(war.log, (turn) => turn.id === id && turn.step < current && !isSurpriseTurn(turn));
}

/** Whether a character has ended a Turn in this War, which is when its Songs take effect. */
export const hasSung = (war: War, id: string): boolean => lastLeftBehind(war, id) !== undefined;

/** The latest Cycle in which a character's first Turn has been left behind, and so its Songs have taken effect. */
export function lastSungIn(war: War, id: string): number {
  const cycle = cycleReached(war);
  return lastLeftBehind(war, id)?.cycle === cycle ? cycle : cycle - 1;
}

/** Each of the aware has one whole Turn before Cycle 1, which takes none of its Speed. */
function surpriseTurnsToCome({ aware, log }: War, fighters: Fighter[]): Turn[] {
  if (!aware.length || !log.every(isSurpriseTurn)) return [];
  return fighters.flatMap((fighter, listed) => {
    const { id, defeated } = fighter;
    if (!aware.includes(id) || defeated || log.some((turn) => turn.id === id)) return [];
    const when = { cycle: 1, segment: SURPRISE_SEGMENT, precedence: precedenceOf(fighter, listed) };
    return { ...when, id, points: POINTS_PER_TURN, first: false, skipped: false };
  });
}

/** The humans share one moment in each Cycle, which takes no Action Points. */
function humansTurnsToCome({ humans }: War, begun: Turn[], cycle: number): Turn[] {
  if (!humans.length || begun.some((turn) => isHumansTurn(turn) || turn.segment > HUMANS_SEGMENT)) return [];
  const when = { cycle, segment: HUMANS_SEGMENT, precedence: HUMANS_PRECEDENCE };
  return humans.map((id) => ({ ...when, id, points: 0, first: false, skipped: false }));
}

/**
 * A character's Speed, less the points already played or wasted, fills the Segments still to come. So a Turn that was
 * skipped for a Defeat comes back if the Defeat is undone.
 */
function turnsOfFighter(fighter: Fighter, listed: number, begun: Turn[], cycle: number): Turn[] {
  const { id, defeated } = fighter;
  const reached = begun.at(-1)?.segment ?? 1;
  const own = begun.filter((turn) => turn.id === id);
  const used = defeated ? own : own.filter(({ skipped }) => !skipped);
  const left = used.reduce((points, turn) => points - turn.points, fighter.speed);
  if (own.length && left <= 0) return [];
  const filled = fillSegments(left, (rank) => rank >= reached && !used.some(({ segment }) => segment === rank));
  // Even with no Speed at all, a character has one skipped Turn, at which what its Songs imposed ends.
  if (!filled.length) filled.push({ segment: reached, points: 0 });
  const precedence = precedenceOf(fighter, listed);
  return inOrder(filled, (a, b) => a.segment - b.segment).map(({ segment, points }, nth) => ({
    id,
    cycle,
    segment,
    precedence,
    points,
    first: !own.length && !nth,
    skipped: defeated || !points,
  }));
}

/** The Turns that are left of a Cycle, in no order. */
function turnsLeft(war: War, fighters: Fighter[], cycle: number): Turn[] {
  const begun = war.log.filter((turn) => turn.cycle === cycle && !isSurpriseTurn(turn));
  const turns = cycle === 1 ? surpriseTurnsToCome(war, fighters) : [];
  fighters.forEach((fighter, listed) => turns.push(...turnsOfFighter(fighter, listed, begun, cycle)));
  turns.push(...humansTurnsToCome(war, begun, cycle));
  return turns;
}

export const turnsToCome = (war: War, fighters: Fighter[], cycle: number): Turn[] =>
  turnsLeft(war, fighters, cycle).sort(inPlayOrder);

/** What the Turns of one Segment have in common if they share an entry. */
const entryOf = (turn: Turn, fighters: Fighter[]): string =>
  isHumansTurn(turn) ? "humans" : fighters.find(({ id }) => id === turn.id)?.group || turn.id;

/** Turns in play order, gathered into the tracker's entries. */
export const entriesOf = <Kind extends Turn>(turns: Kind[], fighters: Fighter[]): Kind[][] => [
  ...groupBy(turns, (turn) => `${turn.segment} ${entryOf(turn, fighters)}`).values(),
];

/** The first of the entries that some Turns make. Only its own Turns need be put in order to find it. */
function firstEntryOf(turns: Turn[], fighters: Fighter[]): Turn[] {
  const first = turns.reduce((earliest, turn) => (inPlayOrder(turn, earliest) < 0 ? turn : earliest));
  const entry = entryOf(first, fighters);
  if (entry === first.id) return [first];
  const shared = turns.filter((turn) => turn.segment === first.segment && entryOf(turn, fighters) === entry);
  return inOrder(shared, inPlayOrder);
}

/** The entry that comes next, in this Cycle or the next. Empty when nobody is left. */
export function nextEntry(war: War, fighters: Fighter[]): Turn[] {
  const cycle = cycleReached(war) || 1;
  const inThisCycle = turnsLeft(war, fighters, cycle);
  const turns = inThisCycle.length ? inThisCycle : turnsLeft(war, fighters, cycle + 1);
  return turns.length ? firstEntryOf(turns, fighters) : [];
}

/** The next Turn that a character will play, in this Cycle or the next. */
export function nextTurnOf(war: War, fighters: Fighter[], id: string): Turn | undefined {
  const cycle = cycleReached(war) || 1;
  const own = fighters.filter((fighter) => fighter.id === id);
  return [cycle, cycle + 1].flatMap((of) => turnsToCome(war, own, of)).find((turn) => turn.id === id && !turn.skipped);
}

function asLogged(turn: StartedTurn, step: number): PlayedTurn {
  const { id, cycle, segment, precedence, points, first, skipped, carried = 0, wasted = 0, passed = false } = turn;
  return { id, cycle, segment, precedence, points, first, skipped, step, carried, wasted, passed };
}

/** Logs an entry as begun. The Cycle before is kept for stepping back into, and older ones are dropped. */
export function begin(war: War, entry: StartedTurn[]): War {
  const step = latestStep(war) + 1;
  const cycle = entry[0]?.cycle ?? 0;
  const log = war.log.filter((turn) => turn.cycle >= cycle - 1);
  for (const turn of entry) log.push(asLogged(turn, step));
  return { ...war, log, shown: step };
}

/** The nearest logged step in a direction that is not skipped, if there is one. */
export function neighbourStep({ log, shown }: War, direction: 1 | -1): number | undefined {
  const stops = log.filter((turn) => !turn.skipped || turn.step === log.at(-1)?.step).map(({ step }) => step);
  return direction > 0 ? stops.find((step) => step > shown) : stops.findLast((step) => step < shown);
}
