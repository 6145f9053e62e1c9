import type { ALLOTMENT_KINDS } from "./classes.ts";

export interface Allotment {
  kind: (typeof ALLOTMENT_KINDS)[number];
  /** The Fixed amount, the first target's, or the least of a Variable range. Null while unknown. */
  base: number | null;
  /** Compounding: the amount for each further target. */
  each: number;
  /** Variable: the top of the range. */
  max: number | null;
}

export interface Span {
  min: number;
  max: number;
}

/** The wiki's copies give 7 and 8 as Tier 4's least; the wider range is kept, as it only drives a warning. */
const SPP_BY_TIER: Span[] = [
  { min: 1, max: 4 },
  { min: 2, max: 8 },
  { min: 4, max: 12 },
  { min: 7, max: 20 },
];

export const sppRange = (tier: number): Span => SPP_BY_TIER[tier - 1] ?? { min: 1, max: Infinity };

/** The Allotment for a number of targets, or null where the user has to choose it. */
export function allotmentFor({ kind, base, each }: Allotment, targets: number): number | null {
  if (kind === "variable" || base === null) return null;
  return kind === "compounding" ? base + each * Math.max(0, targets - 1) : base;
}

/** A held Allotment once further targets have been added. Only a Compounding one grows. */
export const extendedAllotment = ({ kind, each }: Allotment, held: number, added: number): number =>
  kind === "compounding" ? held + each * added : held;
