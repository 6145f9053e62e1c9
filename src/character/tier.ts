import { thresholdsReached } from "../values.ts";

const FIRST_RANKS = [0, 12, 24, 40];
const MAGNITUDES = [1, 3, 7, 12];

export const tierOfRank = (rank: number): number => thresholdsReached(FIRST_RANKS, rank);

/** A Tier's Magnitude. Null for Tier 0, for which none is known. */
export const magnitudeOf = (tier: number): number | null => MAGNITUDES[tier - 1] ?? null;
