/** Which Items the picker shows, and in what order. */
import type { Allegiance, Order } from "../character/attributes.ts";
import type { Entry, EntryKind } from "./entry.ts";

/** A filter that is left out lets everything through. */
export interface Filters {
  kind?: EntryKind;
  order?: Order;
  family?: string;
  tier?: number;
  mostTier?: number;
  side?: Allegiance;
}

/** The words of a text, without case, accents or punctuation, so that “Lamb’s” and "lambs" are one word. */
export const plainWords = (text: string): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[\p{M}'‘’ʼ`]/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const plainText = (text: string): string => plainWords(text).join(" ");

/** An Item that has no Order, Tier or side is for any. One that has no Family is in none. */
export function passes({ kind, orders, effect }: Entry, filters: Filters): boolean {
  const { order, family, tier, mostTier = Infinity, side } = filters;
  if (filters.kind && kind !== filters.kind) return false;
  if (order && orders.length && !orders.includes(order)) return false;
  if (family && plainText(effect?.family ?? "") !== plainText(family)) return false;
  return (
    !effect ||
    (effect.tier === (tier ?? effect.tier) && effect.tier <= mostTier && effect.side === (side ?? effect.side))
  );
}

/** The Families of some Items, each once however it is spelt, in alphabetical order. */
export function familiesOf(entries: readonly Entry[]): string[] {
  const spellings = new Set(entries.map(({ effect }) => effect?.family.trim() ?? ""));
  const byPlainText = new Map(Array.from(spellings, (family) => [plainText(family), family] as const).toReversed());
  byPlainText.delete("");
  return [...byPlainText.values()].sort((a, b) => a.localeCompare(b));
}

/** Searches names, and what else is said of each Item. Every word that is typed has to be found, in any order. */
export class Search<Found extends Entry> {
  readonly #entries: readonly Found[];
  readonly #textOf: (entry: Found) => string;
  /** Wording an Item takes time, so each is worded once, when a search first needs it. */
  readonly #plain = new Map<Found, { name: string; all: string }>();

  constructor(entries: readonly Found[], textOf: (entry: Found) => string) {
    this.#entries = entries;
    this.#textOf = textOf;
  }

  /** Words some more Items ahead of any search, and says whether any are left. */
  prepare(count: number): boolean {
    const waiting = this.#entries.filter((entry) => !this.#plain.has(entry));
    for (const entry of waiting.slice(0, count)) this.#plainOf(entry);
    return waiting.length > count;
  }

  /** The closest matches come first, and equal ones keep their order. */
  find(typed: string, filters: Filters = {}): Found[] {
    const words = plainWords(typed);
    const passing = this.#entries.filter((entry) => passes(entry, filters));
    if (!words.length) return passing;
    return passing
      .map((entry) => ({ entry, closeness: this.#closeness(entry, words) }))
      .filter(({ closeness }) => closeness > 0)
      .sort((a, b) => b.closeness - a.closeness)
      .map(({ entry }) => entry);
  }

  #closeness(entry: Found, words: string[]): number {
    const { name, all } = this.#plainOf(entry);
    const beginsWordOf = (text: string) => (word: string) => text.includes(` ${word}`);
    const isInName = (word: string): boolean => name.includes(word);
    const phrase = ` ${words.join(" ")}`;
    const fromLoosest = [
      words.every((word) => isInName(word) || beginsWordOf(all)(word)),
      words.every(isInName),
      words.every(beginsWordOf(name)),
      name.startsWith(phrase),
      name === phrase,
    ];
    return fromLoosest.lastIndexOf(true) + 1;
  }

  /** A space stands before every word, the first too. */
  #plainOf(entry: Found): { name: string; all: string } {
    const plain = this.#plain.get(entry) ?? {
      name: ` ${plainText(entry.name)}`,
      all: ` ${plainText(this.#textOf(entry))}`,
    };
    this.#plain.set(entry, plain);
    return plain;
  }
}
