/** All the characters and Wars that there are, as the rules read them. */
import type { Character } from "../character/character.ts";
import { isDefeated } from "../character/current.ts";
import type { Party } from "../character/party.ts";
import type { Piece } from "../map/board.ts";
import { hasBegun, type War } from "./war.ts";

export interface World {
  /** Gives nothing for a character that has gone, or cannot be read. */
  character(id: string): Character | undefined;
  /** A world that keeps track of which characters are settled gives those here, and so saves `settledIn` the work. */
  knownSettled?(id: string): Character | undefined;
  /**
   * Whether a character or a War is damaged, or was stored by a newer version. Whatever depends on it is left as it is.
   */
  isUnreadable(id: string): boolean;
  /** Every War, including those that have yet to begin. */
  readonly wars: readonly War[];
  /** False where the world plays without Melee Influence and Area Influence. */
  readonly countsInfluence: boolean;
  /** False where the world plays without the Inspiration Pool. */
  readonly fillsPool: boolean;
  /** A character as its token in a War shows it. */
  partyIn(war: string, id: string): Party | undefined;
  /** A token as it stands on its scene, by its UUID. Gives nothing if it is on none. */
  pieceOf(token: string): Piece | undefined;
  /** Whether a party has another name or picture than its own. */
  isDisguised(party: Party): boolean;
}

/** Another world's characters and map, with other Wars. */
class WorldWithWars implements World {
  readonly wars: readonly War[];
  readonly #world: World;

  constructor(world: World, wars: readonly War[]) {
    this.#world = world;
    this.wars = wars;
  }

  get countsInfluence(): boolean {
    return this.#world.countsInfluence;
  }

  get fillsPool(): boolean {
    return this.#world.fillsPool;
  }

  character(id: string): Character | undefined {
    return this.#world.character(id);
  }

  isUnreadable(id: string): boolean {
    return this.#world.isUnreadable(id);
  }

  partyIn(war: string, id: string): Party | undefined {
    return this.#world.partyIn(war, id);
  }

  pieceOf(token: string): Piece | undefined {
    return this.#world.pieceOf(token);
  }

  isDisguised(party: Party): boolean {
    return this.#world.isDisguised(party);
  }
}

export const withWars = (world: World, wars: readonly War[]): World => new WorldWithWars(world, wars);

/** The world as it will be once a War has been saved like this. */
export function withWar(world: World, war: War): World {
  const wars = world.wars.filter(({ id }) => id !== war.id);
  wars.push(war);
  return withWars(world, wars);
}

/** The world as it will be once a War has been ended. */
export const withoutWar = (world: World, ended: string): World =>
  withWars(
    world,
    world.wars.filter(({ id }) => id !== ended),
  );

export const findWar = ({ wars }: World, id: string): War | undefined => wars.find((war) => war.id === id);

/** Two Wars that began at the same instant are put in an order that every client agrees on. */
export const inOrderOfBeginning = (a: War, b: War): number =>
  a.began - b.began || Number(a.id > b.id) - Number(a.id < b.id);

/** An old War may never have been ended, so of those under way that hold any of these characters, the latest counts. */
export function latestWarOf({ wars }: World, ...characters: string[]): War | undefined {
  let latest: War | undefined;
  for (const war of wars) {
    const isLater = hasBegun(war) && (!latest || inOrderOfBeginning(war, latest) > 0);
    if (isLater && characters.some((id) => war.combatants.has(id))) latest = war;
  }
  return latest;
}

/** A War is over for everyone once it is ended, and for one character once a later War has begun with it. */
export function isWarOver(world: World, id: string, character: string): boolean {
  if (!id) return false;
  const war = findWar(world, id);
  if (!war) return !world.isUnreadable(id);
  if (world.wars.length === 1 || !hasBegun(war)) return false;
  return inOrderOfBeginning(latestWarOf(world, character) ?? war, war) > 0;
}

/** Whether a character has the tracker's skull in the War that it is in, or else in one that is yet to begin. */
function hasSkull(world: World, id: string): boolean {
  return world.wars.some((war) => war.combatants.get(id)?.hasSkull && war === (latestWarOf(world, id) ?? war));
}

/** Defeated by its values, or marked so by the Host. */
export const isOutOfTheFight = (world: World, character: Character): boolean =>
  isDefeated(character) || hasSkull(world, character.id);
