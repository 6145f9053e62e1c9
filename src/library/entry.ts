/** What the picker and the suggestions know of an Item. */
import type { EffectKind } from "../character/abilities/effect.ts";
import type { FEATURE_KINDS, FIGHTING_STYLES, ORDER_COUNTS } from "../character/abilities/feature.ts";
import type { Order } from "../character/attributes.ts";
import type { Ability } from "../gaps/gap.ts";
import { asSettled, isSettled, openGapsOf, withGranted, type Settlement } from "../gaps/settlements.ts";

export type EntryKind = EffectKind | "weapon" | (typeof FEATURE_KINDS)[number];

/** An ability, with its figures as the Host has settled them. */
export interface Entry extends Ability {
  uuid: string;
  kind: EntryKind;
  /** The Orders that may have it. Empty if that is not known. */
  orders: readonly Order[];
  orderCount: (typeof ORDER_COUNTS)[number];
  style: (typeof FIGHTING_STYLES)[number] | "";
  /** True if its Item says that some of its rules are not known, or if using it would need a figure from the Host. */
  isIncomplete: boolean;
  /** True if it, or what it grants, has a figure that the Host has yet to give. */
  asksHost: boolean;
  /** True if the character's player may not read it. It can be chosen, and is never suggested. */
  isSecret?: boolean;
  /** True if it is on the character's sheet already. */
  isOwned?: boolean;
}

/** What an Item says of itself, besides its figures. */
interface Stated extends Partial<Pick<Entry, "orders" | "orderCount" | "style">> {
  uuid: string;
  incomplete: string;
}

const ORDERS_OF_KIND: Partial<Record<EntryKind, Order[]>> = {
  song: ["minstrel"],
  spiritualEffect: ["ministeringSpirit"],
  maneuver: ["warrior", "messenger"],
};

/** Whether a character of some Orders has Items of a kind at all. */
export const mayHave = (orders: readonly Order[], kind: EntryKind): boolean =>
  ORDERS_OF_KIND[kind]?.some((order) => orders.includes(order)) ?? true;

export function entryOf(ability: Ability, stated: Stated, settlements: readonly Settlement[]): Entry {
  const { uuid, incomplete, orders = [], orderCount = "any", style = "" } = stated;
  const kind = ability.effect?.kind ?? ability.feature?.kind ?? "weapon";
  const asksHost = withGranted(ability).some((one) => openGapsOf(one, settlements).length > 0);
  return {
    ...asSettled(ability, settlements),
    uuid,
    kind,
    orders: orders.length ? orders : (ORDERS_OF_KIND[kind] ?? []),
    orderCount,
    style,
    isIncomplete: asksHost || (incomplete !== "" && !isSettled(ability, settlements)),
    asksHost,
  };
}
