/** What each of the fifteen combinations of Orders gives, as far as that is known. */
import { BASIC_ATTRIBUTES, ORDERS, type BasicAttribute, type Order } from "../character/attributes.ts";
import { recordOf } from "../values.ts";

export type ByAttribute<Value = number> = Record<BasicAttribute, Value>;

export const allAt = <Value>(value: Value): ByAttribute<Value> => recordOf(BASIC_ATTRIBUTES, () => value);

export const summed = (counts: ByAttribute): number => BASIC_ATTRIBUTES.reduce((sum, name) => sum + counts[name], 0);

/** The figures of one combination of Orders. Each is null where it is not known. */
export interface OrderFigures {
  bonus: ByAttribute | null;
  multipliers: ByAttribute | null;
}

/** Every combination of Orders, those with the fewest first. */
export const COMBINATIONS: Order[][] = ORDERS.reduce<Order[][]>(
  (sets, order) => [...sets, ...sets.map((set) => [...set, order])],
  [[]],
)
  .slice(1)
  .sort((a, b) => a.length - b.length);

export const combinationKey = (orders: readonly Order[]): string =>
  ORDERS.filter((order) => orders.includes(order)).join("-");

export const ordersTicked = (ticked: Record<Order, boolean>): Order[] => ORDERS.filter((order) => ticked[order]);

const BONUSES: Record<string, Partial<ByAttribute>> = {
  "warrior-ministeringSpirit": { might: 7, endurance: 12, resolve: 3 },
  "warrior-minstrel": { might: 3, control: 3, swiftness: 3, endurance: 7, resolve: 3, passion: 3 },
  "messenger-minstrel": { control: 3, swiftness: 7, endurance: 3, resolve: 3, passion: 7 },
  "ministeringSpirit-minstrel": { might: 3, control: 3, endurance: 7, resolve: 7, passion: 3 },
  "warrior-messenger-ministeringSpirit-minstrel": { might: 3, control: 3, swiftness: 3, endurance: 3, resolve: 3 },
};

export const MINSTREL_MULTIPLIERS: ByAttribute = {
  might: 1,
  control: 2.5,
  swiftness: 1.5,
  endurance: 1,
  resolve: 2.5,
  passion: 3,
};

const MULTIPLIERS: Record<string, ByAttribute> = { minstrel: MINSTREL_MULTIPLIERS };

export function knownFigures(orders: readonly Order[]): OrderFigures {
  const key = combinationKey(orders);
  const bonus = BONUSES[key];
  return { bonus: bonus ? { ...allAt(0), ...bonus } : null, multipliers: MULTIPLIERS[key] ?? null };
}

/** No figure of the game's: a Host may choose it for every Attribute, in place of multipliers that are not known. */
export const STAND_IN_MULTIPLIER = Math.round(summed(MINSTREL_MULTIPLIERS) / BASIC_ATTRIBUTES.length);

const WIKI_PAGES: Record<string, string> = {
  warrior: "warriors",
  ministeringSpirit: "ministering-spirits",
  minstrel: "minstrels",
  "warrior-messenger": "warrior-messenger",
  "warrior-ministeringSpirit": "warrior-ministering-spirit",
  "warrior-minstrel": "warrior-minstrel",
  "messenger-minstrel": "messenger-minstrel",
  "ministeringSpirit-minstrel": "minstrel-ministering-spirit",
};

/** The wiki's page for some Orders, or its page about all Orders where that address is not known. */
export const wikiPageOf = (orders: readonly Order[]): string =>
  `https://wiki.alliesofmajesty.com/books/character-creation-advancement/page/${WIKI_PAGES[combinationKey(orders)] ?? "orders"}`;
