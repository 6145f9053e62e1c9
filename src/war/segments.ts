import { requireArray, requireInteger, requireNumber, requireObject, requireOneOf } from "../arguments.ts";
import { LIMITS } from "../limits.ts";

export const POINTS_PER_TURN = 7;
/** A Segment's rank says when it is played: the numbered ones from 1, and the lettered ones from here. */
const FIRST_LETTERED = 10_000;
/** A Surprise Segment is counted with Cycle 1, before all of its others. */
export const SURPRISE_SEGMENT = 0;

/** Humans act as this Segment ends, after everyone else in it. */
export const HUMANS_SEGMENT = 1;
export const HUMANS_PRECEDENCE = -1_000_000;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** What the order of play reads of a character. */
export interface TurnTaker {
  id: string;
  swiftness: number;
  speed: number;
  holy: boolean;
}

/** Segments fill in the order 1, A, 2, B, 3, C, and so on. */
function rankOfFilled(nth: number): number {
  const pair = Math.floor(nth / 2);
  return nth % 2 === 0 ? pair + 1 : FIRST_LETTERED + pair;
}

/** A to Z, and then AA, AB and so on. */
function letters(nth: number): string {
  const earlier = nth < ALPHABET.length ? "" : letters(Math.floor(nth / ALPHABET.length) - 1);
  return earlier + ALPHABET.charAt(nth % ALPHABET.length);
}

export const segmentName = (rank: number): string =>
  rank < FIRST_LETTERED ? String(rank) : letters(rank - FIRST_LETTERED);

/** Deals Action Points into the Segments that are open to them, in filling order. */
export function fillSegments(points: number, isOpen: (rank: number) => boolean): { segment: number; points: number }[] {
  const turns = [];
  for (let nth = 0, left = points; left > 0; nth++) {
    const segment = rankOfFilled(nth);
    if (!isOpen(segment)) continue;
    turns.push({ segment, points: Math.min(left, POINTS_PER_TURN) });
    left -= POINTS_PER_TURN;
  }
  return turns;
}

/**
 * Higher acts earlier: Swiftness first, then the holy side, then the order given. The weights keep each from outdoing
 * the one before it, as half a point of Swiftness is worth 2, the side 1, and a position in the list far less.
 */
export const precedenceOf = ({ swiftness, holy }: TurnTaker, listed: number): number =>
  swiftness * 4 + Number(holy) - listed / 100_000;

export const inPlayOrder = (a: { segment: number; precedence: number }, b: typeof a): number =>
  a.segment - b.segment || b.precedence - a.precedence;

/** Every Turn of one Cycle, in the order of play. */
export function turnsOfCycle(
  combatants: readonly TurnTaker[],
): { id: string; segment: string; actionPoints: number }[] {
  requireArray("combatants", combatants);
  const turns = combatants.flatMap((combatant, at) => {
    requireObject(`combatants[${at}]`, combatant);
    requireNumber(`combatants[${at}].swiftness`, combatant.swiftness);
    requireOneOf(`combatants[${at}].holy`, combatant.holy, [true, false]);
    const speed = requireInteger(`combatants[${at}].speed`, combatant.speed, 0, LIMITS.amount.max);
    return fillSegments(speed, () => true).map((turn) => ({
      ...turn,
      id: combatant.id,
      precedence: precedenceOf(combatant, at),
    }));
  });
  return turns
    .sort(inPlayOrder)
    .map(({ id, segment, points }) => ({ id, segment: segmentName(segment), actionPoints: points }));
}
