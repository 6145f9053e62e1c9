/** A row in a few words: its result, and what it did or waits for. */
import { hasUnknownAmount } from "../../../src/character/abilities/terms.ts";
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf, leavesToTable, type EditedImpact, type ImpactsOn } from "../../../src/checks/impacts.ts";
import { isRolled, resultOf } from "../../../src/checks/row.ts";
import { hasAmount } from "../../../src/effects/clause.ts";
import { t } from "../../foundry/text.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { wordingOf } from "../kinds/index.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { felledText, outcomeText } from "../words.ts";
import { fateOfRow, fatesOf } from "./fates.ts";
import { lineText } from "./line-text.ts";
import { removedText } from "./removals.ts";
import { isSecret } from "./status.ts";

export interface Gist {
  outcome: string;
  /** Phrases, each of which is best kept on one line. */
  told: string[];
  defeats: boolean;
  /** What was not applied, which comes last. */
  rest?: string;
}

/** The card's head gives a penalty's floor. */
function briefText(live: LiveCheck, row: Row, line: EditedImpact): string {
  const { clause, amount } = line;
  return clause.kind === "wear" && clause.attribute && !clause.acts && !line.isUnknown
    ? t("Gist.wear", { amount, attribute: attributeLabel(clause.attribute) })
    : lineText(live, row, { ...line, clause: { ...clause, floor: undefined } });
}

/** A grant needs no amount, and a clause that is to act later has yet to come to one. */
const isWorthTelling = ({ clause, amount }: EditedImpact): boolean =>
  amount > 0 ||
  !hasAmount(clause.kind) ||
  clause.kind === "grant" ||
  clause.acts !== undefined ||
  hasUnknownAmount(clause);

/** What landed on one character. The row's own is named only if it follows another, whose name would seem to hold. */
function landedOn(live: LiveCheck, rowId: string, row: Row, due: ImpactsOn, followsAnother: boolean): string[] {
  if (!due.lines.length) return [t("Gist.lifted")];
  const isNamed = followsAnother || due.recipient.actor !== row.roller.actor;
  const receipt = live.receiptOn(due.recipient, rowId);
  const landed = [...fatesOf(live, rowId, row, due)]
    .filter(([line, fate]) => (fate === "applied" || fate === "warded") && isWorthTelling(line))
    .map(([line, fate]) => {
      const words = removedText(live, due.recipient, line, receipt) || briefText(live, row, line);
      return fate === "warded" ? t("Gist.wardedLine", { words }) : words;
    })
    .map((words, at) => (isNamed && !at ? t("Gist.to", { name: nameOf(live, due.recipient), words }) : words));
  return receipt?.felled ? [...landed, felledText(receipt)] : landed;
}

function appliedGist(live: LiveCheck, rowId: string, row: Row, isClosed: boolean): Pick<Gist, "told" | "rest"> {
  const fate = fateOfRow(live, rowId, row);
  const told = isClosed ? impactsOf(live.check, row).flatMap((due, at) => landedOn(live, rowId, row, due, at > 0)) : [];
  if (!told.length) return { told: [t(`Gist.${fate}`)] };
  const remarks = [fate === "partly" && t("Gist.partly"), leavesToTable(live.check, row) && t("Gist.restToTable")];
  return { told, rest: remarks.filter(Boolean).join(", ") };
}

/** A row's summary. It has the amounts only if `isClosed`, as an open row lists them below. */
export function gistOf(live: LiveCheck, rowId: string, row: Row, isClosed: boolean): Gist {
  const { check } = live;
  const progress = live.progress(rowId, row);
  if (isSecret(live, row, progress)) return { outcome: "", told: [t("Gist.secret")], defeats: false };
  const result = isRolled(row) && live.seesDice(row) ? resultOf(check, row) : undefined;
  const gist = { outcome: result ? outcomeText(check, result) : "", defeats: false };
  if (progress === "adjust") {
    const outcome = isClosed && gist.outcome ? t("Gist.soFar", { outcome: gist.outcome }) : "";
    return { ...gist, outcome, told: [t("Gist.adjust")] };
  }
  if (progress === "nothingToApply") {
    const gain = result ? wordingOf(check).gainText?.(check, row) : t("Gist.unaffected");
    return { ...gist, told: gain ? [gain] : [] };
  }
  if (progress !== "applied") return { ...gist, told: [t(`Gist.${progress}`)] };
  return {
    ...gist,
    ...appliedGist(live, rowId, row, isClosed),
    defeats: live.changedBy(rowId).some((party) => live.receiptOn(party, rowId)?.defeats),
  };
}
