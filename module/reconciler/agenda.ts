import { Watchlist } from "../../src/watchlist.ts";
import { connectedPlayers } from "../foundry/documents.ts";
import { activeHost } from "../foundry/socket.ts";
import type { DueWrite, Duty } from "../world/duty.ts";
import { partsOf } from "../world/tokens/unlinked.ts";

/** Who shares the duties: the Host alone, or with none connected, the players who are. */
const carersNow = (): string =>
  activeHost() ??
  connectedPlayers()
    .map(({ id }) => id)
    .join();

/**
 * The documents that one duty still has to check. A document stays on the list until it is right, however often its
 * write fails.
 */
export class Agenda {
  readonly #duty: Duty;
  readonly #watchlist: Watchlist;
  #carers?: string;

  constructor(duty: Duty) {
    this.#duty = duty;
    this.#watchlist = new Watchlist(duty.subjects.includes);
  }

  hear(changed: string[]): void {
    this.#watchlist.hear(changed);
  }

  /** Looks over the whole world the first time, and when the duties have changed hands. */
  due(): DueWrite[] {
    const carers = carersNow();
    const hasChangedHands = this.#carers !== carers;
    this.#carers = carers;
    if (!this.#duty.mayBeMine()) return [];
    if (hasChangedHands) this.#watchlist.hear(this.#duty.subjects.all());
    return this.#watchlist.listed.flatMap((uuid) => this.#lookAt(uuid));
  }

  #lookAt(uuid: string): DueWrite[] {
    try {
      const { writes, dependsOn } = this.#duty.look(uuid);
      if (!writes.length) this.#watchlist.settle(uuid, [...dependsOn, ...[uuid, ...dependsOn].flatMap(partsOf)]);
      return writes;
    } catch (error) {
      // One document that cannot be read must hold up no other.
      return [() => Promise.reject(error)];
    }
  }
}
