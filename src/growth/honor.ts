import { requireInteger, requireObject } from "../arguments.ts";
import { LIMITS } from "../limits.ts";

const inThousands = (...amounts: number[]): number[] => amounts.map((amount) => amount * 1000);

/** The Honor at which each Rank begins, a Tier to a line. */
const THRESHOLDS = [
  [0, 100, 300, 900, 1800, 2700, 3500, 4700, 5900, 7100, 8300, 9500],
  inThousands(11.5, 14, 16.5, 19, 22, 25, 28, 31, 34.5, 38, 41.5, 45),
  inThousands(50, 55, 60, 65, 70, 75, 80, 85, 90, 100, 110, 120, 130, 140, 150, 160),
  inThousands(180, 210, 250, 300, 360, 430, 510, 590, 680, 780),
].flat();

interface Standing {
  rank: number;
  honor: number;
}

/** The Honor at which a Rank begins; Infinity past the last Rank. */
export const honorFor = (rank: number): number => THRESHOLDS[rank] ?? Infinity;

/** A character whose Rank was typed stands at the start of it. */
export const honorOf = ({ rank, honor }: Standing): number => Math.max(honor, honorFor(rank));

export const mayRankUp = (standing: Standing): boolean => honorOf(standing) >= honorFor(standing.rank + 1);

/** Nobody gains two Ranks at once: Honor stops 1 short of the Rank after next, and the excess is lost. */
export function awardHonor(standing: Standing, earned: number): { honor: number; ranksUp: boolean } {
  requireObject("the first argument", standing);
  const rank = requireInteger("rank", standing.rank, LIMITS.rank.min, LIMITS.rank.max);
  const before = honorOf({ rank, honor: requireInteger("honor", standing.honor, 0) });
  const most = Math.min(honorFor(rank + 2) - 1, LIMITS.honor.max);
  const honor = Math.max(before, Math.min(before + requireInteger("earned", earned, 0), most));
  return { honor, ranksUp: mayRankUp({ rank, honor }) };
}

const BY_MINION_LEVEL = [
  { level: 0, honor: 2 },
  { level: 3, honor: 6 },
  { level: 7, honor: 10 },
  { level: 12, honor: 20 },
  { level: 18, honor: 30 },
  { level: 24, honor: 50 },
  { level: 40, honor: 70 },
];

export const MINION_LEVELS = BY_MINION_LEVEL.map(({ level }) => level);

const BY_POWER = [
  { from: 0, honor: 10, each: 10 },
  { from: 12, honor: 200, each: 20 },
  { from: 24, honor: 600, each: 30 },
  { from: 40, honor: 1500, each: 120 },
];

export const HONOR_FACTORS = { archon: 1.25, member: 0.5, war: 2 };

interface Enemy {
  /** The enemy's Power, or a Minion's Level. */
  rank: number;
  isMinion: boolean;
  archon: boolean;
  groupSize: number;
  /** How many of its members fell. */
  members: number;
}

/** A Minion between two Levels counts as the lower. */
export function baseHonor({ rank, isMinion }: Pick<Enemy, "rank" | "isMinion">): number {
  if (isMinion) return BY_MINION_LEVEL.findLast(({ level }) => level <= rank)?.honor ?? 0;
  const { from = 0, honor = 0, each = 0 } = BY_POWER.findLast((band) => band.from <= rank) ?? {};
  return honor + each * (rank - from);
}

/** An enemy's worth in Honor, before the bonus for defeating it in War. */
export const worthOf = (enemy: Enemy): number =>
  baseHonor(enemy) *
  (enemy.archon ? HONOR_FACTORS.archon : 1) *
  (enemy.groupSize > 1 ? enemy.members * HONOR_FACTORS.member : 1);

/** The Honor for the whole party, from what each of the Defeated is worth. */
export const honorForWar = (worths: number[]): number =>
  Math.floor(worths.reduce((sum, worth) => sum + worth, 0) * HONOR_FACTORS.war);
