/** How strong an enemy should be: the little that the game says, and this system's suggestions for the rest. */
import { BASIC_ATTRIBUTES } from "../character/attributes.ts";
import { GROUP_SIZES } from "../character/group.ts";
import { enemyOf } from "../growth/enemy.ts";
import { MINION_LEVELS } from "../growth/honor.ts";
import { allAt } from "../growth/orders.ts";
import { sumOf } from "../values.ts";
import { ENEMY_KINDS, type EnemyDraft } from "./draft.ts";

const TOP_OF_TIER_2 = 23;

/** The game's guideline for a Group's strongest member, for Groups of 3, 7 and 12. Unclean Spirits are Minions of Level 0. */
const GROUP_GUIDELINE: { lowestRank: number; most: (number | "uncleanSpirits")[] }[] = [
  { lowestRank: 7, most: ["uncleanSpirits"] },
  { lowestRank: 12, most: [3] },
  { lowestRank: 18, most: [7, "uncleanSpirits"] },
  { lowestRank: 24, most: [14, 7, "uncleanSpirits"] },
  { lowestRank: 32, most: [21, 14, 1] },
  { lowestRank: 40, most: [TOP_OF_TIER_2, TOP_OF_TIER_2, 11] },
  { lowestRank: 45, most: [TOP_OF_TIER_2, TOP_OF_TIER_2, TOP_OF_TIER_2] },
];

/** The most Power that a Group of some size should have against a party. Undefined if it should not meet one at all. */
export const mostForGroup = (size: number, lowestRank: number): number | "uncleanSpirits" | undefined =>
  GROUP_GUIDELINE.findLast((row) => row.lowestRank <= lowestRank)?.most[GROUP_SIZES.indexOf(size)];

export const averageRank = (partyRanks: readonly number[]): number =>
  Math.floor(sumOf([...partyRanks]) / Math.max(1, partyRanks.length));

function suggestedPower({ kind, groupSize }: EnemyDraft, partyRanks: readonly number[]): number {
  if (!ENEMY_KINDS[kind].isGroup || !partyRanks.length) return averageRank(partyRanks);
  const most = mostForGroup(groupSize, Math.min(...partyRanks));
  return typeof most === "number" ? most : 0;
}

/** A Minion between two Levels has the lower. */
export function powerOf(draft: EnemyDraft, partyRanks: readonly number[]): number {
  const power = draft.power ?? suggestedPower(draft, partyRanks);
  return ENEMY_KINDS[draft.kind].type === "minion" ? (MINION_LEVELS.findLast((level) => level <= power) ?? 0) : power;
}

/** The average Attribute of an elohim whose Seeds each add 1. */
export function plainAverageAt(power: number): number {
  const plain = { primary: "might", secondary: "endurance", bonus: null, multipliers: allAt(1) } as const;
  const { figures } = enemyOf({ ...plain, power, orders: ["warrior"] });
  const total = sumOf(BASIC_ATTRIBUTES.map((attribute) => figures[`natural.${attribute}`]));
  return Math.floor(total / BASIC_ATTRIBUTES.length);
}

/** No Minion's values are known, so this is only a suggestion. */
export const suggestedMinionScore = (level: number): number => Math.floor(plainAverageAt(level) / 2);
