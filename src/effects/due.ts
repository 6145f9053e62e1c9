/** What is due, worked out from the world as it stands. Nothing here depends on having seen it happen. */
import type { Character, Ending, Lasting } from "../character/character.ts";
import { endLasting } from "../character/lasting.ts";
import { isChosenStance } from "../character/stance.ts";
import {
  hasSung,
  inOrderOfBeginning,
  isAfter,
  lastSungIn,
  latestWarOf,
  momentOf,
  type OwedSong,
  type WarInPlay,
} from "../war/war.ts";
import { nextTurnEnding } from "./endings.ts";
import { withFalterInWar } from "./falter.ts";

/** What a character keeps up. */
export interface Source {
  holds: string[];
  /** The run in which each Song on its sheet is being sung, by the Item's id; empty for a silent one. */
  runs: Record<string, string>;
}

/** A damaged or a newer document says nothing either way, so what depends on it stays. */
export interface WorldState {
  source(uuid: string): Source | "gone" | "unreadable";
  wars: readonly WarInPlay[];
  unreadableWars: readonly string[];
}

type Imposed = Pick<Lasting, "origin" | "ending">;

/** A War is over for everyone once it is ended, and for one character once a later War has begun with it. */
export function isWarOver(id: string, character: string, { wars, unreadableWars }: WorldState): boolean {
  if (!id || unreadableWars.includes(id)) return false;
  const inPlay = wars.find((it) => it.id === id);
  if (!inPlay) return true;
  return inOrderOfBeginning(latestWarOf(wars, [character]) ?? inPlay, inPlay) > 0;
}

function haveCyclesRunOut({ ending }: Imposed, world: WorldState, bearer: string): boolean {
  const inPlay = world.wars.find(({ id }) => id === ending.war);
  const now = inPlay && momentOf(inPlay.war);
  return isWarOver(ending.war, bearer, world) || Boolean(now && ending.until && isAfter(now, ending.until));
}

function isSongOver({ origin, ending }: Imposed, world: WorldState, bearer: string): boolean {
  const singer = world.source(origin.source);
  if (singer === "unreadable" || world.unreadableWars.includes(ending.war)) return false;
  if (singer === "gone") return true;
  const run = singer.runs[origin.effect];
  const isDeleted = ending.run !== "" && run === undefined;
  if (isDeleted || isWarOver(ending.war, bearer, world)) return true;

  const inPlay = latestWarOf(world.wars, [origin.source]);
  if (ending.war)
    return inPlay?.id !== ending.war || lastSungIn(inPlay.war, origin.source) > (ending.until?.cycle ?? 0);
  const isStopped = ending.run !== "" && run !== ending.run;
  return isStopped || (inPlay !== undefined && hasSung(inPlay.war, origin.source));
}

function isReleased({ origin }: Imposed, world: WorldState): boolean {
  const holder = world.source(origin.source);
  return holder !== "unreadable" && (holder === "gone" || !holder.holds.includes(origin.effect));
}

function hasNextTurnBegun({ ending }: Imposed, world: WorldState, bearer: string): boolean {
  if (world.unreadableWars.includes(ending.war)) return false;
  const inPlay = latestWarOf(world.wars, [bearer]);
  if (inPlay?.id !== ending.war) return true;
  const latest = nextTurnEnding(inPlay, bearer).until;
  return Boolean(latest && ending.until && isAfter(latest, ending.until));
}

const IS_OVER: Record<Ending["on"], (imposed: Imposed, world: WorldState, bearer: string) => boolean> = {
  hand: () => false,
  cycles: haveCyclesRunOut,
  song: isSongOver,
  release: isReleased,
  turn: hasNextTurnBegun,
};

export const isOver = (imposed: Imposed, bearer: string, world: WorldState): boolean =>
  IS_OVER[imposed.ending.on](imposed, world, bearer);

/** The character without all that is over; the very same one if nothing is. */
export function withoutEnded(character: Character, uuid: string, world: WorldState): Character {
  const lifted = endLasting(character, (lasting) => isOver(lasting, uuid, world));
  return isWarOver(character.falterIn, uuid, world) ? { ...lifted, falter: 0, falterIn: "" } : lifted;
}

/** In War, a Defensive Stance that was chosen lasts until the next Turn, however it was set. */
function withStanceInWar(character: Character, bearer: string, inPlay?: WarInPlay): Character {
  const stance = character.lasting.find((it) => isChosenStance(it) && it.ending.on === "hand");
  if (!inPlay || !stance) return character;
  const counted = { ...stance, ending: nextTurnEnding(inPlay, bearer) };
  return { ...character, lasting: character.lasting.map((it) => (it === stance ? counted : it)) };
}

/** The character as it should be by now; the very same one if it is so already. */
export function asItShouldBe(character: Character, uuid: string, world: WorldState): Character {
  const inPlay = latestWarOf(world.wars, [uuid]);
  return withStanceInWar(withFalterInWar(withoutEnded(character, uuid, world), uuid, inPlay), uuid, inPlay);
}

/** The Songs whose cards are due. One that has been stopped, or whose singer has left or sung again, is not. */
export function songsDue({ id, war }: WarInPlay, world: WorldState): OwedSong[] {
  return war.owed.filter(({ singer, song, run, cycle }) => {
    const source = world.source(singer);
    const isSung = typeof source === "object" && source.runs[song] === run;
    return isSung && latestWarOf(world.wars, [singer])?.id === id && lastSungIn(war, singer) === cycle;
  });
}
