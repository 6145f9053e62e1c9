/** Stand Ready holds points of one Turn for use before the next. What is done with them is recorded under a key of its own. */
import type { Character } from "../character/character.ts";
import { once, PendingChange } from "../character/ledger.ts";
import type { ReceiptId, TurnRecord } from "../character/receipt.ts";
import { lastWhere, sumOf } from "../values.ts";
import { receiptsIn, recordsIn, turnKey, type Recorded } from "./actions.ts";
import type { War } from "./war.ts";

type Recorder = Pick<Character, "receipts">;

/** `turn` is the key of the Turn in which the points were held. */
export const readyKey = (turn: string): string => `${turn} ready`;

const pointsHeld = (character: Recorder, turn: string): number =>
  sumOf(recordsIn(character, turn, "ready").map(({ points }) => points));

/** The points that are still held from a Turn; negative once they are overspent. */
export const readyLeft = (character: Recorder, turn: string): number =>
  pointsHeld(character, turn) - sumOf(recordsIn(character, readyKey(turn)).map(({ points }) => points));

/** The held points that can be spent. Falter that has not taken its share yet, such as one that was typed, has first claim. */
export function readyAtHand(character: Recorder & Pick<Character, "falter">, turn: string): number {
  const left = readyLeft(character, turn);
  return left > 0 ? Math.max(0, left - character.falter) : left;
}

function latestTurnOf({ id }: Pick<Character, "id">, war: War): string | undefined {
  const latest = lastWhere(war.log, (turn) => turn.id === id && !turn.skipped);
  return latest && turnKey(war.id, latest);
}

/** Whether a character has moved in its latest Turn, or with the points that it held from that. */
export function hasMovedIn(character: Recorder & Pick<Character, "id">, war?: War): boolean {
  const hasEverMoved = character.receipts.some(({ action }) => action?.kind === "move");
  const turn = war && hasEverMoved ? latestTurnOf(character, war) : undefined;
  return turn !== undefined && [turn, readyKey(turn)].some((key) => recordsIn(character, key, "move").length > 0);
}

/** The key of a character's latest Turn, if it held points in it. */
export function readiedIn(character: Recorder & Pick<Character, "id">, war: War): string | undefined {
  if (!character.receipts.some(({ action }) => action?.kind === "ready")) return undefined;
  const turn = latestTurnOf(character, war);
  return turn && pointsHeld(character, turn) ? turn : undefined;
}

const recordOfReady = (kind: TurnRecord["kind"], turn: string, points: number): TurnRecord => ({
  kind,
  name: "",
  tier: 0,
  item: "",
  turn: readyKey(turn),
  points,
});

/** Falter takes held points first. It gives how many it took. */
export function loseReady({ character, receipt }: PendingChange, turn: string, falter: number): number {
  const soFar = receipt.action?.points ?? 0;
  const lost = Math.max(0, Math.min(falter, readyLeft(character, turn) - soFar));
  if (lost) receipt.action = recordOfReady("readyLost", turn, soFar + lost);
  return lost;
}

/** The key of the receipt by which a Turn starts with the Rest that held points come to. */
export const restedKey = (turn: string): string => `${turn} rested`;

/** What is still held as the next Turn starts is Rest. Falter that was typed meanwhile has yet to take its share. */
export function restReady(character: Character, id: ReceiptId, turn: string): Character {
  // Even with nothing left there is a receipt, for the points that an Undo may give back.
  const left = Math.max(0, readyLeft(character, turn));
  return once(character, id, (entry) => {
    const rested = left + entry.shift("falter", -left);
    entry.shift("exertion", -rested);
    entry.receipt.action = recordOfReady("rest", turn, rested);
  });
}

/** The Rest that ended the spending under a key of held points, if it has ended, and how many of those points it lacks. */
export function restOfHeld(character: Recorder, key: string): { receipt: Recorded; lacking: number } | undefined {
  const turn = character.receipts.find(({ action }) => action?.kind === "ready" && readyKey(action.turn) === key)
    ?.action?.turn;
  const receipt = receiptsIn(character, key).find(({ action }) => action.kind === "rest");
  if (!turn || !receipt) return undefined;
  const takenByFalter = -(receipt.changes.find(({ to }) => to === "falter")?.by ?? 0);
  return { receipt, lacking: readyLeft(character, turn) - takenByFalter };
}
