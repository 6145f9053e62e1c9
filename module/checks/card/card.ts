import type { Check } from "../../../src/checks/check.ts";
import { isRolled, resultOf } from "../../../src/checks/row.ts";
import { sppRange } from "../../../src/effects/cost.ts";
import { counted, t } from "../../foundry/text.ts";
import { announce } from "../../ui/announce.ts";
import { Gold } from "../../ui/cards/buttons.ts";
import type { MessageKind } from "../../ui/cards/kinds.ts";
import { renderChat } from "../../ui/cards/templates.ts";
import { diceLanded } from "../../ui/cards/throws.ts";
import type { ViewState } from "../../ui/live-element.ts";
import { withoutStop } from "../../ui/wording/describe.ts";
import { formulaTip } from "../../ui/wording/sentences.ts";
import { asShown } from "../../world/tokens/parties.ts";
import { wordingOf } from "../kinds/index.ts";
import { LiveCheck } from "../live-check.ts";
import { CheckModel, checkOf, isCheck } from "../model.ts";
import { nameOf } from "../names.ts";
import { resultWords } from "../words.ts";
import { logLines, privacy, throws, waiting } from "./as-message.ts";
import { brief } from "./brief.ts";
import { addingButton, BULK_ACTIONS, crowdView } from "./bulk.ts";
import { partiesInBrief, partiesOf } from "./byline.ts";
import { COST_ACTIONS, costView } from "./costs.ts";
import { endedNote } from "./fates.ts";
import { detailsKey, FOLD_ACTIONS, foldedView, foldOf } from "./folding.ts";
import { headText } from "./removals.ts";
import { ROW_ACTIONS } from "./row-actions.ts";
import { rowViews } from "./row-view.ts";
import { ShownCheck } from "./shown.ts";

function sppWarning({ investment: { kind, value: spp }, tier }: Check): string {
  const { min, max } = sppRange(tier);
  return kind === "spp" && tier && (spp < min || spp > max) ? t("Card.sppOutside", { spp, min, max, tier }) : "";
}

function draw(message: ChatMessage.Implementation, view: ViewState): Promise<string> {
  const live = new ShownCheck(message);
  const { check, visibleRows } = live;
  const { origin, clauses, mode } = check;
  const [only] = visibleRows.length === 1 ? visibleRows : [];
  const head = { title: origin.name, img: origin.img };
  const fold = foldOf(live, message, view);
  if (fold === "folded" || fold === "fresh") {
    const parties = partiesInBrief(live);
    const unfold = t("Card.unfold", { title: origin.name });
    return renderChat("folded", {
      ...head,
      parties,
      unfold,
      isFresh: fold === "fresh",
      ...foldedView(live, fold === "fresh"),
    });
  }

  // A row that has been opened is what its viewer is deciding, so it is first to be offered the gold button.
  const gold = new Gold();
  const rows = rowViews(live, view, gold);
  const crowd = visibleRows.length > 1 && crowdView(live);
  // Once a single row has a result, that says what the card's terms came to.
  const leadsWithTerms = !only || (only[1].checked && !(isRolled(only[1]) && live.seesDice(only[1])));
  const phrases = wordingOf(check).byline(live);
  const inSight = leadsWithTerms || check.isRecheck ? phrases : [];
  return renderChat("check", {
    ...head,
    parties: leadsWithTerms ? partiesOf(live) : partiesInBrief(live),
    byline: [...inSight, ...(mode === "secret" ? [t("Card.inSecret")] : [])],
    phrases: inSight.length ? [] : phrases,
    leadsWithTerms,
    isFinished: fold === "unfolded",
    clauses: clauses.map((clause, at) => ({
      text: withoutStop(headText(clause, clauses[at - 1])),
      tip: formulaTip(clause),
    })),
    warning: sppWarning(check),
    ended: endedNote(live),
    rows,
    crowd: crowd && { ...crowd, steps: gold.share(crowd.steps), isDetailed: view.get(detailsKey()) ?? false },
    adding: addingButton(live),
    cost: costView(check),
  });
}

/**
 * Whether a change to an Actor can no longer affect a card. An applied row reads only its receipt, and one that is too
 * old reads nothing.
 */
function isFinishedFor(message: ChatMessage.Implementation, actor: string): boolean {
  if (!isCheck(message)) return false;
  const live = new LiveCheck(message);
  const { rows, opponent } = live.check;
  return Object.entries(rows)
    .filter(([, { roller }]) => actor === roller.actor || actor === opponent?.actor)
    .every(([rowId, row]) => live.isApplied(rowId) || live.isTooOld(rowId, row));
}

export const CHECK_KIND: MessageKind = {
  draw,
  isFinishedFor,
  isSound: isCheck,
  waiting,
  brief,
  throws,
  logLines,
  privacy,
  actions: { ...ROW_ACTIONS, ...BULK_ACTIONS, ...FOLD_ACTIONS, ...COST_ACTIONS },
  tokenOf(message, rowId) {
    const row = isCheck(message) ? checkOf(message).rows[rowId] : undefined;
    return row && asShown(row.roller).token;
  },
  concerns({ system }, uuid) {
    if (!(system instanceof CheckModel)) return false;
    const parties = [system.opponent, ...Object.values(system.rows).map(({ roller }) => roller)];
    return parties.some((party) => party?.actor === uuid || party?.token === uuid);
  },
};

/** Speaks the results that an update changed, as far as this user may see them. */
export async function announceResults(message: ChatMessage.Implementation, rowIds: string[]): Promise<void> {
  await diceLanded(message);
  const live = new LiveCheck(message);
  const spoken = live.visibleRows
    .filter(([rowId, row]) => rowIds.includes(rowId) && isRolled(row) && live.seesDice(row))
    .map(([, row]) => {
      const result = resultWords(live.check, resultOf(live.check, row)).join(", ");
      return t("Card.announce", { name: nameOf(live, row.roller), result });
    });
  announce(spoken.length > 3 ? counted("Card.announceMany", spoken.length) : spoken.join(" "));
}
