/**
 * Every counter and status, in one table. How each is stored, shown on a sheet and a token, and inflicted by a clause
 * follows from its entry.
 */
import { LIMITS, type Limit } from "../limits.ts";
import { isOneOf, sumOf } from "../values.ts";
import type { Clause } from "./abilities/clause.ts";
import { SWAY_STATES } from "./acquiescence.ts";
import { MOTIVES, WAR_ATTRIBUTES, type Attribute } from "./attributes.ts";
import type { Character, Lasting } from "./character.ts";
import { changeOf, type Modifier } from "./modifiers.ts";

/** The counters that a clause can inflict. */
export const INFLICTED = ["falter", "exertion"] as const;
export type Inflicted = (typeof INFLICTED)[number];

/** A counter is a number on the character. `tokens` is the stored name of Inspiration, and of an Archon's Obstruction. */
export const COUNTERS = [...INFLICTED, "tokens"] as const;
export type Counter = (typeof COUNTERS)[number];

/** A status is set by hand, or imposed by an effect for as long as that lasts. */
export const STATUSES = [
  "weakened",
  "surprised",
  "exposed",
  "bound",
  "entangled",
  "defensiveStance",
  "fullStance",
  "falterCycle",
] as const;
export type Status = (typeof STATUSES)[number];

/** These are never stored: they follow from the character's values. */
export const DERIVED_STATUSES = ["defeated", "weary", ...SWAY_STATES] as const;
export type DerivedStatus = (typeof DERIVED_STATUSES)[number];

export const CONDITION_NAMES = [...COUNTERS, ...STATUSES, ...DERIVED_STATUSES] as const;
export type Condition = (typeof CONDITION_NAMES)[number];

interface ConditionRules {
  /** The modifiers that the condition gives while its bearer has it. */
  modifiers?(bearer: Character): Pick<Modifier, "change" | "value" | "amount" | "requires">[];
  /** What the condition does in its bearer's Turns and rolls. Each clause needs a moment. */
  clauses?(bearer: Character): Clause[];
}

interface CounterRules extends ConditionRules {
  limit: Limit;
  ends: "byHand" | "withWar";
  /** True if the counter shows as an icon on the token. */
  hasIcon: boolean;
  /** Each point of the counter wastes one Action Point, and is then removed. */
  wastesPoints?: true;
}

interface StatusRules extends ConditionRules {
  /**
   * How the status ends in War. "atNextTurn" and "atNextCycle", which is its bearer's first Turn of that Cycle, apply only
   * if it was set by hand. "afterOneCycle" applies however it was set, and whatever sustains it.
   */
  ends: "byHand" | "atNextTurn" | "atNextCycle" | "afterOneCycle";
  /** Another status, which this one is too. */
  includes?: Status;
  /** A bonus to this Attribute from the effect that imposes the status is the status's own amount, and ends with it. */
  amountIs?: Attribute;
  /** True if the status cannot be switched off with a click while an effect imposes it. */
  canBeForced?: true;
  /** Every Action Point of its bearer's Turns is wasted. */
  wastesTurns?: true;
  immobilizes?: true;
}

const STANCE = { guard: 3, composure: 2, skill: -2, perception: 3 };
const WEAKENED_PER_TIER = -2;

const STANCE_INTERACTIONS = [
  ...MOTIVES.map((motive) => changeOf(`${motive}Composure`, STANCE.composure)),
  ...MOTIVES.map((motive) => changeOf(`${motive}Skill`, STANCE.skill)),
  changeOf("notice", STANCE.perception),
  changeOf("escapeNotice", STANCE.perception),
];

const FULL_STANCE = {
  change: "adjustments",
  value: "",
  amount: -1,
  requires: { roll: "strike", against: true },
} as const;

/** Some Features make any Stance a Full one, which still adds only once. */
const countsAsFull = (bearer: Character): boolean =>
  !hasStatus(bearer, "fullStance") &&
  bearer.features.some(({ modifiers }) => modifiers.some(({ change }) => change === "stanceIsFull"));

/** A forced Stance gives the Guard that its effect says, and choosing it as well adds nothing. */
function stanceModifiers(bearer: Character): Pick<Modifier, "change" | "value" | "amount" | "requires">[] {
  const causes = causesOf(bearer, "defensiveStance");
  const guard = causes.every(isSetByHand) ? STANCE.guard : sumOf(causes.map(({ amount }) => amount));
  return [changeOf("guard", guard), ...STANCE_INTERACTIONS, ...(countsAsFull(bearer) ? [FULL_STANCE] : [])];
}

export const CONDITIONS: Record<Counter, CounterRules> &
  Record<Status, StatusRules> &
  Record<DerivedStatus, ConditionRules> = {
  falter: { limit: { min: 0, max: 7 }, ends: "withWar", hasIcon: true, wastesPoints: true },
  exertion: { limit: LIMITS.amount, ends: "byHand", hasIcon: false },
  tokens: { limit: { min: 0, max: 99 }, ends: "byHand", hasIcon: false },
  weakened: {
    ends: "byHand",
    modifiers: ({ tier }) => WAR_ATTRIBUTES.map((attribute) => changeOf(attribute, WEAKENED_PER_TIER * tier)),
  },
  surprised: { ends: "atNextTurn" },
  exposed: { ends: "byHand" },
  bound: { ends: "byHand", immobilizes: true },
  entangled: { ends: "byHand" },
  defensiveStance: { ends: "atNextTurn", amountIs: "guard", canBeForced: true, modifiers: stanceModifiers },
  fullStance: { ends: "atNextCycle", includes: "defensiveStance", modifiers: () => [FULL_STANCE] },
  falterCycle: { ends: "afterOneCycle", wastesTurns: true },
  defeated: {},
  // What Weary does is not known, so the Host says it once for the world.
  weary: { modifiers: ({ weary }) => weary?.modifiers ?? [], clauses: ({ weary }) => weary?.clauses ?? [] },
  // These act only on Social rolls, whose rules are in src/checks/kinds/social.ts.
  moved: {},
  swayed: {},
  persuaded: {},
};

export const ENDING_WITH_WAR = COUNTERS.filter((counter) => CONDITIONS[counter].ends === "withWar");

/** Whether a lasting effect gives a status, by itself or as part of another. */
export const gives = (lasting: Lasting, status: Status): boolean =>
  lasting.status === status || (lasting.status !== "" && CONDITIONS[lasting.status].includes === status);

/** What has given a character a status: each effect that imposes it, and the click that set it by hand. */
export const causesOf = ({ lasting }: Pick<Character, "lasting">, status: Status): Lasting[] =>
  lasting.filter((it) => gives(it, status));

export const hasStatus = ({ lasting }: Pick<Character, "lasting">, status: Status): boolean =>
  lasting.some((it) => gives(it, status));

export const isSetByHand = ({ id, status }: Lasting): boolean => id === status;

/** The rules of the status that a lasting effect or a clause gives, if it gives one. */
export const statusRulesOf = ({ status }: { status?: Status | "" }): StatusRules | undefined =>
  status ? CONDITIONS[status] : undefined;

export const hasStatusThat = ({ lasting }: Pick<Character, "lasting">, rule: "wastesTurns" | "immobilizes"): boolean =>
  lasting.some((it) => statusRulesOf(it)?.[rule]);

export const isForcedInto = (character: Pick<Character, "lasting">, status: Status): boolean =>
  CONDITIONS[status].canBeForced === true && !causesOf(character, status).every(isSetByHand);

/** The counters that a character has any of, and its statuses, apart from the derived ones. */
export function storedConditionsOf(character: Character): Condition[] {
  const conditions: Condition[] = COUNTERS.filter((counter) => character[counter] > 0);
  for (const { status } of character.lasting) {
    if (!status) continue;
    const included = CONDITIONS[status].includes;
    if (!conditions.includes(status)) conditions.push(status);
    if (included && !conditions.includes(included)) conditions.push(included);
  }
  return conditions;
}

/** Every status has an icon on the token, and so do some counters. */
export const hasIcon = (condition: Condition): boolean =>
  !isOneOf(condition, COUNTERS) || CONDITIONS[condition].hasIcon;
