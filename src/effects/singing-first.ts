/** A Song that acts before its singer's others, so that the SPP which it gives count for them. */
import type { Effect } from "../character/abilities/effect.ts";
import { reachesThresholds } from "../character/abilities/thresholds.ts";
import { BY_HAND, type Character } from "../character/character.ts";
import { ownOrigin } from "../character/lasting.ts";
import { songsSungBy } from "../character/sustained.ts";
import { mapSome } from "../values.ts";
import { amountOf, levelsFor } from "./amount.ts";
import { applyEffect } from "./apply.ts";

/** A Song, and the SPP that are put into it. */
export interface Sung {
  song: Effect;
  spp: number;
}

/** The Songs with SPP that act before their singer's others. */
export const sungFirstBy = (singer: Character): Sung[] =>
  mapSome(songsSungBy(singer), ({ item, investment: spp }) => {
    const song = singer.effects.find(({ id }) => id === item);
    return song?.actsFirst ? { song, spp } : undefined;
  });

/** An ally as it will be once these Songs have been applied to it. The result is only for reading, and is never stored. */
export const asIfHeard = (hearer: Character, singer: string, sung: Sung[]): Character =>
  sung.reduce((now, { song, spp }) => {
    const origin = { ...ownOrigin(song.id, song.name), source: singer };
    const counts = { spp, level: levelsFor(now, origin, spp, song.tier) };
    const bonuses = song.clauses.filter((it) => it.kind === "bonus" && it.audience === "allies" && !it.acts);
    return applyEffect(now, {
      key: `${song.id} first`,
      posted: Number.MAX_SAFE_INTEGER,
      origin,
      ending: { ...BY_HAND },
      impacts: bonuses
        .filter((it) => reachesThresholds(it, counts))
        .map((clause) => ({ clause, amount: amountOf(clause, counts) })),
    });
  }, hearer);
