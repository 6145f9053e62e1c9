import type { Row } from "../../../src/checks/check.ts";
import { isPending, type Progress } from "../../../src/checks/progress.ts";
import { mayRetarget } from "../../../src/checks/rights.ts";
import { isUsedOnRollers } from "../../../src/checks/targets.ts";
import { isForSelfAlone } from "../../../src/play/joining.ts";
import { listed, t } from "../../foundry/text.ts";
import { button, offered, type Button } from "../../ui/cards/buttons.ts";
import type { Click, LiveView } from "../../ui/live-element.ts";
import { liveGame } from "../../world/game.ts";
import { undoRows } from "../applying.ts";
import { playOut } from "../automation.ts";
import { throwIfRefused } from "../intents.ts";
import { answerAwaited, isHeldBack } from "../last-word.ts";
import { LiveCheck } from "../live-check.ts";
import { addTargets } from "../targets.ts";
import { carryThrough, PROGRESS_OF_TASK, type Task } from "../tasks.ts";
import { couldInspire, offersInspiration } from "./inspiration-view.ts";
import { awaitedName, isSecret, isStalled } from "./status.ts";

const EVERY_TASK: Task[] = ["roll", "best", "confirm", "apply"];
const MOST_NAMES = 4;

/** `right` is "isMine" to leave connected players' decisions to them, and "may" to act for them. */
const doAll =
  (tasks: Task[], right: "isMine" | "may" = "isMine") =>
  async ({ message }: Click): Promise<void> =>
    throwIfRefused(
      await carryThrough(
        message,
        (live) => (task, _rowId, row) => tasks.includes(task) && live[right](row, PROGRESS_OF_TASK[task]),
      ),
    );

export const BULK_ACTIONS: LiveView["actions"] = {
  rollAll: doAll(["roll"]),
  bestAll: doAll(["best"]),
  confirmAll: doAll(["confirm"]),
  applyAll: doAll(["apply"]),
  resolve: ({ message }) => playOut(message),
  resolveForAll: doAll(EVERY_TASK, "may"),
  undoAll({ message }) {
    const live = new LiveCheck(message);
    const rows = live.visibleRows.filter(([, row]) => live.isMine(row, "applied"));
    return undoRows(
      message,
      rows.map(([rowId]) => rowId),
    );
  },
  addTargets: ({ message }) => addTargets(message),
};

function summaryText(live: LiveCheck, pending: { row: Row; progress: Progress }[], total: number): string {
  const awaitedOf = ({ row, progress }: (typeof pending)[number]): string =>
    live.isMine(row, progress) ? t("Card.you") : awaitedName(live, row, progress);
  const names = [...new Set(pending.map(awaitedOf))];
  if (!names.length) return t("Bulk.done");
  const awaited = listed(names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), t("Card.others")] : names);
  return t("Bulk.awaiting", { done: total - pending.length, total, awaited });
}

export function addingButton(live: LiveCheck): Button | false {
  const { check, seat } = live;
  if (!mayRetarget(check, seat) || isForSelfAlone(liveGame, check)) return false;
  return { ...button("addTargets", "quiet"), ...(!isUsedOnRollers(check) && { label: t("Card.addSelected") }) };
}

/** Where a card of several rows stands, and what this user can do for all of them at once. */
export interface Crowd {
  summary: string;
  /** Who could still change a result, if anyone could. */
  note: string;
  steps: Button[];
  others: Button[];
}

export function crowdView(live: LiveCheck): Crowd {
  const { seat } = live;
  const rows = live.visibleRows.map(([rowId, row]) => ({ row, progress: live.progress(rowId, row) }));
  const pending = rows.filter(({ row, progress }) => isPending(progress) && !isSecret(live, row, progress));
  const mine = rows.filter(({ row, progress }) => live.isMine(row, progress));
  // A player with a single row has its own buttons at hand.
  const isCrowd = seat.host || rows.filter(({ row }) => live.may(row, "roll") || live.may(row, "apply")).length > 1;
  const has = (wanted: Progress): boolean => isCrowd && mine.some(({ progress }) => progress === wanted);
  const isRolling = rows.some(({ progress }) => progress === "rolling");
  const waitsOnPlayers = seat.host && pending.some(({ row, progress }) => !live.isMine(row, progress));
  const toApply = mine.flatMap(({ row, progress }) => (progress === "apply" ? row : []));
  const warns = toApply.some((row) => answerAwaited(live, row));
  const mayInspire =
    isCrowd && !seat.host && rows.some(({ row, progress }) => offersInspiration(progress) && couldInspire(live, row));
  const canPlay = has("roll") || has("adjust") || has("apply");
  const isGold =
    !isHeldBack(live, toApply) &&
    mine.some(({ row, progress }) => isPending(progress) && !isStalled(live, row, progress));
  const notes = [warns && t("Inspiration.awaitedInCrowd"), mayInspire && t("Inspiration.tellsInCrowd")];
  return {
    summary: isRolling ? t("Progress.rolling") : summaryText(live, pending, rows.length),
    note: notes.filter(Boolean).join(" "),
    steps: offered(canPlay && { ...button("resolve", isGold ? "primary" : undefined), note: t("Bulk.resolving") }),
    others: offered(
      has("roll") && button("rollAll", "quiet"),
      has("adjust") && button("bestAll", "quiet"),
      has("adjust") && button("confirmAll", "quiet"),
      has("apply") && button("applyAll", "quiet"),
      has("applied") && button("undoAll", "quiet"),
      waitsOnPlayers && button("resolveForAll", "quiet"),
    ),
  };
}
