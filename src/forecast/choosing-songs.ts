/** How a singer in a forecast shares out its SPP. */
import { isOngoing, type Effect } from "../character/abilities/effect.ts";
import { usesLeft } from "../character/abilities/uses.ts";
import type { Character } from "../character/character.ts";
import { cappedValue, currentValue } from "../character/current.ts";
import { findSustained, sppIn, usesInCycle } from "../character/sustained.ts";
import { MOST_SONGS, type SingingTime } from "../effects/budgets.ts";
import { sppRange } from "../effects/cost.ts";
import { mostUsefulSpp } from "../effects/spp-worth.ts";

const grantsWeapon = ({ clauses }: Effect): boolean => clauses.some(({ grant }) => grant?.weapon);

function maySing(singer: Character, song: Effect, { war, cycle }: SingingTime): boolean {
  const isGoingOn = isOngoing(song) && sppIn(singer, song.id) > 0;
  const isRepeated = !isOngoing(song) && usesInCycle(findSustained(singer, song.id), war, cycle - 1).length > 0;
  return !isRepeated && (isGoingOn || usesLeft(singer, song, { war, cycle, turn: "" }) > 0);
}

function mostSppFor(song: Effect): number {
  const { min, max } = sppRange(song.tier);
  return Math.max(min, Math.min(max, mostUsefulSpp(song) ?? max));
}

/**
 * The SPP for each Song that is to be sung. Songs are taken from the highest Tier down, for as long as every budget
 * holds, and the SPP that is left goes round them one at a time. Only one weapon can be in hand, so one Song grants it.
 */
export function sharesOfSpp(singer: Character, when: SingingTime): Map<Effect, number> {
  const known = singer.effects.filter((effect) => effect.kind === "song" && maySing(singer, effect, when));
  const shares = new Map<Effect, number>();
  let spp = currentValue(singer, "spp");
  let control = cappedValue(singer, "control");
  let isArmed = false;
  for (const song of known.sort((a, b) => b.tier - a.tier)) {
    const [least, complexity] = [sppRange(song.tier).min, song.complexity ?? 0];
    if (shares.size === MOST_SONGS || least > spp || complexity > control || (isArmed && grantsWeapon(song))) continue;
    shares.set(song, least);
    spp -= least;
    control -= complexity;
    isArmed ||= grantsWeapon(song);
  }
  for (let isWanted = true; isWanted;) {
    isWanted = false;
    for (const [song, share] of shares) {
      if (!spp || share >= mostSppFor(song)) continue;
      shares.set(song, share + 1);
      spp--;
      isWanted = true;
    }
  }
  return shares;
}
