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

/** The two Attributes that each Order's way of fighting leans on. The game leaves the choice free. */
const LEANS_ON: Record<Order, [BasicAttribute, BasicAttribute]> = {
  warrior: ["might", "endurance"],
  messenger: ["swiftness", "control"],
  ministeringSpirit: ["resolve", "endurance"],
  minstrel: ["passion", "control"],
};

/** With several Orders, the first two give one Attribute each. */
export function suggestFocus([first, second]: readonly Order[]): Focus {
  if (!first) return { primary: "", secondary: "" };
  return { primary: LEANS_ON[first][0], secondary: second ? LEANS_ON[second][0] : LEANS_ON[first][1] };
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
