/** The War Scroll: one Cycle as a grid, with a row for each character and a column for each Segment. */
import { groupBy, sumOf } from "../values.ts";
import { cycleShown, isHumansTurn, isPaused, latestStep, type PlayedTurn, type Turn, type War } from "./war.ts";

/** A sidebar has room for no more columns beside a name. */
export const MOST_COLUMNS = 5;

/**
 * `revisited` is a Turn that is over, and that the tracker has been stepped back to. A cell with several Turns takes
 * the state that comes first here.
 */
const TURN_STATES = ["revisited", "now", "toCome", "done", "skipped"] as const;
export type TurnState = (typeof TURN_STATES)[number];

export interface Points {
  left: number;
  /** The points that Falter has taken, or will take. */
  wasted: number;
}

export interface ScrollTurn {
  segment: number;
  state: TurnState;
  isHumans: boolean;
  /** Left out once the Turn is over, and for a viewer who may not know them. */
  points?: Points;
}

export interface ScrollColumn {
  /** More than one only where a long Cycle has been folded. */
  segments: number[];
  isCurrent: boolean;
}

/** A cell in which the character has no Turn has no state. */
export interface ScrollCell {
  isCurrent: boolean;
  turns: ScrollTurn[];
  state?: TurnState;
  points?: Points;
}

export interface Scroll {
  columns: ScrollColumn[];
  /** One cell for each column. */
  rowOf(id: string): ScrollCell[];
}

/** What the user who reads the Scroll may know. */
export interface ScrollReader {
  sees(id: string): boolean;
  knowsPointsOf(id: string): boolean;
  /** Gives nothing where the points would reveal a secret result. */
  pointsIn(turn: PlayedTurn): Points | undefined;
}

type ComingTurn = Turn & Pick<PlayedTurn, "wasted">;

function stateOf(war: War, { step, skipped }: PlayedTurn, latest: number): TurnState {
  if (skipped) return "skipped";
  if (step === latest) return isPaused(war) ? "done" : "now";
  return step === war.shown ? "revisited" : "done";
}

/** The current Segment keeps a column of its own. Those far before it share the first, and those far after the last. */
function foldSegments(segments: number[], current: number | undefined): number[][] {
  if (segments.length <= MOST_COLUMNS) return segments.map((segment) => [segment]);
  const before = segments.findIndex((segment) => segment === current);
  const start = Math.min(Math.max(before, 1), segments.length - MOST_COLUMNS + 1);
  const end = start + MOST_COLUMNS - 2;
  return [segments.slice(0, start), ...segments.slice(start, end).map((segment) => [segment]), segments.slice(end)];
}

function cellOf(turns: ScrollTurn[], isCurrent: boolean): ScrollCell {
  const [only] = turns;
  if (turns.length < 2) return { isCurrent, turns, state: only?.state, points: only?.points };
  const state = TURN_STATES.find((wanted) => turns.some((turn) => turn.state === wanted));
  const known = turns.flatMap((turn) => (turn.state === state && turn.points) || []);
  const points = { left: sumOf(known.map(({ left }) => left)), wasted: sumOf(known.map(({ wasted }) => wasted)) };
  return { isCurrent, turns, state, points: known.length ? points : undefined };
}

/**
 * The Cycle that the tracker shows, with `toCome` as its Turns that have not begun. A character whom the reader does
 * not see adds no column and marks none, as that would tell that it is there.
 */
export function layOutScroll(war: War, toCome: ComingTurn[], reader: ScrollReader): Scroll {
  const [cycle, latest] = [cycleShown(war), latestStep(war)];
  const turnsById = new Map<string, ScrollTurn[]>();
  const segments = new Set<number>();
  let current: number | undefined;

  const add = (turn: Turn, state: TurnState, pointsOf: () => Points | undefined): void => {
    const { id, segment } = turn;
    const isHumans = isHumansTurn(turn);
    const hasPoints = state !== "done" && state !== "skipped" && !isHumans && reader.knowsPointsOf(id);
    const own = turnsById.get(id) ?? [];
    own.push({ segment, state, isHumans, points: hasPoints ? pointsOf() : undefined });
    turnsById.set(id, own);
    segments.add(segment);
  };
  for (const turn of war.log) {
    if (turn.cycle !== cycle || !reader.sees(turn.id)) continue;
    add(turn, stateOf(war, turn, latest), () => reader.pointsIn(turn));
    if (turn.step === war.shown) current = turn.segment;
  }
  for (const turn of toCome) {
    const { id, skipped, points, wasted } = turn;
    if (reader.sees(id)) add(turn, skipped ? "skipped" : "toCome", () => ({ left: points - wasted, wasted }));
  }

  const inOrder = [...segments].sort((a, b) => a - b);
  const columns = foldSegments(inOrder, current).map((folded) => ({
    segments: folded,
    isCurrent: folded[0] === current,
  }));
  const columnOf = new Map(columns.flatMap((column) => column.segments.map((segment) => [segment, column] as const)));
  return {
    columns,
    rowOf(id) {
      const byColumn = groupBy(turnsById.get(id) ?? [], ({ segment }) => columnOf.get(segment));
      return columns.map((column) => cellOf(byColumn.get(column) ?? [], column.isCurrent));
    },
  };
}
