/** One Web Worker that plays batches of Wars, for whichever forecast asks. */
import type { Batch, Premise } from "../../src/forecast/batches.ts";
import type { Outcome } from "../../src/forecast/trial.ts";
import { t } from "../foundry/text.ts";
import type { BatchAnswer, BatchRequest } from "./worker.ts";

/** A Worker gets quicker as it plays, and a Host tries one encounter after another, so it is kept for a while. */
const KEPT_IDLE_MS = 120_000;

/** A batch that is no longer wanted has this long to end by itself, before its Worker is ended for it. */
const GRACE_MS = 1000;

async function startWorker(): Promise<Worker> {
  // The script is inline because a hosting service may serve the system from another origin, where no Worker can start.
  const { default: ForecastWorker } = await import("./worker.ts?worker&inline");
  return new ForecastWorker();
}

function ask(worker: Worker, request: BatchRequest, signal?: AbortSignal): Promise<Outcome[]> {
  return new Promise((resolve, reject) => {
    const giveUpSoon = (): void => void setTimeout(() => reject(signal?.reason), GRACE_MS);
    signal?.addEventListener("abort", giveUpSoon, { once: true });
    worker.onmessage = ({ data }: MessageEvent<BatchAnswer>) => {
      signal?.removeEventListener("abort", giveUpSoon);
      if ("error" in data) reject(data.error);
      else resolve(data.outcomes);
    };
    worker.onerror = worker.onmessageerror = () => reject(new Error(t("Forecast.noThread")));
    worker.postMessage(request);
  });
}

export class Thread {
  #worker?: Worker;
  /** The premise that the Worker was last given. */
  #premise?: Premise;
  #whenIdle?: ReturnType<typeof setTimeout>;

  /** Wait for one batch before asking for the next. After a failure, the next gets a new Worker. */
  async play(premise: Premise, batch: Batch, signal?: AbortSignal): Promise<Outcome[]> {
    clearTimeout(this.#whenIdle);
    const request = premise === this.#premise ? batch : { ...batch, premise };
    this.#premise = premise;
    try {
      this.#worker ??= await startWorker();
      const outcomes = await ask(this.#worker, request, signal);
      this.#whenIdle = setTimeout(() => this.#end(), KEPT_IDLE_MS);
      return outcomes;
    } catch (error) {
      this.#end();
      throw error;
    }
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = this.#premise = undefined;
  }
}
