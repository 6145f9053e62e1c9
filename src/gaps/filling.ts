/**
 * Goes through an ability's figures, asks about each that is blank, and puts the answers in. Finding gaps is the same
 * walk with no answers, so that nothing can be asked that is not then used.
 */
import type { Clause } from "../character/abilities/clause.ts";
import {
  CLASS_GROUPS,
  isResisted,
  needsTiming,
  timingOf,
  type Allotment,
  type Effect,
  type EffectClass,
} from "../character/abilities/effect.ts";
import type { FeatureFigures, ScaledModifier } from "../character/abilities/feature.ts";
import { amountsInUse, type Scaled } from "../character/abilities/scale.ts";
import type { WeaponStats } from "../character/abilities/weapon.ts";
import { BASIC_ATTRIBUTES } from "../character/attributes.ts";
import { CHANGES } from "../character/modifiers.ts";
import { mostOf } from "../effects/clause.ts";
import { LIMITS } from "../limits.ts";
import type { Ability, Answering, Gap } from "./gap.ts";

function askNumber(answerTo: Answering, gap: Gap): number | null {
  const answer = answerTo(gap);
  return typeof answer === "number" ? answer : null;
}

function askChoice<Choice extends string>(
  answerTo: Answering,
  gap: Omit<Gap, "choices"> & { choices: readonly Choice[] },
): Choice | undefined {
  const answer = answerTo(gap);
  return gap.choices.find((choice) => choice === answer);
}

/** A part is keyed by what it does and not by its place, as a copy may have its parts in another order. */
function keyed<Part>(parts: Part[], traitsOf: (part: Part) => (string | undefined)[]): [Part, string][] {
  const counts = new Map<string, number>();
  return parts.map((part) => {
    const traits = traitsOf(part).filter(Boolean).join("-");
    const count = (counts.get(traits) ?? 0) + 1;
    counts.set(traits, count);
    return [part, `${traits}-${count}`];
  });
}

function fillAmounts<Amounts extends Scaled>(scaled: Amounts, gap: Gap, answerTo: Answering): Amounts {
  const amounts = amountsInUse(scaled);
  if (!amounts.includes(null)) return scaled;
  const { scale } = scaled;
  const gapAt = (number: number): Gap => ({
    ...gap,
    key: `${gap.key}-${scale}${number}`,
    level: scale === "fixed" ? undefined : { of: scale === "tier" ? "tier" : "mastery", number },
  });
  return { ...scaled, amounts: amounts.map((amount, at) => amount ?? askNumber(answerTo, gapAt(at + 1))) };
}

/** An amount that is not known may also change with the dice, or with the Levels of Effect, where the effect has those. */
function fillUnknownAmount(clause: Clause, key: string, classes: EffectClass[], answerTo: Answering): Clause {
  const limit = { min: 0, max: mostOf(clause.kind) };
  const ask = (asks: Gap["asks"], isOptional: boolean): number | null =>
    askNumber(answerTo, { key: `${key}-${asks}`, asks, isOptional, limit, clause });
  const isRolledFor = isResisted(classes) && clause.audience === "enemies" && !clause.acts;
  const base = ask("amount", false);
  const step = clause.step || (isRolledFor && ask("step", true));
  const perLevel = clause.perLevel || (classes.includes("boosting") && ask("perLevel", true));
  if (base === null) return clause;
  const { isUnknown: _isUnknown, ...known } = clause;
  return { ...known, base, ...(step && { step }), ...(perLevel && { perLevel }) };
}

/** Stands in a note for what is not known. */
const BLANK = "[?]";

function sentenceAround(note: string, at: number): string {
  const start = note.lastIndexOf(". ", at);
  const end = note.indexOf(". ", at);
  return note.slice(start < 0 ? 0 : start + 1, end < 0 ? undefined : end + 1).trim();
}

/** The table plays a note, so the answer to a blank in it is whatever words the Host gives. */
function fillNote(note: string, key: string, answerTo: Answering): string {
  let count = 0;
  return note.replaceAll(BLANK, (blank, at: number) =>
    String(answerTo({ key: `${key}-words${++count}`, asks: "words", sentence: sentenceAround(note, at) }) ?? blank),
  );
}

function fillClause(clause: Clause, key: string, classes: EffectClass[], answerTo: Answering): Clause {
  const { terms, cap, isUnknown, text } = clause;
  const gap = { clause, limit: LIMITS.amount };
  const filled = isUnknown ? fillUnknownAmount(clause, key, classes, answerTo) : clause;
  const filledTerms = keyed(terms ?? [], ({ per, times }) => [key, "term", per, times]).map(([term, termKey]) =>
    fillAmounts(term, { ...gap, key: termKey, asks: "amount" }, answerTo),
  );
  return {
    ...filled,
    ...(text && { text: fillNote(text, key, answerTo) }),
    ...(terms && { terms: filledTerms }),
    ...(cap && { cap: fillAmounts(cap, { ...gap, key: `${key}-cap`, asks: "cap" }, answerTo) }),
  };
}

export const traitsOfClause = ({
  kind,
  attribute,
  status,
  audience,
  acts,
  requires,
}: Clause): (string | undefined)[] => [kind, attribute, status, audience, acts, requires?.trigger];

const fillClauses = (clauses: Clause[], classes: EffectClass[], answerTo: Answering): Clause[] =>
  keyed(clauses, traitsOfClause).map(([clause, key]) => fillClause(clause, key, classes, answerTo));

const fillModifiers = (modifiers: ScaledModifier[], answerTo: Answering): ScaledModifier[] =>
  keyed(modifiers, ({ change, value, roll }) => ["modifier", change, value, roll]).map(([modifier, key]) =>
    fillAmounts(modifier, { key, asks: "amount", limit: CHANGES[modifier.change].limit, modifier }, answerTo),
  );

/** Whoever uses a Variable Allotment chooses it, so its range only guides that choice. */
function fillAllotment(allotment: Allotment, answerTo: Answering): Allotment {
  const { kind, base, max } = allotment;
  const ask = (asks: Gap["asks"]): number | null =>
    askNumber(answerTo, { key: asks, asks, isOptional: kind === "variable", limit: LIMITS.allotment });
  if (kind !== "variable") return { ...allotment, base: base ?? ask("allotment") };
  return { ...allotment, base: base ?? ask("leastAllotment"), max: max ?? ask("mostAllotment") };
}

function fillTiming(effect: Effect, answerTo: Answering): EffectClass[] {
  const { classes } = effect;
  if (timingOf(classes)) return classes;
  const isOptional = !needsTiming(effect);
  const timing = askChoice(answerTo, { key: "timing", asks: "timing", isOptional, choices: CLASS_GROUPS.timing });
  return timing ? [...classes, timing] : classes;
}

function fillResistWith({ resistWith, classes }: Effect, answerTo: Answering): Effect["resistWith"] {
  if (resistWith || !isResisted(classes)) return resistWith;
  return askChoice(answerTo, { key: "resistWith", asks: "resistWith", choices: BASIC_ATTRIBUTES }) ?? "";
}

function fillComplexity({ kind, complexity, incomplete }: Effect, answerTo: Answering): number | null {
  if (kind !== "song" || complexity !== null) return complexity;
  const isOptional = incomplete === "";
  return askNumber(answerTo, { key: "complexity", asks: "complexity", isOptional, limit: LIMITS.amount });
}

const fillEffect = (effect: Effect, answerTo: Answering): Effect => ({
  ...effect,
  classes: fillTiming(effect, answerTo),
  resistWith: fillResistWith(effect, answerTo),
  allotment: effect.allotment && fillAllotment(effect.allotment, answerTo),
  complexity: fillComplexity(effect, answerTo),
  clauses: fillClauses(effect.clauses, effect.classes, answerTo),
});

const fillWeapon = (weapon: WeaponStats, answerTo: Answering): WeaponStats => ({
  ...weapon,
  clauses: fillClauses(weapon.clauses, [], answerTo),
});

const fillFeature = (feature: FeatureFigures, answerTo: Answering): FeatureFigures => ({
  ...feature,
  modifiers: fillModifiers(feature.modifiers, answerTo),
  clauses: fillClauses(feature.clauses, [], answerTo),
  note: fillNote(feature.note, "note", answerTo),
});

/** What an ability grants is another ability, and is left as it is. */
export function fillGaps<Filled extends Pick<Ability, "effect" | "weapon" | "feature">>(
  ability: Filled,
  answerTo: Answering,
): Filled {
  const { effect, weapon, feature } = ability;
  return {
    ...ability,
    ...(effect && { effect: fillEffect(effect, answerTo) }),
    ...(weapon && { weapon: fillWeapon(weapon, answerTo) }),
    ...(feature && { feature: fillFeature(feature, answerTo) }),
  };
}

export function gapsOf(ability: Ability): Gap[] {
  const gaps: Gap[] = [];
  fillGaps(ability, (gap) => void gaps.push(gap));
  return gaps;
}
