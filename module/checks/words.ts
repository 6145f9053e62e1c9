import { COUNTERS } from "../../src/character/conditions.ts";
import type { Receipt } from "../../src/character/receipt.ts";
import type { Check, CountedModifier } from "../../src/checks/check.ts";
import { bandOf, rulesOf } from "../../src/checks/kinds/index.ts";
import type { CheckResult } from "../../src/dice/read.ts";
import { isOneOf } from "../../src/values.ts";
import { counted, signed, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { wordingOf } from "./kinds/index.ts";

/** A Strike has its own words for the dice: Hit, Miss and Stop. */
export const diceWords = (check: Check): "Dice.strike" | "Dice.check" =>
  rulesOf(check).hasStrikeDice ? "Dice.strike" : "Dice.check";

export function outcomeText(check: Check, { net }: CheckResult): string {
  const wording = wordingOf(check);
  return wording.outcomeText?.(net) ?? wording.bandText(bandOf(check.kind, net));
}

const netText = ({ net }: CheckResult): string =>
  counted(`Dice.check.Net.${net < 0 ? "fails" : "passes"}`, Math.abs(net));

/** The outcome, and its net where that says more. A Strike's outcome is its net already. */
export function resultWords(check: Check, result: CheckResult): string[] {
  const isNetTold = result.net !== 0 && !rulesOf(check).hasStrikeDice;
  return [outcomeText(check, result), ...(isNetTold ? [netText(result)] : [])];
}

export const boonText = (boon: number): string => t(boon > 0 ? "Terms.boon" : "Terms.bane", { count: Math.abs(boon) });

export function changeText({ change, value, amount }: Omit<CountedModifier, "side">): string {
  switch (change) {
    case "adjustments":
      return signed(amount);
    case "boon":
      return boonText(amount);
    case "wearDealt":
    case "wearTaken":
      return t(`Terms.Change.${change}`, { amount: signed(amount) });
    case "falterIgnored":
    case "knockBackIgnored":
    case "leastWearSaved":
    case "stanceIgnored":
    case "reach":
      return t(`Terms.Change.${change}`, { count: amount });
    case "defensiveHitsIgnored":
    case "stopsIgnored":
      return counted(`Terms.Change.${change}`, amount);
    default:
      return t("Terms.Change.value", { amount: signed(amount), value: value && attributeLabel(value) });
  }
}

export const felledText = ({ felled }: Receipt): string =>
  counted(felled > 0 ? "Group.fall" : "Group.return", Math.abs(felled));

const hasRisen = ({ to, by }: Receipt["changes"][number]): boolean => (isOneOf(to, COUNTERS) ? by > 0 : by < 0);

/** What really changed, as signed amounts. */
export const talliesTold = (changes: Receipt["changes"]): string[] =>
  changes
    .filter(({ by }) => by)
    .map((it) =>
      t(hasRisen(it) ? "Gist.rose" : "Gist.fell", { attribute: attributeLabel(it.to), amount: Math.abs(it.by) }),
    );

/** What really changed, after floors, caps and overflow. Wear is told as the Attribute's loss. */
export const changesTold = ({ changes }: Receipt): string[] =>
  changes
    .filter(({ by }) => by)
    .map((it) =>
      t(hasRisen(it) ? "Card.rose" : "Card.fell", { attribute: attributeLabel(it.to), amount: Math.abs(it.by) }),
    );

export const readyLostTold = ({ action }: Receipt): string[] =>
  action?.kind === "readyLost" ? [t("Card.readyLost", { count: action.points })] : [];
