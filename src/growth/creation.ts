import { badArgument, requireArray, requireAtLeast, requireObject, requireOneOf } from "../arguments.ts";
import { BASIC_ATTRIBUTES, ORDERS, type BasicAttribute, type Order } from "../character/attributes.ts";
import { recordOf } from "../values.ts";
import type { Growing } from "./history.ts";
import { knownFigures, type ByAttribute } from "./orders.ts";

/** Every starting value begins from this. */
export const STARTING_VALUE = 12;
const FOR_PRIMARY = 12;
const FOR_SECONDARY = 7;

/** A character's Primary and Secondary Attributes; empty until they are chosen. */
export interface Focus {
  primary: BasicAttribute | "";
  secondary: BasicAttribute | "";
}

/**
 * What each Order leans on, which is only a suggestion. The Minstrel comes first, as with too little Passion it has no
 * SPP and cannot sing.
 */
const LEANINGS: [Order, BasicAttribute, BasicAttribute][] = [
  ["minstrel", "passion", "control"],
  ["warrior", "might", "endurance"],
  ["messenger", "swiftness", "control"],
  ["ministeringSpirit", "resolve", "endurance"],
];

/** What was chosen stands, and the Orders suggest the rest. The two always differ. */
export function focusOf(chosen: Focus, orders: readonly Order[]): Record<keyof Focus, BasicAttribute> {
  const own = LEANINGS.filter(([order]) => orders.includes(order));
  const wanted = [...own.map(([, first]) => first), ...own.map(([, , second]) => second)];
  const primary = chosen.primary || (wanted.find((attribute) => attribute !== chosen.secondary) ?? "might");
  const secondary = [chosen.secondary, ...wanted].find((attribute) => attribute && attribute !== primary);
  return { primary, secondary: secondary || "endurance" };
}

/** What an Attribute gets for being one of the two. */
export const byFocus = (
  { primary, secondary }: Focus,
  attribute: BasicAttribute,
  first: number,
  second: number,
): number => (attribute === primary ? first : 0) + (attribute === secondary ? second : 0);

export const focusBonus = (focus: Focus, attribute: BasicAttribute): number =>
  byFocus(focus, attribute, FOR_PRIMARY, FOR_SECONDARY);

function bonusOf(orders: Order[], given?: Partial<ByAttribute>): ByAttribute {
  const bonus = given ?? knownFigures(orders).bonus;
  if (!bonus) throw badArgument("orderBonus", `given, as none is known for ${orders.join(" and ")}`, given);
  requireObject("orderBonus", bonus);
  for (const name of Object.keys(bonus)) requireOneOf("each key of orderBonus", name, BASIC_ATTRIBUTES);
  return recordOf(BASIC_ATTRIBUTES, (name) => requireAtLeast(`orderBonus.${name}`, bonus[name] ?? 0, 0));
}

/** A new character's Basic Attributes, before the 2d6 of each. */
export function startingValues(character: {
  orders: Order[];
  primary: BasicAttribute;
  secondary: BasicAttribute;
  orderBonus?: Partial<ByAttribute>;
}): ByAttribute {
  requireObject("the argument", character);
  const { orders, primary, secondary, orderBonus } = character;
  requireArray("orders", orders);
  if (!orders.length) throw badArgument("orders", "at least one Order", orders);
  for (const [at, order] of orders.entries()) requireOneOf(`orders[${at}]`, order, ORDERS);
  requireOneOf("primary", primary, BASIC_ATTRIBUTES);
  requireOneOf(
    "secondary",
    secondary,
    BASIC_ATTRIBUTES.filter((name) => name !== primary),
  );
  const bonus = bonusOf(orders, orderBonus);
  return recordOf(BASIC_ATTRIBUTES, (name) => STARTING_VALUE + bonus[name] + focusBonus(character, name));
}

/** Whether a character has yet to be given its numbers, by the builder or by hand. */
export const isUnmade = ({ figures, history }: Growing): boolean =>
  !figures.rank &&
  history.every(({ kind }) => kind === "award") &&
  BASIC_ATTRIBUTES.every((attribute) => figures[`natural.${attribute}`] === STARTING_VALUE);
