/** A row keeps its own copy of its riders, blanks and all. This traces those blanks to their abilities, and fills them. */
import type { Clause } from "../character/abilities/clause.ts";
import { hasUnknownAmount } from "../character/abilities/terms.ts";
import { withBlanksAs } from "../effects/amount.ts";
import { gapsOf, traitsOfClause } from "../gaps/filling.ts";
import type { Ability, Gap } from "../gaps/gap.ts";
import type { Check, Row } from "./check.ts";
import { impactsOf, workOutImpacts } from "./impacts.ts";
import type { TypedEdit } from "./intent.ts";
import { ridersOn, triggeredBy } from "./riders.ts";
import { rollOf } from "./row.ts";

export interface Blank {
  ability: Ability;
  gap: Gap;
  /** The row's own copy of the clause. */
  clause: Clause;
}

export type GivenAmount = TypedEdit & { amount: number };

/** The one gap that a row's clause lacks. With several, one number could not answer for them all. */
function gapBehind(clause: Clause, ability: Ability, tier: number): Gap | undefined {
  const levels = { tier, mastery: ability.feature?.mastery };
  const traits = traitsOfClause(clause).join();
  const gaps = gapsOf(ability).filter(
    ({ clause: own, level, isOptional }) =>
      own && !isOptional && traitsOfClause(own).join() === traits && (!level || level.number === levels[level.of]),
  );
  return gaps.length === 1 ? gaps[0] : undefined;
}

/** The blanks that a row's dice have set off. `abilities` are those that its roller, of this Tier, may have used. */
export function blanksOn(check: Check, row: Row, abilities: Ability[], tier: number): Blank[] {
  const skipped = row.edits.filter(({ skip }) => skip).map(({ clause }) => clause);
  const riders = ridersOn(row);
  return triggeredBy(row, rollOf(check, row)).flatMap(({ name, clause: due, index, isWeapons }) => {
    const clause = riders.get(index)?.clause;
    if (!clause || !hasUnknownAmount(due) || skipped.includes(index)) return [];
    const ability = abilities.find((one) => one.name === name && Boolean(one.weapon) === isWeapons);
    const gap = ability && gapBehind(clause, ability, tier);
    return gap ? { ability, gap, clause } : [];
  });
}

function withAnswer(clause: Clause, answer: number): Clause {
  const { isUnknown, ...known } = clause;
  return isUnknown ? { ...known, base: answer } : withBlanksAs(clause, answer);
}

function withAnswers(row: Row, answers: ReadonlyMap<Clause, number>): Row {
  const filled = (clause: Clause): Clause => {
    const answer = answers.get(clause);
    return answer === undefined ? clause : withAnswer(clause, answer);
  };
  const { weapon, terms } = row;
  return {
    ...row,
    weapon: weapon && { ...weapon, clauses: weapon.clauses.map(filled) },
    terms: { ...terms, riders: terms.riders?.map((rider) => ({ ...rider, clause: filled(rider.clause) })) },
  };
}

/** What a row's unknown lines come to with answers to its blanks. A line that needs some other figure is left out. */
export function editsFrom(check: Check, row: Row, answers: ReadonlyMap<Clause, number>): GivenAmount[] {
  const answered = workOutImpacts(check, withAnswers(row, answers)).flatMap(({ lines }) => lines);
  return impactsOf(check, row)
    .flatMap(({ lines }) => lines)
    .filter(({ isUnknown, skipped }) => isUnknown && !skipped)
    .flatMap(({ index, computed }) => {
      const line = answered.find((other) => other.index === index);
      // A line that comes to nothing is not due at all.
      const amount = line?.amount ?? 0;
      return line?.isUnknown ? [] : { clause: index, amount, by: amount - computed, skip: false };
    });
}
