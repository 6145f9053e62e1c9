/** Cards, Wars and actions each take a serial, a number that counts up through the world. Users' clocks disagree, so no clock decides anything. */
import type { ReceiptId } from "../../../src/character/receipt.ts";
import { serialOrTime } from "../../../src/migration/imposed.ts";
import { latestCounted } from "../../../src/missions/pools.ts";
import { fieldsOf } from "../../../src/values.ts";
import { optionalNumber, type Schema } from "../../foundry/fields.ts";
import { POOLS } from "../pools.ts";
import { warModelOf } from "../wars.ts";
import { ACTORS, COMBATS, MESSAGES } from "../watching/collections.ts";
import { DocumentIndex } from "../watching/document-index.ts";

/** What every card stores. */
export interface Posted {
  /** The card's serial. */
  posted: number | null;
}

export const postedSchema = (): Schema<Posted> => ({ posted: optionalNumber() });

/** A card's message, or one that is about to be posted. */
export interface CardMessage {
  id: string | null;
  system: unknown;
  timestamp: number;
}

export const serialOf = ({ system, timestamp }: CardMessage): number =>
  serialOrTime(fieldsOf(system).posted, timestamp);

export const cardId = (card: CardMessage): ReceiptId => ({ key: card.id ?? "", posted: serialOf(card) });

/** The highest serial that an Actor stores. A module's own type of Actor may have neither field. */
function latestIn({ system }: { system: unknown }): number {
  const { receipts, prunedUpTo } = fieldsOf(system);
  let latest = Number(prunedUpTo) || 0;
  for (const receipt of Array.isArray(receipts) ? receipts : [])
    latest = Math.max(latest, Number(Object(receipt).posted) || 0);
  return latest;
}

const beginningOf = (combat: Combat.Implementation): number => warModelOf(combat)?.began ?? 0;

const NUMBERED = "numbered";
const LATEST = [
  new DocumentIndex(MESSAGES, ({ system }) => ("posted" in fieldsOf(system) ? [NUMBERED] : []), serialOf),
  new DocumentIndex(COMBATS, () => [NUMBERED], beginningOf),
  new DocumentIndex(ACTORS, () => [NUMBERED], latestIn),
];

/**
 * A serial above that of every card and War. Receipts and the Pool's record count too, as
 * the chat can be cleared and a character imported.
 */
export const nextSerial = (): number =>
  Math.max(latestCounted(POOLS.data), ...LATEST.map((index) => index.serialOfLast(NUMBERED, 1))) + 1;

/** Finds cards by what they hold, in the order of posting. */
export const cardIndex = (
  keysOf: (message: ChatMessage.Implementation) => string[],
): DocumentIndex<ChatMessage.Implementation> => new DocumentIndex(MESSAGES, keysOf, serialOf);
