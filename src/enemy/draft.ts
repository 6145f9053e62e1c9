/** What the Host has said of an enemy. Whatever is left unsaid is suggested. */
import type { Order, ScoreKey } from "../character/attributes.ts";
import type { Focus } from "../growth/creation.ts";
import type { EntryKind } from "../library/entry.ts";

interface EnemyTraits {
  type: "elohim" | "minion";
  isGroup: boolean;
}

export const ENEMY_KINDS = {
  elohim: { type: "elohim", isGroup: false },
  archon: { type: "elohim", isGroup: false },
  minions: { type: "minion", isGroup: false },
  group: { type: "elohim", isGroup: true },
  minionGroup: { type: "minion", isGroup: true },
} as const satisfies Record<string, EnemyTraits>;

export type EnemyKind = keyof typeof ENEMY_KINDS;

interface SlotTraits {
  kinds: readonly EntryKind[];
  /** An enemy has this slot if it has one of these Orders. With none named, every enemy has it. */
  orders?: readonly Order[];
}

/** The parts of an outfit, each of which is chosen by itself. */
export const SLOTS = {
  weapon: { kinds: ["weapon"] },
  songs: { kinds: ["song"], orders: ["minstrel"] },
  spiritualEffects: { kinds: ["spiritualEffect"], orders: ["ministeringSpirit"] },
  maneuvers: { kinds: ["maneuver"], orders: ["warrior", "messenger"] },
  features: { kinds: ["discipline", "trait", "gear"] },
} as const satisfies Record<string, SlotTraits>;

export type Slot = keyof typeof SLOTS;

export function hasSlot(orders: readonly Order[], slot: Slot): boolean {
  const traits: SlotTraits = SLOTS[slot];
  return traits.orders?.some((order) => orders.includes(order)) ?? true;
}

export const MINION_COUNT = { min: 1, max: 40 };

/** What does not bear on the present kind or Orders is left out of the enemy, and is not forgotten. */
export interface EnemyDraft extends Focus {
  kind: EnemyKind;
  /** How many Minions there are, each with a token of its own. */
  count: number;
  groupSize: number;
  /** The Power, or a Minion's Level. */
  power: number | null;
  orders: Order[];
  typedScores: Partial<Record<ScoreKey, number | null>>;
  /** The UUIDs of the Items that the Host chose. */
  picks: Partial<Record<Slot, string[]>>;
}

export const freshEnemy = (): EnemyDraft => ({
  kind: "elohim",
  count: 3,
  groupSize: 3,
  power: null,
  orders: ["warrior"],
  primary: "",
  secondary: "",
  typedScores: {},
  picks: {},
});
