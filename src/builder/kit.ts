/** The Items of a plan: those that were picked, and the outfit's suggestion for every part that was not. */
import type { Order } from "../character/attributes.ts";
import { combinationKey } from "../growth/orders.ts";
import { highestMastery } from "../growth/points.ts";
import type { Entry, EntryKind } from "../library/entry.ts";
import { maneuversFor, masteryLevels, priceOfLevels, suggestOutfit, type Wearer } from "../library/outfit.ts";
import type { Plan } from "./plan.ts";

export const KIT_PARTS = ["weapon", "maneuver", "song", "spiritualEffect", "ability"] as const satisfies EntryKind[];
export type KitPart = (typeof KIT_PARTS)[number];

const ONLY_FOR: Partial<Record<KitPart, Order[]>> = {
  maneuver: ["warrior", "messenger"],
  song: ["minstrel"],
  spiritualEffect: ["ministeringSpirit"],
};

export const partsFor = (orders: readonly Order[]): KitPart[] =>
  KIT_PARTS.filter((part) => orders.some((order) => ONLY_FOR[part]?.includes(order) ?? true));

/** Order abilities were picked for one combination of Orders, and another has its own. */
export const pickKey = (part: KitPart, orders: readonly Order[]): string =>
  part === "ability" ? `${part} ${combinationKey(orders)}` : part;

export interface Held<Worn extends Entry> {
  part: KitPart;
  entry: Worn;
  /** Only a Maneuver has one. */
  mastery?: Mastery;
}

export interface Mastery {
  level: number;
  /** True if the character started with the Maneuver, so that only its higher Levels are paid for. */
  isFromStart: boolean;
}

export const priceOfMastery = ({ level, isFromStart }: Mastery): number => priceOfLevels([level]) - Number(isFromStart);

/** A character with no Maneuver Points yet can only have started with its Maneuvers. */
function withMastery<Worn extends Entry>(plan: Plan, wearer: Wearer, maneuvers: Worn[]): Held<Worn>[] {
  const { rank, maneuverPoints } = wearer;
  const isFromStart = ({ uuid }: Worn): boolean => !maneuverPoints || plan.fromStart.includes(uuid);
  const saved = maneuvers.filter(isFromStart).length;
  const suggested = masteryLevels(maneuvers.length, { rank, maneuverPoints: maneuverPoints + saved });
  const levels: number[] = [];
  return maneuvers.map((entry, at) => {
    const wanted = (plan.levels && maneuverPoints ? plan.levels[entry.uuid] : suggested[at]) ?? 1;
    const level = Math.min(wanted, highestMastery(rank, levels));
    levels.push(level);
    return { part: "maneuver", entry, mastery: { level, isFromStart: isFromStart(entry) } };
  });
}

/** What was picked for an Order that has since been given up is left out, and not forgotten. */
export function kitOf<Worn extends Entry>(plan: Plan, wearer: Wearer, library: readonly Worn[]): Held<Worn>[] {
  const picked = (part: KitPart): Worn[] | undefined =>
    plan.picked[pickKey(part, wearer.orders)]?.flatMap((uuid) => library.find((entry) => entry.uuid === uuid) ?? []);
  const outfit = suggestOutfit(wearer, library);
  const weapons = picked("weapon") ?? (outfit.weapon ? [outfit.weapon] : []);
  const suggested: Record<KitPart, Worn[]> = {
    weapon: weapons,
    maneuver: maneuversFor(wearer, library, weapons[0]),
    song: outfit.songs,
    spiritualEffect: outfit.spiritualEffects,
    ability: outfit.abilities,
  };
  return partsFor(wearer.orders).flatMap((part) => {
    const entries = picked(part) ?? suggested[part];
    return part === "maneuver" ? withMastery(plan, wearer, entries) : entries.map((entry) => ({ part, entry }));
  });
}
