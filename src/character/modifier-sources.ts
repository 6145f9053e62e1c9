/** Gathers a character's modifiers from all that gives them. */
import { allFeaturesOf, lastingInForce, maneuverGivenWith, maneuversOf } from "./abilities/granted.ts";
import { weaponInHand } from "./abilities/weapon.ts";
import type { Character } from "./character.ts";
import { CONDITIONS, COUNTERS, storedConditionsOf, type Condition } from "./conditions.ts";
import { originKey } from "./lasting.ts";
import { changeOf, type Modifier } from "./modifiers.ts";
import { membersOf } from "./scores.ts";

const PER_FURTHER_MEMBER = [
  ["force", 3],
  ["precision", 1],
  ["guard", -1],
] as const;

const modifierFrom = (
  from: Modifier["from"],
  source: string,
  name: string,
  { change, value, amount, floor, requires }: Omit<Modifier, "from" | "source" | "name">,
): Modifier => ({ from, source, name, change, value, amount, floor, requires });

function groupModifiers(character: Character): Modifier[] {
  const further = membersOf(character) - 1;
  if (!further) return [];
  return PER_FURTHER_MEMBER.map(([value, each]) =>
    modifierFrom("group", "group", character.labels.group, changeOf(value, each * further)),
  );
}

export function conditionModifiers(bearer: Character, condition: Condition): Modifier[] {
  const given = CONDITIONS[condition].modifiers?.(bearer);
  if (!given?.length) return [];
  const name = bearer.labels[condition];
  return given.filter(({ amount }) => amount).map((change) => modifierFrom("condition", condition, name, change));
}

function weaponModifiers(character: Character): Modifier[] {
  const weapon = weaponInHand(character);
  return weapon?.guard ? [modifierFrom("weapon", weapon.id, weapon.name, changeOf("guard", weapon.guard))] : [];
}

/** A modifier that goes by the Maneuver becomes one for each Maneuver, and Striking with that switches it on. */
function forEachManeuver(character: Character, modifier: Modifier): Modifier[] {
  return maneuversOf(character).flatMap(({ id: source, mastery }) => {
    const amount = modifier.byManeuver?.[mastery - 1];
    return amount ? { ...modifier, source, amount, requires: { ...modifier.requires, switched: true } } : [];
  });
}

function featureModifiers(character: Character): Modifier[] {
  const all: Modifier[] = [];
  for (const { modifiers } of allFeaturesOf(character)) {
    for (const modifier of modifiers) {
      if (modifier.byManeuver) all.push(...forEachManeuver(character, modifier));
      else all.push(modifier);
    }
  }
  return all;
}

function lastingModifiers(bearer: Character): Modifier[] {
  const all: Modifier[] = [];
  for (const lasting of lastingInForce(bearer)) {
    const { origin, kind, attribute, floor } = lasting;
    if (!attribute) continue;
    const { change, value, amount } = changeOf(attribute, kind === "penalty" ? -lasting.amount : lasting.amount);
    const maneuver = maneuverGivenWith(bearer, lasting);
    const requires = maneuver ? { switched: true } : undefined;
    all.push(
      modifierFrom("lasting", maneuver ?? originKey(origin), origin.name, { change, value, amount, floor, requires }),
    );
  }
  return all;
}

/** Every modifier, whether it holds just now or not, apart from those of the derived statuses. */
export function modifiersOf(character: Character): Modifier[] {
  const all = groupModifiers(character);
  for (const condition of storedConditionsOf(character)) all.push(...conditionModifiers(character, condition));
  all.push(
    ...weaponModifiers(character),
    ...featureModifiers(character),
    ...character.otherModifiers,
    ...lastingModifiers(character),
  );
  return all;
}

const COUNTERS_THAT_MODIFY = COUNTERS.filter((counter) => CONDITIONS[counter].modifiers);

/** Whether two states have the same modifiers, and the same of them hold. A test checks that this compares all that is read. */
export const haveSameModifiers = (a: Character, b: Character): boolean =>
  a.lasting === b.lasting &&
  a.features === b.features &&
  a.otherModifiers === b.otherModifiers &&
  a.roll === b.roll &&
  a.weapons === b.weapons &&
  a.inHand === b.inHand &&
  a.fallen === b.fallen &&
  a.groupSize === b.groupSize &&
  a.type === b.type &&
  a.tier === b.tier &&
  a.side === b.side &&
  a.weary === b.weary &&
  a.labels === b.labels &&
  COUNTERS_THAT_MODIFY.every((counter) => a[counter] === b[counter]);
