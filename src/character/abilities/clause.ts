/**
 * A clause is one thing that an ability does. Songs, Spiritual Effects, weapons, Maneuvers and Features are all lists of
 * clauses. src/effects/clause-kinds.ts has the rules of each kind.
 */
import { ATTRIBUTES, type Attribute } from "../attributes.ts";
import { INFLICTED, STATUSES, type Inflicted, type Status } from "../conditions.ts";
import type { FeatureFigures } from "./feature.ts";
import type { Term } from "./terms.ts";
import type { ClauseRequirements } from "./thresholds.ts";
import type { WeaponStats } from "./weapon.ts";

/** Every counter that can be inflicted is a kind of clause too. */
export type ClauseKind =
  | Inflicted
  | "wear"
  | "penalty"
  | "bonus"
  | "restore"
  | "knockBack"
  | "status"
  | "note"
  | "grant"
  | "remove"
  | "ward"
  | "mark"
  | "actionPoints"
  | "percent"
  | "hits"
  | "hitsWear"
  | "repeat"
  | "acquiescence";

export const WHENS = ["always", "superbFailure", "unlessSuperbFailure"] as const;

/** Whom a clause is for. In a Strike the enemy is the defender, and the ally is the striker itself. */
export const AUDIENCES = ["enemies", "allies"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const CLAUSE_ATTRIBUTES = [...ATTRIBUTES, "exertion"] as const;
export type ClauseAttribute = Attribute | "exertion";

/** The moments at which a clause can act again and again: in its bearer's Turns, or in its bearer's rolls. */
export const MOMENTS = ["turnStart", "turnEnd", "strike", "perception"] as const;
export type Moment = (typeof MOMENTS)[number];

/** What can be removed or warded off: a counter, a status, or the penalties to an Attribute. */
export const HARMS = [...INFLICTED, ...STATUSES, ...ATTRIBUTES] as const;
export type Harm = (typeof HARMS)[number];

/** A copy of the weapon or the Feature that a clause gives. What is granted never grants anything itself. */
export interface Grant {
  name: string;
  img: string;
  /** The UUID of the Item that it was copied from. */
  source: string;
  weapon?: WeaponStats;
  feature?: FeatureFigures;
}

/** A clause has only the fields that its kind uses. */
export interface Clause {
  kind: ClauseKind;
  when: (typeof WHENS)[number];
  audience: Audience;
  /** When it acts, for as long as its bearer has it. Left out for a clause that acts once, as it is applied. */
  acts?: Moment;
  /** It acts only when all of these are met. */
  requires?: Partial<ClauseRequirements>;
  attribute?: ClauseAttribute;
  /** The amount before scaling: a, in the game's notation a(b). */
  base?: number;
  /** The change for each net Pass or Fail: b, in the game's notation a(b). */
  step?: number;
  /** Added for each Level of Effect of a Boosting Song. */
  perLevel?: number;
  /** Further terms of the amount. */
  terms?: Term[];
  /** Taken off the amount for each inch between the two characters, once a Resist Check has scaled it. */
  lessPerInch?: number;
  /** The most that the amount can be. */
  cap?: Term;
  /** True if the amount is not known. A result then waits until the Host has given it. */
  isUnknown?: boolean;
  /** The least to which a penalty lowers its Attribute. */
  floor?: number;
  status?: Status;
  text?: string;
  /** True of a note that only reminds the table of a rule, and so leaves nothing to play in a result. */
  isReminder?: boolean;
  /** It Restores Endurance even to one who is Defeated in it. */
  revives?: boolean;
  /** What a Restore has left over becomes an Increase, of at most this much. */
  overflow?: number;
  harms?: Harm[];
  grant?: Grant;
  /** It takes the place of the weapon's own 12 Effect or Passion Effect, whichever it requires. */
  replaces?: boolean;
  /** What it imposes is used up by the first Strike in which it counts. */
  isForOneStrike?: boolean;
  /** In how many Strikes of one Turn it can give Action Points. */
  timesATurn?: number;
}

/** A clause as a form or the database holds it, with fields that its kind may not use. */
export type ClauseFields = Pick<Clause, "kind"> & { [Field in keyof Clause]?: Clause[Field] | "" | null };
