/** Changes a character with a receipt, and undoes what a receipt records. */
import { isOneOf, sumOf } from "../values.ts";
import { withoutSway } from "./acquiescence.ts";
import { WEARABLE_ATTRIBUTES, type WearableAttribute } from "./attributes.ts";
import type { Character, Lasting, PlayState } from "./character.ts";
import { COUNTERS } from "./conditions.ts";
import { isDefeated, isImmobile } from "./current.ts";
import { withMembersFelled, withMembersRaised } from "./group.ts";
import { endLasting, originKey } from "./lasting.ts";
import { fileReceipt, isCost, isSpent, receiptFor, type Receipt, type ReceiptId, type Tally } from "./receipt.ts";
import { isGroup } from "./scores.ts";
import { limitOf, roomForWear, shift, storedTally, tallyValue } from "./tallies.ts";

/**
 * How many receipts of actions are kept: enough for a Cycle. They are counted separately, so that they never push out a
 * card's receipt.
 */
export const MOST_COSTS = 24;

const WEAR_PER_EXCESS_FALTER = 3;

type TallyChange = Receipt["changes"][number];

/** Merges a change into a list, because a receipt lists each tally once. */
export function withChange(changes: TallyChange[], { to, by }: TallyChange): TallyChange[] {
  if (!by) return changes;
  const isListed = changes.some((change) => change.to === to);
  return isListed ? changes.map((it) => (it.to === to ? { to, by: it.by + by } : it)) : [...changes, { to, by }];
}

/** A change in progress: the character so far, and the receipt of what has been done to it. */
export class PendingChange {
  character: Character;
  readonly receipt: Receipt;

  constructor(character: Character, { key, posted }: ReceiptId) {
    this.character = character;
    this.receipt = {
      key,
      posted,
      changes: [],
      amounts: [],
      lapsed: [],
      defeats: false,
      felled: 0,
      action: null,
      added: [],
      replaced: [],
      origin: "",
      knownTo: "everyone",
    };
  }

  /** Sets fields that the receipt does not record as a tally. */
  set(fields: Partial<PlayState>): void {
    this.character = { ...this.character, ...fields };
  }

  /** Raises or lowers a tally, and returns the change that was really made. */
  shift(tally: Tally, amount: number): number {
    if (!amount && isOneOf(tally, COUNTERS)) return 0;
    // A Group has to know which Attribute a member was lost to, even where they share one value.
    const to = isGroup(this.character) ? tally : storedTally(this.character, tally);
    const { character, by } = shift(this.character, to, amount);
    this.character = character;
    this.receipt.changes = withChange(this.receipt.changes, { to, by });
    return by;
  }

  wear(attribute: WearableAttribute, amount: number): void {
    if (amount) this.shift(attribute, Math.min(amount, roomForWear(this.character, attribute)));
  }

  /** Falter that cannot be held Wears both Resolve and Passion. */
  wearByFalter(points: number): void {
    this.wear("resolve", points * WEAR_PER_EXCESS_FALTER);
    this.wear("passion", points * WEAR_PER_EXCESS_FALTER);
  }

  /** What follows by itself from a change: a Group's members fall, and the Falter of one who is immobile turns into Wear. */
  followThrough(): void {
    this.character = withMembersFelled(this.character);
    const { falter } = this.character;
    if (falter && isImmobile(this.character)) this.wearByFalter(-this.shift("falter", -falter));
  }
}

/**
 * Runs `followThrough` for a change with no receipt, such as a typed one. The same object is returned if nothing
 * follows.
 */
export function followedThrough(character: Character): Character {
  if (!character.falter) return withMembersFelled(character);
  const entry = new PendingChange(character, { key: "", posted: 0 });
  entry.followThrough();
  return entry.character;
}

const isDrag = ({ action }: Receipt): boolean => action?.moved !== undefined;

/** Drags are counted apart, as a Turn can have any number. None of the new one's Turn is pruned, or its price would change. */
function costsPushedOut(receipts: Receipt[], filed: Receipt): Receipt[] {
  const oldest = receipts.filter((it) => isCost(it) && isDrag(it) === isDrag(filed)).slice(0, 1 - MOST_COSTS);
  return isDrag(filed) ? oldest.filter(({ action }) => action?.turn !== filed.action?.turn) : oldest;
}

/** A card is posted after its cost is paid, so all that lies before the oldest cost that is kept counts as pruned. */
function lastSerialPruned(stale: Receipt[], kept: Receipt[]): number {
  const pruned = stale.filter((it) => !isDrag(it));
  if (!pruned.length) return 0;
  const oldestKept = kept.find((it) => isCost(it) && !isDrag(it));
  return Math.max(...pruned.map(({ posted }) => posted), (oldestKept?.posted ?? 0) - 1);
}

function withRoomForCost(character: Character, cost: Receipt): Character {
  const stale = character.receipts.length < MOST_COSTS ? [] : costsPushedOut(character.receipts, cost);
  if (!stale.length) return character;
  const receipts = character.receipts.filter((kept) => !stale.includes(kept));
  return {
    ...character,
    receipts,
    costsPrunedUpTo: Math.max(character.costsPrunedUpTo, lastSerialPruned(stale, receipts)),
  };
}

/** Makes a change and files its receipt, unless that has been done before. */
export function once(character: Character, id: ReceiptId, change: (entry: PendingChange) => void): Character {
  if (isSpent(character, id)) return character;
  const entry = new PendingChange(character, id);
  change(entry);
  entry.followThrough();
  const { character: changed, receipt } = entry;
  receipt.felled = changed.fallen.length - character.fallen.length;
  receipt.defeats = isDefeated(changed) && !isDefeated(character);
  return fileReceipt(isCost(receipt) ? withRoomForCost(changed, receipt) : changed, receipt, (filed) => !isCost(filed));
}

export const withReceipt = (character: Character, receipt: Receipt): Character => ({
  ...character,
  receipts: character.receipts.map((filed) => (filed.key === receipt.key ? receipt : filed)),
});

/** Adds a change to what a receipt records. It does not make the change. */
export function withRecorded(character: Character, key: string, change: TallyChange): Character {
  const receipt = receiptFor(character, key);
  return receipt ? withReceipt(character, { ...receipt, changes: withChange(receipt.changes, change) }) : character;
}

/**
 * What a receipt replaced or removed comes back, unless the same effect has landed again since. If that was the receipt's
 * own effect, the later receipt inherits it. A mark is inherited by whatever took the place of the receipt's own.
 */
function withoutImposed(character: Character, receipt: Receipt, later: Receipt[]): Character {
  const unimposed = endLasting(character, ({ id }) => receipt.added.includes(id));
  const successor = later.find(({ replaced }) => replaced.some(({ id }) => receipt.added.includes(id)));
  const heirOf = (lasting: Lasting): Receipt | undefined =>
    lasting.kind === "mark"
      ? successor
      : later.find(({ origin }) => origin !== "" && origin === originKey(lasting.origin));
  return receipt.replaced.reduce((now, lasting) => {
    const heir = receiptFor(now, heirOf(lasting)?.key ?? "");
    return heir
      ? withReceipt(now, { ...heir, replaced: [...heir.replaced, lasting] })
      : { ...now, lasting: [...now.lasting, lasting] };
  }, unimposed);
}

/**
 * Reverses one change. A later receipt may have reversed some of it already, as a Rest removes the Exertion of a Strike.
 * Without the change, that receipt would have met the tally's limit. So it is credited with as much less, and only the
 * remainder is reversed now. That is why the order of undoing does not matter.
 */
function reversed(character: Character, { to, by }: TallyChange, laterKeys: string[]): Character {
  const { min, max } = limitOf(to);
  const isSameTally = (change: TallyChange): boolean =>
    storedTally(character, change.to) === storedTally(character, to);
  const since = character.receipts
    .filter(({ key }) => laterKeys.includes(key))
    .flatMap(({ key, changes }) => changes.filter(isSameTally).map((change) => ({ key, change })));
  let valueThen = tallyValue(character, to) - sumOf(since.map(({ change }) => change.by));
  let remainder = -by;
  let now = character;
  for (const { key, change } of since) {
    valueThen += change.by;
    const pastLimit = remainder < 0 ? min - (valueThen + remainder) : valueThen + remainder - max;
    if (pastLimit <= 0 || change.by * remainder <= 0) continue;
    const share = Math.sign(remainder) * Math.min(pastLimit, Math.abs(remainder), Math.abs(change.by));
    now = withRecorded(now, key, { to: change.to, by: -share });
    remainder -= share;
  }
  return shift(now, to, remainder, true).character;
}

/** Whether a receipt could be why its character has Falter, or is immobile. */
const isHarmful = ({ added, changes }: Receipt): boolean =>
  added.length > 0 || changes.some(({ to, by }) => by > 0 && to !== "exertion" && to !== "tokens");

/**
 * An Undo can give Falter back to one who is still immobile. What follows from that goes on the latest harmful receipt,
 * so that it can be undone in its turn.
 */
function followedThroughAfterUndo(character: Character): Character {
  const heir = character.receipts.findLast(isHarmful);
  if (!heir) return followedThrough(character);
  const entry = new PendingChange(character, heir);
  entry.followThrough();
  if (entry.character === character) return character;
  const changes = entry.receipt.changes.reduce(withChange, heir.changes);
  return withReceipt(entry.character, { ...heir, changes });
}

/** A penalty can cost a Group members as it lands, or later, by leaving them less Wear to bear. */
function mayHaveFelledByPenalty({ fallen, lasting, receipts }: Character, { added, felled }: Receipt): boolean {
  if (!fallen.length || !added.length) return false;
  const imposed = [...lasting, ...receipts.flatMap(({ replaced }) => replaced)].filter(({ id }) => added.includes(id));
  return (
    felled > 0 || imposed.some(({ kind, attribute }) => kind === "penalty" && isOneOf(attribute, WEARABLE_ATTRIBUTES))
  );
}

/** Reverses what a receipt records, apart from its changes to the `kept` counters. Later checks are not recomputed. */
export function undo(character: Character, key: string, kept: readonly Tally[] = []): Character {
  const receipt = receiptFor(character, key);
  if (!receipt) return character;
  const later = character.receipts.slice(character.receipts.indexOf(receipt) + 1);
  const laterKeys = later.map((it) => it.key);
  const receipts = character.receipts.filter((other) => other !== receipt);
  const freed = withoutSway(withoutImposed({ ...character, receipts }, receipt, later), receipt, laterKeys);
  // The last change goes first, so that a Group's member falls again to the Attribute that brought it back.
  const undone = receipt.changes
    .filter(({ to }) => !kept.includes(to))
    .reduceRight((now, change) => reversed(now, change, laterKeys), freed);
  return followedThroughAfterUndo(mayHaveFelledByPenalty(character, receipt) ? withMembersRaised(undone) : undone);
}

/** Whether the cost of an action has been taken back, or was never paid. An old one may only have been pruned. */
export const isUnpaid = (character: Character, { key, posted }: ReceiptId): boolean =>
  posted > character.costsPrunedUpTo && !receiptFor(character, key);
