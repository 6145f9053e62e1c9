import { currentValue, isDefeated } from "../../character/current.ts";
import { hasStatus } from "../../character/lasting.ts";
import { DECISIVE_NET, type Outcome } from "../../dice/read.ts";
import { toClause } from "../../effects/clause.ts";
import { deedsIn } from "../../war/actions.ts";
import { blowsOf, STOPS_PER_DEFENSIVE_HIT, triggeredBy, type Triggered } from "../blows.ts";
import { passionLevels } from "../weapon.ts";
import type { CheckKind, DueClause } from "./kind.ts";

/** What the Host's edits are filed under. */
const INDEX = { hits: 0, defensiveHits: 1, twelve: 2, passion: 3 };

/** A percentage is no clause of its own: it is counted in the Hits' Wear. */
function clausesOf({ trigger, effect: { kind, attribute, text }, amount }: Triggered): DueClause[] {
  if (kind === "none" || kind === "percent") return [];
  return [{ clause: toClause({ kind, attribute, text }), index: INDEX[trigger], computed: amount, trigger }];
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
  terms({ declared, turn }, striker, defender) {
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
      levels: passionLevels(currentValue(striker, "passion"), currentValue(defender, "resolve")),
      gains: deedsIn(striker, turn, "gain").length,
      surprised: hasStatus(defender, "surprised"),
      exposed,
    };
  },

  recipients: ({ opponent }, { roller }) => (opponent ? [opponent, roller] : [roller]),

  due({ opponent, declared, turn }, row, roll) {
    const { count, wear } = blowsOf(row, roll);
    if (!count || !opponent) return [];
    const hasLanded = roll.net > 0;
    const clause = toClause({ kind: "wear", attribute: hasLanded ? declared.against : "endurance" });
    if (!hasLanded)
      return [{ recipient: row.roller, clauses: [{ clause, index: INDEX.defensiveHits, computed: wear }] }];

    const effects = triggeredBy(row, roll).flatMap(clausesOf);
    const gains = effects.filter((due) => due.clause.kind === "actionPoints");
    const harms = [{ clause, index: INDEX.hits, computed: wear }, ...effects.filter((due) => !gains.includes(due))];
    // Action Points exist only in War.
    const toStriker = turn && gains.length ? [{ recipient: row.roller, clauses: gains }] : [];
    return [{ recipient: opponent, clauses: harms }, ...toStriker];
  },
};
