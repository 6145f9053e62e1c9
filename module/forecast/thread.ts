/** One Web Worker that plays batches of Wars, for whichever forecast asks. */
import type { Batch, Premise } from "../../src/forecast/batches.ts";
import type { Outcome } from "../../src/forecast/trial.ts";
import { t } from "../foundry/text.ts";

/** A Worker gets quicker as it plays, and a Host tries one encounter after another, so it is kept for a while. */
const KEPT_IDLE_MS = 120_000;

async function startWorker(): Promise<Worker> {
  // The script is inline because a hosting service may serve the system from another origin, where no Worker can start.
  const { default: ForecastWorker } = await import("./worker.ts?worker&inline");
  return new ForecastWorker();
}

export class Thread {
  #worker?: Worker;
  /** The premise that the Worker was last given. */
  #premise?: Premise;
  #whenIdle?: ReturnType<typeof setTimeout>;

  /** Wait for one batch before asking for the next. */
  async play(premise: Premise, batch: Batch): Promise<Outcome[]> {
    clearTimeout(this.#whenIdle);
    const worker = (this.#worker ??= await startWorker());
    try {
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Outcome[]>) => resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          this.#end();
          reject(new Error(event.message || t("Forecast.noThread")));
        };
        if (premise !== this.#premise) worker.postMessage(premise);
        this.#premise = premise;
        worker.postMessage(batch);
      });
    } finally {
      this.#whenIdle = setTimeout(() => this.#end(), KEPT_IDLE_MS);
    }
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = this.#premise = undefined;
  }
}
