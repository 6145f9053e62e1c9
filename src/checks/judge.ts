import { freshnessOf, remember } from "../requests.ts";
import { advance, type Circumstances, type Reason } from "./advance.ts";
import type { Check, Row } from "./check.ts";
import type { Intent, RowRequest } from "./intent.ts";

const isTimeless = ({ type }: Intent): boolean => ["roll", "switch", "correct", "edit"].includes(type);

export interface Verdict {
  /** The rows to save. */
  changed: Record<string, Row>;
  /** The revision that the request left each accepted row at, whether now or when it first arrived. */
  revisions: Record<string, number>;
  refused: Reason[];
}

/** Carries out a row's intents on a draft of the card: all of them, or none. */
function carryOut(draft: Check, { row: rowId, intents }: RowRequest, before: Row, now: Circumstances): Row | Reason {
  let latest = before;
  for (const intent of intents) {
    const next = advance(draft, rowId, intent, now);
    draft.rows[rowId] = typeof next === "string" ? before : next;
    if (typeof next === "string") return next;
    latest = next;
  }
  return latest;
}

/** Rows never hold each other up: a stale or illegal one is refused, and the rest go through. */
export function judge(check: Check, id: string, requests: RowRequest[], now: Circumstances): Verdict {
  const verdict: Verdict = { changed: {}, revisions: {}, refused: [] };
  // Limits on Inspiration span the card, so each row must see what those before it spent.
  const draft = { ...check, rows: { ...check.rows } };
  for (const request of requests) {
    const row = Object.hasOwn(check.rows, request.row) ? check.rows[request.row] : undefined;
    if (!row) {
      verdict.refused.push("gone");
      continue;
    }
    const freshness = freshnessOf(
      { id, revision: request.revision, isTimeless: request.intents.every(isTimeless) },
      row,
    );
    if (freshness === "repeated") {
      verdict.revisions[request.row] = request.revision + 1;
      continue;
    }
    const next = freshness === "stale" ? freshness : carryOut(draft, request, row, now);
    if (typeof next === "string") {
      verdict.refused.push(next);
      continue;
    }
    const revision = row.revision + 1;
    verdict.changed[request.row] = { ...next, revision, requests: remember(row.requests, id) };
    verdict.revisions[request.row] = revision;
  }
  return verdict;
}
