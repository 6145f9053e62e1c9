import { LIMITS } from "../limits.ts";
import { isOneOf } from "../values.ts";
import { COUNTERS, type Character, type Lasting, type Receipt } from "./character.ts";
import { scoreKey, scoreOf } from "./scores.ts";

/** Enough for every card of a long evening, while the stored character stays small. */
export const MOST_RECEIPTS = 100;

export type Tally = Receipt["changes"][number]["to"];
export type ReceiptId = Pick<Receipt, "key" | "posted">;

/** Whatever keeps receipts, so that nothing is applied to it twice. */
export interface Ledger<Kept extends ReceiptId> {
  receipts: Kept[];
  /** Receipts of cards posted up to here may have been pruned. */
  prunedUpTo: number;
}

export const receiptFor = <Kept extends ReceiptId>(ledger: Ledger<Kept>, key: string): Kept | undefined =>
  ledger.receipts.find((receipt) => receipt.key === key);

/** Whether a receipt could have been pruned. Nothing may then be applied, lest it be applied twice. */
export const isTooOld = (ledger: Ledger<ReceiptId>, { key, posted }: ReceiptId): boolean =>
  posted <= ledger.prunedUpTo && !receiptFor(ledger, key);

export const isSpent = (ledger: Ledger<ReceiptId>, id: ReceiptId): boolean =>
  Boolean(receiptFor(ledger, id.key)) || isTooOld(ledger, id);

/** Adds a receipt, and prunes the oldest. */
export function fileReceipt<Holder extends Ledger<ReceiptId>>(
  holder: Holder,
  receipt: Holder["receipts"][number],
): Holder {
  const receipts = [...holder.receipts, receipt].sort((a, b) => a.posted - b.posted);
  const pruned = receipts.slice(0, -MOST_RECEIPTS).filter(({ posted }) => posted < receipt.posted);
  const prunedUpTo = Math.max(holder.prunedUpTo, ...pruned.map(({ posted }) => posted));
  return { ...holder, receipts: receipts.slice(pruned.length), prunedUpTo };
}

/** Changes a score's Wear or a counter in place, within its bounds, and gives the change really made. */
export function shift(draft: Character, tally: Tally, by: number): number {
  const bounded = (now: number, most: number): number => Math.min(Math.max(now + by, 0), most) - now;
  if (isOneOf(tally, COUNTERS)) {
    const change = bounded(draft[tally], LIMITS[tally].max);
    draft[tally] += change;
    return change;
  }
  const score = scoreOf(draft, tally);
  const change = bounded(score.wear, LIMITS.wear.max);
  score.wear += change;
  return change;
}

/** A change in progress: a copy of the character, and the receipt of what has been done to it. */
export class Entry {
  readonly draft: Character;
  readonly receipt: Receipt;

  constructor(character: Character, { key, posted }: ReceiptId) {
    this.draft = structuredClone(character);
    this.receipt = {
      key,
      posted,
      changes: [],
      amounts: [],
      lapsed: [],
      defeats: false,
      added: [],
      replaced: [],
      origin: "",
      follows: "",
    };
  }

  shift(tally: Tally, amount: number): number {
    const to = isOneOf(tally, COUNTERS) ? tally : scoreKey(this.draft, tally);
    const by = shift(this.draft, to, amount);
    const earlier = this.receipt.changes.find((change) => change.to === to);
    if (earlier) earlier.by += by;
    else if (by) this.receipt.changes.push({ to, by });
    return by;
  }
}

/** Makes a change and files its receipt, unless that has been done before. */
export function once(character: Character, id: ReceiptId, change: (entry: Entry) => void): Character {
  if (isSpent(character, id)) return character;
  const entry = new Entry(character, id);
  change(entry);
  return fileReceipt(entry.draft, entry.receipt);
}

/** Reverses what a receipt records. Later checks are not recomputed. */
export function undo(character: Character, key: string): Character {
  const draft = structuredClone(character);
  const receipt = receiptFor(draft, key);
  if (!receipt) return character;
  for (const { to, by } of receipt.changes) shift(draft, to, -by);
  draft.receipts = draft.receipts.filter((other) => other !== receipt);

  const isOwn = ({ id }: Lasting): boolean => receipt.added.includes(id);
  draft.lasting = draft.lasting.filter((lasting) => !isOwn(lasting));
  // What this one replaced comes back, unless the same effect has landed again since: that one then inherits it.
  const successor = draft.receipts.find(({ follows }) => follows === key);
  if (successor) {
    successor.replaced = [...successor.replaced.filter((lasting) => !isOwn(lasting)), ...receipt.replaced];
    successor.follows = receipt.follows;
  } else draft.lasting.push(...receipt.replaced);
  return draft;
}
