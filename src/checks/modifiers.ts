/** Which of two characters' modifiers bear on a check. */
import { allFeaturesOf } from "../character/abilities/granted.ts";
import { spendingKey, usesLeft } from "../character/abilities/uses.ts";
import { isBasicAttribute, type BasicAttribute } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { derive } from "../character/derive.ts";
import { CHANGES, type Change, type Modifier } from "../character/modifiers.ts";
import { holds, type RollContext } from "../character/requirements.ts";
import { scoreKey } from "../character/scores.ts";
import { mapSome } from "../values.ts";
import type { CountedModifier, Side, Switch } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Facts } from "./kinds/kind.ts";

export const isOn = (switches: readonly Switch[], side: Side, feature: string): boolean =>
  switches.some((it) => it.side === side && it.feature === feature);

export type Whereabouts = Pick<RollContext, "inches" | "isOnMap" | "hasMoved">;

/** A roll as one side meets it. One who Resists meets the effect, and anyone else meets the other character. */
export function rollContext(
  check: Facts,
  side: Side,
  switches: readonly Switch[],
  other?: Character,
  where: Whereabouts = {},
): RollContext {
  const { kind, family } = check;
  const meetsEffect = side === "roller" && !rulesOf(check).readsOpponent;
  return {
    kind,
    family,
    isAgainst: side === "opposing",
    switchedOn: mapSome(switches, (it) => (it.side === side ? it.feature : undefined)),
    other,
    tier: meetsEffect ? check.tier : (other?.tier ?? 0),
    inches: where.inches,
    isOnMap: where.isOnMap,
    hasMoved: where.hasMoved,
  };
}

/** Whether a character has no use of a Feature left for a check. A Maneuver's use is spent with the Strike's cost. */
export function isUsedUp(check: Facts, bearer: Character | undefined, id: string): boolean {
  const feature = bearer && allFeaturesOf(bearer).find((it) => it.id === id && it.cost === null);
  return feature !== undefined && bearer !== undefined && !usesLeft(bearer, feature, check, spendingKey(check.cost));
}

/** A character's modifiers of one kind that hold in a roll. */
export const modifiersIn = (bearer: Character, roll: RollContext, change: Change): Modifier[] =>
  derive(bearer).modifiers.filter((modifier) => modifier.change === change && holds(modifier, bearer, roll));

/** The character with the values that it has in one roll. For most, those are the ones on its sheet. */
export function inRoll(character: Character, roll: RollContext): Character {
  const { modifiers, holding } = derive(character);
  const differs = (modifier: Modifier): boolean =>
    modifier.value !== "" &&
    modifier.requires !== undefined &&
    holds(modifier, character, roll) !== holding.includes(modifier);
  return modifiers.some(differs) ? { ...character, roll } : character;
}

/** Tells whether a kind of check reads what a modifier changes. Three of a Minion's Attributes are one value. */
function isReadBy(check: Facts, side: Side, bearer: Character): (modifier: Modifier) => boolean {
  const read: string[] = rulesOf(check).reads(check)[side];
  const sharesScore = (value: BasicAttribute): boolean =>
    read.some((name) => isBasicAttribute(name) && scoreKey(bearer, name) === scoreKey(bearer, value));
  return ({ change, value }) =>
    CHANGES[change].isOfRolls ?? (isBasicAttribute(value) ? sharesScore(value) : read.includes(value || change));
}

function bearingOn(check: Facts, bearer: Character, roll: RollContext): Modifier[] {
  const side = roll.isAgainst ? "opposing" : "roller";
  const { modifiers } = derive(bearer);
  if (!modifiers.length) return modifiers;
  const isRead = isReadBy(check, side, bearer);
  return modifiers.filter((it) => isRead(it) && holds(it, bearer, roll));
}

/** The modifiers that a row names. What lasts may be a secret, and shows in the values without being named. */
export function countedModifiers(check: Facts, bearer: Character | undefined, roll: RollContext): CountedModifier[] {
  const side = roll.isAgainst ? "opposing" : "roller";
  return (bearer ? bearingOn(check, bearer, roll) : [])
    .filter(({ from }) => from !== "lasting" && from !== "module")
    .map(({ name, change, value, amount }) => ({ name, side, change, value, amount }));
}

/** The modifiers that one side could switch on for a check. A Maneuver is switched on by Striking with it. */
export function switchesFor(
  check: Facts,
  side: Side,
  bearer?: Character,
  other?: Character,
  isOnMap = false,
): Modifier[] {
  const switchable = (bearer ? allFeaturesOf(bearer) : []).filter(
    ({ id, cost, modifiers }) => cost === null && modifiers.some(isSwitched) && !isUsedUp(check, bearer, id),
  );
  if (!bearer || !switchable.length) return [];
  const allOn = switchable.map(({ id }) => ({ side, feature: id }));
  return bearingOn(check, bearer, rollContext(check, side, allOn, other, { isOnMap })).filter(isSwitched);
}

export const isSwitched = ({ requires }: Modifier): boolean => requires?.switched === true;
