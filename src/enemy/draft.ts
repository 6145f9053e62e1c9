/** What the Host has said of an enemy. Whatever is left unsaid is suggested. */
import { ORDERS, type Order, type ScoreKey } from "../character/attributes.ts";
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

/** The parts of an enemy's outfit that the Host chooses, with the kinds of Item in each. */
export const SLOTS = {
  weapon: ["weapon"],
  song: ["song"],
  spiritualEffect: ["spiritualEffect"],
  maneuver: ["maneuver"],
  features: ["discipline", "trait", "gear"],
} as const satisfies Record<string, EntryKind[]>;

export type Slot = keyof typeof SLOTS;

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
  /** False while the Orders are still the suggestion. */
  hasChosenOrders: boolean;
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
  hasChosenOrders: false,
  primary: "",
  secondary: "",
  typedScores: {},
  picks: {},
});

/** The first Order that is clicked takes the suggested one's place. An elohim has at least one, so the last stays. */
export function tickOrder(draft: EnemyDraft, order: Order, isOn: boolean): void {
  const kept = draft.hasChosenOrders ? draft.orders : [];
  const ticked = ORDERS.filter((other) => (other === order ? isOn : kept.includes(other)));
  if (ticked.length) draft.orders = ticked;
  draft.hasChosenOrders = true;
}
