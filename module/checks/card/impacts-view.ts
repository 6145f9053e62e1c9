import { hasUnknownAmount } from "../../../src/character/abilities/terms.ts";
import type { Party } from "../../../src/character/party.ts";
import type { Receipt } from "../../../src/character/receipt.ts";
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf, unskipped, type EditedImpact, type ImpactsOn } from "../../../src/checks/impacts.ts";
import { aimedAt } from "../../../src/checks/targets.ts";
import { t } from "../../foundry/text.ts";
import { maySeeNumbers, withShownNumbers } from "../../ui/secrecy.ts";
import { acquiescenceText } from "../../ui/wording/acquiescence.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { characterFor } from "../../world/tokens/parties.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { changesTold, felledText, readyLostTold } from "../words.ts";
import { fatesOf, type Fate } from "./fates.ts";
import { levelTip } from "./levels.ts";
import { lineText, riderNameOf, withItsCause } from "./line-text.ts";
import { removedText } from "./removals.ts";

/**
 * Whether the applied amounts differ from the card's, which happens if a move or an edit lands at the same time as
 * Apply.
 */
export function hasDrifted(live: LiveCheck, rowId: string, row: Row): boolean {
  const dues = impactsOf(live.check, row);
  return live.changedBy(rowId).some((party) => {
    const due = dues.filter(({ recipient }) => recipient.actor === party.actor).flatMap(unskipped);
    return live.receiptOn(party, rowId)?.amounts.join() !== due.map(({ amount }) => amount).join();
  });
}

/** Says that an amount is not known, was given by the Host, or was edited. */
function amountRemark({ clause, amount, computed, isUnknown }: EditedImpact): string {
  if (isUnknown) return t("Card.unknownAmount");
  if (hasUnknownAmount(clause)) return t("Card.givenByHost");
  return amount === computed ? "" : t("Card.edited", { computed });
}

function lineView(
  live: LiveCheck,
  rowId: string,
  row: Row,
  recipient: Party,
  line: EditedImpact,
  fate: Fate = "applied",
): object {
  const { skipped, trigger } = line;
  const remarks = [
    riderNameOf(live.check, row, line),
    trigger && t(`Weapon.${trigger}`),
    skipped ? t("Card.skipped") : amountRemark(line),
    line.clause.kind === "knockBack" && line.amount > 0 && !skipped && t("Card.controlCheck"),
    fate !== "applied" && t(`Gist.${fate}`),
  ];
  return {
    text:
      removedText(live, recipient, line, skipped ? undefined : live.receiptOn(recipient, rowId)) ||
      withItsCause(live.check, row, line, lineText(live, row, line)),
    tip: levelTip(line.clause),
    skipped: skipped || fate === "ended" || fate === "warded",
    isLeftToTable: fate === "leftToTable",
    remark: remarks.filter(Boolean).join(" · "),
  };
}

const floorsTold = (due: ImpactsOn, { floored = [] }: Receipt): string[] =>
  floored.flatMap(({ index, by }) => {
    const attribute = unskipped(due)[index]?.clause.attribute;
    return attribute ? t(by ? "Card.fell" : "Gist.atFloor", { attribute: attributeLabel(attribute), amount: by }) : [];
  });

/** The total that a result left may include secret results, so it is told only to those who know of those. */
export function swayTold(recipient: Party, { sway }: Receipt): string[] {
  const character = sway && characterFor(recipient);
  if (!character || withShownNumbers(character).acquiescence !== character.inPlay.acquiescence) return [];
  return [t("Acquiescence.stands", { standing: acquiescenceText(sway.after) })];
}

/** What a row does to each character, who is named unless it comes first and is the one aimed at. */
export function impactsView(live: LiveCheck, rowId: string, row: Row): object[] {
  const { check } = live;
  return impactsOf(check, row).map((due, at) => {
    const { recipient, lines } = due;
    const receipt = live.receiptOn(recipient, rowId);
    const fates = fatesOf(live, rowId, row, due);
    return {
      lines: lines.map((line) => lineView(live, rowId, row, recipient, line, fates.get(line))),
      name: (at > 0 || recipient.actor !== aimedAt(check, row)?.actor) && nameOf(live, recipient),
      lifts: lines.length ? "" : t("Card.lifts", { name: check.origin.name }),
      changes:
        receipt && maySeeNumbers(recipient)
          ? [
              ...readyLostTold(receipt),
              ...changesTold(receipt),
              ...floorsTold(due, receipt),
              ...swayTold(recipient, receipt),
            ]
          : [],
      felled: receipt?.felled ? felledText(receipt) : "",
      defeated: receipt?.defeats ? t("Card.defeated", { name: nameOf(live, recipient) }) : "",
    };
  });
}
