import { requireInteger, requireNumber } from "../arguments.ts";
import { thresholdsReached } from "../values.ts";
import { completeRulings, type Rulings } from "./rulings.ts";

/** The least gap for one to five Adjustments. Both scales agree this far. */
const FIRST_GAPS = [1, 3, 6, 10, 15];
const LATER_GAPS = { table: { sixth: 21, every: 7 }, everyFive: { sixth: 20, every: 5 } };

export const INVESTMENT_KINDS = ["spp", "allotment", "factor"] as const;

/** What is put into an effect, and so how hard it is to Resist. */
export interface Investment {
  kind: (typeof INVESTMENT_KINDS)[number];
  value: number;
}

export const attributeFactor = (current: number): number =>
  Math.max(0, Math.floor(requireNumber("current", current) / 10));

export const allotmentFactor = (allotment: number): number =>
  Math.floor(requireInteger("allotment", allotment, 0) / 10);

export const songFactor = (spp: number): number => 2 * requireInteger("spp", spp, 0);

export function investmentFactor({ kind, value }: Investment): number {
  if (kind === "spp") return songFactor(value);
  return kind === "allotment" ? allotmentFactor(value) : value;
}

/** The Adjustments that a gap between factors gives on a scale, signed like the gap: positive favours the roller. */
export function adjustmentsOnScale(gap: number, scale: Rulings["scale"]): number {
  const size = Math.abs(gap);
  const { sixth, every } = LATER_GAPS[scale];
  const count = size < sixth ? thresholdsReached(FIRST_GAPS, size) : 6 + Math.floor((size - sixth) / every);
  return gap < 0 ? -count : count;
}

/** The same for a macro, whose arguments are checked. */
export const adjustmentsFor = (gap: number, rulings?: Partial<Rulings>): number =>
  adjustmentsOnScale(requireInteger("gap", gap), completeRulings(rulings).scale);
