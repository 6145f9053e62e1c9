/** What a character has for the time being, because a lasting effect grants it. */
import { inOrder, mapSome, remembered } from "../../values.ts";
import type { Character, Lasting } from "../character.ts";
import { originKey } from "../lasting.ts";
import { featureAt, type Feature, type Maneuver } from "./feature.ts";
import type { UseLimit } from "./uses.ts";
import type { Weapon } from "./weapon.ts";

type Bearer = Pick<Character, "lasting">;

const grantsWeapon = ({ kind, clause }: Lasting): boolean => kind === "grant" && clause?.grant?.weapon !== undefined;

/** The grants of weapons, in the order in which their effects began. A Song that is renewed keeps its place. */
const weaponGrantsOf = ({ lasting }: Bearer): Lasting[] =>
  inOrder(lasting.filter(grantsWeapon), (a, b) => (a.since ?? 0) - (b.since ?? 0));

/**
 * A character has one granted weapon at a time, which is the latest. Whatever came with an earlier one is idle until that
 * is in hand again.
 */
export function lastingInForce(bearer: Bearer): Lasting[] {
  const { lasting } = bearer;
  const grants = weaponGrantsOf(bearer);
  if (grants.length < 2) return lasting;
  const arming = grants.map(({ origin }) => originKey(origin));
  const idle = arming.filter((key) => key !== arming.at(-1));
  return lasting.filter(({ origin }) => !idle.includes(originKey(origin)));
}

export function grantedWeapon(bearer: Bearer): Weapon | undefined {
  const granting = weaponGrantsOf(bearer).at(-1);
  const grant = granting?.clause?.grant;
  return granting && grant?.weapon && { ...grant.weapon, id: granting.id, name: grant.name };
}

/** A grant's Feature at each Tier of bearer that has been asked about. */
const grantedByTier = remembered((_grant: Lasting): Feature[] => []);

/** A grant's amount is the Mastery Level at which it gives a Feature. With none, the Feature keeps its own. */
function grantedFeature(lasting: Lasting, tier: number): Feature | undefined {
  const { id, kind, clause, amount, isForOneStrike } = lasting;
  const grant = kind === "grant" ? clause?.grant : undefined;
  if (!grant?.feature) return undefined;
  // A Maneuver for one Strike is used up by the dice, and must not be posted again before they are rolled.
  const isOnce = isForOneStrike && grant.feature.cost !== null;
  const uses: UseLimit | null = isOnce ? { count: 1, per: "turn" } : grant.feature.uses;
  const mastery = amount || grant.feature.mastery;
  return (grantedByTier(lasting)[tier] ??= featureAt(
    { id, name: grant.name },
    { ...grant.feature, uses, mastery },
    tier,
  ));
}

/** A Feature that is granted to one who has it already is still one Feature, at the higher of the two Mastery Levels. */
function withGranted(features: Feature[], granted: Feature): Feature[] {
  const namesake = features.find(({ name }) => name === granted.name);
  if (!namesake) return [...features, granted];
  if (namesake.mastery >= granted.mastery) return features;
  return features.with(features.indexOf(namesake), { ...granted, id: namesake.id });
}

/** A character's own Features, and then those that it has been granted. */
export function allFeaturesOf(character: Pick<Character, "features" | "lasting" | "tier">): Feature[] {
  const { features, lasting, tier } = character;
  if (!lasting.some(({ clause }) => clause?.grant?.feature)) return features;
  return mapSome(lastingInForce(character), (it) => grantedFeature(it, tier)).reduce(withGranted, features);
}

export const maneuversOf = (character: Pick<Character, "features" | "lasting" | "tier">): Maneuver[] =>
  allFeaturesOf(character).filter((feature): feature is Maneuver => feature.cost !== null);

/** What one result gives for one Strike is for the Maneuver that it grants for that Strike, if it grants one. */
export function maneuverGivenWith({ lasting }: Bearer, { origin, isForOneStrike }: Lasting): string | undefined {
  const isManeuver = (it: Lasting): boolean =>
    it.isForOneStrike === true && typeof it.clause?.grant?.feature?.cost === "number";
  return isForOneStrike
    ? lasting.find((it) => isManeuver(it) && originKey(it.origin) === originKey(origin))?.id
    : undefined;
}
