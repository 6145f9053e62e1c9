import { isOngoing } from "../character/abilities/effect.ts";
import type { Character } from "../character/character.ts";
import { cappedValue, currentValue } from "../character/current.ts";
import { allotmentOf, allotmentsOf, findSustained, usesInCycle } from "../character/sustained.ts";
import { sumOf } from "../values.ts";
import { recordsIn, turnKey } from "../war/actions.ts";
import { readyKey } from "../war/ready.ts";
import { lastSungIn } from "../war/war.ts";
import { latestWarOf, type World } from "../war/world.ts";
import { sppRange } from "./cost.ts";
import { asIfHeard, sungFirstBy } from "./singing-first.ts";
import { mostUsefulSpp } from "./spp-worth.ts";

export const MOST_SONGS = 3;

/** The Complexity of a Situational Song of 1, 2 or 3 SPP. */
export const SITUATIONAL_COMPLEXITY = [12, 21, 40];

/** A Song that a singer knows, and the SPP put into it: 0 when it is not being sung. */
interface SongShare {
  name: string;
  spp: number;
  tier: number;
  /** The Song's Complexity. Null while unknown, and it then counts as 0. */
  complexity: number | null;
  /** An Immediate Song that was sung in the Cycle before. */
  repeated: boolean;
  /** The SPP beyond which it gives nothing more, if there is such a point. */
  mostUseful?: number;
}

/** How much of something is in use, against the most that the rules allow. */
export interface Budget {
  kind: "spp" | "songs" | "complexity" | "held";
  used: number;
  most: number;
}

/** A broken rule, or SPP that is wasted. It is only ever a warning, which the table may overrule. */
export type Breach =
  | Budget
  | { kind: "tier"; name: string; tier: number; min: number; max: number }
  | { kind: "surplus"; name: string; most: number }
  | { kind: "repeated"; name: string };

export const isExceeded = ({ used, most }: Pick<Budget, "used" | "most">): boolean => used > Math.max(0, most);

/** The warning for SPP that adds nothing. The least that a Song's Tier takes is never too much. */
export function surplusIn({ name, tier, spp, mostUseful }: Omit<SongShare, "complexity" | "repeated">): Breach[] {
  const most = Math.max(mostUseful ?? Infinity, sppRange(tier).min);
  return spp > most ? [{ kind: "surplus", name, most }] : [];
}

export function songBudgets(
  songs: readonly SongShare[],
  singer: { spp: number; control: number },
  situational: readonly number[] = [],
): { budgets: Budget[]; breaches: Breach[] } {
  const sung = songs.filter(({ spp }) => spp > 0);
  const all = [...sung, ...situational.map((spp) => ({ spp, complexity: SITUATIONAL_COMPLEXITY[spp - 1] }))];
  const budgets: Budget[] = [
    { kind: "spp", used: sumOf(all.map(({ spp }) => spp)), most: singer.spp },
    { kind: "songs", used: all.length, most: MOST_SONGS },
    { kind: "complexity", used: sumOf(all.map(({ complexity }) => complexity ?? 0)), most: singer.control },
  ];
  const breaches: Breach[] = budgets.filter(isExceeded);
  for (const { name, spp, tier, repeated, mostUseful } of sung) {
    const range = sppRange(tier);
    if (spp < range.min || spp > range.max) breaches.push({ kind: "tier", name, tier, ...range });
    else breaches.push(...surplusIn({ name, tier, spp, mostUseful }));
    if (repeated) breaches.push({ kind: "repeated", name });
  }
  return { budgets, breaches };
}

/** When Songs are sung in a War. Outside War there is no such time. */
export interface SingingTime {
  war: string;
  cycle: number;
  /** The key of the singer's latest Turn. A Situational Song that it has sung since then is still in use. */
  turn?: string;
}

const situationalSince = (singer: Character, turn = ""): number[] =>
  turn ? [turn, readyKey(turn)].flatMap((key) => recordsIn(singer, key).flatMap(({ spp }) => spp ?? [])) : [];

/** The budgets of a singer's Songs. `adding` is the SPP of a Situational Song that it is about to sing. */
export function budgetsOfSinger(singer: Character, when?: SingingTime, adding = 0): ReturnType<typeof songBudgets> {
  const shares = singer.effects
    .filter(({ kind }) => kind === "song")
    .map((song): SongShare => {
      const sustained = findSustained(singer, song.id);
      const wasSung = when !== undefined && usesInCycle(sustained, when.war, when.cycle - 1).length > 0;
      const spp = sustained?.investment ?? 0;
      const mostUseful = spp ? mostUsefulSpp(song) : undefined;
      return { ...song, spp, mostUseful, repeated: wasSung && !isOngoing(song) };
    });
  const spp = currentValue(asIfHeard(singer, singer.id, sungFirstBy(singer)), "spp");
  const situational = [...situationalSince(singer, when?.turn), ...(adding ? [adding] : [])];
  return songBudgets(shares, { spp, control: cappedValue(singer, "control") }, situational);
}

/** When a singer's Songs next take effect, if it is at War. */
export function nextSinging(world: World, singer: string): SingingTime | undefined {
  const war = latestWarOf(world, singer);
  const latest = war?.log.findLast(({ id, skipped }) => id === singer && !skipped);
  return war && { war: war.id, cycle: lastSungIn(war, singer) + 1, turn: latest && turnKey(war.id, latest) };
}

/** Allotments are held, not spent, against Current Resolve. */
export const heldBudget = (holder: Character): Budget => ({
  kind: "held",
  used: sumOf(allotmentsOf(holder).map(allotmentOf)),
  most: cappedValue(holder, "resolve"),
});
