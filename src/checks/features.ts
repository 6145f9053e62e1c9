/** Which of two characters' Features bear on a check. */
import { isForFamily, CHANGES, type HeldModifier } from "../character/features.ts";
import type { Modified } from "../character/modifiers.ts";
import type { NamedModifier, Side, Switch } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Facts } from "./kinds/kind.ts";

function bearsOn(check: Facts, side: Side, modifier: HeldModifier): boolean {
  const { change, value, roll, against } = modifier;
  if (!CHANGES[change].isOfRolls)
    return rulesOf(check)
      .heeds(check)
      [side].includes(value || change);
  return ["", check.kind].includes(roll) && against === (side === "opposing") && isForFamily(modifier, check.family);
}

const modifiersFor = (check: Facts, side: Side, character?: Modified): HeldModifier[] =>
  (character?.featureModifiers ?? []).filter((modifier) => bearsOn(check, side, modifier));

/** The Features that one side could switch on for a check, each with what it would change. */
export const switchesFor = (check: Facts, side: Side, character?: Modified): HeldModifier[] =>
  modifiersFor(check, side, character).filter(({ switched }) => switched);

export const isOn = (switches: readonly Switch[], side: Side, feature: string): boolean =>
  switches.some((it) => it.side === side && it.feature === feature);

/** The character for one roll, with the Features that were switched on holding like any other. */
export function switchedOn<Holder extends Modified>(
  character: Holder,
  side: Side,
  switches: readonly Switch[],
): Holder {
  if (!switches.some((it) => it.side === side)) return character;
  const featureModifiers = character.featureModifiers?.map((modifier) =>
    isOn(switches, side, modifier.feature) ? { ...modifier, switched: false } : modifier,
  );
  return { ...character, innateModifiers: character.innateModifiers, featureModifiers };
}

export const namedModifiers = (check: Facts, side: Side, character?: Modified): NamedModifier[] =>
  modifiersFor(check, side, character)
    .filter(({ switched }) => !switched)
    .map(({ name, change, value, amount }) => ({ name, side, change, value, amount }));
