/** The one way to change a document that others may not write: ask its writer, who takes requests one at a time. */
import { fieldsOf } from "../../src/values.ts";
import { Queue } from "./queue.ts";
import type { Answer } from "./relay.ts";
import { activeHost, activeTab, relay } from "./socket.ts";
import { Refusal } from "./text.ts";

export interface ServedRequest<Document, Body> {
  /** The same each time that one request is sent. */
  id: string;
  document: Document;
  sender: User.Implementation;
  body: Body;
}

interface Rules<Document, Body, Reply> {
  topic: string;
  find(uuid: string): Document | undefined;
  writerOf(document: Document): string | undefined;
  /** The UUID whose queue a document's requests wait in, if not the document's own. */
  queueOf?(document: Document): string | undefined;
  /** A request comes from another client, so nothing about its shape is assumed. */
  accepts(body: unknown): body is Body;
  /** Gives nothing if this tab ceased to be the writer before it had finished. */
  handle(request: ServedRequest<Document, Body>): Promise<Answer<Reply> | undefined>;
}

const requests = new Queue();

/** Runs the writer's own work on a document after the requests about it that came first. */
export const enqueue = <T>({ uuid }: { uuid: string }, work: () => Promise<T>): Promise<T> => requests.run(uuid, work);

/** Only a GM or its author may update a message, and only one of them at a time should. */
export function writerOf({ author }: Pick<ChatMessage.Implementation, "author">): string | undefined {
  const present = author?.active ? author.id : null;
  return activeHost() ?? present ?? undefined;
}

/** One kind of request about one kind of document. */
export class Service<Document extends { uuid: string }, Body, Reply = null> {
  readonly #rules: Rules<Document, Body, Reply>;

  constructor(rules: Rules<Document, Body, Reply>) {
    this.#rules = rules;
  }

  serve(): void {
    relay.serve(this.#rules.topic, (payload, senderId, id) => {
      const { uuid, body } = fieldsOf(payload);
      const document = this.#rules.find(String(uuid));
      const queue = (document && this.#rules.queueOf?.(document)) ?? String(uuid);
      return requests.run(queue, () => this.#answer(id, String(uuid), senderId, body));
    });
  }

  /** Throws the writer's refusal, in words. */
  async ask(document: Document, body: Body): Promise<Reply> {
    const { topic, writerOf: currentWriter } = this.#rules;
    const answer = await relay.ask(topic, { uuid: document.uuid, body }, () => currentWriter(document));
    if ("refused" in answer) throw new Refusal(answer.refused);
    return answer.value as Reply;
  }

  /** Gives nothing if this tab is no longer the writer. The sender's next attempt then finds who is. */
  async #answer(id: string, uuid: string, senderId: string, body: unknown): Promise<Answer | undefined> {
    const rules = this.#rules;
    if (!(await activeTab.isSole())) return undefined;
    const document = rules.find(uuid);
    const sender = game.users.get(senderId);
    if (!document || !sender) return { refused: "gone" };
    if (rules.writerOf(document) !== game.user.id) return undefined;
    return rules.accepts(body) ? rules.handle({ id, document, sender, body }) : { refused: "malformed" };
  }
}
