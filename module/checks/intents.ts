import type { Party, Row } from "../../src/checks/check.ts";
import type { InspirationHeld } from "../../src/checks/inspiration.ts";
import { isRowRequest, type Intent, type RowRequest } from "../../src/checks/intent.ts";
import { judge, type Verdict } from "../../src/checks/judge.ts";
import { Queue } from "../foundry/queue.ts";
import { Service, writerOf } from "../foundry/serving.ts";
import { Refusal } from "../foundry/text.ts";
import { LiveCheck } from "./live-check.ts";
import { findCheck, updateCheck } from "./model.ts";
import { unchargedElsewhere } from "./spent-inspiration.ts";

export type Reply = Pick<Verdict, "revisions" | "refused">;

/** A sheet is charged a moment after its card is saved, and until then must not pay for another card too. */
class JudgedCheck extends LiveCheck {
  override inspirationOf(party: Party, check = this.check): InspirationHeld {
    const held = super.inspirationOf(party, check);
    return { ...held, left: held.left - unchargedElsewhere(party, this.message.id) };
  }
}

/** Each card has a queue of its own, so spending on two at once needs one more. */
const spending = new Queue();

const spendsInspiration = ({ intents }: RowRequest): boolean =>
  intents.some(({ type }) => type === "token" || type === "unlock");

/** The writer's side: judge the sender's intents, and save every changed row in one write. */
export const INTENTS = new Service<ChatMessage.Implementation, RowRequest[], Reply>({
  topic: "check",
  find: findCheck,
  writerOf,
  accepts: (body): body is RowRequest[] => Array.isArray(body) && body.every(isRowRequest),
  handle({ id, document: message, sender, body }) {
    const settle = async (): Promise<{ value: Reply }> => {
      const live = new JudgedCheck(message, sender);
      const { changed, ...reply } = judge(live.check, id, body, live);
      if (Object.keys(changed).length) await updateCheck(message, { rows: changed });
      return { value: reply };
    };
    return body.some(spendsInspiration) ? spending.run("", settle) : settle();
  },
});

export const requestFor = (rowId: string, row: Row, ...intents: Intent[]): RowRequest => ({
  row: rowId,
  revision: row.revision,
  intents,
});

const sending = new Queue();
/** For each row, the run of revisions that this tab's own requests made. */
const ownRuns = new WeakMap<object, Map<string, { from: number; to: number }>>();

/** Sends intents in order. Quick clicks are formed before the earlier ones land, which does not make them stale. */
export function sendIntents(message: ChatMessage.Implementation, requests: RowRequest[]): Promise<Reply> {
  const runs = ownRuns.get(message) ?? new Map<string, { from: number; to: number }>();
  ownRuns.set(message, runs);
  return sending.run(message.id ?? "", async () => {
    const rebased = requests.map((request) => {
      const run = runs.get(request.row);
      const isBehindOwnRun = run && request.revision >= run.from && request.revision < run.to;
      return isBehindOwnRun ? { ...request, revision: run.to } : request;
    });
    const reply = await INTENTS.ask(message, rebased);
    for (const [row, to] of Object.entries(reply.revisions)) {
      const run = runs.get(row);
      const before = to - 1;
      const continuesRun = run?.to === before;
      runs.set(row, { from: continuesRun ? run.from : before, to });
    }
    return reply;
  });
}

export function throwIfRefused({ refused: [reason] }: Reply): void {
  if (reason) throw new Refusal(reason);
}
