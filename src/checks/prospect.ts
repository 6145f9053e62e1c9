import { checkOdds } from "../dice/odds.ts";
import type { Check, Row } from "./check.ts";
import { bandOf, rulesOf } from "./kinds/index.ts";
import { adjustmentsOf, readingOf, termsOf } from "./row.ts";

/** The exact chance, with best play, that a Strike lands a Hit, or that an effect is not Resisted completely. */
export function chanceToLand(check: Check, row: Row): number {
  const adjustments = adjustmentsOf(check, row);
  const { nets, rolls } = checkOdds({ ...readingOf(check, row), adjustments, boon: termsOf(row).boon });
  const lands = (net: number): boolean => (rulesOf(check).hasStrikeDice ? net > 0 : bandOf(check.kind, net) !== "pass");
  // Summed as whole counts, so that a certainty comes to exactly 1.
  return nets.reduce((sum, { net, chance }) => sum + (lands(net) ? Math.round(chance * rolls) : 0), 0) / rolls;
}
