/** The rules for singing a Song: who hears it, when it ends, and what it costs its singer. */
import { isOngoing, type Effect } from "../character/abilities/effect.ts";
import type { Character, Ending } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import { findSustained, hearersOf, sppIn, usesInCycle, type Use } from "../character/sustained.ts";
import { endingAfter, endingWithRun } from "../effects/endings.ts";
import { factsOf } from "../effects/sustaining.ts";
import { cycleReached, lastSungIn, type War } from "../war/war.ts";
import { latestWarOf, type World } from "../war/world.ts";
import { affectedAmong, warOfUse, type Aim } from "./aim.ts";
import { characterIn, type Game } from "./game.ts";
import { changeOnly, telling, type Plan } from "./plan.ts";
import { piecesInReach, reachOfEffect } from "./reach.ts";
import { RuleRefusal } from "./refusal.ts";
import type { UseRules } from "./using.ts";

/** Those of the wanted characters whom a Song reaches, hidden or not. A singer who is on no map has only itself. */
export function listenersOf(game: Game, song: Effect, singer: Party, isWanted = (_character: string) => true): Party[] {
  const alone = isWanted(singer.actor) ? [singer] : [];
  const character = game.character(singer.actor);
  if (!character || song.classes.includes("self")) return alone;
  const piece = game.pieceOf(singer.token);
  if (!piece) return song.affects === "enemies" ? [] : alone;
  const inReach = piecesInReach(piece, reachOfEffect(character, song));
  return affectedAmong(
    game,
    song,
    singer,
    inReach.filter(({ actor }) => isWanted(actor)),
  );
}

/** Whether a singer's first Turn of this Cycle is still to end. An Ongoing Song then only needs its SPP. */
export function isYetToSing(world: World, singer: string): boolean {
  const war = latestWarOf(world, singer);
  return war !== undefined && lastSungIn(war, singer) < cycleReached(war);
}

const cycleIn = (war?: War): Pick<Use, "war" | "cycle"> => ({ war: war?.id ?? "", cycle: war ? cycleReached(war) : 0 });

/** The targets who have not heard a Song in this Cycle, as a Song takes effect on each listener only once a Cycle. */
const missedAmong = ({ targets }: Aim, heard: string[]): Party[] =>
  targets.filter(({ actor }) => !heard.includes(actor));

/**
 * A Song from someone who is not in the listeners' War lasts one Cycle there, as its singer has no Turn to renew it in.
 */
function endingOfSong(world: World, singer: Character, song: Effect, run: string, war?: War): Ending {
  if (!isOngoing(song)) return endingAfter(song.cycles, war);
  return war && war !== latestWarOf(world, singer.id) ? endingAfter(1, war) : endingWithRun(run, war);
}

export const SINGING: UseRules = {
  quote(world, singer, use) {
    const when = cycleIn(warOfUse(world, use));
    const [first] = usesInCycle(findSustained(singer, use.effect.id), when.war, when.cycle);
    // While a War still owes the Song a card, its singer may not have the record of who has heard it.
    const owed = latestWarOf(world, singer.id)?.owed ?? [];
    const isSounding = owed.some((it) => it.singer === singer.id && it.song === use.effect.id);
    const isHeardByAll = !missedAmong(use, hearersOf(singer, use.effect.id, when)).length;
    if (isSounding || (first && !use.mayReachNobody && isHeardByAll))
      throw new RuleRefusal("heardAlready", { name: use.effect.name });
    return { amount: first?.amount || undefined, suggested: sppIn(singer, use.effect.id) };
  },

  partOf(world, singer, use, key) {
    const { effect: song, choices } = use;
    const sustained = findSustained(singer, song.id);
    const war = warOfUse(world, use);
    const isKnown = singer.effects.some(({ id }) => id === song.id);
    // Only a Song on its singer's own sheet goes on being sung, and only where the singer's Turns can renew it.
    const goesOn = isKnown && isOngoing(song) && war === latestWarOf(world, singer.id);
    const investment = goesOn ? choices.amount : 0;
    const run = sustained?.run || (investment ? key : "");
    const isChanged = (goesOn || !isOngoing(song)) && investment !== (sustained?.investment ?? 0);
    const when = cycleIn(war);
    const heard = hearersOf(singer, song.id, when, key);
    const isRenewed =
      sustained !== undefined && sustained.since > 0 && sustained.uses.some((it) => it.war === when.war);
    return {
      isStart: !isRenewed && !usesInCycle(sustained, when.war, when.cycle).length,
      targets: missedAmong(use, heard),
      setup: { ending: endingOfSong(world, singer, song, run, war) },
      action: { kind: "song", name: song.name, tier: song.tier, item: song.id },
      using: { id: song.id, facts: factsOf(song, song.id), investment: isChanged ? investment : undefined },
      notices: heard.length ? [{ of: "heardAlready", song: song.name }] : [],
    };
  },

  /**
   * Only a repeated Song is warned of here. The other budgets show on the sheet, and warn when the Songs take effect.
   */
  breaches(singer, { effect: song }, { war, cycle }) {
    const wasSung = usesInCycle(findSustained(singer, song.id), war, cycle - 1).length > 0;
    return wasSung && !isOngoing(song) ? [{ kind: "repeated", name: song.name }] : [];
  },
};

/** Sets a Song's SPP, and 0 stops the Song. In War, what it imposed stays until its singer would next sing. */
export function investInSong(game: Game, id: string, songId: string, spp: number): Plan {
  const singer = characterIn(game, id);
  const song = singer.effects.find((effect) => effect.id === songId);
  if (!song) throw new RuleRefusal("gone");
  const stopsLater = spp === 0 && sppIn(singer, songId) > 0 && isOngoing(song) && latestWarOf(game, id) !== undefined;
  const { writes } = changeOnly(id, { type: "invest", id: songId, investment: spp, newRun: game.newId() });
  return { writes: [...writes, ...telling(stopsLater ? [{ of: "stopsLater", song: song.name }] : [])] };
}
