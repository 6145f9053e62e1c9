/** How a check takes part in the chat: whom it waits for, its dice, its audience and its lines in an exported log. */
import { rowsOf, type Row } from "../../../src/checks/check.ts";
import { impactsOf, unskipped } from "../../../src/checks/impacts.ts";
import { plays } from "../../../src/checks/knowledge.ts";
import { isPending, type Progress } from "../../../src/checks/progress.ts";
import { diceInPlay, facesOf, isRolled, resultOf } from "../../../src/checks/row.ts";
import { HIGHEST_FACE } from "../../../src/dice/dice.ts";
import { t } from "../../foundry/text.ts";
import type { Privacy, Waiting } from "../../ui/cards/kinds.ts";
import type { Throw } from "../../ui/cards/throws.ts";
import { withoutStop } from "../../ui/wording/describe.ts";
import { isAutomated } from "../automation.ts";
import { LiveCheck } from "../live-check.ts";
import { checkOf } from "../model.ts";
import { nameOf } from "../names.ts";
import { audienceOf } from "../targets.ts";
import { resultWords } from "../words.ts";
import { lineText } from "./line-text.ts";
import { ShownCheck } from "./shown.ts";
import { isSecret, statusText } from "./status.ts";

type Message = ChatMessage.Implementation;

export interface OpenRow {
  rowId: string;
  row: Row;
  progress: Progress;
}

export const openRows = (live: LiveCheck): OpenRow[] =>
  live.visibleRows
    .map(([rowId, row]) => ({ rowId, row, progress: live.progress(rowId, row) }))
    .filter(({ row, progress }) => progress === "rolling" || (isPending(progress) && !isSecret(live, row, progress)));

export const waitsForMe = (live: LiveCheck, { row, progress }: OpenRow): boolean =>
  live.isMine(row, progress) && !isAutomated(live, row, progress);

export function waiting(message: Message): Waiting {
  const live = new ShownCheck(message);
  const { check, seat } = live;
  const open = openRows(live);
  const mine = open.filter((it) => waitsForMe(live, it));
  const players = open.flatMap(({ row, progress }) => live.deciders(row, progress));
  return {
    title: check.origin.name,
    steps: mine.map(({ rowId, row, progress }) => `${rowId} ${progress} ${row.adjusting}`),
    isUnderWay: open.some(({ row }) => plays(seat, row.roller) || plays(seat, check.opponent)),
    lingers: true,
    isReopened: mine.length > 0 && mine.every(({ row }) => row.byHand),
    awaited: [...new Set(players.map(({ name }) => name))],
  };
}

export function throws(message: Message): Throw[] {
  const live = new LiveCheck(message);
  const visible = new Set(live.visibleRows.map(([, row]) => row));
  const knownOf = (row: Row): Throw["known"] => {
    if (live.seesDice(row)) return "faces";
    return visible.has(row) ? "thatItWasThrown" : "nothing";
  };
  return rowsOf(live.check)
    .filter(([, row]) => isRolled(row))
    .map(([key, row]) => ({
      key,
      roller: row.roller,
      roll: "ResistRoll",
      sides: HIGHEST_FACE,
      faces: diceInPlay(row),
      known: knownOf(row),
    }));
}

function logLine(live: LiveCheck, rowId: string, row: Row): string {
  const { check } = live;
  const result = isRolled(row) && live.seesDice(row) ? resultOf(check, row) : undefined;
  const dice = result && [facesOf(row).join(" "), ...resultWords(check, result)].join(", ");
  const effects = (result || !row.checked ? impactsOf(check, row) : [])
    .flatMap(unskipped)
    .map((line) => withoutStop(lineText(live, row, line)))
    .join("; ");
  const sentences = [dice, effects].filter(Boolean).map((words) => `${words}.`);
  const status = statusText(live, rowId, row, false);
  return t("Log.row", { name: nameOf(live, row.roller), words: [...sentences, status].join(" ").trim() });
}

export function logLines(message: Message): string[] {
  const live = new LiveCheck(message);
  return live.visibleRows.map(([rowId, row]) => logLine(live, rowId, row));
}

export const privacy: Privacy = {
  audience: (message, mode) => audienceOf({ ...checkOf(message), mode }, message.author?.id),
  seesAll(message) {
    const live = new LiveCheck(message);
    return live.visibleRows.every(([, row]) => live.seesDice(row));
  },
};
