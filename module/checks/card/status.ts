/** Where a row stands, in a sentence. */
import { canChangeResult } from "../../../src/checks/best-play.ts";
import type { Row } from "../../../src/checks/check.ts";
import { leavesToTable } from "../../../src/checks/impacts.ts";
import { isPending, type Progress } from "../../../src/checks/progress.ts";
import { adjustmentsLeft } from "../../../src/checks/row.ts";
import { writerOf } from "../../foundry/serving.ts";
import { counted, t } from "../../foundry/text.ts";
import { wordingOf } from "../kinds/index.ts";
import { canBeApplied } from "../last-word.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { fateOfRow } from "./fates.ts";

export function awaitedName(live: LiveCheck, row: Row, progress: Progress): string {
  const isPlayers = live.deciders(row, progress).length > 0;
  return nameOf(live, isPlayers ? live.actingParty(row, progress) : null);
}

/** Whether a row's status must be hidden, as showing that there is something to apply would reveal a secret result. */
export const isSecret = (live: LiveCheck, row: Row, progress: Progress): boolean =>
  row.checked && !live.seesDice(row) && ["figure", "apply", "applied", "nothingToApply"].includes(progress);

/** Whether a step needs the Host, or the card's author, and neither is connected. */
export function isStalled(live: LiveCheck, row: Row, progress: Progress): boolean {
  if (progress === "apply") return live.may(row, progress) && !canBeApplied(live, row);
  return (progress === "roll" || progress === "adjust") && !writerOf(live.message);
}

function appliedText(live: LiveCheck, rowId: string, row: Row): string {
  const fate = fateOfRow(live, rowId, row);
  const hasRest = fate !== "leftToTable" && leavesToTable(live.check, row);
  return `${t(`Progress.${fate}`)} ${hasRest ? t("Progress.restToTable") : ""}`.trim();
}

export function statusText(live: LiveCheck, rowId: string, row: Row, acting: boolean): string {
  const progress = live.progress(rowId, row);
  if (isSecret(live, row, progress)) return t("Progress.secret");
  if (progress === "applied") return appliedText(live, rowId, row);
  if (progress === "nothingToApply" && !wordingOf(live.check).changesCharacters) return "";
  if (!isPending(progress)) return t(`Progress.${progress}`);
  if (isStalled(live, row, progress)) return t("Progress.hostAway");
  if (progress === "figure") return t(acting ? "Progress.yourFigure" : "Progress.figure");
  if (!acting) return t(`Progress.${progress}`, { name: awaitedName(live, row, progress) });
  if (!row.adjusting) return "";
  const left = adjustmentsLeft(live.check, row, row.adjusting);
  if (!left) return t("Progress.noneLeft");
  return canChangeResult(live.check, row, row.adjusting) ? counted("Progress.yourMove", left) : t("Progress.noMove");
}
