/** No rule of recovery between Wars is known, so the Host sets the amounts. */
import { WEARABLE_ATTRIBUTES, type ScoreKey } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { once } from "../character/ledger.ts";
import type { ReceiptId } from "../character/receipt.ts";
import { scoreKey } from "../character/scores.ts";
import { LIMITS } from "../limits.ts";
import { recordOf } from "../values.ts";

export const RECOVERABLE = [...WEARABLE_ATTRIBUTES, "exertion"] as const;
export type Recovery = Record<(typeof RECOVERABLE)[number], number>;

/** As much as anyone can have lost. Restoring stops at Natural. */
export const FULL_RECOVERY: Recovery = recordOf(RECOVERABLE, () => LIMITS.wear.max);

/** A Minion's three Attributes are one value, which recovers by the largest of their amounts. */
export const recover = (character: Character, id: ReceiptId, amounts: Recovery): Character =>
  once(character, id, (entry) => {
    const restored = new Map<ScoreKey, number>();
    // Each Attribute is Restored separately, as only its own amount brings back the members that a Group lost to it.
    for (const attribute of WEARABLE_ATTRIBUTES.toSorted((a, b) => amounts[a] - amounts[b])) {
      const key = scoreKey(character, attribute);
      const soFar = restored.get(key) ?? 0;
      restored.set(key, soFar - entry.shift(attribute, soFar - amounts[attribute]));
    }
    entry.shift("exertion", -amounts.exertion);
  });
