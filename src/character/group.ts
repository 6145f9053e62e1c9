/** A Group acts as one character. When an Attribute reaches 0 a member falls, and the rest of the Wear carries on. */
import { requireAtLeast, requireInteger, requireObject } from "../arguments.ts";
import { LIMITS } from "../limits.ts";
import { isOneOf } from "../values.ts";
import { WEARABLE_ATTRIBUTES, type ScoreKey, type WearableAttribute } from "./attributes.ts";
import type { Character, Fallen } from "./character.ts";
import { derive } from "./derive.ts";
import { attributeIn, membersOf, scoreKey, scoreOf, withMoreWear } from "./scores.ts";
import type { Shifted } from "./tallies.ts";
import { basicTotal, naturalIn } from "./totals.ts";

export const GROUP_SIZES = [3, 7, 12];

/** One Attribute of a Group, after it has taken Wear. */
export function wearGroup(
  group: { members: number; natural: number; current: number },
  amount: number,
): { members: number; current: number } {
  requireObject("group", group);
  let members = requireInteger("members", group.members, 1, LIMITS.amount.max);
  const natural = requireAtLeast("natural", group.natural, 0);
  let current = requireAtLeast("current", group.current, LIMITS.current.min) - requireAtLeast("amount", amount, 0);
  for (; members > 1 && current <= 0; members--) current += natural;
  return { members, current: Math.max(LIMITS.current.min, current) };
}

/** The Wear at which a member falls, and how much of that goes with it. A floor above 0 never lets a penalty fell one. */
function toughnessOf(character: Character, attribute: WearableAttribute): Omit<Fallen, "attribute"> {
  const modifiers = derive(character)
    .modifiersOfScore(attribute)
    .filter(({ floor }) => !floor);
  const { natural, increase } = scoreOf(character, attribute);
  const unworn = basicTotal({ natural, increase, wear: 0 }, modifiers);
  const whole = Math.max(0, unworn.value);
  const wear = Math.min(whole, naturalIn(unworn));
  return { wear, surplus: whole - wear };
}

/** The Wear that all but the last member can still take away with them. */
export const roomInGroup = (character: Character, attribute: WearableAttribute): number =>
  membersOf(character) > 1 ? (membersOf(character) - 1) * toughnessOf(character, attribute).wear : 0;

/** A quick test that spares most changes the work of finding a member's toughness. */
function isClearOfFalling(character: Character, attribute: WearableAttribute): boolean {
  const derived = derive(character);
  return (
    derived.totalOf(attribute).value > 0 && !derived.holding.some(({ change, floor }) => floor && change === "current")
  );
}

function felledBy(character: Character, attribute: WearableAttribute): Character {
  if (membersOf(character) === 1 || isClearOfFalling(character, attribute)) return character;
  const { wear, surplus } = toughnessOf(character, attribute);
  let now = character;
  while (membersOf(now) > 1 && scoreOf(now, attribute).wear >= wear + surplus) {
    now = { ...withMoreWear(now, attribute, -wear), fallen: [...now.fallen, { attribute, wear, surplus }] };
  }
  return now;
}

/** Takes out the members for whom an Attribute is at 0. The same object is returned if nobody falls. */
export const withMembersFelled = (character: Character): Character =>
  membersOf(character) > 1 ? WEARABLE_ATTRIBUTES.reduce(felledBy, character) : character;

/** Brings back the fallen, the latest first, for as long as one may return. */
function broughtBack(character: Character, mayReturn: (member: Fallen, now: Character) => boolean): Character {
  const at = character.fallen.findLastIndex((member) => mayReturn(member, character));
  const member = character.fallen[at];
  if (!member) return character;
  const fallen = character.fallen.toSpliced(at, 1);
  return broughtBack({ ...withMoreWear(character, member.attribute, member.wear), fallen }, mayReturn);
}

/** Brings back those who fell by a penalty, once an Undo has lifted it. The Wear that they took may fell some again. */
export function withMembersRaised(character: Character): Character {
  const raised = broughtBack(character, (member, now) => {
    const { wear, surplus } = toughnessOf(now, member.attribute);
    return member.wear < wear || scoreOf(now, member.attribute).wear + member.wear < wear + surplus;
  });
  // Among Minions, the Attribute that a member is lost to decides whether Restoring can bring it back.
  const lostTo = character.fallen.filter((member) => !raised.fallen.includes(member)).map(({ attribute }) => attribute);
  return lostTo.reduce(felledBy, raised);
}

/** Changes a Group's Wear. Restoring brings back those lost to that Attribute, unless it is Endurance. An Undo brings back anyone. */
export function shiftGroup(character: Character, score: ScoreKey, amount: number, isUndo: boolean): Shifted {
  const key = scoreKey(character, score);
  const isRestoredPast = ({ attribute, surplus }: Fallen, now: Character): boolean =>
    scoreKey(now, attribute) === key && scoreOf(now, key).wear < surplus;
  const mayReturn = ({ attribute }: Fallen): boolean =>
    (score === attribute || score === "spirit") && (isUndo || attribute !== "endurance");

  let shifted = withMoreWear(character, key, amount);
  if (amount < 0) shifted = broughtBack(shifted, (member, now) => isRestoredPast(member, now) && mayReturn(member));
  // A Minion's three Attributes are one value, and results can be undone in any order.
  if (amount < 0 && isUndo) shifted = broughtBack(shifted, isRestoredPast);

  const { wear } = scoreOf(shifted, key);
  const outOfBounds = wear - Math.min(Math.max(0, wear), LIMITS.wear.max);
  const bounded = withMoreWear(shifted, key, -outOfBounds);
  const attribute = attributeIn(score);
  const felled = isOneOf(attribute, WEARABLE_ATTRIBUTES) ? felledBy(bounded, attribute) : bounded;
  return { character: felled, by: amount - outOfBounds };
}

/** The list of the fallen once the Host has typed how many members are left. */
export function fallenFor(character: Character, members: number): Fallen[] {
  const lost: Fallen = { attribute: "endurance", ...toughnessOf(character, "endurance") };
  return Array.from({ length: character.groupSize - members }, (_, at) => character.fallen[at] ?? lost);
}
