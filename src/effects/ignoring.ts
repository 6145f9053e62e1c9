/** Some Features ignore so much of a kind of harm. */
import type { Clause, ClauseKind } from "../character/abilities/clause.ts";
import type { Change } from "../character/modifiers.ts";
import { mapSome } from "../values.ts";

const IGNORED_BY: Partial<Record<ClauseKind, Change>> = { falter: "falterIgnored", knockBack: "knockBackIgnored" };

/** The changes that could lessen any of these clauses. */
export const changesIgnoring = (clauses: Clause[]): Change[] => mapSome(clauses, ({ kind }) => IGNORED_BY[kind]);

/** What is ignored is subtracted once from a result's total, because all the Falter of one result lands together. */
export function lessIgnored<Due extends { clause: Clause; computed: number }>(
  dues: Due[],
  totalIgnored: (change: Change) => number,
): Due[] {
  if (!dues.some(({ clause }) => IGNORED_BY[clause.kind])) return dues;
  const left = new Map<Change, number>();
  return dues.map((due) => {
    const change = due.clause.acts ? undefined : IGNORED_BY[due.clause.kind];
    if (!change) return due;
    const available = left.get(change) ?? totalIgnored(change);
    const ignored = Math.min(available, due.computed);
    left.set(change, available - ignored);
    return { ...due, computed: due.computed - ignored };
  });
}
