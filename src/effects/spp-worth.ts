/** What the SPP in a Song comes to, and where more of it adds nothing. */
import type { Clause } from "../character/abilities/clause.ts";
import { isResisted, type Effect } from "../character/abilities/effect.ts";
import { countsUnit, hasUnknownAmount, UNITS, type Counts } from "../character/abilities/terms.ts";
import { reachesThresholds } from "../character/abilities/thresholds.ts";
import { LIMITS } from "../limits.ts";
import { recordOf, remembered } from "../values.ts";
import { amountOf, levelsOfEffect } from "./amount.ts";
import { foreseen } from "./foreseeing.ts";

type Song = Pick<Effect, "clauses" | "classes" | "tier">;

/** The rule for a Song that grants a weapon, by its Tier. It is needed where only a note tells what the SPP does. */
const MOST_IN_WEAPON_SONG = [2, 4, 6];

export const countsLevels = (clause: Clause): boolean =>
  Boolean(clause.perLevel || clause.requires?.leastLevel) || countsUnit(clause, "level");

const growsWithSpp = (clause: Clause): boolean =>
  countsLevels(clause) || countsUnit(clause, "spp") || Boolean(clause.requires?.leastSpp);

/** What some SPP gives a hearer. `level` is left out for a Song that counts no Levels of Effect. */
export function worthOfSpp(
  { clauses, tier }: Song,
  spp: number,
  hearersSpp = 0,
): { level?: number; clauses: Clause[] } {
  const level = levelsOfEffect(spp, hearersSpp, tier);
  return {
    level: clauses.some(countsLevels) ? level : undefined,
    clauses: clauses.filter(growsWithSpp).map((clause) => ({ ...foreseen(clause, { spp, level }), when: clause.when })),
  };
}

/** The Hits, points and so on that an amount may count later are tried at none, few and many, as each moves a cap. */
const OTHER_COUNTS: Counts[] = [0, 1, 2, 12].map((count) => ({ ...recordOf(UNITS, () => count), passionLevel: 1 }));

function outcomesAt(clauses: Clause[], known: Pick<Counts, "spp" | "level">): string {
  const outcomeOf = (clause: Clause): number[] => {
    const { leastSpp, leastLevel } = clause.requires ?? {};
    if (!reachesThresholds({ requires: { leastSpp, leastLevel } }, known)) return [];
    return OTHER_COUNTS.map((others) => amountOf(clause, { ...others, ...known }));
  };
  return JSON.stringify(clauses.map(outcomeOf));
}

/**
 * The SPP beyond which a Song gives nothing more, even to a hearer with no SPP. There is none for a Song that is
 * Resisted, as SPP also makes it harder to Resist, nor where the clauses do not say all that SPP does.
 */
export const mostUsefulSpp = remembered(({ clauses, classes, tier }: Song): number | undefined => {
  const growing = clauses.filter(growsWithSpp);
  if (isResisted(classes) || clauses.some(hasUnknownAmount)) return undefined;
  if (!growing.length) return clauses.some(({ grant }) => grant?.weapon) ? MOST_IN_WEAPON_SONG[tier - 1] : undefined;
  const at = (spp: number): string => outcomesAt(growing, { spp, level: levelsOfEffect(spp, 0, tier) });
  const utmost = at(LIMITS.spp.max);
  for (let spp = 1; spp < LIMITS.spp.max; spp++) if (at(spp) === utmost) return spp;
  return undefined;
});
