import { currentValue, isDefeated } from "../../character/current.ts";
import { hasStatus } from "../../character/lasting.ts";
import { DECISIVE_NET, type Outcome } from "../../dice/read.ts";
import { toClause } from "../../effects/clause.ts";
import { totalOf, type Row } from "../check.ts";
import type { CheckKind } from "./kind.ts";

const STOPS_PER_DEFENSIVE_HIT = 2;
/** What the Host's edits are filed under. */
const INDEX = { hits: 0, defensiveHits: 1 };

/** The Hits that a Strike lands, on either side, the Force of each, and the percentage that is added to their Wear. */
export function blowsOf({ terms }: Row, net: number): { count: number; force: number; percent: number } {
  if (net >= 0) return { count: net, force: terms.force, percent: totalOf(terms, "wearDealt", "wearTaken") };
  const count = Math.floor(-net / STOPS_PER_DEFENSIVE_HIT) - totalOf(terms, "defensiveHitsIgnored");
  return { count: Math.max(0, count), force: terms.opposingForce, percent: 0 };
}

export const STRIKE: CheckKind<Outcome> = {
  // Three or more Hits, one or two, no Wear to either side, and a Defensive Hit.
  bands: [
    { name: "pass", leastNet: DECISIVE_NET },
    { name: "nearPass", leastNet: 1 },
    { name: "failure", leastNet: 1 - STOPS_PER_DEFENSIVE_HIT },
    { name: "superbFailure" },
  ],
  attacker: "roller",
  readsOpponent: true,
  isScaled: true,
  hasStrikeDice: true,
  lasts: false,

  heeds: () => ({
    roller: ["might", "control", "precision", "force", "wearDealt", "defensiveHitsIgnored"],
    opposing: ["might", "control", "guard", "force", "wearTaken"],
  }),

  /** Precision and Guard meet as they are, not divided into factors. */
  terms({ declared }, striker, defender) {
    if (!defender) return {};
    const exposed = hasStatus(defender, "exposed") || isDefeated(defender);
    return {
      own: currentValue(striker, "precision"),
      opposing: exposed ? 0 : currentValue(defender, "guard"),
      // The Defeated ignore Passes in a Check, and a Strike is not one.
      defeated: false,
      bonus: declared.bonus,
      force: Math.max(0, currentValue(striker, "force") + declared.force),
      opposingForce: currentValue(defender, "force"),
      surprised: hasStatus(defender, "surprised"),
      exposed,
    };
  },

  recipients: ({ opponent }, { roller }) => (opponent ? [opponent, roller] : [roller]),

  due({ opponent, declared }, row, net) {
    const { count, force, percent } = blowsOf(row, net);
    if (!count || !opponent) return [];
    const hasLanded = net > 0;
    const clause = toClause({ kind: "wear", attribute: hasLanded ? declared.against : "endurance" });
    const index = hasLanded ? INDEX.hits : INDEX.defensiveHits;
    const computed = Math.max(0, Math.floor((count * force * (100 + percent)) / 100));
    return [{ recipient: hasLanded ? opponent : row.roller, clauses: [{ clause, index, computed }] }];
  },
};
