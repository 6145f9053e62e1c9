import type { Attribute, InteractionScore, ScoreKey, Status, WarAttribute } from "./attributes.ts";

export interface Score {
  natural: number;
  increase: number;
  wear: number;
}

export const ENDINGS = ["hand", "cycles", "song", "release"] as const;

/** A point in a War's order of play. */
export interface Moment {
  cycle: number;
  /** The Segment's place in the order of play. */
  segment: number;
  /** The place within the Segment: higher acts earlier. */
  precedence: number;
}

export interface Ending {
  on: (typeof ENDINGS)[number];
  /** The War whose end also ends it; empty when there is none. */
  war: string;
  /** With `cycles`, the last moment at which it holds. */
  until: Moment | null;
  /** With `song`, the run of singing that it came from. Empty for a Song that is not on its singer's sheet. */
  run: string;
}

export const BY_HAND: Readonly<Ending> = Object.freeze({ on: "hand", war: "", until: null, run: "" });

/** Which effect, from whom. The same effect from the same source replaces what it imposed before. */
export interface Origin {
  /** The id of its hold, or else of the source's own Item, or else the Item's UUID. */
  effect: string;
  name: string;
  img: string;
  source: string;
  sourceName: string;
}

export const LASTING_KINDS = ["penalty", "bonus", "status"] as const;

/** A penalty, bonus or status that a character is under. */
export interface Lasting {
  id: string;
  origin: Origin;
  kind: (typeof LASTING_KINDS)[number];
  attribute: Attribute | "";
  status: Status | "";
  amount: number;
  floor: number | null;
  ending: Ending;
}

/** `tokens` is the stored name of Inspiration, and of an Archon's Obstruction. */
export const COUNTERS = ["falter", "exertion", "tokens"] as const;
export type Counter = (typeof COUNTERS)[number];

/** What one application really changed, after floors and caps. */
export interface Receipt {
  key: string;
  /** Its card's place in the world's order of posting. Pruning drops the oldest first. */
  posted: number;
  /** Signed changes to a score's Wear or to a counter. */
  changes: { to: ScoreKey | Counter; by: number }[];
  /** What each clause came to, so that a card can tell if it has changed since. */
  amounts: number[];
  /** The places, among those amounts, of the clauses that had ended before they were applied. */
  lapsed: number[];
  /** It brought the character to Defeat. */
  defeats: boolean;
  added: string[];
  replaced: Lasting[];
  /** The effect and its source, and the key of the receipt that they left before this one. */
  origin: string;
  follows: string;
}

/** A character as the rules see it. */
export interface Character extends Record<Counter, number> {
  /** The six Basic Attributes, or a Minion's two values. */
  attributes: Partial<Record<ScoreKey, Score>>;
  war: Record<WarAttribute, { bonus: number; override: number | null }>;
  interaction: Record<InteractionScore, number>;
  lasting: Lasting[];
  /** The War whose end clears its Falter; empty when there is none. */
  falterIn: string;
  receipts: Receipt[];
  /** Receipts of cards posted up to here may have been pruned. */
  prunedUpTo: number;
}
