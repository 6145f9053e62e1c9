import type { Receipt } from "../../../src/character/character.ts";
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf, unskipped, type EditedImpact } from "../../../src/checks/impacts.ts";
import { isOneOf } from "../../../src/values.ts";
import { signed, t } from "../../foundry/text.ts";
import { attributeLabel, clauseText } from "../../ui/describe.ts";
import { mayStudy } from "../../ui/secrecy.ts";
import { wordingOf } from "../kinds/index.ts";
import type { LiveCheck } from "../live-check.ts";
import { receiptOf } from "../receipts.ts";
import { fatesOf, type Fate } from "./fates.ts";

/** What really changed, after floors, caps and overflow. Wear is told as the Attribute's loss. */
function changesText({ changes }: Receipt): string {
  const told = changes.map(
    ({ to, by }) => `${attributeLabel(to)} ${signed(isOneOf(to, ["falter", "exertion"]) ? by : -by)}`,
  );
  return told.join(", ");
}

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
    remark: remarks.filter(Boolean).join(" · "),
  };
}

export function impactsView(live: LiveCheck, rowId: string, row: Row): object[] {
  const { check } = live;
  return impactsOf(check, row).map((due) => {
    const { recipient, lines } = due;
    const receipt = mayStudy(recipient) ? receiptOf(recipient, live.message, rowId) : undefined;
    const fates = fatesOf(live, rowId, row, due);
    return {
      lines: lines.map((line) => lineView(line, fates.get(line))),
      blows: wordingOf(check).reckoning?.(live, row, recipient),
      lifts: lines.length ? "" : t("Card.lifts", { name: check.origin.name }),
      changes: receipt ? changesText(receipt) : "",
    };
  });
}
