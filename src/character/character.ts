/** A character as the rules see it. It is plain data, and is never changed in place: a rule gives a new one. */
import type { Clause } from "./abilities/clause.ts";
import type { Effect } from "./abilities/effect.ts";
import type { Feature } from "./abilities/feature.ts";
import type { SpentUse } from "./abilities/uses.ts";
import type { Weapon } from "./abilities/weapon.ts";
import type { Acquiescence } from "./acquiescence.ts";
import type { Approach } from "./approaches.ts";
import type {
  Allegiance,
  Attribute,
  InteractionScore,
  ScoreKey,
  WarAttribute,
  WearableAttribute,
} from "./attributes.ts";
import type { Condition, Counter, Status } from "./conditions.ts";
import type { Modifier } from "./modifiers.ts";
import type { Party } from "./party.ts";
import type { Receipt } from "./receipt.ts";
import type { RollContext } from "./requirements.ts";
import type { Sustained } from "./sustained.ts";
import type { CharacterType } from "./types.ts";

export interface Score {
  natural: number;
  increase: number;
  wear: number;
}

/** A point in a War's order of play. */
export interface PointInWar {
  cycle: number;
  /** The Segment's rank in the order of play. */
  segment: number;
  /** Within the Segment, the higher acts earlier. */
  precedence: number;
}

export const ENDINGS = ["hand", "cycles", "sustained", "turn"] as const;

/** When a lasting effect is over. src/effects/due.ts reads it. */
export interface Ending {
  on: (typeof ENDINGS)[number];
  /** The War whose end also ends it; empty when there is none. */
  war: string;
  /**
   * With "cycles", the last point at which it holds. With "turn", its bearer's Turn before the one that ends it. For a
   * Song in War, the Cycle in which it was sung.
   */
  until: PointInWar | null;
  /** The run of the Song or Spiritual Effect that sustains it. Empty for a Song that is not on its singer's sheet. */
  run: string;
}

export const BY_HAND: Readonly<Ending> = Object.freeze({ on: "hand", war: "", until: null, run: "" });

/** Which effect, from whom. The same effect from the same source replaces what it imposed before. */
export interface Origin {
  /** The id of its hold, or else of the source's own Item, or else the Item's UUID. */
  effect: string;
  name: string;
  img: string;
  source: string;
  sourceName: string;
  /** The token that its source acted as, which may be a disguise. */
  sourceToken: string;
  /** True if it came by a card that not everyone saw. What is shown to all then leaves out its source. */
  isSecret?: boolean;
}

/** Who may know of what a result has left on a character. The Host always may. */
export const KNOWN_TO = ["everyone", "bearer", "host"] as const;
export type KnownTo = (typeof KNOWN_TO)[number];

/** Each is left by the kind of clause of its name, but for "acting": that is any clause that waits for its moment. */
export const LASTING_KINDS = ["penalty", "bonus", "status", "grant", "ward", "mark", "acting"] as const;

/** Something that a character is under until its ending. */
export interface Lasting {
  id: string;
  origin: Origin;
  kind: (typeof LASTING_KINDS)[number];
  attribute: Attribute | "";
  status: Status | "";
  amount: number;
  floor: number | null;
  ending: Ending;
  knownTo: KnownTo;
  /** The Tier of the effect or the striker behind it, by which it can be removed. Left out for 0. */
  tier?: number;
  /** What a grant gives, what a ward keeps off, or what acts. */
  clause?: Clause;
  /** The SPP behind what acts. */
  spp?: number;
  /** For a granted weapon, the serial at which its effect began. */
  since?: number;
  /** Whom a mark is on. The mark itself is on the one who made it. */
  target?: Party;
  isForOneStrike?: boolean;
}

/** A member of a Group who is out of the fight. */
export interface Fallen {
  attribute: WearableAttribute;
  /** The Wear that went with it. */
  wear: number;
  /** The Wear that the member took beyond `wear`, out of an Increase. It stays behind as the Group's Wear. */
  surplus: number;
}

/** The part of a character that play changes. All of it is stored. */
export interface PlayState extends Record<Counter, number> {
  /** The six Basic Attributes, or a Minion's two values. */
  attributes: Partial<Record<ScoreKey, Score>>;
  /** The part of each Increase that came from typing a Current value, which typing another takes away again. */
  corrections: Partial<Record<ScoreKey, number>>;
  fallen: Fallen[];
  lasting: Lasting[];
  /** The War whose end clears those of its counters that end with a War; empty when it has none of those. */
  countersIn: string;
  sustained: Sustained[];
  spentUses: SpentUse[];
  acquiescence: Acquiescence;
  /** The Social rolls that a human has taken. */
  approaches: Approach[];
  /** The id of its own weapon that is in hand. It is stored when one is taken up, or before another could come first. */
  inHand: string;
  /** The receipts, oldest first. */
  receipts: Receipt[];
  /** Receipts of cards with a serial up to this may have been pruned. */
  prunedUpTo: number;
  /** The same for the costs of actions, which are pruned by a count of their own. */
  costsPrunedUpTo: number;
}

/** What is typed on a character's sheet, and the rules read. */
export interface Figures {
  side: Allegiance;
  rank: number;
  /** An Archon has Obstruction in place of Inspiration. */
  archon: boolean;
  war: Record<WarAttribute, { bonus: number; override: number | null }>;
  interaction: Record<InteractionScore, number>;
  /** The number of members: 1, unless the character is a Group. */
  groupSize: number;
}

export interface Character extends PlayState, Figures {
  /** Its Actor's UUID. */
  id: string;
  type: CharacterType;
  tier: number;
  /** Its Items, each list in the order of its sheet. */
  features: Feature[];
  weapons: Weapon[];
  effects: Effect[];
  /** The ids of all its Items. A damaged one counts, as a repair would bring it back. */
  itemIds: string[];
  /** Its typed Resist bonus, and what other modules' effects do to its Wear and Increases. */
  otherModifiers: Modifier[];
  /** The Feature in which the Host has said what being Weary does. */
  weary?: Feature;
  /** The names, in the table's language, under which its conditions and its Group's size show as modifiers. */
  labels: Record<Condition | "group", string>;
  /** The roll that its values are being read for, which its modifiers may require. */
  roll?: RollContext;
}
