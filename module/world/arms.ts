/** What a Strike may ask of a weapon or a Maneuver. The models in items/ answer. */
import { WEARABLE_ATTRIBUTES } from "../../src/character/attributes.ts";
import { WEAPON_EFFECT_KINDS, type Weapon, type WeaponEffect } from "../../src/checks/weapon.ts";
import { LIMITS } from "../../src/limits.ts";
import { choice, flag, group, number, optionalNumber, text, type Schema, type Stores } from "../foundry/fields.ts";
import { dataInRole, type WithSystem } from "../foundry/model.ts";

export const WEAPON = Symbol("weapon");

export interface WeaponSystem {
  readonly [WEAPON]: true;
  readonly parent: Item.Implementation;
  /** In inches; null for Melee, which the table judges. */
  readonly reach: number | null;
  /** What it adds to Guard while it is in hand. */
  readonly guard: number;
  /** As a card keeps it. */
  readonly facts: Weapon;
}

/** A Feature that a Strike can be made with. */
export interface Maneuver {
  id: string;
  name: string;
  cost: number;
  note: string;
}

export const weaponOf = (item: WithSystem): WeaponSystem | undefined => dataInRole<WeaponSystem>(item, WEAPON);

/** In the order of their owner's sheet. */
export const weaponsOf = ({ items }: Actor.Implementation): WeaponSystem[] =>
  items.contents.flatMap((item) => weaponOf(item) ?? []).sort((a, b) => a.parent.sort - b.parent.sort);

const effectField = (): Stores<WeaponEffect> =>
  group<WeaponEffect>({
    kind: choice(WEAPON_EFFECT_KINDS),
    attribute: choice(WEARABLE_ATTRIBUTES),
    amount: number(LIMITS.amount),
    perTier: flag(),
    timesATurn: optionalNumber(LIMITS.points),
    text: text(),
  });

export const weaponSchema = (): Schema<Omit<Weapon, "name">> => ({
  wear: number(LIMITS.weaponWear, 100),
  twelve: effectField(),
  passion: effectField(),
});
