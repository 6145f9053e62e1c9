/** The Items of a plan, with the Mastery Level of each Maneuver that the builder gives. */
import type { Order } from "../character/attributes.ts";
import { combinationKey } from "../growth/orders.ts";
import { highestMastery } from "../growth/points.ts";
import type { Entry } from "../library/entry.ts";
import {
  masteryLevels,
  OUTFIT_PARTS,
  priceOfLevels,
  type Outfit,
  type OutfitPart,
  type Picks,
  type Wearer,
} from "../library/outfit.ts";
import { recordOf } from "../values.ts";
import type { Plan } from "./plan.ts";

/** Order abilities were picked for one combination of Orders, and another has its own. */
export const pickKey = (part: OutfitPart, orders: readonly Order[]): string =>
  part === "ability" ? `${part} ${combinationKey(orders)}` : part;

/** What was picked for an Order that has since been given up is left out, and not forgotten. */
export const picksOf = ({ picked }: Plan, orders: readonly Order[]): Picks =>
  recordOf(OUTFIT_PARTS, (part) => picked[pickKey(part, orders)]);

export interface Held<Worn extends Entry> {
  part: OutfitPart;
  entry: Worn;
  /** Only a Maneuver that the builder gives has one. One that is on the sheet already keeps its own Level. */
  mastery?: Mastery;
}

export interface Mastery {
  level: number;
  /** True if the character started with the Maneuver, so that only its higher Levels are paid for. */
  isFromStart: boolean;
}

export const priceOfMastery = ({ level, isFromStart }: Mastery): number => priceOfLevels([level]) - Number(isFromStart);

/** A character with no Maneuver Points yet can only have started with its Maneuvers. */
function withMastery<Worn extends Entry>(plan: Plan, wearer: Wearer, all: Worn[]): Held<Worn>[] {
  const maneuvers = all.filter(({ isOwned }) => !isOwned);
  const { rank, maneuverPoints } = wearer;
  const isFromStart = ({ uuid }: Worn): boolean => !maneuverPoints || plan.fromStart.includes(uuid);
  const saved = maneuvers.filter(isFromStart).length;
  const suggested = masteryLevels(maneuvers.length, { rank, maneuverPoints: maneuverPoints + saved });
  const levels = all.filter(({ isOwned }) => isOwned).map(({ feature }) => feature?.mastery ?? 1);
  return maneuvers.map((entry, at) => {
    const wanted = (plan.levels && maneuverPoints ? plan.levels[entry.uuid] : suggested[at]) ?? 1;
    const level = Math.min(wanted, highestMastery(rank, levels));
    levels.push(level);
    return { part: "maneuver", entry, mastery: { level, isFromStart: isFromStart(entry) } };
  });
}

export function withLevels<Worn extends Entry>(outfit: Outfit<Worn>, plan: Plan, wearer: Wearer): Held<Worn>[] {
  const learned = withMastery(plan, wearer, outfit.maneuver);
  return OUTFIT_PARTS.flatMap((part) =>
    outfit[part].map((entry) => learned.find((held) => held.entry === entry) ?? { part, entry }),
  );
}
