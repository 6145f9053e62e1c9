/** The Host tries other numbers of a row: one character, or the tokens of one Minion. */
import { sumOf } from "../values.ts";

/** How many of a character fight, by its id. Of one that is not here, there is one. */
export type Numbers = ReadonlyMap<string, number>;

export const numberOf = (numbers: Numbers, id: string): number => numbers.get(id) ?? 1;

export const numberInRow = (numbers: Numbers, ids: string[]): number => sumOf(ids.map((id) => numberOf(numbers, id)));

/** The numbers with one more or one fewer in a row. Its last are left out first, and its last is the one that is copied. */
export function stepped(numbers: Numbers, ids: string[], by: number): Numbers {
  const wanted = numberInRow(numbers, ids) + by;
  const numberAt = (at: number): number => Math.max(0, Math.min(wanted - at, at < ids.length - 1 ? 1 : Infinity));
  return new Map([...numbers, ...ids.map((id, at) => [id, numberAt(at)] as const)]);
}
