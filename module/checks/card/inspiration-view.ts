import type { Party } from "../../../src/character/party.ts";
import { spendingRefusal } from "../../../src/checks/advance.ts";
import { dieToUnlock, inspirationWouldTell } from "../../../src/checks/best-play.ts";
import { partyOf, SIDES, type Row, type Side, type Step } from "../../../src/checks/check.ts";
import { inspirationToSpare, isInspirationStep } from "../../../src/checks/inspiration.ts";
import type { Progress } from "../../../src/checks/progress.ts";
import { isWarOver } from "../../../src/war/world.ts";
import { t } from "../../foundry/text.ts";
import type { Button } from "../../ui/cards/buttons.ts";
import { liveGame } from "../../world/game.ts";
import { characterFor } from "../../world/tokens/parties.ts";
import { LiveCheck } from "../live-check.ts";
import { sideName } from "../names.ts";

interface InspirationButton extends Button, Pick<Step, "die"> {
  /** The name of what is spent: Inspiration or Obstruction. */
  token: string;
  /** False for the Host, when the Inspiration is a connected player's to spend. */
  mine: boolean;
}

const inspirationName = (party: Party | null): string =>
  t(characterFor(party)?.archon ? "Inspiration.obstruction" : "Inspiration.inspiration");

type Spending = Step & { kind: "token" | "unlock" };

function waysToSpend(live: LiveCheck, row: Row, side: Side): Spending[] {
  if (spendingRefusal(live.check, row, side, live)) return [];
  const locked = dieToUnlock(live.check, row, side);
  const steps: Spending[] = [{ kind: "token", side, die: 0 }];
  if (locked !== undefined) steps.push({ kind: "unlock", side, die: locked });
  return steps;
}

/** Whether that spending could change the result, alone or with all the rest. Once the War is over, none is urged. */
function prospectOf(live: LiveCheck, row: Row, step: Spending): "tells" | "moreTell" | undefined {
  const { check } = live;
  const party = partyOf(check, row, step.side);
  if (!party || isWarOver(liveGame, live.check.war, party.actor)) return undefined;
  if (inspirationWouldTell(check, row, step)) return "tells";
  const more = inspirationToSpare(check, row, step.side, (holder) => live.inspirationOf(holder)) - 1;
  return more > 0 && inspirationWouldTell(check, row, step, more) ? "moreTell" : undefined;
}

function buttonsOf(live: LiveCheck, row: Row, side: Side): InspirationButton[] {
  const party = partyOf(live.check, row, side);
  if (!party) return [];
  const words = {
    token: inspirationName(party),
    left: live.inspirationOf(party).left,
    name: sideName(live, row, side),
  };
  const isMine = (it: Side): boolean => live.isMine({ ...row, adjusting: it }, "adjust");
  // A user who has only one side's to spend needs no name to tell the buttons apart.
  const isOnlyOwn = SIDES.every((it) => (it === side ? isMine(it) : !isMine(it) || !waysToSpend(live, row, it).length));
  return waysToSpend(live, row, side).map((step) => {
    const promise = prospectOf(live, row, step);
    const note = promise ? t(`Inspiration.${promise}`) : "";
    return {
      ...step,
      action: step.kind,
      token: words.token,
      label: t(isOnlyOwn && step.kind === "token" ? "Card.spendOwn" : `Inspiration.${step.kind}`, words),
      style: promise ? undefined : "quiet",
      note,
      mine: isMine(side),
    };
  });
}

/** Tells whoever is about to apply a row of another user, a connected player, who could still change its result. */
export function inspirationAwaited(live: LiveCheck, row: Row): string {
  function couldTurn(side: Side): boolean {
    const deciders = live.deciders({ ...row, adjusting: side }, "adjust");
    if (!deciders[0] || deciders.includes(live.user)) return false;
    const theirs = new LiveCheck(live.message, deciders[0], live.check);
    return waysToSpend(theirs, row, side).some((step) => prospectOf(theirs, row, step));
  }
  const side = SIDES.find(couldTurn);
  if (!side) return "";
  const token = inspirationName(partyOf(live.check, row, side));
  return t("Inspiration.awaited", { name: sideName(live, row, side), token });
}

/** An offer of this user's own Inspiration that could change a row's result. */
export const tellingOffer = (live: LiveCheck, row: Row): InspirationButton | undefined =>
  inspirationButtons(live, row).find(({ mine, note }) => mine && note);

export const couldInspire = (live: LiveCheck, row: Row): boolean => tellingOffer(live, row) !== undefined;

export const inspirationButtons = (live: LiveCheck, row: Row): InspirationButton[] =>
  SIDES.flatMap((side) => buttonsOf(live, row, side));

export const inspirationNotes = (live: LiveCheck, row: Row): string[] =>
  SIDES.flatMap((side) => {
    const count = row.steps.filter((step) => step.side === side && isInspirationStep(step)).length;
    const token = inspirationName(partyOf(live.check, row, side));
    return count ? [t("Inspiration.spent", { name: sideName(live, row, side), count, token })] : [];
  });

/** Inspiration can be spent from the roll until the result is applied. */
export const offersInspiration = (progress: Progress): boolean =>
  ["adjust", "figure", "apply", "nothingToApply"].includes(progress);
