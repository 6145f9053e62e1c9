/** Prices the moves that a character has made on the map in one Turn. A typed move has its price already. */
import type { Character } from "../character/character.ts";
import { hasStatus } from "../character/conditions.ts";
import { derive } from "../character/derive.ts";
import { withReceipt } from "../character/ledger.ts";
import type { TurnRecord } from "../character/receipt.ts";
import { toQuarterInch } from "../map/geometry.ts";
import { cheapestOf, faresOf, furthestFor, type Fare, type Stretch } from "../map/movement.ts";
import { isOneOf } from "../values.ts";
import type { Recorded } from "./actions.ts";
import { usualInclusion } from "./included.ts";

const TAKING_TIME = ["effect", "addedTarget", "social", "weapon", "perception", "rest"] as const;

/** Whether a record parts two stretches. What takes no time, such as a free Perception roll, does not. */
function isAction({ kind, points }: TurnRecord): boolean {
  return kind === "strike" || (points > 0 && isOneOf(kind, TAKING_TIME));
}

/** The tape is read once for a whole stretch, so many short drags cost what one long one does. */
function lengthOfStretch(moves: TurnRecord[]): number {
  let whole = 0;
  let halved = 0;
  for (const { moved = 0, isHalved } of moves) {
    if (isHalved) halved += moved;
    else whole += moved;
  }
  return toQuarterInch(whole) + 2 * toQuarterInch(halved);
}

function stretchesOf(records: TurnRecord[]): Stretch[] {
  const stretches: Stretch[] = [];
  let moves: TurnRecord[] = [];
  for (const record of records) {
    if (record.moved) moves.push(record);
    if (!isAction(record)) continue;
    stretches.push({ inches: lengthOfStretch(moves), endedBy: record.includes ?? { inches: 0 } });
    moves = [];
  }
  stretches.push({ inches: lengthOfStretch(moves) });
  return stretches;
}

const isHalvedFor = (character: Character): boolean => hasStatus(character, "defensiveStance");

function faresFor(character: Character, records: TurnRecord[]): Fare[] {
  const moves = records.filter(({ moved }) => moved);
  const isInStance = moves.length ? moves.every(({ isHalved }) => isHalved) : isHalvedFor(character);
  const hasMobility = isInStance && derive(character).holding.some(({ change }) => change === "stanceMobility");
  return faresOf(stretchesOf(records), hasMobility);
}

const costOf = (character: Character, records: TurnRecord[]): number =>
  records.some(({ moved }) => moved) ? cheapestOf(faresFor(character, records)) : 0;

/** The part of a Turn's record that says how far a move went. */
export const movedBy = (character: Character, inches: number): Pick<TurnRecord, "moved" | "isHalved"> =>
  isHalvedFor(character) ? { moved: inches, isHalved: true } : { moved: inches };

const blankRecord = (kind: TurnRecord["kind"]): TurnRecord => ({
  kind,
  name: "",
  tier: 0,
  item: "",
  turn: "",
  points: 0,
});

/** What one more move would add to the cost of a Turn. */
export function pointsToMove(character: Character, earlier: TurnRecord[], inches: number): number {
  const move = Object.assign(blankRecord("move"), movedBy(character, inches));
  return costOf(character, [...earlier, move]) - costOf(character, earlier);
}

/** What a plain Strike would give back of the points that a Turn's moves have cost. */
export function pointsSavedByStrike(character: Character, earlier: TurnRecord[]): number {
  const strike = Object.assign(blankRecord("strike"), { includes: usualInclusion("strike") });
  return costOf(character, earlier) - costOf(character, [...earlier, strike]);
}

/** How far a character can still go for so many more points. */
export function inchesFor(character: Character, earlier: TurnRecord[], points: number): number {
  const fares = faresFor(character, earlier);
  return furthestFor(fares, cheapestOf(fares) + points) / (isHalvedFor(character) ? 2 : 1);
}

/** The receipts of the moves since a character's last action. */
export function lastStretchOf(receipts: Recorded[]): Recorded[] {
  const since = receipts.findLastIndex(({ action }) => isAction(action));
  return receipts.slice(since + 1).filter(({ action }) => action.moved);
}

/** An action gives back what was paid for the inches that it covers, and taking it back charges for them again. */
export function withMovesRepriced(character: Character, receipts: Recorded[]): Character {
  let paid = 0;
  return receipts.reduce((now, receipt, at) => {
    if (!receipt.action.moved) return now;
    const soFar = receipts.map(({ action }) => action).filter(({ moved }, nth) => nth <= at || !moved);
    const points = costOf(character, soFar) - paid;
    paid += points;
    return points === receipt.action.points
      ? now
      : withReceipt(now, { ...receipt, action: { ...receipt.action, points } });
  }, character);
}
