import { thresholdsReached } from "../values.ts";
import type { BasicAttribute, WarAttribute } from "./attributes.ts";

const BASE_SPEED = 7;
/** The least Swiftness for Speeds 8 to 29. Past the last, every 18 gives one more. */
const SWIFTNESS_STEPS = [7, 14, 22, 30, 39, 48, 58, 68, 79, 90, 102, 114, 127, 140, 154, 168, 183, 198, 214, 230, 247];
const LAST_STEP = { swiftness: 264, speed: 29, every: 18 };

function speedFor(swiftness: number): number {
  if (swiftness >= LAST_STEP.swiftness) return LAST_STEP.speed + (swiftness - LAST_STEP.swiftness) / LAST_STEP.every;
  return BASE_SPEED + thresholdsReached(SWIFTNESS_STEPS, swiftness);
}

const FORMULAS: Record<WarAttribute, (current: (attribute: BasicAttribute) => number) => number> = {
  force: (current) => 3 + current("might") / 14,
  guard: (current) => (2 * current("might") + current("control")) / 40,
  precision: (current) => current("control") / 14,
  speed: (current) => speedFor(current("swiftness")),
  stamina: (current) => 3 + current("endurance") / 10,
  spp: (current) => current("passion") / 20,
  // No formula is known, so the table types it as an override.
  fortitude: () => 0,
};

/** What the formula gives, before the sheet's override, bonuses and penalties. */
export const byFormula = (name: WarAttribute, current: (attribute: BasicAttribute) => number): number =>
  Math.max(0, Math.floor(FORMULAS[name](current)));
