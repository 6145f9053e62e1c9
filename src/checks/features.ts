/** Which of two characters' Features bear on a check. */
import { BASIC_ATTRIBUTES, WAR_ATTRIBUTES } from "../character/attributes.ts";
import { isForFamily, CHANGES, type HeldModifier } from "../character/features.ts";
import type { Modified } from "../character/modifiers.ts";
import { scoreKey, type Scored } from "../character/scores.ts";
import { isOneOf } from "../values.ts";
import type { NamedModifier, Side, Switch } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Facts } from "./kinds/kind.ts";

type Holder = Modified & Scored;

/** Three of a Minion's Attributes are one value, so what changes any of them bears on a roll of the others. */
const keyOf = (holder: Holder, name: string): string =>
  isOneOf(name, BASIC_ATTRIBUTES) ? scoreKey(holder, name) : name;

function bearsOn(check: Facts, side: Side, holder: Holder, modifier: HeldModifier): boolean {
  const { change, value, roll, against } = modifier;
  if (!CHANGES[change].isOfRolls) {
    const heeded = rulesOf(check).heeds(check);
    return heeded[side].some((name) => keyOf(holder, name) === keyOf(holder, value || change));
  }
  return ["", check.kind].includes(roll) && against === (side === "opposing") && isForFamily(modifier, check.family);
}

const modifiersFor = (check: Facts, side: Side, character?: Holder): HeldModifier[] =>
  character?.featureModifiers?.filter((modifier) => bearsOn(check, side, character, modifier)) ?? [];

/** The Features that one side could switch on for a check, each with what it would change. */
export const switchesFor = (check: Facts, side: Side, character?: Holder): HeldModifier[] =>
  modifiersFor(check, side, character).filter(({ switched, isOfManeuver }) => switched && !isOfManeuver);

export const isOn = (switches: readonly Switch[], side: Side, feature: string): boolean =>
  switches.some((it) => it.side === side && it.feature === feature);

/** The character for one roll, with the Features that were switched on holding like any other. */
export function switchedOn<Given extends Modified>(character: Given, side: Side, switches: readonly Switch[]): Given {
  if (!switches.some((it) => it.side === side)) return character;
  const featureModifiers = character.featureModifiers?.map((modifier) =>
    isOn(switches, side, modifier.feature) ? { ...modifier, switched: false } : modifier,
  );
  return { ...character, innateModifiers: character.innateModifiers, featureModifiers };
}

/** Those of a Stance, a Group or a weapon in hand. */
function innateAmong(check: Facts, side: Side, character?: Holder): NamedModifier[] {
  const heeded = rulesOf(check).heeds(check)[side];
  return (character?.innateModifiers ?? [])
    .filter(({ attribute }) => heeded.includes(attribute))
    .map(({ name, attribute: value, amount }) => {
      const change = isOneOf(value, WAR_ATTRIBUTES) ? "war" : "interaction";
      return { name, side, change, value, amount };
    });
}

export const namedModifiers = (check: Facts, side: Side, character?: Holder): NamedModifier[] => [
  ...innateAmong(check, side, character),
  ...modifiersFor(check, side, character)
    .filter(({ switched }) => !switched)
    .map(({ name, change, value, amount }) => ({ name, side, change, value, amount })),
];
