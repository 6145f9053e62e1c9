/** What a Strike's dice come to: its Hits, its percentages, and its Wear. */
import type { ClauseAttribute, ClauseKind } from "../character/abilities/clause.ts";
import type { Trigger } from "../character/abilities/thresholds.ts";
import type { Roll } from "../dice/read.ts";
import { sumOf } from "../values.ts";
import { totalOf, type Row } from "./check.ts";
import { triggeredBy, type Triggered } from "./riders.ts";

export const STOPS_PER_DEFENSIVE_HIT = 2;

/** One of the percentages on a Strike, by what it comes from. */
interface Percentage {
  from: "weapon" | Trigger | "features";
  amount: number;
}

const ofKind = (triggered: Triggered[], kind: ClauseKind): Triggered[] =>
  triggered.filter(({ clause }) => clause.kind === kind);

function percentagesOf(row: Row, triggered: Triggered[]): Percentage[] {
  const all: Percentage[] = [
    { from: "weapon", amount: (row.weapon?.wear ?? 100) - 100 },
    { from: "features", amount: totalOf(row.terms, "wearDealt", "wearTaken") },
    ...ofKind(triggered, "percent").map(({ trigger, computed }): Percentage => ({
      from: trigger ?? "features",
      amount: computed,
    })),
  ];
  return all.filter(({ amount }) => amount);
}

/** The Hits that a Strike lands, on either side. */
export interface Blows {
  count: number;
  force: number;
  percentages: Percentage[];
  /** The sum of the percentages, added to 100. */
  percent: number;
  wear: number;
  /** The Attribute that a rider makes the Hits Wear, in place of the one that was declared. */
  attribute?: ClauseAttribute;
}

const wearOf = (count: number, force: number, percent: number): number =>
  Math.floor((count * force * Math.max(0, percent)) / 100);

function defensiveBlows({ terms }: Row, { net }: Roll): Blows {
  const count = Math.max(0, Math.floor(-net / STOPS_PER_DEFENSIVE_HIT) - totalOf(terms, "defensiveHitsIgnored"));
  const force = terms.opposingForce;
  return { count, force, percentages: [], percent: 100, wear: wearOf(count, force, 100) };
}

export function blowsOf(row: Row, roll: Roll, triggered = triggeredBy(row, roll)): Blows {
  if (roll.net < 0) return defensiveBlows(row, roll);
  const { terms } = row;
  const { force } = terms;
  const count = roll.net + sumOf(ofKind(triggered, "hits").map(({ computed }) => computed));
  const percentages = percentagesOf(row, triggered);
  const percent = 100 + sumOf(percentages.map(({ amount }) => amount));
  const leastSaved = totalOf(terms, "leastWearSaved");
  const most = leastSaved ? wearOf(count, force, percent - totalOf(terms, "wearTaken")) - leastSaved : Infinity;
  return {
    count,
    force,
    percentages,
    percent: Math.max(0, percent),
    wear: Math.max(0, Math.min(wearOf(count, force, percent), most)),
    attribute: ofKind(triggered, "hitsWear").at(-1)?.clause.attribute,
  };
}
