/** What a lead in Magnitude is worth. */
import { requireNumber } from "../arguments.ts";
import { thresholdsReached } from "../values.ts";

const MELEE_STEP = 7;
const AREA_LEADS = [3, 7, 12, 21, 40, 80, 144];

/** The striker's Adjustments: 1 for a lead of 1, 2 for 7, and one more for every further 7. */
export const meleeInfluence = (lead: number): number =>
  requireNumber("lead", lead) < 1 ? 0 : 1 + Math.floor(lead / MELEE_STEP);

/** The level of Area Influence, which is negative for the side that is behind. */
export function areaInfluence(lead: number): number {
  const size = Math.abs(requireNumber("lead", lead));
  const level = thresholdsReached(AREA_LEADS, size);
  return lead < 0 ? 0 - level : level;
}
