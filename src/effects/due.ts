/** What is over, worked out from the world as it stands. Nothing here depends on having seen it end. */
import type { Ending, Lasting } from "../character/character.ts";
import { findSustained } from "../character/sustained.ts";
import { hasSung, isAfter, lastSungIn } from "../war/war.ts";
import { findWar, isOutOfTheFight, isWarOver, latestWarOf, type World } from "../war/world.ts";
import { nextTurnEnding } from "./endings.ts";

export type Imposed = Pick<Lasting, "origin" | "ending">;

/** Any Turn that was begun counts, as one who regains Swiftness can then act at an earlier point than the Turn before. */
function haveCyclesRunOut(world: World, { ending: { war, until } }: Imposed, bearer: string): boolean {
  const log = findWar(world, war)?.log ?? [];
  return isWarOver(world, war, bearer) || log.some((turn) => until && isAfter(turn, until));
}

/** The one rule for the end of what a Song or a held Spiritual Effect has imposed. */
function isNoLongerSustained(world: World, { origin, ending }: Imposed, bearer: string): boolean {
  if (world.isUnreadable(origin.source) || world.isUnreadable(ending.war)) return false;
  const source = world.character(origin.source);
  if (!source) return true;
  const war = latestWarOf(world, source.id);

  // What is sung in War holds until its singer next sings there, even if the Song is stopped meanwhile.
  if (ending.war) {
    const isDeleted = ending.run !== "" && !source.itemIds.includes(origin.effect);
    if (isDeleted || war?.id !== ending.war || isWarOver(world, ending.war, bearer)) return true;
    return lastSungIn(war, source.id) > (ending.until?.cycle ?? 0);
  }

  const sustained = findSustained(source, origin.effect);
  const isStopped = ending.run !== "" && sustained?.run !== ending.run;
  if (isStopped || isOutOfTheFight(world, source) || sustained?.dropped.includes(bearer)) return true;
  // What was sung before a War gives way to the singer's first singing in it.
  return sustained?.kind !== "spiritualEffect" && war !== undefined && hasSung(war, source.id);
}

function hasNextTurnBegun(world: World, { ending }: Imposed, bearer: string): boolean {
  if (world.isUnreadable(ending.war)) return false;
  const war = latestWarOf(world, bearer);
  // A War's first Turn is started just before the War is saved as begun.
  if (war?.id !== ending.war) return findWar(world, ending.war)?.log.length !== 0;
  const latest = nextTurnEnding(war, bearer).until;
  return Boolean(latest && ending.until && isAfter(latest, ending.until));
}

const IS_OVER: Record<Ending["on"], (world: World, imposed: Imposed, bearer: string) => boolean> = {
  hand: () => false,
  cycles: haveCyclesRunOut,
  sustained: isNoLongerSustained,
  turn: hasNextTurnBegun,
};

export const isOver = (world: World, imposed: Imposed, bearer: string): boolean =>
  IS_OVER[imposed.ending.on](world, imposed, bearer);
