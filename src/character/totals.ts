/** How one value of a character is added up, with a part for each step. */
import { LIMITS } from "../limits.ts";
import { groupBy, sumOf } from "../values.ts";
import type { WarAttribute } from "./attributes.ts";
import type { Figures, Score } from "./character.ts";
import { inOrderOfEffect, modified, type Modifier } from "./modifiers.ts";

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

const startAt = (kind: PartKind, value: number): Total => ({ value, parts: [{ kind, name: "", amount: value }] });

/** Records a step towards a total that is being added up. A step that makes no difference is left out, unless it has a name to show. */
function stepTo(total: Total, value: number, kind: PartKind, name = ""): void {
  const amount = value - total.value;
  if (amount || name) total.parts.push({ kind, name, amount });
  total.value = value;
}

/** A finished total, taken one step further. */
export function changedTo({ value, parts }: Total, wanted: number, kind: PartKind): Total {
  const total = { value, parts: [...parts] };
  stepTo(total, wanted, kind);
  return total;
}

/** Adds up the modifiers that come last, which are all but those of a Natural value. */
function finished(total: Total, modifiers: Modifier[], least: number): Total {
  for (const modifier of inOrderOfEffect(modifiers)) {
    if (modifier.change !== "natural") stepTo(total, modified(total.value, modifier), "modifier", modifier.name);
  }
  if (total.value < least) stepTo(total, least, "limit");
  return total;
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

/** A Basic Attribute's Current value. `modifiers` are those of its score, which a Minion shares between three Attributes. */
export function basicTotal({ natural, increase, wear }: Score, modifiers: Modifier[]): Total {
  const isOfSeveral = modifiers.some(({ value }) => value !== modifiers[0]?.value);
  const own = isOfSeveral ? oncePerSource(modifiers) : modifiers;
  const total = startAt("natural", natural);
  for (const { change, name, amount } of own) {
    if (change === "natural") stepTo(total, total.value + amount, "naturalModifier", name);
  }
  stepTo(total, total.value + increase, "increase");
  stepTo(total, total.value - wear, "wear");
  return finished(total, own, LIMITS.current.min);
}

export function warTotal(
  { bonus, override }: Figures["war"][WarAttribute],
  formula: number,
  modifiers: Modifier[],
): Total {
  const total = override === null ? startAt("formula", formula) : startAt("override", override);
  stepTo(total, total.value + bonus, "bonus");
  return finished(total, modifiers, 0);
}

export const interactionTotal = (typed: number, modifiers: Modifier[]): Total =>
  finished(startAt("typed", typed), modifiers, -Infinity);

const isNatural = ({ kind }: Part): boolean => kind === "natural" || kind === "naturalModifier" || kind === "typed";

/** The value that a total starts from, before Wear and temporary modifiers. */
export const naturalIn = ({ parts }: Total): number =>
  parts.reduce((sum, part) => (isNatural(part) ? sum + part.amount : sum), 0);

/** Weakened, a value counts as at most half of Natural, plus Increases: those typed, and those that bonuses give. */
export function weaken(total: Total): Total {
  const increases = total.parts.filter(
    ({ kind, amount }) => kind === "increase" || (kind === "modifier" && amount > 0),
  );
  const most = increases.reduce((sum, { amount }) => sum + amount, Math.floor(naturalIn(total) / 2));
  return changedTo(total, Math.min(total.value, most), "weakened");
}
