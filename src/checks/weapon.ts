/** A weapon's figures are an Item's. A row keeps a copy of them, so that the card outlives the weapon. */
import type { WearableAttribute } from "../character/attributes.ts";

export const WEAPON_EFFECT_KINDS = ["none", "percent", "wear", "falter", "exertion", "actionPoints", "note"] as const;

export const TRIGGERS = ["twelve", "passion"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** A 12 Effect or a Passion Effect. Action Points go to the striker, and all else to the defender. */
export interface WeaponEffect {
  kind: (typeof WEAPON_EFFECT_KINDS)[number];
  /** What it Wears. */
  attribute: WearableAttribute;
  amount: number;
  /** The amount is for each Tier of the defender. */
  perTier: boolean;
  /** In how many Strikes of one Turn it can give Action Points; null for any number. */
  timesATurn: number | null;
  text: string;
}

export interface Weapon extends Record<Trigger, WeaponEffect> {
  name: string;
  /** The percentage of Force × Hits that it deals. */
  wear: number;
}

/** The least lead of the striker's Passion over the defender's Resolve, for each level of the Passion Effect. */
export const PASSION_LEADS = [1, 40, 80];

export const passionLevels = (passion: number, resolve: number): number =>
  PASSION_LEADS.filter((lead) => passion - resolve >= lead).length;
