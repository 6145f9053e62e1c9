import { precedenceOf } from "./segments.ts";
import type { Fighter } from "./war.ts";

/**
 * The ids of a War's fighters as the tracker lists them: in the order of play. Minions who tie and share a Turn have no
 * order among themselves, so they stand together, by name.
 */
export function inListOrder(fighters: Fighter[], nameOf: (id: string) => string, language: string): string[] {
  const byName = new Intl.Collator(language, { numeric: true });
  const placeOf = ({ group }: Fighter, listed: number): number =>
    group ? fighters.findIndex((other) => other.group === group) : listed;
  return fighters
    .map((fighter, listed) => ({ id: fighter.id, precedence: precedenceOf(fighter, placeOf(fighter, listed)) }))
    .sort((a, b) => b.precedence - a.precedence || byName.compare(nameOf(a.id), nameOf(b.id)))
    .map(({ id }) => id);
}
