/** Plays a forecast on threads of its own, so that the page never waits for it. */
import { Dealer, type Pace } from "../../src/forecast/dealer.ts";
import type { Forecast } from "../../src/forecast/forecast.ts";
import { Queue } from "../foundry/queue.ts";
import { Thread } from "./thread.ts";

/** The Host's machine may also be running Foundry's server, and a voice call. */
const MOST_THREADS = 4;

const threads = Array.from({ length: MOST_THREADS }, () => new Thread());

/** Forecasts that run at the same time take turns on each thread, a batch at a time. */
const turns = new Queue();

interface Watcher {
  signal?: AbortSignal;
  afterBatch?: () => void;
}

/** Plays until the forecast is done, or `signal` is aborted. A forecast that was stopped can be played on later. */
export async function playOnThreads(forecast: Forecast, { signal, afterBatch }: Watcher = {}): Promise<void> {
  const inUse = threads.slice(0, navigator.hardwareConcurrency);
  const dealer = new Dealer(forecast, inUse.length);

  /** Gives nothing once there is no more to play. */
  async function playBatch(thread: Thread, pace?: Pace): Promise<Pace | undefined> {
    const batch = signal?.aborted ? undefined : dealer.deal(pace);
    if (!batch) return undefined;
    const start = performance.now();
    const outcomes = await thread.play(forecast.premise, batch, signal);
    if (signal?.aborted) return undefined;
    dealer.collect(batch, outcomes);
    afterBatch?.();
    return { count: batch.count, ms: performance.now() - start };
  }

  async function playShare(thread: Thread, nth: number): Promise<void> {
    let pace: Pace | undefined;
    do pace = await turns.run(String(nth), () => playBatch(thread, pace));
    while (pace);
  }

  try {
    await Promise.all(inUse.map(playShare));
  } catch (error) {
    dealer.stop();
    if (!signal?.aborted) throw error;
  }
}
