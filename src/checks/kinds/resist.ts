import { currentValue } from "../../character/current.ts";
import { isReplacedBy, markOf } from "../../character/lasting.ts";
import { investmentFactor } from "../../dice/factors.ts";
import { DECISIVE_NET, type Outcome } from "../../dice/read.ts";
import { amountAt, appliesAt, levelsOfEffect } from "../../effects/amount.ts";
import { hasAmount } from "../../effects/clause.ts";
import type { CheckKind, DueClause } from "./kind.ts";

export const RESIST: CheckKind<Outcome> = {
  bands: [
    { name: "pass", leastNet: DECISIVE_NET },
    { name: "nearPass", leastNet: 1 },
    { name: "failure", leastNet: 1 - DECISIVE_NET },
    { name: "superbFailure" },
  ],
  attacker: "opposing",
  readsOpponent: false,
  hasStrikeDice: false,
  lasts: true,

  terms: ({ investment, origin, tier }, roller) => ({
    opposing: investmentFactor(investment),
    bonus: roller.resistBonus,
    replaces: roller.lasting.some((lasting) => isReplacedBy(lasting, origin)),
    levels: investment.kind === "spp" ? levelsOfEffect(investment.value, currentValue(roller, "spp"), tier) : 0,
  }),

  recipients: (_check, row) => [row.roller],

  due(check, row, net) {
    const clauses = check.clauses.flatMap((clause, index): DueClause[] => {
      if (clause.audience !== row.audience || !appliesAt(clause, net)) return [];
      if (row.rescales.length && !row.rescales.includes(markOf(clause))) return [];
      return [{ clause, index, computed: hasAmount(clause.kind) ? amountAt(clause, net, row.terms.levels) : 0 }];
    });
    return clauses.length || row.terms.replaces ? [{ recipient: row.roller, clauses }] : [];
  },
};
