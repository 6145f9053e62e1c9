/** The Inspiration Pool and the Obstruction Pool: what has been counted into the first, and what it pays out. */
import type { PlayChange } from "../changes/play.ts";
import type { Character } from "../character/character.ts";
import type { ReceiptId } from "../character/receipt.ts";
import { traitsOf } from "../character/types.ts";
import { LIMITS } from "../limits.ts";

export const POOL_NAMES = ["inspiration", "obstruction"] as const;
export type PoolName = (typeof POOL_NAMES)[number];

export const PAYS_AT = 7;

/** The record is sent whole with every change, so it lists only the latest cards, and a few older ones yet to be rolled. */
export const MOST_COUNTED = 40;
const MOST_LEFT_OPEN = 10;

/** What all the rows of one card have added so far. A row's gain never changes, so this only grows. */
export interface CardGain extends ReceiptId {
  gain: number;
}

/** Inspiration that has left the Pool, and has yet to reach every member. */
export interface Payout extends ReceiptId {
  amount: number;
  members: string[];
}

type Counted = [card: string, posted: number, gain: number];

export interface Pools extends Record<PoolName, number> {
  counted: Counted[];
  /** A card with a serial up to this has been counted in full, unless it is listed. */
  prunedUpTo: number;
  owed: Payout[];
}

export const EMPTY_POOLS: Pools = { inspiration: 0, obstruction: 0, counted: [], prunedUpTo: 0, owed: [] };

export type PoolsChange = { type: "set" | "shift"; pool: PoolName; amount: number };

export function changePools(pools: Pools, { type, pool, amount }: PoolsChange): Pools {
  const wanted = type === "set" ? amount : pools[pool] + amount;
  const value = Math.min(LIMITS.amount.max, Math.max(0, wanted));
  return value === pools[pool] ? pools : { ...pools, [pool]: value };
}

const entryOf = ({ counted }: Pools, card: string): Counted | undefined => counted.find(([key]) => key === card);

/** How much of a card's gain is not in the Pool yet. */
export function uncountedOf(pools: Pools, { key, posted, gain }: CardGain): number {
  const entry = entryOf(pools, key);
  if (entry) return Math.max(0, gain - entry[2]);
  return posted <= pools.prunedUpTo ? 0 : gain;
}

/** New cards must take a serial above this, even after the chat is cleared, or they would pass for counted. */
export const latestCounted = ({ counted, prunedUpTo }: Pools): number =>
  Math.max(prunedUpTo, ...counted.map(([, posted]) => posted));

function withCard(pools: Pools, card: CardGain): Pools {
  const gained = uncountedOf(pools, card);
  if (!gained) return pools;
  const others = pools.counted.filter(([key]) => key !== card.key);
  return {
    ...pools,
    inspiration: pools.inspiration + gained,
    counted: [...others, [card.key, card.posted, card.gain]],
  };
}

function pruned(pools: Pools, open: ReceiptId[]): Pools {
  const inOrder = pools.counted.toSorted(([, a], [, b]) => a - b);
  const prunedUpTo = Math.max(pools.prunedUpTo, inOrder.at(-MOST_COUNTED - 1)?.[1] ?? 0);
  const leftOpen = open
    .filter(({ key, posted }) => posted <= prunedUpTo && (posted > pools.prunedUpTo || entryOf(pools, key)))
    .slice(-MOST_LEFT_OPEN)
    .map(({ key, posted }): Counted => entryOf(pools, key) ?? [key, posted, 0]);
  return { ...pools, prunedUpTo, counted: [...leftOpen, ...inOrder.filter(([, posted]) => posted > prunedUpTo)] };
}

/**
 * Adds what has not been counted of some cards. The `open` ones, in the order of posting, may still gain more. The same
 * object is returned if nothing is new.
 */
export function withGains(pools: Pools, cards: CardGain[], open: ReceiptId[] = []): Pools {
  const counted = cards.reduce(withCard, pools);
  return counted === pools ? pools : pruned(counted, open);
}

/** An Archon holds Obstruction in place of Inspiration. */
export const takesFromPool = (member: Pick<Character, "type" | "archon">): boolean =>
  traitsOf(member).hasInspiration && !member.archon;

/** The ids of those whom the Pool pays now. The party is asked for only when something is due, as finding it is slow. */
export const payeesOf = ({ inspiration }: Pools, party: () => Character[]): string[] =>
  inspiration < PAYS_AT ? [] : party().flatMap((member) => (takesFromPool(member) ? member.id : []));

/** Takes all that is due out of the Pool, and owes it to the party. With nobody to pay, the Pool waits. */
export function withPayout(pools: Pools, party: () => Character[], newId: () => ReceiptId): Pools {
  const members = payeesOf(pools, party);
  if (!members.length) return pools;
  const amount = Math.floor((pools.inspiration - PAYS_AT) / members.length) + 1;
  const inspiration = Math.max(0, pools.inspiration - amount * members.length);
  return { ...pools, inspiration, owed: [...pools.owed, { ...newId(), amount, members }] };
}

/** One member's share. It leaves a receipt under the payout's key, so it is never given twice. */
export const shareOf = ({ key, posted, amount }: Payout): PlayChange => ({
  type: "takeOffer",
  id: { key, posted },
  tally: "tokens",
  by: amount,
});

export function withoutPaid(pools: Pools, isPaid: (payout: Payout) => boolean): Pools {
  const owed = pools.owed.filter((payout) => !isPaid(payout));
  return owed.length === pools.owed.length ? pools : { ...pools, owed };
}
