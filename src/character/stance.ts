import { MOTIVES } from "./attributes.ts";
import type { Character, Lasting } from "./character.ts";
import { originKey } from "./lasting.ts";
import type { Modifier } from "./modifiers.ts";

const GUARD = 3;
const COMPOSURE = 2;
const SKILL = -2;
const PERCEPTION = 3;

const isStance = ({ status }: Lasting): boolean => status === "defensiveStance";

/** One that no effect forces. */
export const isChosenStance = (lasting: Lasting): boolean => isStance(lasting) && lasting.id === lasting.status;

/** A forced Stance has only the Guard that its effect gives as a bonus, and a chosen one does not add to that. */
function guardOf(lasting: Lasting[]): number {
  if (!lasting.some(isChosenStance)) return 0;
  const forcing = lasting.filter(isStance).map(({ origin }) => originKey(origin));
  const given = lasting.filter(
    ({ kind, attribute, origin }) => kind === "bonus" && attribute === "guard" && forcing.includes(originKey(origin)),
  );
  return Math.max(
    0,
    given.reduce((left, { amount }) => left - amount, GUARD),
  );
}

export function stanceModifiers({ lasting }: Pick<Character, "lasting">, name: string): Modifier[] {
  if (!lasting.some(isStance)) return [];
  const modifier = (attribute: Modifier["attribute"], amount: number): Modifier => ({
    name,
    attribute,
    amount,
    floor: null,
  });
  return [
    modifier("guard", guardOf(lasting)),
    ...MOTIVES.flatMap((motive) => [modifier(`${motive}Composure`, COMPOSURE), modifier(`${motive}Skill`, SKILL)]),
    modifier("notice", PERCEPTION),
    modifier("escapeNotice", PERCEPTION),
  ].filter(({ amount }) => amount);
}
