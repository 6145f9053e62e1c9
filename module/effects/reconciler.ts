/**
 * Brings the world to what should be true. Each pass looks at everything afresh, so a failed write, a closed tab or an
 * imported character is mended by the next one. It is safe to run twice, in two tabs, or half way.
 */
import { hooks } from "../foundry/hooks.ts";
import { Queue } from "../foundry/queue.ts";
import { activeTab } from "../foundry/socket.ts";
import { doChores, type Duty } from "../world/duty.ts";

/** A bulk action changes many documents in a burst, which should cost few passes. */
const BURST_MS = 50;
/** Long enough for whoever made a change to have followed it up, which a second client would then do again. */
const QUIET_MS = 2000;
/** After this many failures in a row it waits for the next change. */
const MOST_RETRIES = 8;

const WATCHED = ["Actor", "Item", "ActiveEffect", "Scene", "Token", "Combat", "Combatant", "ChatMessage"];

/** Each list is done in its order. */
export interface Duties {
  /** Done after every change. */
  atOnce: Duty[];
  /** Done by whoever makes a change, and looked over once the table is quiet. */
  whenQuiet: Duty[];
}

class Reconciler {
  readonly #duties: Duties;
  readonly #passes = new Queue();
  #isPassPlanned = false;
  #nextSweep?: ReturnType<typeof setTimeout>;

  constructor(duties: Duties) {
    this.#duties = duties;
  }

  hearChange(): void {
    this.#sweepWhenQuiet(0);
    if (this.#isPassPlanned || !activeTab.isHeld) return;
    this.#isPassPlanned = true;
    setTimeout(() => {
      this.#isPassPlanned = false;
      void this.#pass(this.#duties.atOnce);
    }, BURST_MS);
  }

  /** Says whether all went well. */
  #pass(duties: Duty[]): Promise<boolean> {
    return this.#passes.run("", async () => {
      let isAllDone = true;
      for (const duty of duties) {
        if (!(await activeTab.isSole())) return false;
        try {
          await doChores(duty());
        } catch (error) {
          console.warn(error);
          isAllDone = false;
        }
      }
      return isAllDone;
    });
  }

  /** A user's other tabs look too, though later. */
  #sweepWhenQuiet(retries: number): void {
    clearTimeout(this.#nextSweep);
    const delay = activeTab.isHeld ? QUIET_MS : 2 * QUIET_MS;
    this.#nextSweep = setTimeout(() => void this.#sweep(retries).catch(console.warn), delay);
  }

  async #sweep(retries: number): Promise<void> {
    const duties = [...this.#duties.atOnce, ...this.#duties.whenQuiet];
    if (!activeTab.isHeld) {
      if (!duties.some((duty) => duty().length > 0)) return;
      // The active tab would have seen to it by now, so it must have been closed.
      activeTab.take();
    }
    if (!(await this.#pass(duties)) && retries < MOST_RETRIES) this.#sweepWhenQuiet(retries + 1);
  }
}

export function startReconciler(duties: Duties): void {
  const reconciler = new Reconciler(duties);
  const changes = WATCHED.flatMap((kind) => [`create${kind}`, `update${kind}`, `delete${kind}`]);
  for (const hook of [...changes, "userConnected"]) hooks.on(hook, () => reconciler.hearChange());
  reconciler.hearChange();
}
