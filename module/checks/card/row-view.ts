import { canChangeResult } from "../../../src/checks/best-play.ts";
import { rowsOf, SIDES, type Check, type Row, type Side } from "../../../src/checks/check.ts";
import { impactsOf } from "../../../src/checks/impacts.ts";
import { bandOf } from "../../../src/checks/kinds/index.ts";
import { mayRemove } from "../../../src/checks/rights.ts";
import { adjustmentsLeft, favouredSide, hasSay, isRolled, resultOf } from "../../../src/checks/row.ts";
import { counted, t } from "../../foundry/text.ts";
import { button, offered, type Button } from "../../ui/cards/buttons.ts";
import type { ViewState } from "../../ui/live-element.ts";
import { wordingOf } from "../kinds/index.ts";
import { isPending, type LiveCheck, type Progress } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { oddsView } from "../odds-view.ts";
import { netText, outcomeText } from "../words.ts";
import { diceNotes, diceView } from "./dice-view.ts";
import { fateOfRow } from "./fates.ts";
import { hasDrifted, impactsView } from "./impacts-view.ts";
import { inspirationButtons, inspirationNotes } from "./inspiration-view.ts";
import { termsView } from "./terms-view.ts";

export function awaitedName(live: LiveCheck, row: Row, progress: Progress): string {
  const isPlayers = live.deciders(row, progress).length > 0;
  return nameOf(live, isPlayers ? live.actingParty(row, progress) : null);
}

/** Whether there is anything to apply would give away a hidden result. */
export const isSecret = (live: LiveCheck, row: Row, progress: Progress): boolean =>
  row.checked && !live.seesDice(row) && ["apply", "applied", "nothingToApply"].includes(progress);

export function statusText(live: LiveCheck, rowId: string, row: Row, acting: boolean): string {
  const progress = live.progress(rowId, row);
  if (isSecret(live, row, progress)) return t("Progress.secret");
  if (progress === "applied") return t(`Progress.${fateOfRow(live, rowId, row)}`);
  if (progress === "nothingToApply" && !wordingOf(live.check).changesCharacters) return "";
  if (!isPending(progress)) return t(`Progress.${progress}`);
  if (!acting) return t(`Progress.${progress}`, { name: awaitedName(live, row, progress) });
  if (!row.adjusting) return "";
  const left = adjustmentsLeft(live.check, row, row.adjusting);
  const isIdle = left > 0 && !canChangeResult(live.check, row, row.adjusting);
  return `${counted("Progress.yourMove", left)} ${isIdle ? t("Progress.noMove") : ""}`.trim();
}

function stepButtons(check: Check, row: Row, progress: Progress): Button[] {
  if (progress === "roll" || progress === "apply") return [button(progress, "primary")];
  if (progress !== "adjust") return [];
  const canTakeBack = row.steps.at(-1)?.side === row.adjusting;
  const canMove = row.adjusting !== "" && adjustmentsLeft(check, row, row.adjusting) > 0;
  return offered(
    canMove && button("best"),
    canTakeBack && { ...button("takeBack"), repeats: true },
    button("confirm", "primary"),
  );
}

function otherButtons(live: LiveCheck, row: Row, progress: Progress, canActFor: boolean): Button[] {
  const { check, seat } = live;
  const decided = progress === "apply" || progress === "nothingToApply";
  const confirmed = decided && isRolled(row) && favouredSide(check, row) !== "";
  const isOpen = decided || isPending(progress);
  const hasLines = impactsOf(check, row).some(({ lines }) => lines.length);
  const name = nameOf(live, live.actingParty(row, progress));
  const isOthersStep = (progress === "roll" || progress === "adjust") && !live.isMine(row, progress);
  const actFor = { action: "actFor", label: isOthersStep ? t("Action.actFor", { name }) : t("Action.spendFor") };
  const hasOwnSay = (side: Side): boolean =>
    hasSay(check, row, side) && live.may({ ...row, adjusting: side }, "adjust");
  return offered(
    canActFor && actFor,
    progress === "applied" && live.may(row, progress) && button("undo"),
    decided && isRolled(row) && SIDES.some(hasOwnSay) && button("reopen"),
    seat.host && isOpen && row.checked && !confirmed && button("correct"),
    seat.host && isOpen && hasLines && button("edit"),
    progress !== "applied" && rowsOf(check).length > 1 && mayRemove(check, row, seat) && button("remove"),
  ).map((offer) => ({ ...offer, style: "quiet" }));
}

/** Everything that a row shows once it is open. What the viewer may not see is left out, not hidden. */
function detailView(live: LiveCheck, rowId: string, stored: Row, progress: Progress, view: ViewState): object {
  const { check } = live;
  // Until the roll fixes them, the factors follow the sheet.
  const row = progress === "roll" ? { ...stored, terms: live.readTerms(stored) ?? stored.terms } : stored;
  const actsForOthers = view.has(`actFor ${rowId}`);
  // Applying decides nothing, so the Host need not step in for a player to do it.
  const stepsIn = actsForOthers || (live.seat.host && progress === "apply");
  const acting = live.isMine(row, progress) || (stepsIn && live.may(row, progress));
  const offers = ["adjust", "apply", "nothingToApply"].includes(progress) ? inspirationButtons(live, row) : [];
  const tokens = offers.filter(({ mine }) => mine || actsForOthers);
  const canActFor = tokens.length < offers.length || (isPending(progress) && !acting && live.may(row, progress));
  const result = isRolled(row) && live.seesDice(row) ? resultOf(check, row) : undefined;
  const movesLeft =
    acting && progress === "adjust" && row.adjusting ? adjustmentsLeft(check, row, row.adjusting) : undefined;
  return {
    terms: row.checked && termsView(live, row),
    odds: progress === "roll" && oddsView(check, row),
    tokens,
    dice: result && diceView(check, row, result, movesLeft),
    notes: [...diceNotes(check, row, result), ...(result ? inspirationNotes(live, row) : [])],
    result: result && {
      outcome: bandOf(check.kind, result.net),
      words: outcomeText(check, result),
      net: netText(check, result),
      open: progress === "adjust",
    },
    impacts: (result || !row.checked) && progress !== "redone" && impactsView(live, rowId, row),
    drifted: (result || !row.checked) && hasDrifted(live, rowId, row),
    status: statusText(live, rowId, row, acting),
    steps: acting ? stepButtons(check, row, progress) : [],
    others: otherButtons(live, row, progress, canActFor),
  };
}

/** A closed row in a few words: its result, and what it waits for. */
function gistOf(
  live: LiveCheck,
  rowId: string,
  row: Row,
  progress: Progress,
  mine: boolean,
): { text: string; tone: string } {
  const result = isRolled(row) && live.seesDice(row) ? resultOf(live.check, row) : undefined;
  const open = progress === "applied" ? fateOfRow(live, rowId, row) : progress;
  const state = isSecret(live, row, progress) ? "secret" : open;
  const text = [
    result && progress !== "adjust" && outcomeText(live.check, result),
    state !== "nothingToApply" && t(`Gist.${state}`),
  ];
  return { text: text.filter(Boolean).join(" · "), tone: mine ? "mine" : "" };
}

/** The viewer's own pending rows come first. An open row stays among them, so that it does not jump away mid-decision. */
export function rowViews(live: LiveCheck, view: ViewState): object[] {
  const rows = live.visibleRows;
  const { seat } = live;
  const own = seat.host ? [] : rows.filter(([, row]) => seat.owns(row.roller));
  const views = rows.map(([rowId, row]) => {
    const progress = live.progress(rowId, row);
    const mine = isPending(progress) && live.isMine(row, progress);
    const isOwn = own.length === 1 && own[0]?.[0] === rowId;
    const open = rows.length === 1 || (view.get(`open ${rowId}`) ?? isOwn);
    // A row that is opened keeps the place that it had.
    if (!open || !view.has(`first ${rowId}`)) view.set(`first ${rowId}`, mine || isOwn);
    return {
      id: rowId,
      revision: row.revision,
      name: row.roller.name,
      img: row.roller.img,
      hidden: live.isHidden(row.roller),
      alone: rows.length === 1,
      first: view.get(`first ${rowId}`),
      gist: gistOf(live, rowId, row, progress, mine),
      detail: open && detailView(live, rowId, row, progress, view),
    };
  });
  return views.sort((a, b) => Number(b.first) - Number(a.first));
}
