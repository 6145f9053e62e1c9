import { LIMITS } from "../limits.ts";
import { isOneOf, recordOf } from "../values.ts";
import {
  BASIC_ATTRIBUTES,
  INTERACTION_SCORES,
  WAR_ATTRIBUTES,
  WEARABLE_ATTRIBUTES,
  type InteractionScore,
  type ValueName,
  type BasicAttribute,
  type WarAttribute,
} from "./attributes.ts";
import type { Character } from "./character.ts";
import { hasStatus } from "./lasting.ts";
import { inOrderOfEffect, modified, type Modifier } from "./modifiers.ts";
import { membersOf, scoreKey, scoreOf } from "./scores.ts";
import { byFormula } from "./war-attributes.ts";

type PartKind =
  | "natural"
  | "naturalModifier"
  | "typed"
  | "increase"
  | "wear"
  | "formula"
  | "override"
  | "bonus"
  | "modifier"
  | "limit"
  | "weakened"
  | "defeated";

/** One step towards a value. */
export interface Part {
  kind: PartKind;
  /** A modifier's name; otherwise empty. */
  name: string;
  /** The difference that it really made. */
  amount: number;
}

/** A number, and the parts that add up to it. */
export interface Total {
  value: number;
  parts: Part[];
}

export interface Derived {
  /** The Current Basic Attributes, the War Attributes, and the Social and Perception scores. */
  current: Record<ValueName, Total>;
  /** With what Features add. */
  natural: Record<BasicAttribute, number>;
  /** What each Basic Attribute counts as in a Check. */
  inCheck: Record<BasicAttribute, Total>;
  /** What the formulas give, whether or not they are overridden. */
  formulas: Record<WarAttribute, number>;
  defeated: boolean;
}

const startAt = (kind: PartKind, value: number): Total => ({ value, parts: [{ kind, name: "", amount: value }] });

/** A step that makes no difference is left out, unless it has a name to be told by. */
function changeTo(total: Total, value: number, kind: PartKind, name = ""): Total {
  const amount = value - total.value;
  return amount || name ? { value, parts: [...total.parts, { kind, name, amount }] } : total;
}

const add = (total: Total, amount: number, kind: PartKind): Total => changeTo(total, total.value + amount, kind);

function modify(start: Total, modifiers: Modifier[], least: number): Total {
  let total = start;
  for (const modifier of inOrderOfEffect(modifiers)) {
    total = changeTo(total, modified(total.value, modifier), "modifier", modifier.name);
  }
  return changeTo(total, Math.max(least, total.value), "limit");
}

/** What modifies one of a Minion's Attributes modifies the value that it shares with two others. */
function basicTotal(character: Character, attribute: BasicAttribute, modifiers: Modifier[]): Total {
  const key = scoreKey(character, attribute);
  const own = modifiers.filter(
    (it) => isOneOf(it.attribute, BASIC_ATTRIBUTES) && scoreKey(character, it.attribute) === key,
  );
  const { natural, increase, wear } = scoreOf(character, key);
  let total = startAt("natural", natural);
  for (const { name, amount } of own.filter(({ isNatural }) => isNatural)) {
    total = changeTo(total, total.value + amount, "naturalModifier", name);
  }
  const worn = add(add(total, increase, "increase"), -wear, "wear");
  return modify(
    worn,
    own.filter(({ isNatural }) => !isNatural),
    LIMITS.current.min,
  );
}

const naturalIn = ({ parts }: Total): number =>
  parts.reduce((sum, { kind, amount }) => (kind === "natural" || kind === "naturalModifier" ? sum + amount : sum), 0);

function interactionTotal(character: Character, score: InteractionScore, modifiers: Modifier[]): Total {
  const own = modifiers.filter(({ attribute }) => attribute === score);
  return modify(startAt("typed", character.interaction[score]), own, -Infinity);
}

function warTotal(character: Character, attribute: WarAttribute, formula: number, modifiers: Modifier[]): Total {
  const { bonus, override } = character.war[attribute];
  const base = override === null ? startAt("formula", formula) : startAt("override", override);
  const own = modifiers.filter((modifier) => modifier.attribute === attribute);
  return modify(add(base, bonus, "bonus"), own, 0);
}

/** At most half of Natural, plus Increases: those typed on the sheet, and those that bonuses give. */
function weaken(current: Total, natural: number): Total {
  const increases = current.parts.filter(
    ({ kind, amount }) => kind === "increase" || (kind === "modifier" && amount > 0),
  );
  const most = increases.reduce((sum, { amount }) => sum + amount, Math.floor(natural / 2));
  return changeTo(current, Math.min(current.value, most), "weakened");
}

/** Every value of a character, each with where it came from. */
export function derive(character: Character, modifiers: Modifier[]): Derived {
  const basic = recordOf(BASIC_ATTRIBUTES, (attribute) => basicTotal(character, attribute, modifiers));
  const formulas = recordOf(WAR_ATTRIBUTES, (attribute) => byFormula(attribute, (from) => basic[from].value));
  const war = recordOf(WAR_ATTRIBUTES, (attribute) => warTotal(character, attribute, formulas[attribute], modifiers));
  const natural = recordOf(BASIC_ATTRIBUTES, (attribute) => naturalIn(basic[attribute]));
  const interaction = recordOf(INTERACTION_SCORES, (score) => interactionTotal(character, score, modifiers));
  const defeated = membersOf(character) === 1 && WEARABLE_ATTRIBUTES.some((attribute) => basic[attribute].value <= 0);
  const isWeakened = hasStatus(character, "weakened");
  const inCheck = recordOf(BASIC_ATTRIBUTES, (attribute) => {
    if (defeated) return changeTo(basic[attribute], 0, "defeated");
    return isWeakened ? weaken(basic[attribute], natural[attribute]) : basic[attribute];
  });
  return { current: { ...basic, ...war, ...interaction }, natural, inCheck, formulas, defeated };
}
