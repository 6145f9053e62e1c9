/** A finished card shrinks to a line or two. */
import type { Row } from "../../../src/checks/check.ts";
import { leavesToTable } from "../../../src/checks/impacts.ts";
import { isPending } from "../../../src/checks/progress.ts";
import { isRolled, resultOf } from "../../../src/checks/row.ts";
import { isScratch } from "../../foundry/scratch.ts";
import { button } from "../../ui/cards/buttons.ts";
import { latestMessage } from "../../ui/cards/kinds.ts";
import type { LiveView, ViewState } from "../../ui/live-element.ts";
import { asShown } from "../../world/tokens/parties.ts";
import type { LiveCheck } from "../live-check.ts";
import { crowdGist } from "./crowd-gist.ts";
import { diceView } from "./dice-view.ts";
import { gistOf } from "./gist.ts";
import { hasDrifted } from "./impacts-view.ts";
import { couldInspire } from "./inspiration-view.ts";
import { rowNames } from "./row-names.ts";
import { isFoe } from "./sides.ts";
import { isSecret } from "./status.ts";

const UNFOLDED = "unfolded";
const UNFINISHED = "unfinished";

/** The key, in a viewer's state, for whether the details of a row are unfolded; with no row, those of a crowd's card. */
export const detailsKey = (rowId = ""): string => `details ${rowId}`;

export const FOLD_ACTIONS: LiveView["actions"] = {
  fold: ({ data, view }) => view.set(UNFOLDED, data.open !== "true"),
  details: ({ data, view }) => view.set(detailsKey(data.row), data.open !== "true"),
};

/** A secret row counts once it is decided, as waiting for Apply would give away that there is something to apply. */
const isFinished = (live: LiveCheck): boolean =>
  live.visibleRows.every(([rowId, row]) => {
    const progress = live.progress(rowId, row);
    if (isSecret(live, row, progress)) return true;
    return progress === "applied" ? !hasDrifted(live, rowId, row) : progress !== "rolling" && !isPending(progress);
  });

/** Whether a finished card has more to read, or to do, than its line or two would give. */
function needsReading(live: LiveCheck): boolean {
  const rows = live.visibleRows;
  const isApplied = ([rowId, row]: [string, Row]): boolean => live.isApplied(rowId) && !isSecret(live, row, "applied");
  const isPlain = (row: Row): boolean =>
    !leavesToTable(live.check, row) && !(isRolled(row) && resultOf(live.check, row).threatensStatus);
  if (!rows.some(isApplied)) return true;
  return rows.some((it) => (isApplied(it) ? !isPlain(it[1]) : couldInspire(live, it[1])));
}

/** A card that is "fresh" is folded too, but keeps its dice in sight until the next message. */
export function foldOf(
  live: LiveCheck,
  message: ChatMessage.Implementation,
  view: ViewState,
): "unfinished" | "unfolded" | "fresh" | "folded" {
  if (!live.visibleRows.length || isScratch(message) || !isFinished(live)) {
    view.set(UNFINISHED, true).delete(UNFOLDED);
    return "unfinished";
  }
  const latest = latestMessage();
  // An earlier card that finishes in front of its reader is being read too, until the next message.
  const beingRead = `read during ${latest?.id}`;
  if (view.delete(UNFINISHED)) view.set(beingRead, true);
  const isBeingRead = latest === message || view.has(beingRead);
  if (view.get(UNFOLDED) ?? (isBeingRead && needsReading(live))) return "unfolded";
  return isBeingRead ? "fresh" : "folded";
}

export function foldedView(live: LiveCheck, isFresh: boolean): object {
  const { check, visibleRows: rows } = live;
  const applied = rows.filter(([rowId]) => live.isApplied(rowId));
  const [only] = rows.length === 1 ? rows : [];
  if (!only) {
    const canUndo = applied.some(([, row]) => live.isMine(row, "applied"));
    return { lines: crowdGist(live), undo: canUndo && button("undoAll", "quiet") };
  }
  const [id, row] = only;
  const showsDice = isFresh && isRolled(row) && live.seesDice(row);
  return {
    row: { id, revision: row.revision, name: rowNames(live).get(id) },
    foe: isFoe(asShown(row.roller)),
    dice: showsDice && diceView(check, row, resultOf(check, row)),
    gist: gistOf(live, id, row, "alone"),
    undo: applied.length > 0 && live.may(row, "applied") && button("undo", "quiet"),
  };
}
