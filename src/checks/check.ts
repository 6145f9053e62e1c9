import type { Audience, Clause } from "../character/abilities/clause.ts";
import type { WeaponFigures } from "../character/abilities/weapon.ts";
import type { SocialTime } from "../character/approaches.ts";
import type { Allegiance, BasicAttribute, Motive } from "../character/attributes.ts";
import type { Ending, Origin } from "../character/character.ts";
import type { Change, Modifier } from "../character/modifiers.ts";
import type { Party } from "../character/party.ts";
import type { Investment } from "../dice/factors.ts";
import type { Rulings } from "../dice/rulings.ts";
import type { Spot } from "../map/geometry.ts";
import { inOrder } from "../values.ts";
import type { CheckKindName } from "./kinds/index.ts";
import type { Rider } from "./riders.ts";

export const SIDES = ["roller", "opposing"] as const;
export type Side = (typeof SIDES)[number];

/** Who sees the dice: everyone, the roller and the Host, the Host alone, or the card's author and the Host. */
export const MODES = ["public", "gm", "blind", "self"] as const;
/** A secret check is the Host's alone: its rollers do not know that it is made. */
export const CHECK_MODES = [...MODES, "secret"] as const;
export type Mode = (typeof CHECK_MODES)[number];

/** How the target of a Social roll stands to its roller. */
export const RELATIONS = ["other", "welcome", "self"] as const;

/** What was chosen and typed for a check. */
export interface Declared {
  /** The opponent's Attribute: the one that opposes a Check, or that a Strike Wears. */
  against: BasicAttribute | "";
  bonus: number;
  difficulty: number;
  force: number;
  /** Negative for Bane. */
  boon: number;
  motive: Motive | "";
  relation: (typeof RELATIONS)[number];
  /** The Composure of a target that is no character. */
  composure: number;
  /** Whether a Social roll influences a human unseen. Left out, it does so if its target is a human. */
  isOnHuman?: boolean;
  /** The SPP of the Situational Song that a Social roll is sung as. */
  songSpp?: number;
}

export const undeclared = (): Declared => ({
  against: "",
  bonus: 0,
  difficulty: 0,
  force: 0,
  boon: 0,
  motive: "",
  relation: "other",
  composure: 0,
});

/** A Feature that one side has switched on for a roll, by its Item's id. */
export interface Switch {
  side: Side;
  feature: string;
}

/** A modifier that counted in a row. The row keeps it, so that the card outlives whatever gave it. */
export interface CountedModifier extends Pick<Modifier, "name" | "change" | "value" | "amount"> {
  side: Side;
  /** Which Influence it is, if it is one. It then has no name of its own. */
  influence?: (typeof INFLUENCES)[number];
}

export const INFLUENCES = ["melee", "area"] as const;

/** The spot that an effect was thrown at. */
export interface Area extends Spot {
  /** Those who are further away than this Resist with 1 more Adjustment. */
  fullWithin?: number | null;
}

export const CORRECTABLE = ["own", "opposing", "bonus", "difficulty", "boon"] as const;
export type Correctable = (typeof CORRECTABLE)[number];

export interface Corrections extends Record<Correctable, number | null> {
  /** True if the Host has struck Influence from the row. */
  withoutInfluence?: boolean;
}

/** How a Social roll stands to the Acquiescence of its target. */
export interface SwayTerms {
  /** The roller's allegiance. */
  side: Allegiance;
  /** True if the roll removes Acquiescence, and does not add it. */
  isFriendly: boolean;
  /** True if it adds to one who is at least Moved. */
  isMoved: boolean;
  /** False if there is none to remove. */
  hasAny: boolean;
}

/** What a row is decided by, as read from the characters when the dice are rolled. */
export interface Terms {
  /** The Attribute behind the roller's factor. */
  value: number;
  own: number;
  opposing: number;
  /** In Adjustments, for the roller. */
  bonus: number;
  /** In Adjustments, against the roller. */
  difficulty: number;
  boon: number;
  /** The modifiers that the card lists. Their Adjustments and Boon are counted in `bonus` and `boon` already. */
  named: CountedModifier[];
  defeated: boolean;
  weakened: boolean;
  /** The roller is under this same effect already, so even a full Pass has something to lift. */
  replaces: boolean;
  /** A Boosting Song's Levels of Effect, or the levels of a Strike's Passion Effect. */
  levels: number;
  /** The Attribute behind the opponent's factor, in an opposed Attribute Check. */
  opposingValue: number;
  /** In a Strike, the Force of each side and the state of the defender. */
  force: number;
  opposingForce: number;
  opposingTier: number;
  /** How many results of this Turn have given the roller Action Points. */
  gains: number;
  surprised: boolean;
  exposed: boolean;
  /** What acts in the roll, apart from the weapon's own clauses. These five are left out where they hold nothing. */
  riders?: Rider[];
  /** The indices of the clauses whose requirements are not met: the effect's, or in a Strike the weapon's. */
  unmet?: number[];
  /** The ids of the lasting effects that this Strike uses up. */
  usedUp?: string[];
  /** The roller's Passion, where a clause counts it. */
  passion?: number;
  /** The distance to the opponent, where a clause needs it and there is a map. */
  inches?: number | null;
  /** Left out unless a Social roll can change a character's Acquiescence. */
  sway?: SwayTerms;
  /** The sides whose values would reveal a secret result. */
  secretSides: Side[];
}

/** A move of one pip, Inspiration spent for one more Adjustment (stored as "token"), or Inspiration spent to unlock a die. */
export const STEP_KINDS = ["up", "down", "token", "unlock"] as const;

/** One thing that a side did to the dice. */
export interface Step {
  kind: (typeof STEP_KINDS)[number];
  side: Side;
  die: number;
}

/** The Host's change to what one clause does. */
export interface Edit {
  clause: number;
  /** The edit is stored as a difference, so that it still holds if the dice change. */
  by: number;
  skip: boolean;
  /** True if the Host has given an amount that was not known. It tells a typed 0 from no answer. */
  isGiven?: boolean;
}

/** One roller's part in a check. Facts only: faces, net and amounts are derived. */
export interface Row {
  order: number;
  roller: Party;
  audience: Audience;
  /** False where the effect applies with no check. */
  checked: boolean;
  /** Where a hold was lowered, the marks of what still lasted: the row can only lift or rescale those. */
  rescales: string[];
  terms: Terms;
  corrections: Corrections;
  switches: Switch[];
  /** What a Strike is made with. */
  weapon: WeaponFigures | null;
  /** Every die that was thrown, where there were more than seven. */
  thrown: number[];
  /** The seven that are kept. Empty until rolled. */
  natural: number[];
  /** What the dice added to the Inspiration Pool. Left out if that is nothing. */
  pool?: number;
  steps: Step[];
  /** The side that is adjusting and has yet to confirm. */
  adjusting: Side | "";
  edits: Edit[];
  /** Someone has reopened the row, so automation leaves it alone. */
  byHand: boolean;
  /** A removed row is kept, so that a late or repeated request cannot bring it back. */
  removed: boolean;
  /** Counts changes, so that an intent formed on an older view is refused. */
  revision: number;
  /** The latest requests, so that a repeated one changes nothing. */
  requests: string[];
}

export interface Check {
  kind: CheckKindName;
  origin: Origin;
  /** Null when the Host opposes, with no character. */
  opponent: Party | null;
  /** The allegiance of the effect's source, and whether its enemies roll against it. */
  allegiance: Allegiance;
  resisted: boolean;
  attribute: BasicAttribute | "";
  investment: Investment;
  /** What each target adds to a Compounding Allotment. */
  eachTarget: number;
  declared: Declared;
  tier: number;
  family: string;
  clauses: Clause[];
  ending: Ending;
  /** The War and the Cycle that it was posted in; empty and 0 outside War. */
  war: string;
  cycle: number;
  /** The key of the Turn that it was posted in. */
  turn: string;
  /** The key of the action behind it, on the receipts and the uses of those who took it. Empty if there was none. */
  cost: string;
  /**
   * True for the check that follows the lowering of a hold. Its rows replace that hold's earlier rows that were never
   * applied.
   */
  isRecheck: boolean;
  /** Left out unless the effect was thrown. */
  area?: Area;
  /** Left out unless it is a Social roll at a human. */
  time?: SocialTime;
  rulings: Rulings;
  mode: Mode;
  rows: Record<string, Row>;
}

/** A check that has been posted. */
export interface Card {
  id: string;
  /**
   * The card's serial: cards, Wars and actions are numbered in the order in which they happen, as no clock can be
   * trusted.
   */
  posted: number;
  check: Check;
}

type RowFacts = Pick<Row, "order" | "roller" | "audience" | "checked" | "terms"> &
  Partial<Pick<Row, "switches" | "weapon">>;

export const newRow = (facts: RowFacts): Row => ({
  order: facts.order,
  roller: facts.roller,
  audience: facts.audience,
  checked: facts.checked,
  rescales: [],
  terms: facts.terms,
  corrections: { own: null, opposing: null, bonus: null, difficulty: null, boon: null },
  switches: facts.switches ?? [],
  weapon: facts.weapon ?? null,
  thrown: [],
  natural: [],
  steps: [],
  adjusting: "",
  edits: [],
  byHand: false,
  removed: false,
  revision: 0,
  requests: [],
});

export const partyOf = (check: Pick<Check, "opponent">, row: Row, side: Side): Party | null =>
  side === "roller" ? row.roller : check.opponent;

export function rowsOf({ rows }: Pick<Check, "rows">): [string, Row][] {
  const present: [string, Row][] = [];
  for (const rowId in rows) {
    const row = rows[rowId];
    if (row && !row.removed) present.push([rowId, row]);
  }
  return inOrder(present, ([, a], [, b]) => a.order - b.order);
}

export const totalOf = ({ named }: Pick<Terms, "named">, ...changes: Change[]): number =>
  named.reduce((sum, { change, amount }) => (changes.includes(change) ? sum + amount : sum), 0);

export const influenceIn = ({ named }: Pick<Terms, "named">): CountedModifier | undefined =>
  named.find(({ influence }) => influence);
