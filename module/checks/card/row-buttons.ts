import { canChangeResult, playBest } from "../../../src/checks/best-play.ts";
import { influenceIn, SIDES, type Row, type Side } from "../../../src/checks/check.ts";
import { impactsOf } from "../../../src/checks/impacts.ts";
import { isPending, type Progress } from "../../../src/checks/progress.ts";
import { mayRemove } from "../../../src/checks/rights.ts";
import { adjustmentsLeft, favouredSide, hasSay, isRolled, termsOf } from "../../../src/checks/row.ts";
import { diceFor } from "../../../src/dice/boon.ts";
import { t } from "../../foundry/text.ts";
import { button, offered, withoutGold, type Button } from "../../ui/cards/buttons.ts";
import { appliesOnConfirming, isHeldBack } from "../last-word.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf, sideName } from "../names.ts";
import { prospectText } from "./gist.ts";
import { isStalled } from "./status.ts";

/** The gold button plays the best move and says what that comes to. Confirm keeps the dice as they lie. */
function adjustingButtons(live: LiveCheck, row: Row, side: Side): Button[] {
  const { check } = live;
  const takeBack = row.steps.at(-1)?.side === side && { ...button("takeBack"), repeats: true };
  if (!adjustmentsLeft(check, row, side) || !canChangeResult(check, row, side))
    return offered(button(appliesOnConfirming(live, row) ? "confirmApply" : "confirm", "primary"), takeBack);
  const best = playBest(check, row, side);
  const gold = button(appliesOnConfirming(live, best) ? "bestApply" : "bestConfirm", "primary");
  return offered({ ...gold, note: prospectText(live, best) }, button("confirm"), takeBack);
}

function buttonsAt(live: LiveCheck, row: Row, progress: Progress): Button[] {
  if (progress === "roll") return [button("roll", "primary", { dice: diceFor(termsOf(row).boon) })];
  if (progress === "figure") return [button("giveFigure", "primary")];
  if (progress === "apply") return [button("apply", isHeldBack(live, [row]) ? undefined : "primary")];
  return progress === "adjust" && row.adjusting ? adjustingButtons(live, row, row.adjusting) : [];
}

/**
 * A row's buttons, the next step first. The gold one is what a good player would press next. None is gold while someone
 * else may still act, or while nobody is there to save the step.
 */
export function stepButtons(live: LiveCheck, row: Row, progress: Progress): Button[] {
  const buttons = buttonsAt(live, row, progress);
  return isStalled(live, row, progress) ? buttons.map(withoutGold) : buttons;
}

function reopenButtons(live: LiveCheck, row: Row): Button[] {
  const sides = SIDES.filter(
    (side) => hasSay(live.check, row, side) && live.may({ ...row, adjusting: side }, "adjust"),
  );
  return sides.map((side) => ({
    ...button("reopen"),
    ...(sides.length > 1 && { label: t("Action.reopenFor", { name: sideName(live, row, side) }) }),
    side,
  }));
}

function influenceButton({ terms, corrections }: Row): Button | false {
  const kind = influenceIn(terms)?.influence;
  if (!kind) return false;
  const name = t(`Terms.Influence.${kind}`);
  return {
    action: "influence",
    label: t(corrections.withoutInfluence ? "Action.countInfluence" : "Action.strikeInfluence", { name }),
  };
}

/** The buttons that stay in sight, though they are not the next step. */
export function otherButtons(live: LiveCheck, row: Row, progress: Progress, canActFor: boolean): Button[] {
  const name = nameOf(live, live.actingParty(row, progress));
  const isOthersStep = (progress === "roll" || progress === "adjust") && !live.isMine(row, progress);
  const label = isOthersStep ? t("Action.actFor", { name }) : t("Action.spendFor");
  return offered(
    canActFor && { action: "actFor", label, style: "quiet" },
    progress === "applied" && live.may(row, progress) && button("undo", "quiet"),
  );
}

/** The buttons that put something right. They are among a row's details. */
export function mendingButtons(live: LiveCheck, row: Row, progress: Progress): Button[] {
  const { check, seat } = live;
  const decided = ["figure", "apply", "nothingToApply"].includes(progress);
  const confirmed = decided && isRolled(row) && favouredSide(check, row) !== "";
  const isOpen = decided || isPending(progress);
  const hasLines = impactsOf(check, row).some(({ lines }) => lines.length);
  return offered(
    ...(decided && isRolled(row) ? reopenButtons(live, row) : []),
    seat.host && isOpen && row.checked && !confirmed && button("correct"),
    seat.host && isOpen && !confirmed && influenceButton(row),
    seat.host && isOpen && hasLines && button("edit"),
    progress !== "applied" && live.visibleRows.length > 1 && mayRemove(check, row, seat) && button("remove"),
  ).map((offer) => ({ ...offer, style: "quiet" }));
}
