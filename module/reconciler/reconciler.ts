/**
 * Brings the world to what should be true. Each pass works out afresh what is due for the documents that have changed, so
 * a failed write, a closed tab or an imported character is mended. It is safe to run twice, in two tabs, or half way.
 */
import { oncePerBurst } from "../foundry/bursts.ts";
import { Queue } from "../foundry/queue.ts";
import { activeTab } from "../foundry/socket.ts";
import { onChange } from "../world/watching/changes.ts";
import { doAll, type Duty } from "../world/duty.ts";
import { Agenda } from "./agenda.ts";

/** Long enough for whoever made a change to have followed it up, which a second client would then do again. */
const QUIET_MS = 2000;
/** After this many failures in a row, the reconciler waits for the next change. */
const MOST_RETRIES = 8;

/** Each list is done in its order. */
export interface Duties {
  /** Done as soon as something that they depend on has changed. */
  atOnce: Duty[];
  /** Done by whoever makes a change, and looked over once the table is quiet. */
  whenQuiet: Duty[];
}

class Reconciler {
  readonly #atOnce: Agenda[];
  readonly #all: Agenda[];
  readonly #passes = new Queue();
  readonly #planPass = oncePerBurst(() => void this.#pass(this.#atOnce));
  #nextSweep?: ReturnType<typeof setTimeout>;

  constructor(duties: Duties) {
    this.#atOnce = duties.atOnce.map((duty) => new Agenda(duty));
    this.#all = [...this.#atOnce, ...duties.whenQuiet.map((duty) => new Agenda(duty))];
  }

  hear(changed: string[]): void {
    for (const agenda of this.#all) agenda.hear(changed);
    this.#sweepWhenQuiet(0);
    if (activeTab.isHeld) this.#planPass();
  }

  /** Runs one pass, and says whether every write worked. */
  #pass(agendas: Agenda[]): Promise<boolean> {
    return this.#passes.run("", async () => {
      let isAllDone = true;
      let hasWaited = true;
      for (const agenda of agendas) {
        // Another tab can take over only while this one waits, and most duties have no write to wait for.
        if (hasWaited && !(await activeTab.isSole())) return false;
        try {
          const writes = agenda.due();
          hasWaited = writes.length > 0;
          if (hasWaited) await doAll(writes);
        } catch (error) {
          console.warn(error);
          isAllDone = false;
        }
      }
      return isAllDone;
    });
  }

  /** Runs the duties once changes have stopped. A user's inactive tabs do so too, after a longer wait. */
  #sweepWhenQuiet(retries: number): void {
    clearTimeout(this.#nextSweep);
    const delay = activeTab.isHeld ? QUIET_MS : 2 * QUIET_MS;
    this.#nextSweep = setTimeout(() => void this.#sweep(retries).catch(console.warn), delay);
  }

  async #sweep(retries: number): Promise<void> {
    if (!activeTab.isHeld) {
      if (!this.#all.some((agenda) => agenda.due().length > 0)) return;
      // The active tab would have seen to it by now, so it must have been closed.
      activeTab.take();
    }
    if (!(await this.#pass(this.#all)) && retries < MOST_RETRIES) this.#sweepWhenQuiet(retries + 1);
  }
}

export function startReconciler(duties: Duties): void {
  const reconciler = new Reconciler(duties);
  onChange((changed) => reconciler.hear(changed));
  reconciler.hear([]);
}
