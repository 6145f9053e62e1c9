/** Works out every value of a character from what is stored and from its modifiers. */
import { LIMITS } from "../limits.ts";
import { groupBy, isOneOf, recordOf, sumOf } from "../values.ts";
import { stateOf } from "./acquiescence.ts";
import {
  BASIC_ATTRIBUTES,
  INTERACTION_SCORES,
  PERCEPTION_SCORES,
  WAR_ATTRIBUTES,
  WEARABLE_ATTRIBUTES,
  type BasicAttribute,
  type ValueName,
  type WarAttribute,
} from "./attributes.ts";
import type { Character } from "./character.ts";
import { causesOf, DERIVED_STATUSES, type DerivedStatus } from "./conditions.ts";
import { originKey } from "./lasting.ts";
import { conditionModifiers, modifiersOf } from "./modifier-sources.ts";
import { inOrderOfEffect, modified, type Modifier } from "./modifiers.ts";
import { holds } from "./requirements.ts";
import { membersOf, scoreKey, scoreOf } from "./scores.ts";
import { magnitudeOf } from "./tier.ts";
import { traitsOf } from "./types.ts";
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
interface Part {
  kind: PartKind;
  /** The modifier's name, if the part comes from a modifier; otherwise empty. */
  name: string;
  /** The difference that the part really made, after floors and caps. */
  amount: number;
}

/** A number, and the parts that add up to it. */
export interface Total {
  value: number;
  parts: Part[];
}

export interface Derived extends Record<DerivedStatus, boolean> {
  /** The Current Basic Attributes, the War Attributes, and the Social and Perception scores. */
  current: Record<ValueName, Total>;
  /** The Natural values, with what Features add. */
  natural: Record<BasicAttribute, number>;
  /** The Current Basic Attributes, no higher than being Weakened allows. */
  capped: Record<BasicAttribute, Total>;
  /** What each Basic Attribute counts as in a Check. */
  inCheck: Record<BasicAttribute, Total>;
  /** What the formulas give, whether or not they are overridden. */
  formulas: Record<WarAttribute, number>;
  /** A Group's Magnitude is the sum of its members'. It is null at Tier 0, for which none is known. */
  magnitude: number | null;
  /** Every modifier that the character has, and those of them that hold just now. */
  modifiers: Modifier[];
  holding: Modifier[];
}

const CAUSES_OF_WEAKENED_THAT_DEFEAT = 2;

const startAt = (kind: PartKind, value: number): Total => ({ value, parts: [{ kind, name: "", amount: value }] });

/** Records a step towards a total. A step that makes no difference is left out, unless it has a name to show. */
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
  return total.value < least ? changeTo(total, least, "limit") : total;
}

/** One Feature or effect that changes several Attributes of a Minion's shared value changes that value once, by the largest. */
function oncePerSource(modifiers: Modifier[]): Modifier[] {
  const alike = groupBy(modifiers, ({ source, change, amount }) => `${source} ${change} ${Math.sign(amount)}`);
  const sizeOf = (ofOneAttribute: Modifier[]): number => Math.abs(sumOf(ofOneAttribute.map(({ amount }) => amount)));
  return [...alike.values()].flatMap((ofOneSource) => {
    const byAttribute = [...groupBy(ofOneSource, ({ value }) => value).values()];
    return byAttribute.reduce((largest, next) => (sizeOf(next) > sizeOf(largest) ? next : largest));
  });
}

/** A Basic Attribute's Current value. What modifies one of a Minion's modifies the value that it shares with two others. */
export function basicTotal(character: Character, attribute: BasicAttribute, modifiers: Modifier[]): Total {
  const key = scoreKey(character, attribute);
  const all = modifiers.filter(({ value }) => isOneOf(value, BASIC_ATTRIBUTES) && scoreKey(character, value) === key);
  const own = key === attribute || all.length < 2 ? all : oncePerSource(all);
  const { natural, increase, wear } = scoreOf(character, key);
  let total = startAt("natural", natural);
  for (const { name, amount } of own.filter(({ change }) => change === "natural")) {
    total = changeTo(total, total.value + amount, "naturalModifier", name);
  }
  const worn = add(add(total, increase, "increase"), -wear, "wear");
  const temporary = own.filter(({ change }) => change !== "natural");
  return modify(worn, temporary, LIMITS.current.min);
}

/** The value that a total starts from, before Wear and temporary modifiers. */
export const naturalIn = ({ parts }: Total): number =>
  parts.reduce(
    (sum, { kind, amount }) => (["natural", "naturalModifier", "typed"].includes(kind) ? sum + amount : sum),
    0,
  );

/** Weakened, a value counts as at most half of Natural, plus Increases: those typed, and those that bonuses give. */
function weaken(total: Total): Total {
  const increases = total.parts.filter(
    ({ kind, amount }) => kind === "increase" || (kind === "modifier" && amount > 0),
  );
  const most = increases.reduce((sum, { amount }) => sum + amount, Math.floor(naturalIn(total) / 2));
  return changeTo(total, Math.min(total.value, most), "weakened");
}

function warTotal({ bonus, override }: Character["war"][WarAttribute], formula: number, modifiers: Modifier[]): Total {
  const base = override === null ? startAt("formula", formula) : startAt("override", override);
  return modify(add(base, bonus, "bonus"), modifiers, 0);
}

function magnitudeIn(character: Character, isWeakened: boolean): number | null {
  const each = magnitudeOf(character.tier);
  return each === null ? null : Math.floor((each * membersOf(character)) / (isWeakened ? 2 : 1));
}

/** A character's values as they would be with just these modifiers. */
export function deriveWith(character: Character, modifiers: Modifier[]): Derived {
  const holding = modifiers.filter((modifier) => holds(modifier, character, character.roll));
  const byValue = groupBy(holding, ({ value }) => value);
  const weakenings = new Set(causesOf(character, "weakened").map(({ origin }) => originKey(origin))).size;

  const basic = recordOf(BASIC_ATTRIBUTES, (attribute) => basicTotal(character, attribute, holding));
  const natural = recordOf(BASIC_ATTRIBUTES, (attribute) => naturalIn(basic[attribute]));
  const { hasTypedWarAttributes, isHuman } = traitsOf(character);
  const inFormulas = (from: BasicAttribute): number => (hasTypedWarAttributes ? natural[from] : basic[from].value);
  const formulas = recordOf(WAR_ATTRIBUTES, (attribute) => byFormula(attribute, inFormulas));
  const war = recordOf(WAR_ATTRIBUTES, (name) =>
    warTotal(character.war[name], formulas[name], byValue.get(name) ?? []),
  );
  const interaction = recordOf(INTERACTION_SCORES, (score) => {
    const total = modify(startAt("typed", character.interaction[score]), byValue.get(score) ?? [], -Infinity);
    return weakenings && !isOneOf(score, PERCEPTION_SCORES) ? weaken(total) : total;
  });

  const isWornOut = membersOf(character) === 1 && WEARABLE_ATTRIBUTES.some((name) => basic[name].value <= 0);
  const defeated = !isHuman && (isWornOut || weakenings >= CAUSES_OF_WEAKENED_THAT_DEFEAT);
  const sway = stateOf(character.acquiescence);
  const capped = weakenings ? recordOf(BASIC_ATTRIBUTES, (attribute) => weaken(basic[attribute])) : basic;
  const inCheck = defeated ? recordOf(BASIC_ATTRIBUTES, (name) => changeTo(basic[name], 0, "defeated")) : capped;
  return {
    current: { ...basic, ...war, ...interaction },
    natural,
    capped,
    inCheck,
    formulas,
    magnitude: magnitudeIn(character, weakenings > 0),
    defeated,
    weary: character.exertion > war.stamina.value,
    moved: sway === "moved",
    swayed: sway === "swayed",
    persuaded: sway === "persuaded",
    modifiers,
    holding,
  };
}

/** A derived status is judged without its own modifiers, so that it cannot end or prolong itself. */
function deriveAfresh(character: Character): Derived {
  const plain = deriveWith(character, modifiersOf(character));
  const further = DERIVED_STATUSES.flatMap((status) => (plain[status] ? conditionModifiers(character, status) : []));
  if (!further.length) return plain;
  const derived = deriveWith(character, [...plain.modifiers, ...further]);
  return { ...derived, ...recordOf(DERIVED_STATUSES, (status) => plain[status] || derived[status]) };
}

const known = new WeakMap<Character, Derived>();

/** Every value of a character, each with where it came from. A character never changes, so this is worked out once. */
export function derive(character: Character): Derived {
  const derived = known.get(character) ?? deriveAfresh(character);
  known.set(character, derived);
  return derived;
}
