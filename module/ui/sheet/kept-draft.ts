import { isRecord } from "../../../src/values.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** Raise this version when a draft changes shape. Drafts of another version are not read. */
const VERSION = 2;

/** A browser may refuse its storage, and the draft then lasts as long as the page. */
function ifAllowed(useStorage: () => unknown): unknown {
  try {
    return useStorage();
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/**
 * A draft in this browser's storage, for this world and user. Storage is written at once, so a reload or a broken
 * connection loses nothing.
 */
export class KeptDraft<Draft extends object> {
  readonly #key: string;
  #isDiscarded = false;

  constructor(name: string) {
    this.#key = [SYSTEM_ID, `draft ${VERSION}`, game.world.id, game.user.id, name].join(".");
  }

  read(fresh: Draft): Draft {
    const kept: unknown = ifAllowed(() => JSON.parse(localStorage.getItem(this.#key) ?? "null"));
    return isRecord(kept) ? { ...fresh, ...kept } : fresh;
  }

  write(draft: Draft): void {
    if (!this.#isDiscarded) ifAllowed(() => localStorage.setItem(this.#key, JSON.stringify(draft)));
  }

  discard(): void {
    this.#isDiscarded = true;
    ifAllowed(() => localStorage.removeItem(this.#key));
  }
}
