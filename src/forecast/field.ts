/** Who is still fighting in a forecast's one War, and where. There a character's token has the id of the character. */
import type { Character } from "../character/character.ts";
import { isDefeated } from "../character/current.ts";
import { inchesBetween } from "../map/geometry.ts";
import type { World } from "../war/world.ts";

export function standingIn(world: World): Character[] {
  const standing: Character[] = [];
  for (const [id, { hasSkull }] of world.wars[0]?.combatants ?? []) {
    const character = world.character(id);
    if (character && !hasSkull && !isDefeated(character)) standing.push(character);
  }
  return standing;
}

export function inchesApart(world: World, one: Character, other: Character): number {
  const from = world.pieceOf(one.id);
  const to = world.pieceOf(other.id);
  return from && to ? inchesBetween(from.at, to.at) : 0;
}

/** Of two who are equally near, it is the one who is listed first. */
export function nearestEnemyOf(world: World, character: Character): Character | undefined {
  let nearest: Character | undefined;
  let least = Infinity;
  for (const other of standingIn(world)) {
    const inches = other.side === character.side ? Infinity : inchesApart(world, character, other);
    if (inches >= least) continue;
    nearest = other;
    least = inches;
  }
  return nearest;
}
