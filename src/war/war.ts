import type { Moment } from "../character/character.ts";
import { groupBy } from "../values.ts";
import { fillSegments, inPlayOrder, precedenceOf, type Combatant } from "./segments.ts";

export interface Fighter extends Combatant {
  /** Fighters with the same group, other than "", share their entry in the tracker. */
  group: string;
  defeated: boolean;
}

/** One character's Turn. */
export interface Turn extends Moment {
  id: string;
  points: number;
  /** Its character's first of the Cycle. */
  first: boolean;
  skipped: boolean;
}

export interface PlayedTurn extends Turn {
  /** Counts up through the War. Turns that share an entry share a step. */
  step: number;
  /** Brought over from its character's Turn before. */
  carried: number;
  wasted: number;
  /** Counted by hand, in format 1. What is spent now is on the character's receipts. */
  spent: number;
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

/**
 * A War is the log of the Turns begun so far. Those to come are always derived, so a change of Speed or of combatants
 * needs no repair. Stepping back only moves `shown`, so nothing is ever done twice.
 */
export interface War {
  log: PlayedTurn[];
  shown: number;
  /** The step after which play has paused, for Songs to be Resisted before the next Turn is counted. */
  pausedAfter: number;
  /** Its place in the world's order of posting. */
  began: number;
  owed: OwedSong[];
}

/** A War that is under way. */
export interface WarInPlay {
  id: string;
  war: War;
  /** The UUIDs of the characters in it. */
  fighters: ReadonlySet<string>;
}

/** Two that began at the same instant are put in an order that every client agrees on. */
export const inOrderOfBeginning = (a: WarInPlay, b: WarInPlay): number =>
  a.war.began - b.war.began || Number(a.id > b.id) - Number(a.id < b.id);

/** An old War may never have been ended, so of those that hold any of these characters, the latest counts. */
export const latestWarOf = (wars: readonly WarInPlay[], characters: string[]): WarInPlay | undefined =>
  wars
    .filter(({ fighters }) => characters.some((uuid) => fighters.has(uuid)))
    .sort(inOrderOfBeginning)
    .at(-1);

export const latestStep = ({ log }: War): number => log.at(-1)?.step ?? 0;

export const isPaused = (war: War): boolean => war.pausedAfter > 0 && war.pausedAfter === latestStep(war);

/** Paused, and not stepped back from there. */
export const showsPause = (war: War): boolean => isPaused(war) && war.shown === latestStep(war);

/** With its latest Turn over, and the next not yet begun. */
export const paused = (war: War): War => ({ ...war, pausedAfter: latestStep(war) });

export const turnsOfStep = ({ log }: War, step: number): PlayedTurn[] => log.filter((turn) => turn.step === step);

/** The Turns that are being played, or that the tracker has been stepped back to. None while Songs take effect. */
export const turnsShown = (war: War): PlayedTurn[] =>
  showsPause(war) ? [] : turnsOfStep(war, war.shown).filter(({ skipped }) => !skipped);

/** The Turns that passed by themselves just before the one that is shown. */
export function justPassed(war: War): PlayedTurn[] {
  const before = war.log.filter(({ step, skipped }) => step < war.shown && !skipped);
  return before.slice(before.findLastIndex(({ passed }) => !passed) + 1);
}

/** How far the War has really come, wherever the tracker has been stepped back to. */
export function momentOf(war: War): Moment | undefined {
  const last = war.log.at(-1);
  return last && { cycle: last.cycle, segment: last.segment, precedence: last.precedence };
}

export const isAfter = (a: Moment, b: Moment): boolean => (a.cycle - b.cycle || inPlayOrder(a, b)) > 0;

/** The last Turn of a character's that is over. */
function lastLeftBehind(war: War, id: string): PlayedTurn | undefined {
  const current = isPaused(war) ? Infinity : latestStep(war);
  return war.log.findLast((turn) => turn.id === id && turn.step < current);
}

/** Whether a character's Songs have had their moment in this War. */
export const hasSung = (war: War, id: string): boolean => lastLeftBehind(war, id) !== undefined;

/** The latest Cycle in which a character's first Turn has been left behind, and so its Songs have taken effect. */
export function lastSungIn(war: War, id: string): number {
  const cycle = momentOf(war)?.cycle ?? 0;
  return lastLeftBehind(war, id)?.cycle === cycle ? cycle : cycle - 1;
}

/**
 * A character's Speed, less the points already played or wasted, fills the Segments still to come. So a Turn that was
 * skipped for a Defeat comes back if the Defeat is undone.
 */
export function turnsToCome(war: War, fighters: Fighter[], cycle: number): Turn[] {
  const begun = war.log.filter((turn) => turn.cycle === cycle);
  const reached = begun.at(-1)?.segment ?? 1;
  const begunBy = groupBy(begun, ({ id }) => id);
  const turns = fighters.flatMap((fighter, listed) => {
    const own = begunBy.get(fighter.id) ?? [];
    const used = fighter.defeated ? own : own.filter(({ skipped }) => !skipped);
    const left = used.reduce((points, turn) => points - turn.points, fighter.speed);
    const filled = fillSegments(left, (rank) => rank >= reached && used.every(({ segment }) => segment !== rank));
    // Even with no Speed at all, a character has a moment at which its Songs are renewed.
    if (!own.length && !filled.length) filled.push({ segment: reached, points: 0 });
    return filled
      .sort((a, b) => a.segment - b.segment)
      .map((turn, nth) => ({
        segment: turn.segment,
        points: turn.points,
        id: fighter.id,
        cycle,
        precedence: precedenceOf(fighter, listed),
        first: !own.length && !nth,
        skipped: fighter.defeated || !turn.points,
      }));
  });
  return turns.sort(inPlayOrder);
}

/** Turns in play order, gathered into the tracker's entries. */
export function entriesOf<Kind extends Turn>(turns: Kind[], fighters: Fighter[]): Kind[][] {
  const groups = new Map(fighters.map(({ id, group }) => [id, group]));
  return [...groupBy(turns, (turn) => `${turn.segment} ${groups.get(turn.id) || turn.id}`).values()];
}

/** The entry that comes next, in this Cycle or the next. Empty when nobody is left. */
export function nextEntry(war: War, fighters: Fighter[]): Turn[] {
  const cycle = momentOf(war)?.cycle ?? 1;
  const firstOf = (of: number): Turn[] | undefined => entriesOf(turnsToCome(war, fighters, of), fighters)[0];
  return firstOf(cycle) ?? firstOf(cycle + 1) ?? [];
}

/** The next Turn that a character will play, in this Cycle or the next. */
export function nextTurnOf(war: War, fighters: Fighter[], id: string): Turn | undefined {
  const cycle = momentOf(war)?.cycle ?? 1;
  const own = fighters.filter((fighter) => fighter.id === id);
  return [cycle, cycle + 1].flatMap((of) => turnsToCome(war, own, of)).find(({ skipped }) => !skipped);
}

/** Logs an entry as begun. The Cycle before is kept for stepping back into, and older ones are dropped. */
export function begin(war: War, entry: StartedTurn[]): War {
  const step = latestStep(war) + 1;
  const cycle = entry[0]?.cycle ?? 0;
  const kept = war.log.filter((turn) => turn.cycle >= cycle - 1);
  const begun = entry.map((turn) => ({ carried: 0, wasted: 0, passed: false, ...turn, step, spent: 0 }));
  return { ...war, log: [...kept, ...begun], shown: step };
}

/** The nearest logged step in a direction that is not skipped, if there is one. */
export function neighbourStep({ log, shown }: War, direction: 1 | -1): number | undefined {
  const stops = log.filter((turn) => !turn.skipped || turn.step === log.at(-1)?.step).map(({ step }) => step);
  return direction > 0 ? stops.find((step) => step > shown) : stops.findLast((step) => step < shown);
}
