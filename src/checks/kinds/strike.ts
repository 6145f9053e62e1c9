import type { Clause, ClauseAttribute } from "../../character/abilities/clause.ts";
import { hasUnknownAmount } from "../../character/abilities/terms.ts";
import { passionLevels } from "../../character/abilities/weapon.ts";
import { WEARABLE_ATTRIBUTES } from "../../character/attributes.ts";
import type { Character } from "../../character/character.ts";
import { causesOf, hasStatus } from "../../character/conditions.ts";
import { cappedValue, currentValue, isDefeated } from "../../character/current.ts";
import { derive, deriveWith } from "../../character/derive.ts";
import { DECISIVE_NET, type Outcome } from "../../dice/read.ts";
import { CLAUSE_KINDS } from "../../effects/clause-kinds.ts";
import { lessIgnored } from "../../effects/ignoring.ts";
import { isOneOf } from "../../values.ts";
import { recordsIn } from "../../war/actions.ts";
import { blowsOf, STOPS_PER_DEFENSIVE_HIT } from "../blows.ts";
import { totalOf } from "../check.ts";
import { dueOfRiders, triggeredBy } from "../riders.ts";
import type { CheckKind, DueClause } from "./kind.ts";

/** The keys under which the Host's edits are stored. */
const INDEX = { hits: 0, defensiveHits: 1 };

/** Surprised holds against the one who caused it. With nobody behind it, as when set by hand, it holds against everyone. */
const isSurprisedBy = (defender: Character, striker: Character): boolean =>
  causesOf(defender, "surprised").some(({ origin }) => origin.source === "" || origin.source === striker.id);

function guardOf(defender: Character, isStanceIgnored: boolean): number {
  if (!isStanceIgnored) return currentValue(defender, "guard");
  const others = derive(defender).modifiers.filter(
    ({ from, source }) => from !== "condition" || source !== "defensiveStance",
  );
  return deriveWith(defender, others).totalOf("guard").value;
}

/** The clause is written out, as `toClause` is too slow to call for every Strike of a forecast. */
function wearClause(attribute: ClauseAttribute | "", isUnknown: boolean): Clause {
  const worn = isOneOf(attribute, WEARABLE_ATTRIBUTES) ? attribute : "endurance";
  const clause: Clause = { kind: "wear", when: "always", audience: "enemies", attribute: worn, base: 0, step: 0 };
  return isUnknown ? { ...clause, isUnknown } : clause;
}

const READS: ReturnType<CheckKind["reads"]> = {
  roller: [
    "might",
    "control",
    "precision",
    "force",
    "wearDealt",
    "defensiveHitsIgnored",
    "stopsIgnored",
    "stanceIgnored",
  ],
  opposing: ["might", "control", "guard", "force", "wearTaken", "leastWearSaved", "falterIgnored", "knockBackIgnored"],
};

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

  reads: () => READS,

  /** Precision and Guard meet as they are, not divided into factors. */
  terms({ declared, turn }, striker, defender, named) {
    if (!defender) return {};
    const exposed = hasStatus(defender, "exposed") || isDefeated(defender);
    return {
      own: currentValue(striker, "precision"),
      opposing: exposed ? 0 : guardOf(defender, totalOf({ named }, "stanceIgnored") > 0),
      // The Defeated ignore Passes in a Check, and a Strike is not one.
      defeated: false,
      bonus: declared.bonus,
      force: Math.max(0, currentValue(striker, "force") + declared.force),
      opposingForce: currentValue(defender, "force"),
      levels: passionLevels(cappedValue(striker, "passion"), cappedValue(defender, "resolve")),
      gains: recordsIn(striker, turn, "gain").length,
      surprised: isSurprisedBy(defender, striker),
      exposed,
    };
  },

  recipients: ({ opponent }, { roller }) => (opponent ? [opponent, roller] : [roller]),

  due(check, row, roll) {
    const { opponent, declared } = check;
    if (!opponent) return [];
    const triggered = triggeredBy(row, roll);
    const { count, wear, attribute = declared.against } = blowsOf(row, roll, triggered);
    const shaping = roll.net < 0 ? [] : triggered.filter(({ clause }) => CLAUSE_KINDS[clause.kind].shapesBlows);
    // The Wear is not known if the number of Hits is not, or if a percentage of them is not.
    const isUnknown = shaping.some(({ clause }) => hasUnknownAmount(clause) && (count > 0 || clause.kind === "hits"));
    const wearing = (worn: ClauseAttribute | "", index: number): DueClause[] =>
      count || isUnknown ? [{ clause: wearClause(worn, isUnknown), index, computed: wear }] : [];
    const riders = dueOfRiders(check, triggered);
    const harms = lessIgnored(riders.opposing, (change) => totalOf(row.terms, change));
    const isDefensive = roll.net < 0;
    return [
      { recipient: opponent, clauses: isDefensive ? harms : [...wearing(attribute, INDEX.hits), ...harms] },
      {
        recipient: row.roller,
        clauses: [...(isDefensive ? wearing("endurance", INDEX.defensiveHits) : []), ...riders.roller],
      },
    ].filter(({ clauses }) => clauses.length);
  },
};
