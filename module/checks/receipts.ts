import type { Receipt } from "../../src/character/character.ts";
import { receiptFor, type ReceiptId } from "../../src/character/ledger.ts";
import type { Party } from "../../src/checks/check.ts";
import { placeOf, type Card } from "../world/order.ts";
import { characterFor } from "../world/parties.ts";

export const receiptIdOf = (card: Card, rowId: string): ReceiptId => ({
  key: `${card.id}-${rowId}`,
  posted: placeOf(card),
});

/** What a row has left on one of its recipients. */
export function receiptOf(party: Party, card: Card, rowId: string): Receipt | undefined {
  const character = characterFor(party);
  return character && receiptFor(character, receiptIdOf(card, rowId).key);
}
