/** A receipt is the record, on a character, of what one result or one action changed. It is what Undo reads. */
import type { Displacement } from "../map/geometry.ts";
import type { Inclusion } from "../map/movement.ts";
import { isOneOf, lastWhere } from "../values.ts";
import type { Sway } from "./acquiescence.ts";
import type { ScoreKey } from "./attributes.ts";
import type { KnownTo, Lasting } from "./character.ts";
import { COUNTERS, type Counter, type Inflicted } from "./conditions.ts";

export const ACTION_KINDS = [
  "strike",
  "effect",
  "addedTarget",
  "lowering",
  "upkeep",
  "song",
  "social",
  "perception",
  "weapon",
  "move",
  "rest",
  "carry",
  "ready",
  "inspiredPoints",
  "inspiredFalter",
  "inspiredExertion",
  "other",
] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

/** Beside its actions a Turn lists points that a result gave, held points that Falter took, and what acted by itself. */
export const TURN_RECORD_KINDS = [...ACTION_KINDS, "gain", "readyLost", "eachTurn"] as const;

/** How a Turn lists a receipt. */
export interface TurnRecord {
  kind: (typeof TURN_RECORD_KINDS)[number];
  /** The name and the Tier of the Item that was used, if one was. */
  name: string;
  tier: number;
  /** The id of the Song that was sung, or of the weapon that was put away. */
  item: string;
  /** The key of its Turn, or for a Song of its Cycle. Empty when it was done out of Turn. */
  turn: string;
  /** Negative for points that were gained. */
  points: number;
  /** The movement that it includes. Left out if there is none. */
  includes?: Inclusion;
  /** How far a token was dragged, and whether that was in Defensive Stance. A typed move has only its points. */
  moved?: number;
  isHalved?: boolean;
  /** True of a Maneuver that was paid for with no Strike. */
  isDash?: boolean;
  /** The SPP of a Situational Song. */
  spp?: number;
  /** The key of a Mission's Scene, for what was done in one outside War. */
  scene?: string;
}

/** A score's Wear, or a counter. */
export type Tally = ScoreKey | Counter;

export interface ReceiptId {
  key: string;
  /** The serial of the card or the action. Pruning drops the lowest first. */
  posted: number;
}

/** Something that a result took off a character: a lasting effect, or points on a counter. */
export interface Removed extends Pick<Lasting, "attribute" | "status" | "amount" | "floor" | "knownTo" | "target"> {
  kind: Lasting["kind"] | Inflicted;
}

export interface Receipt extends ReceiptId {
  /** What really changed, after floors and caps. */
  changes: { to: Tally; by: number }[];
  /** What each clause came to, so that a card can tell if it has changed since. */
  amounts: number[];
  /** The indices, among those amounts, of the clauses that had ended before they were applied. */
  lapsed: number[];
  /** The indices of the clauses that a ward kept off. Left out if there are none. */
  warded?: number[];
  /** For each penalty that its floor cut short, how far the Attribute really fell. Left out if there are none. */
  floored?: { index: number; by: number }[];
  /** True if the result brought the character to Defeat. */
  defeats: boolean;
  /** The members of a Group who fell by this result; negative for those who came back. */
  felled: number;
  action: TurnRecord | null;
  /** The ids of the lasting effects that it imposed. */
  added: string[];
  /** What Undo brings back. Whatever would have ended since is taken off this list. */
  replaced: Lasting[];
  /** What it removed, or stopped watching, kept for good so that its card can say so. Left out if there is nothing. */
  removed?: Removed[];
  /** The key of the effect and its source, if this result replaced what they had imposed before. */
  origin: string;
  knownTo: KnownTo;
  /** The Tier behind what it added to a counter, or the highest Tier of what it removed from one. */
  tier?: number;
  /** How it moved the character's token. */
  displacement?: Displacement;
  /** What it did to the character's Acquiescence. */
  sway?: Sway;
}

/** Whatever keeps receipts, so that nothing is applied to it twice. */
export interface Ledger<Kept extends ReceiptId> {
  receipts: Kept[];
  /** Receipts of cards with a serial up to this may have been pruned. */
  prunedUpTo: number;
}

/** Enough for every card of a long evening, while the stored character stays small. */
export const MOST_RECEIPTS = 100;

/** The search begins with the latest, which is nearly always the one that is asked for. */
export const receiptFor = <Kept extends ReceiptId>(ledger: Ledger<Kept>, key: string): Kept | undefined =>
  lastWhere(ledger.receipts, (receipt) => receipt.key === key);

/** Whether a receipt could have been pruned. Nothing may then be applied, as it might be applied twice. */
export const isTooOld = (ledger: Ledger<ReceiptId>, { key, posted }: ReceiptId): boolean =>
  posted <= ledger.prunedUpTo && !receiptFor(ledger, key);

export const isSpent = (ledger: Ledger<ReceiptId>, id: ReceiptId): boolean =>
  Boolean(receiptFor(ledger, id.key)) || isTooOld(ledger, id);

/** Whether a receipt is an action's, and not a result's. */
export const isCost = ({ action }: Pick<Receipt, "action">): boolean =>
  action !== null && action.kind !== "gain" && action.kind !== "readyLost";

/** The new results that Wore a character, among those that everyone may know of. */
export const openBlowsSince = (before: Ledger<Receipt>, after: Ledger<Receipt>): Receipt[] =>
  after.receipts.filter(
    ({ key, knownTo, changes }) =>
      knownTo === "everyone" &&
      changes.some(({ to, by }) => by > 0 && !isOneOf(to, COUNTERS)) &&
      !receiptFor(before, key),
  );

/** Adds a receipt, and prunes those with the lowest serials among the ones that `counts` picks. */
export function fileReceipt<Holder extends Ledger<ReceiptId>>(
  holder: Holder,
  receipt: Holder["receipts"][number],
  counts: (receipt: Holder["receipts"][number]) => boolean = () => true,
): Holder {
  const receipts = [...holder.receipts, receipt];
  if (receipts.length <= MOST_RECEIPTS) return { ...holder, receipts };
  const pruned = receipts
    .filter(counts)
    .sort((a, b) => a.posted - b.posted)
    .slice(0, -MOST_RECEIPTS)
    .filter(({ posted }) => posted < receipt.posted);
  const prunedUpTo = Math.max(holder.prunedUpTo, ...pruned.map(({ posted }) => posted));
  return { ...holder, receipts: receipts.filter((kept) => !pruned.includes(kept)), prunedUpTo };
}
