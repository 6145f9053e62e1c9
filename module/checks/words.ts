import type { Check } from "../../src/checks/check.ts";
import { bandOf, rulesOf } from "../../src/checks/kinds/index.ts";
import type { CheckResult } from "../../src/dice/read.ts";
import { counted, t } from "../foundry/text.ts";
import { wordingOf } from "./kinds/index.ts";

/** A Strike has its own words for the dice: Hit, Miss and Stop. */
export const diceWords = (check: Check): "Dice.strike" | "Dice.check" =>
  rulesOf(check).hasStrikeDice ? "Dice.strike" : "Dice.check";

export function outcomeText(check: Check, { net }: CheckResult): string {
  const wording = wordingOf(check);
  return wording.outcomeText?.(net) ?? wording.bandText(bandOf(check.kind, net));
}

export const netText = (check: Check, { net }: CheckResult): string =>
  counted(`${diceWords(check)}.Net.${net < 0 ? "fails" : "passes"}`, Math.abs(net));

/** The outcome and its net, each once: a Strike that lands is named by its Hits. */
export const resultWords = (check: Check, result: CheckResult): string[] => [
  ...new Set([outcomeText(check, result), netText(check, result)]),
];

export const boonText = (boon: number): string => t(boon > 0 ? "Terms.boon" : "Terms.bane", { count: Math.abs(boon) });
