import type { Receipt } from "../../../src/character/character.ts";
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf, unskipped, type EditedImpact } from "../../../src/checks/impacts.ts";
import { isOneOf } from "../../../src/values.ts";
import { t } from "../../foundry/text.ts";
import { attributeLabel, clauseText } from "../../ui/describe.ts";
import { mayStudy } from "../../ui/secrecy.ts";
import { wordingOf } from "../kinds/index.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { receiptOf } from "../receipts.ts";
import { fatesOf, type Fate } from "./fates.ts";

/** What really changed, after floors, caps and overflow. Wear is told as the Attribute's loss. */
const changesTold = ({ changes }: Receipt): string[] =>
  changes
    .filter(({ by }) => by)
    .map(({ to, by }) => {
      const hasRisen = isOneOf(to, ["falter", "exertion"]) ? by > 0 : by < 0;
      return t(hasRisen ? "Card.rose" : "Card.fell", { attribute: attributeLabel(to), amount: Math.abs(by) });
    });

/** An Apply can cross with a move or an edit on its way. The sheet then holds other amounts than the card shows. */
export function hasDrifted(live: LiveCheck, rowId: string, row: Row): boolean {
  const due = impactsOf(live.check, row).flatMap(unskipped);
  const amounts = due.map(({ amount }) => amount).join();
  return live.changedBy(rowId).some((party) => receiptOf(party, live.message, rowId)?.amounts.join() !== amounts);
}

function lineView({ clause, amount, computed, skipped }: EditedImpact, fate: Fate = "applied"): object {
  const remarks = [
    skipped && t("Card.skipped"),
    !skipped && amount !== computed && t("Card.edited", { computed }),
    fate !== "applied" && t(`Gist.${fate}`),
  ];
  return {
    text: clauseText(clause, amount),
    skipped: skipped || fate === "ended",
    isLeftToTable: fate === "leftToTable",
    remark: remarks.filter(Boolean).join(" · "),
  };
}

export function impactsView(live: LiveCheck, rowId: string, row: Row): object[] {
  const { check } = live;
  return impactsOf(check, row).map((due) => {
    const { recipient, lines } = due;
    const receipt = receiptOf(recipient, live.message, rowId);
    const fates = fatesOf(live, rowId, row, due);
    return {
      lines: lines.map((line) => lineView(line, fates.get(line))),
      blows: wordingOf(check).reckoning?.(live, row, recipient),
      lifts: lines.length ? "" : t("Card.lifts", { name: check.origin.name }),
      changes: receipt && mayStudy(recipient) ? changesTold(receipt) : [],
      defeated: receipt?.defeats ? t("Card.defeated", { name: nameOf(live, recipient) }) : "",
    };
  });
}
