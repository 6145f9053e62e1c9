/** A check as the War panel lists it: whom it is between, how it stands, and the card's own gold button. */
import type { Row } from "../../../src/checks/check.ts";
import { t } from "../../foundry/text.ts";
import type { Brief } from "../../ui/cards/kinds.ts";
import { answerAwaited } from "../last-word.ts";
import { LiveCheck } from "../live-check.ts";
import { nameOf, partiesText } from "../names.ts";
import { openRows, waitsForMe, type OpenRow } from "./as-message.ts";
import { crowdView } from "./bulk.ts";
import { partiesInBrief } from "./byline.ts";
import { gistOf, prospectText } from "./gist.ts";
import { offersInspiration, tellingOffer } from "./inspiration-view.ts";
import { stepButtons } from "./row-buttons.ts";
import { ShownCheck } from "./shown.ts";
import { isStalled, statusText } from "./status.ts";

/** A check with no opponent to name is against its investment. */
function subjectText(live: LiveCheck, row: Row): string {
  const { opponent, investment, kind } = live.check;
  if (opponent || kind !== "resist" || !row.checked) return partiesText(live, row);
  const against = t(`Investment.${investment.kind}`, { value: investment.value });
  return t("Card.rollerResists", { roller: nameOf(live, row.roller), opponent: against });
}

function standingText(live: LiveCheck, rowId: string, row: Row): string {
  const progress = live.progress(rowId, row);
  // The panel names the awaited player to the Host.
  const isAwaited = live.seat.host && !live.isMine(row, progress);
  if (isAwaited && (progress === "roll" || progress === "adjust")) return "";
  if (progress === "roll" || progress === "adjust")
    return live.isMine(row, progress) && !isStalled(live, row, progress) ? "" : statusText(live, rowId, row, false);
  const { outcome, told } = gistOf(live, rowId, row, "closed");
  return [outcome, told.join(", ")].filter(Boolean).join(" · ");
}

/** Describes any choice that a row still offers, so that the panel's one button does not hide it. */
function choiceLeft(live: LiveCheck, { row, progress }: OpenRow): string {
  const awaited = progress === "apply" ? answerAwaited(live, row) : "";
  const offer = offersInspiration(progress) ? tellingOffer(live, row) : undefined;
  return awaited || (offer ? t("Waiting.couldInspire", { token: offer.token }) : "");
}

function ownRowBrief(live: LiveCheck, own: OpenRow): Brief {
  const { rowId, row, progress } = own;
  const [next] = isStalled(live, row, progress) ? [] : stepButtons(live, row, progress);
  // The best move's button says what it comes to, and Confirm's does not.
  const confirms = progress === "adjust" && next !== undefined && !next.note;
  const standing = confirms ? prospectText(live, row) : standingText(live, rowId, row);
  return {
    subject: subjectText(live, row),
    lines: [standing, choiceLeft(live, own)].filter(Boolean),
    steps: next ? [{ ...next, row: rowId, revision: row.revision }] : [],
  };
}

export function brief(message: ChatMessage.Implementation): Brief {
  const live = new ShownCheck(message);
  const rows = live.visibleRows;
  const mine = openRows(live).filter((it) => waitsForMe(live, it));
  const [own] = mine;
  // The Host's one click is for the whole crowd, those who have yet to roll included.
  if (own && mine.length === 1 && (rows.length === 1 || !live.seat.host)) return ownRowBrief(live, own);
  // Playing a card out gives no figure.
  if (own && mine.every(({ progress }) => progress === "figure")) return ownRowBrief(live, own);
  const [only] = rows.length === 1 ? rows : [];
  if (only)
    return { subject: subjectText(live, only[1]), lines: [standingText(live, ...only)].filter(Boolean), steps: [] };
  const { summary, note, steps } = crowdView(live);
  const isStuck = mine.length > 0 && mine.every(({ row, progress }) => isStalled(live, row, progress));
  return {
    subject: partiesInBrief(live),
    lines: [isStuck ? t("Progress.hostAway") : summary, note].filter(Boolean),
    steps: own && !isStuck ? steps.map((step) => ({ ...step, note: "" })) : [],
  };
}
