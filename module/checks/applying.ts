/** Applies a card's results and undoes them: at once for an owner, and through the Host for anyone else who takes part. */
import { changeInPlay } from "../../src/changes/play.ts";
import { rowsOf, type Row } from "../../src/checks/check.ts";
import { impactsOf } from "../../src/checks/impacts.ts";
import { isInspirationStep } from "../../src/checks/inspiration.ts";
import type { CharacterChange } from "../../src/play/plan.ts";
import { displacementsOf, changesToUndo, planResults } from "../../src/play/results.ts";
import { freshnessOf } from "../../src/requests.ts";
import { isOneOf, isRecord } from "../../src/values.ts";
import { Service, writerOf } from "../foundry/serving.ts";
import { activeHost } from "../foundry/socket.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { tell } from "../ui/wording/notices.ts";
import { makeChanges } from "../world/characters/making-changes.ts";
import { liveGame } from "../world/game.ts";
import { placeTokens } from "../world/tokens/placing.ts";
import { requestFor, sendIntents } from "./intents.ts";
import { LiveCheck } from "./live-check.ts";
import { findCheck } from "./model.ts";

const VERBS = ["apply", "undo"] as const;
type Verb = (typeof VERBS)[number];

const idsOf = (rows: [string, Row][]): string[] => rows.map(([rowId]) => rowId);

/** Those of the given rows that this user may apply, or undo, now. */
function eligible(live: LiveCheck, verb: Verb, rowIds: readonly string[]): [string, Row][] {
  const from = verb === "apply" ? "apply" : "applied";
  return live.visibleRows.filter(
    ([rowId, row]) => rowIds.includes(rowId) && live.progress(rowId, row) === from && live.may(row, from),
  );
}

/** A row counts as applied by any one receipt, so what reached only some of its recipients is taken off them again. */
async function undoPartlyApplied(live: LiveCheck, rows: [string, Row][]): Promise<void> {
  const halves = rows.filter(([rowId, row]) => live.changedBy(rowId).length < impactsOf(live.check, row).length);
  await makeChanges(changesToUndo(liveGame, live.card, idsOf(halves))).catch(console.warn);
}

/** A change that has landed does nothing when it is made again. */
function hasLanded({ character: id, change }: CharacterChange): boolean {
  const character = liveGame.character(id);
  return character !== undefined && changeInPlay(character, change) === character;
}

async function write(live: LiveCheck, verb: Verb, rows: [string, Row][]): Promise<void> {
  const { changes, moves, notices } = planResults(liveGame, verb, live.card, idsOf(rows));
  try {
    await makeChanges(changes);
    for (const notice of notices) tell(notice);
  } catch (error) {
    console.warn(error);
    if (verb === "apply") await undoPartlyApplied(live, rows);
    throw new Refusal("notSaved");
  } finally {
    // One character's failure must not leave another's token where its result no longer has it.
    await placeTokens(displacementsOf(moves.filter(({ cause }) => hasLanded(cause))));
  }
}

interface ApplyRequest {
  verb: Verb;
  /** The revision of each row, as the sender saw it. */
  rows: Record<string, unknown>;
}

/** The Host's side: applies or undoes for someone who takes part, but does not own the character. */
export const APPLYING = new Service<ChatMessage.Implementation, ApplyRequest>({
  topic: "apply",
  find: findCheck,
  writerOf,
  accepts: (body): body is ApplyRequest => isRecord(body) && isOneOf(body.verb, VERBS) && isRecord(body.rows),
  async handle({ id, document: message, sender, body: { verb, rows } }) {
    // The Host may have left since this was sent, making the card's author its writer.
    if (!game.user.isGM) return { refused: "needsHost" };
    const live = new LiveCheck(message, sender);
    const named = rowsOf(live.check).filter(([rowId]) => rowId in rows);
    if (!named.every(([, row]) => live.may(row, "apply"))) return { refused: "notYourResult" };
    // Every Undo changes the row, so a request that was held up or repeated cannot land after one.
    const fresh = named.filter(([rowId, row]) => freshnessOf({ id, revision: rows[rowId] }, row) === "fresh");
    await write(live, verb, eligible(live, verb, idsOf(fresh)));
    return fresh.length < named.length ? { refused: "stale" } : { value: null };
  },
});

/**
 * Reopens the rows that were undone. If nobody can write the card, its dice stay as confirmed, and the character's Undo
 * stands.
 */
async function reopenUndone(message: ChatMessage.Implementation, rows: [string, Row][]): Promise<void> {
  const requests = rows.map(([rowId, row]) => requestFor(rowId, row, { type: "undone" }));
  if (writerOf(message)) await sendIntents(message, requests);
  else if (rows.some(([, row]) => row.steps.some(isInspirationStep))) notify("warn", t("Inspiration.staysSpent"));
}

/** An owner writes to the character at once, with or without a Host. Anyone else asks the Host. */
async function carryOut(message: ChatMessage.Implementation, verb: Verb, rowIds: string[]): Promise<void> {
  const live = new LiveCheck(message);
  const rows = eligible(live, verb, rowIds);
  const isOwned = ([rowId, row]: [string, Row]): boolean =>
    (verb === "apply" ? impactsOf(live.check, row).map(({ recipient }) => recipient) : live.changedBy(rowId)).every(
      (party) => live.seat.owns(party),
    );
  const owned = rows.filter(isOwned);
  const others = rows.filter((row) => !owned.includes(row));
  const hasHost = Boolean(activeHost());

  await write(live, verb, owned);
  if (others.length && hasHost) {
    const revisions = Object.fromEntries(others.map(([rowId, row]) => [rowId, row.revision]));
    await APPLYING.ask(message, { verb, rows: revisions });
  }
  const done = hasHost ? rows : owned;
  if (verb === "undo" && done.length) await reopenUndone(message, done);
  if (done.length < rows.length) throw new Refusal("needsHost");
}

export const applyRows = (message: ChatMessage.Implementation, rowIds: string[]): Promise<void> =>
  carryOut(message, "apply", rowIds);

export const undoRows = (message: ChatMessage.Implementation, rowIds: string[]): Promise<void> =>
  carryOut(message, "undo", rowIds);
