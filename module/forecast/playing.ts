/** Plays a forecast on threads of its own, so that the page never waits for it. */
import type { Batch } from "../../src/forecast/batches.ts";
import { Dealer, type Pace } from "../../src/forecast/dealer.ts";
import type { Forecast } from "../../src/forecast/forecast.ts";
import type { Outcome } from "../../src/forecast/trial.ts";

/** The Host's machine may also be running Foundry's server, and a call. */
const MOST_THREADS = 4;

/** A thread gets quicker as it plays, and a Host tries one encounter after another, so it is kept for a while. */
const KEPT_IDLE_MS = 120_000;

/** The threads that wait for a forecast, each with the timer that will end it. */
const idle = new Map<Worker, ReturnType<typeof setTimeout>>();

async function takeThread(): Promise<Worker> {
  const [waiting] = idle;
  if (waiting) {
    const [thread, timer] = waiting;
    clearTimeout(timer);
    idle.delete(thread);
    return thread;
  }
  // The script is inline because a hosting service may serve the system from another origin, where no Worker can start.
  const { default: ForecastWorker } = await import("./worker.ts?worker&inline");
  return new ForecastWorker();
}

function putAway(thread: Worker): void {
  const end = (): void => {
    idle.delete(thread);
    thread.terminate();
  };
  idle.set(thread, setTimeout(end, KEPT_IDLE_MS));
}

/** A thread that fails is ended, and so is never used again. */
const playOn = (thread: Worker, batch: Batch): Promise<Outcome[]> =>
  new Promise((resolve, reject) => {
    thread.onmessage = ({ data }: MessageEvent<Outcome[]>) => resolve(data);
    thread.onerror = ({ message }) => {
      thread.terminate();
      reject(new Error(message || "The browser would not start a Web Worker"));
    };
    thread.postMessage(batch);
  });

interface Watcher {
  signal?: AbortSignal;
  afterBatch?: () => void;
}

async function playShare(forecast: Forecast, dealer: Dealer, { signal, afterBatch }: Watcher): Promise<void> {
  const thread = await takeThread();
  thread.postMessage(forecast.premise);
  let pace: Pace | undefined;
  for (let batch = dealer.deal(); batch && !signal?.aborted; batch = dealer.deal(pace)) {
    const start = performance.now();
    const outcomes = await playOn(thread, batch);
    if (signal?.aborted) break;
    pace = { count: batch.count, ms: performance.now() - start };
    dealer.collect(batch, outcomes);
    afterBatch?.();
  }
  putAway(thread);
}

/** Plays until the forecast is done, or `signal` is aborted. A forecast that was stopped can be played on later. */
export async function playOnThreads(forecast: Forecast, watcher: Watcher = {}): Promise<void> {
  const threads = Math.min(navigator.hardwareConcurrency, MOST_THREADS);
  const dealer = new Dealer(forecast, threads);
  await Promise.all(Array.from({ length: threads }, () => playShare(forecast, dealer, watcher)));
}
