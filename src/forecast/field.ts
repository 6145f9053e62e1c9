/** Who is still fighting in a forecast's one War, and where. There a character's token has the id of the character. */
import { otherAllegiance, type Allegiance } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { isDefeated } from "../character/current.ts";
import { inchesBetween } from "../map/geometry.ts";
import type { World } from "../war/world.ts";

/** A combatant, if it is still in the fight. */
export function standingCombatant(world: World, id: string): Character | undefined {
  const character = world.wars[0]?.combatants.get(id)?.hasSkull === false ? world.character(id) : undefined;
  return character && !isDefeated(character) ? character : undefined;
}

/** The combatants of a side who are still in the fight. */
export function standingOn(world: World, side: Allegiance): Character[] {
  const standing: Character[] = [];
  world.wars[0]?.combatants.forEach(({ hasSkull }, id) => {
    const character = world.character(id);
    if (character?.side === side && !hasSkull && !isDefeated(character)) standing.push(character);
  });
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
  for (const other of standingOn(world, otherAllegiance(character.side))) {
    const inches = inchesApart(world, character, other);
    if (inches >= least) continue;
    nearest = other;
    least = inches;
  }
  return nearest;
}
