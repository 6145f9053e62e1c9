import type { Row, Side } from "../../../src/checks/check.ts";
import type { Intent } from "../../../src/checks/intent.ts";
import { writerOf } from "../../foundry/serving.ts";
import { Refusal } from "../../foundry/text.ts";
import { diceLanded } from "../../ui/cards/throws.ts";
import type { Click, LiveView } from "../../ui/live-element.ts";
import { applyRows, undoRows } from "../applying.ts";
import { requestFor, sendIntents, throwIfRefused } from "../intents.ts";
import { appliesOnConfirming } from "../last-word.ts";
import { LiveCheck } from "../live-check.ts";
import { rollFor, rollFurther } from "../roll.ts";
import { askForFigures } from "./giving-figures.ts";
import { askCorrections, askEdits } from "./host-dialogs.ts";

interface RowClick extends Click {
  live: LiveCheck;
  rowId: string;
  row: Row;
  send(...intents: Intent[]): Promise<void>;
}

function onRow(act: (click: RowClick) => unknown): (click: Click) => unknown {
  return (click) => {
    const live = new LiveCheck(click.message);
    const rowId = click.data.row ?? "";
    const row = live.check.rows[rowId];
    if (!row) throw new Refusal("gone");
    // The revision that was on screen, which may be older than the one that has just arrived.
    const seen = { ...row, revision: Number(click.data.revision) };
    const send = async (...intents: Intent[]): Promise<void> =>
      throwIfRefused(await sendIntents(click.message, [requestFor(rowId, seen, ...intents)]));
    return act({ ...click, live, rowId, row, send });
  };
}

/** Confirms a row, after any other intents, and applies it where its button has said that it would. */
const finishing = (...intents: Intent[]): ((click: Click) => unknown) =>
  onRow(async ({ message, rowId, send }) => {
    await send(...intents, { type: "confirm" });
    await diceLanded(message);
    const live = new LiveCheck(message);
    const row = live.check.rows[rowId];
    if (row && appliesOnConfirming(live, row)) await applyRows(message, [rowId]);
  });

const editing = (ask: typeof askEdits): ((click: Click) => unknown) =>
  onRow(async ({ live, row, send }) => {
    const edits = await ask(live, row);
    if (edits) await send({ type: "edit", edits });
  });

const sideOf = (data: Click["data"]): Side => (data.side === "roller" ? "roller" : "opposing");

export const ROW_ACTIONS: LiveView["actions"] = {
  toggle: ({ data, view }) => view.set(`open ${data.row}`, data.open !== "true"),
  actFor: ({ data, view }) => view.set(`actFor ${data.row}`, true),

  switch: onRow(({ data, send }) =>
    send({ type: "switch", side: sideOf(data), feature: data.feature ?? "", on: data.on !== "true" }),
  ),
  roll: onRow(async ({ message, live, row, send }) => {
    // Nobody should throw real dice that cannot be recorded.
    if (!writerOf(message)) throw new Refusal("noWriter");
    const roll = await rollFor(live, row, live.seesDice(row));
    await send({ type: "roll", natural: roll.rolled });
  }),
  move: onRow(({ data, send }) =>
    send({ type: "move", die: Number(data.die), direction: data.direction === "up" ? "up" : "down" }),
  ),
  bestConfirm: onRow(({ send }) => send({ type: "best" }, { type: "confirm" })),
  bestApply: finishing({ type: "best" }),
  confirmApply: finishing(),
  token: onRow(({ data, send }) => send({ type: "token", side: sideOf(data), die: 0 })),
  unlock: onRow(({ data, send }) => send({ type: "unlock", side: sideOf(data), die: Number(data.die) })),
  remove: onRow(({ send }) => send({ type: "remove" })),
  takeBack: onRow(({ send }) => send({ type: "takeBack" })),
  confirm: onRow(({ send }) => send({ type: "confirm" })),
  reopen: onRow(({ data, send }) => send({ type: "reopen", side: sideOf(data) })),

  correct: onRow(async ({ message, live, rowId, row, send }) => {
    const terms = row.natural.length ? row.terms : (live.readTerms(row) ?? row.terms);
    const corrections = await askCorrections(live.check, { ...row, terms });
    if (!corrections) return;
    // It may have been rolled while the dialog was open.
    const latest = new LiveCheck(message).check.rows[rowId] ?? row;
    await send({ type: "correct", corrections, extra: await rollFurther({ ...latest, corrections }) });
  }),
  influence: onRow(({ row: { corrections }, send }) =>
    send({ type: "correct", corrections: { ...corrections, withoutInfluence: !corrections.withoutInfluence } }),
  ),
  edit: editing(askEdits),
  giveFigure: editing(askForFigures),

  apply: onRow(({ message, rowId }) => applyRows(message, [rowId])),
  undo: onRow(({ message, rowId }) => undoRows(message, [rowId])),
};
