/** Deals the Wars that a forecast has yet to play out to some threads, and has them counted in their order. */
import type { Batch } from "./batches.ts";
import type { Forecast } from "./forecast.ts";
import type { Outcome } from "./trial.ts";

/** A batch is long enough to be worth its messages, and short enough for progress and Cancel to be prompt. */
const BATCH_MS = 40;

/** How a thread got on with its last batch. */
export interface Pace {
  count: number;
  ms: number;
}

export class Dealer {
  readonly #forecast: Forecast;
  readonly #threads: number;
  /** Short Wars come back first, and would skew the figures if they were counted before their turn. */
  readonly #early = new Map<number, Outcome[]>();
  #dealt: number;

  constructor(forecast: Forecast, threads: number) {
    this.#forecast = forecast;
    this.#threads = threads;
    this.#dealt = forecast.played;
  }

  /** The next batch for a thread; nothing once every War is dealt. The last are small, so that the threads end together. */
  deal(last?: Pace): Batch | undefined {
    const left = this.#forecast.wars - this.#dealt;
    if (!left) return undefined;
    const wanted = last ? last.count * Math.min(2, BATCH_MS / last.ms) : 1;
    const batch = { first: this.#dealt, count: Math.ceil(Math.min(wanted, left / this.#threads)) };
    this.#dealt += batch.count;
    return batch;
  }

  /** Deals no more, as after a batch that was lost no later one could be counted. */
  stop(): void {
    this.#dealt = this.#forecast.wars;
  }

  collect({ first }: Batch, outcomes: Outcome[]): void {
    const forecast = this.#forecast;
    this.#early.set(first, outcomes);
    for (let due = this.#early.get(forecast.played); due; due = this.#early.get(forecast.played)) {
      this.#early.delete(forecast.played);
      forecast.count(due);
    }
  }
}
