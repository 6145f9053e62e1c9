/** What a clause's amount comes to. */
import { requireInteger, requireObject } from "../arguments.ts";
import type { Clause } from "../character/abilities/clause.ts";
import { amountsInUse } from "../character/abilities/scale.ts";
import { hasUnknownAmount, valueOfTerm, type Counts, type Term } from "../character/abilities/terms.ts";
import type { Character, Origin } from "../character/character.ts";
import { currentValue } from "../character/current.ts";
import { isReplacedBy } from "../character/lasting.ts";
import { outcomeOf } from "../dice/read.ts";
import { LIMITS } from "../limits.ts";
import { sumOf } from "../values.ts";
import { hasAmount, mostOf } from "./clause.ts";

const MOST_LEVELS_BY_TIER = [3, 7, 12, 40];

/** a(b): a less b for each net Pass, or plus b for each net Fail. Nothing is left after a full Pass. */
export function scaleAmount(amount: { base: number; step?: number }, net: number): number {
  requireObject("amount", amount);
  const base = requireInteger("base", amount.base, 0);
  const step = requireInteger("step", amount.step ?? 0, 0);
  return outcomeOf(requireInteger("net", net)) === "pass" ? 0 : Math.max(0, base - step * net);
}

export const levelsOfEffect = (invested: number, receiverSpp: number, tier: number): number =>
  Math.min(Math.floor((invested + receiverSpp) / 2), MOST_LEVELS_BY_TIER[tier - 1] ?? 0);

export function appliesAt({ when }: Clause, net: number): boolean {
  const outcome = outcomeOf(net);
  if (outcome === "pass") return false;
  return when === "always" || (when === "superbFailure") === (outcome === "superbFailure");
}

/** A clause's amount. `resistNet` is the net of the Resist Check that scales its a(b), if there was one. */
export function amountOf(clause: Clause, counts: Counts, resistNet = 0): number {
  const { kind, base = 0, step = 0, perLevel = 0, terms = [], lessPerInch = 0, cap, requires, isUnknown } = clause;
  if (!hasAmount(kind) || isUnknown) return 0;
  const sum = base + perLevel * (counts.level ?? 0) + sumOf(terms.map((term) => valueOfTerm(term, counts)));
  const times = requires?.trigger === "passion" ? (counts.passionLevel ?? 0) : 1;
  const atDistance =
    scaleAmount({ base: Math.max(0, Math.floor(sum)), step }, resistNet) - lessPerInch * (counts.inch ?? 0);
  // Only a distance keeps its fraction.
  const scaled = Math.max(0, kind === "knockBack" ? atDistance : Math.floor(atDistance));
  // A Passion Effect applies once for each level, so its cap is for one level.
  return Math.min(Math.min(scaled, cap ? valueOfTerm(cap, counts) : Infinity) * times, mostOf(kind));
}

export function withBlanksAs(clause: Clause, amount: number): Clause {
  const { terms, cap } = clause;
  const filled = (term: Term): Term => ({ ...term, amounts: amountsInUse(term).map((known) => known ?? amount) });
  return { ...clause, ...(terms && { terms: terms.map(filled) }), ...(cap && { cap: filled(cap) }) };
}

/** The clause without its blanks if they make no difference this time, as a cap on so much per Hit makes none to a miss. */
export function withoutIdleBlanks(clause: Clause, counts: Counts, resistNet = 0): Clause {
  if (!hasUnknownAmount(clause)) return clause;
  const amountWith = (blank: number): number => amountOf(withBlanksAs(clause, blank), counts, resistNet);
  return amountWith(0) === amountWith(LIMITS.amount.max) ? withBlanksAs(clause, 0) : clause;
}

/** The Levels of Effect that a Song gives a hearer. What its last singing gave is being replaced, and does not count. */
export function levelsFor(hearer: Character, origin: Origin, spp: number, tier: number): number {
  const lasting = hearer.lasting.filter((it) => !isReplacedBy(it, origin));
  const without = lasting.length === hearer.lasting.length ? hearer : { ...hearer, lasting };
  return levelsOfEffect(spp, currentValue(without, "spp"), tier);
}
