/** No rule of recovery between Wars is known, so the Host sets the amounts. */
import { WEARABLE_ATTRIBUTES } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { once, type ReceiptId } from "../character/ledger.ts";
import { scoreKey } from "../character/scores.ts";

export const RECOVERABLE = [...WEARABLE_ATTRIBUTES, "exertion"] as const;
export type Recovery = Record<(typeof RECOVERABLE)[number], number>;

/** A Minion's three Attributes are one value, which recovers by the largest of their amounts. */
export const recover = (character: Character, id: ReceiptId, amounts: Recovery): Character =>
  once(character, id, (entry) => {
    const largestFirst = WEARABLE_ATTRIBUTES.toSorted((a, b) => amounts[b] - amounts[a]);
    for (const attribute of WEARABLE_ATTRIBUTES) {
      const sharing = largestFirst.filter((other) => scoreKey(character, other) === scoreKey(character, attribute));
      if (sharing[0] === attribute) entry.shift(attribute, -amounts[attribute]);
    }
    entry.shift("exertion", -amounts.exertion);
  });
