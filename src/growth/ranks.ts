/** Honor, and the Ranks that it brings. */
import { BASIC_ATTRIBUTES, type Order } from "../character/attributes.ts";
import { recordOf } from "../values.ts";
import { byFocus, type Focus } from "./creation.ts";
import { advance, changesTo, type Growing } from "./history.ts";
import { awardHonor, honorOf, mayRankUp } from "./honor.ts";
import { summed, type ByAttribute } from "./orders.ts";
import { FIRST_HIGH_RANK, placedSeeds, seedsAt } from "./seeds.ts";

const SPIRIT_SEEDS = { rank: 7, count: 7 };
/** What all six Attributes gain, by the first Rank of Tiers 2 and 3. */
const FOR_TIER: Record<number, number> = { 12: 12, 24: 24 };

/** Milestones begin with the Rank that gives Spirit Seeds. */
export const hasMilestones = (rank: number): boolean => rank >= SPIRIT_SEEDS.rank;

export function award(character: Growing, id: string, earned: number, name = ""): Growing {
  const { figures } = character;
  const { honor } = awardHonor(figures, earned);
  return advance(
    character,
    { id, kind: "award", name, earned, level: honor - honorOf(figures) },
    { honor: honor - figures.honor },
  );
}

/** The Tri-Warrior and the Tri-Messenger are the Tri-Orders with both Warrior and Messenger. */
export function maneuverPointsAt(rank: number, orders: readonly Order[]): number {
  const martial = orders.filter((order) => order === "warrior" || order === "messenger").length;
  if (orders.length < 3) return Number(martial > 0);
  return Number(orders.length === 3 && martial === 2 ? rank % 3 !== 0 : rank % 2 === 1);
}

/** What reaching a Rank gives, apart from its Seeds. */
interface Gifts {
  natural: ByAttribute;
  /** The part of `natural` that a new Tier gives to each. */
  forTier: number;
  spiritSeeds: number;
  socialPoints: number;
  maneuverPoints: number;
}

export function giftsAt(rank: number, focus: Focus, orders: readonly Order[]): Gifts {
  const forTier = FOR_TIER[rank] ?? 0;
  const [first, second] = rank < FIRST_HIGH_RANK ? [2, 1] : [7, 3];
  return {
    natural: recordOf(BASIC_ATTRIBUTES, (attribute) => forTier + byFocus(focus, attribute, first, second)),
    forTier,
    spiritSeeds: rank === SPIRIT_SEEDS.rank ? SPIRIT_SEEDS.count : 0,
    socialPoints: 1,
    maneuverPoints: maneuverPointsAt(rank, orders),
  };
}

/** A player's choices for one Rank. */
export interface RankChoices extends Focus {
  rank: number;
  faces: number[];
  chosen: ByAttribute;
  spiritSeeds: ByAttribute;
}

/** What is still to be chosen, if anything. */
export function missingFrom(choices: RankChoices): "focus" | "dice" | "seeds" | "spiritSeeds" | undefined {
  const { rank, primary, secondary, faces } = choices;
  if (!primary || !secondary || primary === secondary) return "focus";
  if (faces.length !== seedsAt(rank).dice) return "dice";
  if (summed(choices.chosen) !== placedSeeds(rank, choices, faces).toChoose) return "seeds";
  return summed(choices.spiritSeeds) === giftsAt(rank, choices, []).spiritSeeds ? undefined : "spiritSeeds";
}

export function seedsChosen(choices: RankChoices): ByAttribute {
  const { placed } = placedSeeds(choices.rank, choices, choices.faces);
  return recordOf(BASIC_ATTRIBUTES, (attribute) => placed[attribute] + choices.chosen[attribute]);
}

/** Changes nothing unless the choices are whole, and are for the very Rank that has been earned. */
export function rankUp(character: Growing, id: string, choices: RankChoices): Growing {
  const { rank, primary, secondary } = choices;
  if (rank !== character.figures.rank + 1 || !mayRankUp(character.figures) || missingFrom(choices)) return character;
  const { natural, socialPoints, maneuverPoints } = giftsAt(rank, choices, character.orders);
  const seeds = seedsChosen(choices);
  const isChosenNow = character.primary !== primary || character.secondary !== secondary;
  const formerFocus = isChosenNow ? { primary: character.primary, secondary: character.secondary } : null;
  return advance(
    { ...character, primary, secondary },
    { id, kind: "rankUp", level: rank, formerFocus },
    {
      rank: 1,
      socialPoints,
      maneuverPoints,
      ...changesTo("natural", (attribute) => natural[attribute]),
      ...changesTo("seeds", (attribute) => seeds[attribute]),
      ...changesTo("spiritSeeds", (attribute) => choices.spiritSeeds[attribute]),
    },
  );
}
