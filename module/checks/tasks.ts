import { advance } from "../../src/checks/advance.ts";
import type { Row } from "../../src/checks/check.ts";
import type { Intent, RowRequest } from "../../src/checks/intent.ts";
import { writerOf } from "../foundry/serving.ts";
import { Refusal } from "../foundry/text.ts";
import { diceLanded } from "../ui/cards/throws.ts";
import { applyRows } from "./applying.ts";
import { requestFor, sendIntents, type Reply } from "./intents.ts";
import { LiveCheck } from "./live-check.ts";
import { rollFor } from "./roll.ts";

export type Task = "roll" | "best" | "confirm" | "apply";
export const PROGRESS_OF_TASK = { roll: "roll", best: "adjust", confirm: "adjust", apply: "apply" } as const;

/** Whether to do a task for a row, as the row would stand by then. */
export type TaskFilter = (task: Task, rowId: string, row: Row) => boolean;

/** A player who enters real dice by hand is asked for them, when a posted card has just one roll of theirs. */
const isOwnThrow = (live: LiveCheck, row: Row): boolean =>
  !live.seat.host &&
  live.message.id !== null &&
  writerOf(live.message) !== undefined &&
  live.seesDice(row) &&
  live.visibleRows.filter(([, other]) => live.may(other, "roll")).length === 1;

/** Looks ahead through each row, so that rolling, adjusting and confirming a whole crowd is one request. */
export async function requestsFor(live: LiveCheck, isWanted: TaskFilter): Promise<RowRequest[]> {
  const { check } = live;
  const requests: RowRequest[] = [];
  for (const [rowId, stored] of live.visibleRows) {
    const intents: Intent[] = [];
    let row = stored;
    const progress = live.progress(rowId, row);
    if (progress === "roll" && isWanted("roll", rowId, row)) {
      const roll = await rollFor(live, row, isOwnThrow(live, row));
      const intent: Intent = { type: "roll", natural: roll.rolled };
      const rolled = advance(check, rowId, intent, live);
      if (typeof rolled === "string") continue;
      intents.push(intent);
      row = rolled;
    } else if (progress !== "adjust") continue;
    for (const type of ["best", "confirm"] as const)
      if (row.adjusting && isWanted(type, rowId, row)) intents.push({ type });
    if (intents.length) requests.push(requestFor(rowId, stored, ...intents));
  }
  return requests;
}

/** Does every task that is wanted: one write to the card, and then one to each character that changes. */
export async function carryThrough(
  message: ChatMessage.Implementation,
  filterFor: (live: LiveCheck) => TaskFilter,
): Promise<Reply> {
  const before = new LiveCheck(message);
  const requests = await requestsFor(before, filterFor(before));
  const isStuck = requests.length > 0 && !writerOf(message);
  const reply = requests.length && !isStuck ? await sendIntents(message, requests) : { revisions: {}, refused: [] };
  // A token that changed now would reveal the result before its dice do.
  await diceLanded(message);

  const after = new LiveCheck(message);
  const isWanted = filterFor(after);
  const ready = after.visibleRows.filter(
    ([rowId, row]) => after.progress(rowId, row) === "apply" && isWanted("apply", rowId, row),
  );
  if (ready.length)
    await applyRows(
      message,
      ready.map(([rowId]) => rowId),
    );
  if (isStuck) throw new Refusal("noWriter");
  return reply;
}
