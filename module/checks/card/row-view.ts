import type { Check, Row } from "../../../src/checks/check.ts";
import { impactsOf } from "../../../src/checks/impacts.ts";
import { bandOf } from "../../../src/checks/kinds/index.ts";
import { isPending, type Progress } from "../../../src/checks/progress.ts";
import { adjustmentsLeft, isRolled, resultOf } from "../../../src/checks/row.ts";
import type { CheckResult } from "../../../src/dice/read.ts";
import { Gold } from "../../ui/cards/buttons.ts";
import type { ViewState } from "../../ui/live-element.ts";
import { asShown, isUnseen } from "../../world/tokens/parties.ts";
import { wordingOf } from "../kinds/index.ts";
import { answerAwaited } from "../last-word.ts";
import type { LiveCheck } from "../live-check.ts";
import { oddsView } from "../odds-view.ts";
import { resultWords } from "../words.ts";
import { diceNotes, diceView, droppedView, poolNotes } from "./dice-view.ts";
import { switchesView } from "./features-view.ts";
import { detailsKey } from "./folding.ts";
import { gistOf } from "./gist.ts";
import { hasDrifted, impactsView } from "./impacts-view.ts";
import { inspirationButtons, inspirationNotes, offersInspiration } from "./inspiration-view.ts";
import { levelView } from "./levels.ts";
import { mendingButtons, otherButtons, stepButtons } from "./row-buttons.ts";
import { rowNames } from "./row-names.ts";
import { isFoe } from "./sides.ts";
import { statusText } from "./status.ts";
import { termsView } from "./terms-view.ts";

function resultView(check: Check, row: Row, result: CheckResult, open: boolean): object {
  const [words, net] = resultWords(check, result);
  return {
    outcome: bandOf(check.kind, result.net),
    words,
    net,
    gain: wordingOf(check).gainText?.(check, row),
    open,
  };
}

/** Everything that a row shows once it is open. What the viewer may not see is left out, not hidden. */
function detailView(
  live: LiveCheck,
  [rowId, stored]: [string, Row],
  progress: Progress,
  view: ViewState,
  gold: Gold,
): object {
  const { check } = live;
  // Until the roll fixes them, the factors follow the sheet.
  const row = progress === "roll" ? { ...stored, terms: live.readTerms(stored) ?? stored.terms } : stored;
  const actsForOthers = view.has(`actFor ${rowId}`);
  // Applying decides nothing, so the Host need not step in for a player to do it.
  const stepsIn = actsForOthers || (live.seat.host && progress === "apply");
  const acting = live.isMine(row, progress) || (stepsIn && live.may(row, progress));
  const offers = offersInspiration(progress) ? inspirationButtons(live, row) : [];
  const tokens = offers.filter(({ mine }) => mine || actsForOthers);
  const canActFor = tokens.length < offers.length || (isPending(progress) && !acting && live.may(row, progress));
  const result = isRolled(row) && live.seesDice(row) ? resultOf(check, row) : undefined;
  const movesLeft =
    acting && progress === "adjust" && row.adjusting ? adjustmentsLeft(check, row, row.adjusting) : undefined;
  const hasImpacts = (result !== undefined || !row.checked) && progress !== "redone";
  const [next, ...alternatives] = acting ? gold.share(stepButtons(live, row, progress)) : [];
  const impacts = hasImpacts ? impactsView(live, rowId, row) : [];
  const notes = diceNotes(check, row, result);
  const outcome = result && resultView(check, row, result, progress === "adjust");
  return {
    band: (outcome || impacts.length > 0) && { ...outcome, impacts, notes: result && notes },
    terms: row.checked && termsView(live, row),
    isUnrolled: !isRolled(row),
    warning: wordingOf(check).warning?.(live, rowId, row),
    odds: progress === "roll" && oddsView(check, row),
    switches: progress === "roll" && switchesView(live, row),
    dice: result && diceView(check, row, result, movesLeft),
    dropped: result && droppedView(row),
    notes: result ? [] : notes,
    drifted: (result || !row.checked) && hasDrifted(live, rowId, row),
    status: statusText(live, rowId, row, acting),
    awaited: acting && progress === "apply" && answerAwaited(live, row),
    next,
    tokens: tokens.filter(({ note }) => note),
    others: [...alternatives, ...otherButtons(live, row, progress, canActFor)],
    isDetailed: view.get(detailsKey(rowId)) ?? false,
    reckoning:
      hasImpacts &&
      impactsOf(check, row).flatMap(({ recipient }) => wordingOf(check).reckoning?.(live, row, recipient) ?? []),
    asides: result ? [...notes.map(({ text }) => text), ...inspirationNotes(live, row), ...poolNotes(row)] : [],
    mending: [...tokens.filter(({ note }) => !note), ...mendingButtons(live, row, progress)],
  };
}

/** The viewer's own pending rows come first. An open row stays among them, so that it does not jump away mid-decision. */
export function rowViews(live: LiveCheck, view: ViewState, gold: Gold): object[] {
  const rows = live.visibleRows;
  const { seat } = live;
  const own = seat.host ? [] : rows.filter(([, row]) => seat.owns(row.roller));
  // The Host finds the button that gives a figure without having to open a row.
  const [firstLacking] = rows.find(([rowId, row]) => live.progress(rowId, row) === "figure") ?? [];
  const names = rowNames(live);
  const views = rows.map(([rowId, row]) => {
    const progress = live.progress(rowId, row);
    const mine = isPending(progress) && live.isMine(row, progress);
    const isOwn = own.length === 1 && own[0]?.[0] === rowId;
    const open = rows.length === 1 || (view.get(`open ${rowId}`) ?? (isOwn || (mine && rowId === firstLacking)));
    // A row that is opened keeps its position.
    if (!open || !view.has(`first ${rowId}`)) view.set(`first ${rowId}`, mine || isOwn);
    const shown = asShown(row.roller);
    return {
      id: rowId,
      revision: row.revision,
      name: names.get(rowId),
      foe: isFoe(shown),
      img: shown.img,
      hidden: live.isHidden(row.roller) && !isUnseen(row.roller),
      level: levelView(live.check, row),
      alone: rows.length === 1,
      first: view.get(`first ${rowId}`),
      mine,
      gist: rows.length > 1 && gistOf(live, rowId, row, open ? "open" : "closed"),
      detail: open && detailView(live, [rowId, row], progress, view, gold),
    };
  });
  return views.sort((a, b) => Number(b.first) - Number(a.first));
}
