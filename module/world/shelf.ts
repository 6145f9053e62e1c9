/**
 * How receipts are stored, so that a write does not grow with a character's history. The newest travel with every write.
 * Each older one is written once, to a slot of the shelf, and the `history` that travels with every write says which slots
 * count. So two writes that cross still leave one whole state.
 */
import { keyed, list, text, type Schema, type Stores } from "../foundry/fields.ts";
import { hashOf } from "../foundry/ids.ts";

export const LOOSE_RECEIPTS = 5;
/** Slots are used again, and never dropped: an unlinked token cannot drop a key of its base actor. */
const SLOTS = 200;

export interface Shelved<Receipt> {
  /** As stored, the newest few. In a prepared model, all of them. */
  receipts: Receipt[];
  history: string[];
  shelf: Record<string, Receipt>;
}

export const shelfSchema = <Receipt>(receiptField: () => Stores<Receipt>): Schema<Shelved<Receipt>> => ({
  receipts: list(receiptField()),
  history: list(text()),
  shelf: keyed(receiptField()),
});

/** An unlinked token of format 1 has a list of its own, and shows its base Actor's shelf beneath it. */
export function allReceipts<Receipt extends { key: string }>({
  receipts,
  history,
  shelf,
}: Shelved<Receipt>): Receipt[] {
  const loose = new Set(receipts.map(({ key }) => key));
  return [...history.flatMap((slot) => shelf[slot] ?? []).filter(({ key }) => !loose.has(key)), ...receipts];
}

/** The search starts from the contents, so that two users who write at once do not pick one slot for different receipts. */
function freeSlot(contents: string, taken: Set<string>): string {
  let number = hashOf(contents) % SLOTS;
  while (taken.has(`s${number}`)) number++;
  return `s${number}`;
}

/** The changes that store these receipts. A slot that counts now is never written over. */
export function shelve<Receipt>(all: Receipt[], stored: Shelved<Receipt>): Shelved<Receipt> {
  const known = new Map(stored.history.map((slot) => [JSON.stringify(stored.shelf[slot]), slot]));
  const taken = new Set(stored.history);
  const shelf: Record<string, Receipt> = {};
  const history = all.slice(0, -LOOSE_RECEIPTS).map((receipt) => {
    const contents = JSON.stringify(receipt);
    const slot = known.get(contents) ?? freeSlot(contents, taken);
    if (!taken.has(slot)) shelf[slot] = receipt;
    taken.add(slot);
    return slot;
  });
  return { receipts: all.slice(-LOOSE_RECEIPTS), history, shelf };
}
