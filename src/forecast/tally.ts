/** Counts how a forecast's Wars end, and says what the counts come to. */
import { sumOf } from "../values.ts";
import type { Outcome, Winner } from "./trial.ts";

/** The figures of a forecast. Every chance is a share of `wars`, from 0 to 1. */
export interface Figures {
  wars: number;
  holyWins: number;
  /** How far `holyWins` may be from the chance that endless Wars would show, 19 times in 20. */
  margin: number;
  unholyWins: number;
  /** The Wars in which the last of both sides fell together, and those that were stopped as they would not end. */
  bothFall: number;
  stopped: number;
  /** The mean length of the Wars that ended, in Cycles. It is 0 if none did. */
  cycles: number;
  /** The Wars that ended in each Cycle, from the first to the last in which any did. */
  byCycle: { cycle: number; holyWins: number; unholyWins: number; bothFall: number }[];
  /** Each combatant's chance of being Defeated as the War ends, by its id. */
  defeats: Record<string, number>;
}

/** The standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

/** The further end of Wilson's interval, which unlike the usual one is never 0 after a run of wins. */
export function marginOf(share: number, count: number): number {
  const weight = Z ** 2 / count;
  const centre = (share + weight / 2) / (1 + weight);
  const spread = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return Math.abs(centre - share) + spread;
}

export class Tally {
  /** How many Wars each has won, by their length in Cycles. */
  readonly #wins: Record<Winner, number[]> = { holy: [], unholy: [], neither: [], stopped: [] };
  readonly #survivals: Map<string, number>;
  wars = 0;

  constructor(combatants: Iterable<string>) {
    this.#survivals = new Map(Array.from(combatants, (id) => [id, 0]));
  }

  add({ winner, cycles, standing }: Outcome): void {
    this.wars++;
    this.#wins[winner][cycles] = (this.#wins[winner][cycles] ?? 0) + 1;
    for (const id of standing) this.#survivals.set(id, (this.#survivals.get(id) ?? 0) + 1);
  }

  /** Nothing until a War has been counted. */
  figures(): Figures | undefined {
    const { wars } = this;
    if (!wars) return undefined;
    const { holy, unholy, neither, stopped } = this.#wins;
    const shareOf = (counts: number[]): number => sumOf(counts) / wars;
    const longest = Math.max(holy.length, unholy.length, neither.length, 1) - 1;
    const lengths = Array.from({ length: longest }, (_, below) => below + 1);
    const endedIn = (cycle: number): number => (holy[cycle] ?? 0) + (unholy[cycle] ?? 0) + (neither[cycle] ?? 0);
    const ended = wars - sumOf(stopped);
    return {
      wars,
      holyWins: shareOf(holy),
      margin: marginOf(shareOf(holy), wars),
      unholyWins: shareOf(unholy),
      bothFall: shareOf(neither),
      stopped: shareOf(stopped),
      cycles: ended && sumOf(lengths.map((cycle) => cycle * endedIn(cycle))) / ended,
      byCycle: lengths.map((cycle) => ({
        cycle,
        holyWins: (holy[cycle] ?? 0) / wars,
        unholyWins: (unholy[cycle] ?? 0) / wars,
        bothFall: (neither[cycle] ?? 0) / wars,
      })),
      defeats: Object.fromEntries(Array.from(this.#survivals, ([id, count]) => [id, (wars - count) / wars])),
    };
  }
}
