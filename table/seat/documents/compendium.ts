import type { Data } from "../../common/objects.ts";
import type { Pack } from "../../common/protocol.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { currentUser } from "../core/world.ts";
import type { Document } from "./document.ts";

/** A locked pack. Its index is at hand, and its documents take a moment to arrive. */
export class Compendium {
  readonly index = new Collection<Data>();
  readonly collection: string;
  readonly title: string;
  readonly documentName: string;
  readonly isRestricted: boolean;
  /** What the Host has changed of its settings, which here is nothing. */
  readonly config: Data = {};
  readonly #loaded = new Map<string, Document>();
  readonly #sources: Data[];

  constructor({ id, label, type, documents, isRestricted = false }: Pack) {
    this.isRestricted = isRestricted;
    this.collection = id;
    this.title = label;
    this.documentName = type;
    this.#sources = documents;
    for (const { _id, name, img, type: subtype } of documents) {
      this.index.set(String(_id), {
        _id,
        name,
        img,
        type: subtype,
        pack: id,
        uuid: `Compendium.${id}.${type}.${String(_id)}`,
      });
    }
  }

  get ownership(): Data {
    return { PLAYER: this.isRestricted ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" };
  }

  get visible(): boolean {
    return !this.isRestricted || currentUser().isGM;
  }

  async getDocuments(): Promise<Document[]> {
    const documents = await Promise.all(this.#sources.map(({ _id }) => this.getDocument(String(_id))));
    return documents.filter((document) => document !== undefined);
  }

  async getDocument(id: string): Promise<Document | undefined> {
    await new Promise((resolve) => setTimeout(resolve));
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#loaded.has(id)) {
      this.#loaded.set(id, new (configOf(this.documentName).documentClass)(source, { pack: this.collection }));
    }
    return this.#loaded.get(id);
  }
}
