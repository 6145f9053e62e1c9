/** An amount is a sum of terms, and each term is so much for each of something that can be counted. */
import { remembered } from "../../values.ts";
import type { Clause } from "./clause.ts";
import { amountsInUse, heldAmount, type Scaled } from "./scale.ts";

/**
 * "hit" counts Hits of any kind, "point" the Action Points of a Turn, "passion" the bearer's Current Passion, and "inch" the
 * distance between the two characters.
 */
export const UNITS = ["level", "spp", "netHit", "hit", "point", "pointSpent", "otherTier", "passion", "inch"] as const;
export type Unit = (typeof UNITS)[number];

export interface Term extends Scaled {
  per?: Unit;
  /** A second unit, by which the first is multiplied. */
  times?: Unit;
  /** How many of the units make one whole count; 2 gives "for each two". */
  every?: number;
}

/** What has been counted as a clause acts. Whatever is left out counts as 0. */
export type Counts = Partial<Record<Unit | "net" | "twelve" | "passionLevel", number>>;

export const fixedTerm = (amount: number | null): Term => ({ scale: "fixed", amounts: [amount] });

export function valueOfTerm({ amounts: [amount], per, times, every }: Term, counts: Counts): number {
  const countOf = (unit?: Unit): number => (unit ? (counts[unit] ?? 0) : 1);
  return (amount ?? 0) * Math.floor((countOf(per) * countOf(times)) / (every || 1));
}

const hasTerm = ({ terms, cap }: Clause, isWanted: (term: Term) => boolean): boolean =>
  (terms?.some(isWanted) ?? false) || (cap ? isWanted(cap) : false);

export const countsUnit = (clause: Clause, unit: Unit): boolean =>
  hasTerm(clause, ({ per, times }) => per === unit || times === unit);

/** A Feature's clause with the amounts that it has at one Tier and Mastery Level. */
export function clauseAt(clause: Clause, tier: number, mastery: number): Clause {
  const { terms, cap } = clause;
  const held = (term: Term): Term => ({ ...term, ...fixedTerm(heldAmount(term, tier, mastery)) });
  return { ...clause, ...(terms && { terms: terms.map(held) }), ...(cap && { cap: held(cap) }) };
}

const hasBlank = remembered((term: Term) => amountsInUse(term).includes(null));

/** Whether a figure that a clause's amount needs is not known. */
export const hasUnknownAmount = (clause: Clause): boolean => clause.isUnknown === true || hasTerm(clause, hasBlank);

/** A clause that is to act later, with the a(b) that its card came to. That takes the place of all of an unknown amount. */
export function withAmountOfCard(clause: Clause, base: number): Clause {
  const { isUnknown: _isUnknown, terms: _terms, cap: _cap, perLevel: _perLevel, ...plain } = clause;
  return { ...(hasUnknownAmount(clause) ? plain : clause), base, step: 0 };
}

/** Whether a clause needs to know how far apart the two characters of its roll are. */
export const needsDistance = (clause: Clause): boolean =>
  clause.kind === "knockBack" || Boolean(clause.lessPerInch) || countsUnit(clause, "inch");
