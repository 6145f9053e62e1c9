/** An approach is a Social roll that a human has taken. The human keeps them, as they limit the next. */
import type { Allegiance } from "./attributes.ts";
import type { Character, PointInWar } from "./character.ts";
import type { ReceiptId } from "./receipt.ts";

/** When a Social roll is made. */
export interface SocialTime {
  /** The id of this playing of a Mission, and the number of its Scene; empty and 0 with no Mission in play. */
  mission: string;
  scene: number;
  /** The War's id, and how far it has come; empty and null outside War. */
  war: string;
  point: PointInWar | null;
}

/** Its key is that of its row's receipt. */
export interface Approach extends ReceiptId {
  side: Allegiance;
  time: SocialTime;
  /** True of a Superb Failure, which closes the human to that side. */
  closes: boolean;
  /** What is kept from the players: nothing, its dice, or that it was made at all. */
  secret: (typeof APPROACH_SECRETS)[number] | "";
}

export const APPROACH_SECRETS = ["dice", "all"] as const;

/** More than the Opportunities that an Objective can have. */
const MOST_APPROACHES = 120;

/** The approaches that the players may know of. */
export const openApproaches = (approaches: Approach[]): Approach[] =>
  approaches.flatMap((it) => (it.secret === "all" ? [] : { ...it, closes: it.closes && !it.secret }));

/**
 * Makes a card's approaches be just the given ones. Those that are known already keep their order. The same object is
 * returned if nothing changes.
 */
export function withApproaches(human: Character, card: string, made: Approach[]): Character {
  const isOfCard = ({ key }: Approach): boolean => key.startsWith(`${card}-`);
  const kept = human.approaches.flatMap((it) => (isOfCard(it) ? (made.find(({ key }) => key === it.key) ?? []) : it));
  const all = [...kept, ...made.filter((it) => !kept.includes(it))];
  const oldest = all.toSorted((a, b) => b.posted - a.posted).slice(MOST_APPROACHES);
  const approaches = all.filter((it) => !oldest.includes(it));
  const summaryOf = (list: Approach[]): string => list.map((it) => [it.key, it.closes, it.secret]).join();
  return summaryOf(approaches) === summaryOf(human.approaches) ? human : { ...human, approaches };
}
