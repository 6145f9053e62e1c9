import type { Check, Row } from "../../src/checks/check.ts";
import { bandOf, rulesOf } from "../../src/checks/kinds/index.ts";
import { adjustmentsOf, readingOf, termsOf } from "../../src/checks/row.ts";
import { checkOdds } from "../../src/dice/odds.ts";
import { percent } from "../foundry/text.ts";
import { isFoe } from "./card/sides.ts";
import { wordingOf } from "./kinds/index.ts";

export function oddsView(check: Check, row: Row): { shares: object[]; foe: boolean } {
  const { nets, rolls } = checkOdds({
    ...readingOf(check, row),
    adjustments: adjustmentsOf(check, row),
    boon: termsOf(row).boon,
  });
  const shares = rulesOf(check).bands.map(({ name: band }) => {
    // Summed as whole counts, so that a certainty comes to exactly 1.
    const within = nets.filter(({ net }) => bandOf(check.kind, net) === band);
    const share = within.reduce((sum, { chance }) => sum + Math.round(chance * rolls), 0) / rolls;
    return { tone: band, label: wordingOf(check).bandText(band), chance: share.toFixed(4), percent: percent(share) };
  });
  return { shares, foe: isFoe(row.roller) };
}
