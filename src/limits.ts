export interface Limit {
  min: number;
  max: number;
  /** Whether the value may end in .5. */
  halves?: boolean;
  /** Whether the value may end in .25, .5 or .75, as a distance on the map can. */
  quarters?: boolean;
}

/** Where the rules set no ceiling, this one only catches slips of the keyboard. */
const MOST = 9999;

/** What each typed number may be. Sheets, dialogs, the card and the stored data all read this one table. */
export const LIMITS = {
  attribute: { min: 0, max: MOST, halves: true },
  current: { min: -40, max: MOST, halves: true },
  change: { min: -MOST, max: MOST, halves: true },
  wear: { min: 0, max: 3 * MOST, halves: true },
  amount: { min: 0, max: MOST },
  modifier: { min: -MOST, max: MOST },
  adjustments: { min: -99, max: 99 },
  boon: { min: -7, max: 7 },
  percent: { min: -100, max: 999 },
  score: { min: -99, max: 99 },
  acquiescence: { min: 0, max: 14 },
  situationalSpp: { min: 1, max: 3 },
  mastery: { min: 1, max: 5 },
  factor: { min: 0, max: MOST },
  allotment: { min: 0, max: MOST },
  spp: { min: 1, max: 999 },
  rank: { min: 0, max: 49 },
  tier: { min: 0, max: 4 },
  itemTier: { min: 1, max: 4 },
  members: { min: 1, max: 12 },
  points: { min: 0, max: 99 },
  uses: { min: 1, max: 99 },
  weaponWear: { min: 0, max: 999 },
  honor: { min: 0, max: 9_999_999 },
  seeds: { min: 0, max: MOST },
  multiplier: { min: 0, max: 99, halves: true },
  orderBonus: { min: 0, max: 99 },
  twoDice: { min: 2, max: 12 },
  cycles: { min: 1, max: 999 },
  inches: { min: 0, max: MOST, halves: true },
  push: { min: 0, max: MOST, quarters: true },
  edit: { min: -MOST, max: MOST, quarters: true },
} as const satisfies Record<string, Limit>;

export function isWithin(value: unknown, { min, max, halves, quarters }: Limit): value is number {
  const parts = (quarters && 4) || (halves && 2) || 1;
  return typeof value === "number" && value >= min && value <= max && Number.isInteger(value * parts);
}
