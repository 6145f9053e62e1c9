/** A weapon's figures are an Item's. A row keeps a copy of them, so that the card outlives the weapon. */
import { thresholdsReached } from "../../values.ts";
import type { Character } from "../character.ts";
import type { Clause } from "./clause.ts";
import { grantedWeapon } from "./granted.ts";

/** What a weapon's Item says. */
export interface WeaponStats {
  /** The percentage of Force × Hits that it deals. */
  wear: number;
  /** In inches; null for Melee. */
  reach: number | null;
  /** What it adds to Guard while it is in hand. */
  guard: number;
  /** What it adds to a Strike, such as its 12 Effect and its Passion Effect. */
  clauses: Clause[];
}

/** The figures of a weapon that a Strike's row keeps. */
export interface WeaponFigures extends Pick<WeaponStats, "wear" | "clauses"> {
  name: string;
  /** Left out for Melee. */
  reach?: number | null;
}

export interface Weapon extends WeaponStats, Pick<WeaponFigures, "name"> {
  /** The id of its Item on a character's sheet, or of the lasting effect that grants it; empty if nobody has it. */
  id: string;
}

type Armed = Pick<Character, "weapons" | "inHand" | "lasting">;

/** The weapon that a character has taken up. One that has never changed weapon holds the first on its sheet. */
export const ownWeapon = ({ weapons, inHand }: Armed): Weapon | undefined =>
  weapons.find(({ id }) => id === inHand) ?? weapons[0];

/** A granted weapon is in hand while it lasts, and the character's own then comes back. */
export const weaponInHand = (character: Armed): Weapon | undefined => grantedWeapon(character) ?? ownWeapon(character);

/** The least lead of the striker's Passion over the defender's Resolve, for each level of the Passion Effect. */
export const PASSION_LEADS = [1, 40, 80];

export const passionLevels = (passion: number, resolve: number): number =>
  thresholdsReached(PASSION_LEADS, passion - resolve);

export function figuresOfWeapon(weapon: Weapon | null | undefined): WeaponFigures | null {
  if (!weapon) return null;
  const { name, wear, clauses, reach } = weapon;
  return reach ? { name, wear, clauses, reach } : { name, wear, clauses };
}
