/**
 * A record is data that belongs to the whole world, such as the Pools. It is kept in a setting, which only a Host can
 * write and which is always written whole. So one tab, the active Host's, makes every change, one at a time.
 */
import { remember } from "../../src/requests.ts";
import { fieldsOf, isRecord } from "../../src/values.ts";
import { FORMAT } from "../foundry/model.ts";
import { enqueue, Service } from "../foundry/serving.ts";
import { storedObject } from "../foundry/settings.ts";
import { activeHost } from "../foundry/socket.ts";
import { Refusal } from "../foundry/text.ts";
import { announceChange } from "./watching/changes.ts";

interface Stored<Data> {
  format: number;
  /** The latest requests, so that a repeated one changes nothing. */
  requests: string[];
  data: Data;
}

/** `Change` is plain data that says what a Host has asked for. */
export class WorldRecord<Data extends object, Change extends { type: string }> {
  /** The key that is announced when the record changes, for duties and views to depend on. */
  readonly uuid: string;
  readonly #initial: Data;
  readonly #setting: ReturnType<typeof storedObject>;
  readonly #service: Service<{ uuid: string }, Change>;
  #stored?: Stored<Data>;

  /** `apply` must return the same object for a change that does nothing. */
  constructor(name: string, initial: Data, apply: (data: Data, change: Change) => Data) {
    this.uuid = `record ${name}`;
    this.#initial = initial;
    this.#setting = storedObject(name, () => {
      this.#stored = undefined;
      announceChange([this.uuid]);
    });
    this.#service = new Service<{ uuid: string }, Change>({
      topic: this.uuid,
      find: () => this,
      writerOf: activeHost,
      accepts: (body): body is Change => isRecord(body) && typeof body.type === "string",
      handle: async ({ id, sender, body }) => {
        if (!sender.isGM) return { refused: "hostOnly" };
        if (this.isNewer) return { refused: "newer" };
        const { data, requests } = this.#read();
        if (!requests.includes(id)) await this.#save(apply(data, body), remember(requests, id));
        return { value: null };
      },
    });
  }

  register(): void {
    this.#setting.register();
    this.#service.serve();
  }

  /** It is the same object until the record changes, and must not be changed in place. */
  get data(): Data {
    return this.#read().data;
  }

  /** Whether a later version of the system stored it. It is then never written to. */
  get isNewer(): boolean {
    return this.#read().format > FORMAT;
  }

  async change(change: Change): Promise<void> {
    if (!game.user.isGM) throw new Refusal("hostOnly");
    await this.#service.ask(this, change);
  }

  /** Changes the record for a duty of the active Host's, after the requests that came first. */
  mend(upkeep: (now: Data) => Data): Promise<void> {
    return enqueue(this, async () => {
      if (!this.isNewer) await this.#save(upkeep(this.data), this.#read().requests);
    });
  }

  #read(): Stored<Data> {
    if (this.#stored) return this.#stored;
    const { format = FORMAT, requests, data } = this.#setting.get();
    return (this.#stored = {
      format: Number(format),
      requests: Array.isArray(requests) ? requests.map(String) : [],
      data: { ...this.#initial, ...(Number(format) > FORMAT ? {} : fieldsOf(data)) },
    });
  }

  async #save(data: Data, requests: string[]): Promise<void> {
    if (data !== this.data) await this.#setting.set(structuredClone({ format: FORMAT, requests, data }));
  }
}
