/**
 * How many rolls with Boon or Bane lie behind the seven dice that are kept. That depends only on their edge: the kept
 * dice that were next in line to be dropped. Each dropped die is either of a lower rank, or one more of the edge's.
 */
import { DICE } from "./dice.ts";

export interface Edge {
  rank: number;
  /** The kept dice among which a dropped die of that rank has to find its place. */
  among: number;
  /** Where their order is fixed, how many of those come after the last of that rank. */
  trailing: number;
}

/** (from + 1)(from + 2)…, with that many factors. */
const rising = (from: number, factors: number): bigint =>
  factors ? BigInt(from + factors) * rising(from, factors - 1) : 1n;

const choose = (from: number, taken: number): bigint => rising(from - taken, taken) / rising(0, taken);

/** Turns a count of rolls of seven that have this edge into the count of the longer rolls that leave them. */
export function weigherFor({ rank, among, trailing }: Edge, dropped: number): (rolls: number) => number {
  const denominator = rising(among, dropped);
  let numerator = 0n;
  for (let equal = 0; equal <= dropped; equal++) {
    const lower = dropped - equal;
    const lowerWays = choose(DICE + dropped, lower) * BigInt(rank - 1) ** BigInt(lower);
    const equalWays = (denominator * rising(DICE, equal)) / rising(among, equal);
    numerator += lowerWays * equalWays * choose(equal + trailing, trailing);
  }
  return (rolls) => Number((BigInt(rolls) * numerator) / denominator);
}
