import type { Clause } from "../../character/abilities/clause.ts";
import type { Counts } from "../../character/abilities/terms.ts";
import { isReplacedBy, markOf } from "../../character/lasting.ts";
import { investmentFactor } from "../../dice/factors.ts";
import { DECISIVE_NET, type Outcome } from "../../dice/read.ts";
import { amountOf, appliesAt, levelsFor, scaleAmount, withoutIdleBlanks } from "../../effects/amount.ts";
import { audienceIn, isReachedOnCard } from "../../effects/bearers.ts";
import { changesIgnoring, lessIgnored } from "../../effects/ignoring.ts";
import { totalOf, type Row } from "../check.ts";
import type { CheckKind, DueClause, Facts } from "./kind.ts";

/** What an effect's amounts can count in one row. Its bearer is the one who Resists, and the other is its source. */
export const countsOfEffect = ({ investment }: Facts, { terms }: Row, net?: number): Counts => ({
  net,
  spp: investment.kind === "spp" ? investment.value : 0,
  level: terms.levels,
  otherTier: terms.opposingTier,
  passion: terms.passion,
  inch: terms.inches ?? 0,
});

const markOfClause = (clause: Clause): string => markOf(clause.acts ? { kind: "acting" } : clause);

export const RESIST: CheckKind<Outcome> = {
  bands: [
    { name: "pass", leastNet: DECISIVE_NET },
    { name: "nearPass", leastNet: 1 },
    { name: "failure", leastNet: 1 - DECISIVE_NET },
    { name: "superbFailure" },
  ],
  attacker: "opposing",
  readsOpponent: false,
  isScaled: true,
  hasStrikeDice: false,
  lasts: true,

  reads: ({ attribute, clauses }) => ({
    roller: [attribute, ...changesIgnoring(clauses.filter(({ acts }) => !acts))],
    opposing: [],
  }),

  terms: ({ investment, origin, tier }, roller) => ({
    opposing: investmentFactor(investment),
    replaces: roller.lasting.some((lasting) => isReplacedBy(lasting, origin)),
    levels: investment.kind === "spp" ? levelsFor(roller, origin, investment.value, tier) : 0,
  }),

  recipients: (_check, row) => [row.roller],

  due(check, row, { net }) {
    const { terms, audience, rescales } = row;
    const counts = countsOfEffect(check, row, net);
    const clauses: DueClause[] = [];
    check.clauses.forEach((clause, index) => {
      if (audienceIn(check, clause) !== audience || !appliesAt(clause, net) || terms.unmet?.includes(index)) return;
      if (!isReachedOnCard(clause, counts) || (rescales.length && !rescales.includes(markOfClause(clause)))) return;
      // A clause that acts later has its other terms counted then.
      const computed = clause.acts
        ? scaleAmount({ base: clause.base ?? 0, step: clause.step }, net)
        : amountOf(clause, counts, net);
      clauses.push({ clause: clause.acts ? clause : withoutIdleBlanks(clause, counts, net), index, computed });
    });
    if (!clauses.length && !terms.replaces) return [];
    return [{ recipient: row.roller, clauses: lessIgnored(clauses, (change) => totalOf(terms, change)) }];
  },
};
