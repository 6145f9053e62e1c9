import { currentValue, isDefeated } from "../../src/character/current.ts";
import type { Fighter } from "../../src/war/war.ts";
import { characterOf } from "../world/characters.ts";
import { warOf } from "../world/wars.ts";

/** The combatants as the rules see them: each character once, in an order that every client agrees on. */
export function fightersOf(combat: Combat.Implementation): Fighter[] {
  const isApart = warOf(combat)?.minionsApart;
  const marked = new Set(combat.combatants.filter(({ defeated }) => defeated).map(({ actor }) => actor?.uuid));
  const seen = new Set<string>();
  const listed = combat.combatants.contents.toSorted((a, b) => ((a.id ?? "") < (b.id ?? "") ? -1 : 1));
  return listed.flatMap(({ actor, token }) => {
    const character = characterOf(actor);
    const id = actor?.uuid;
    if (!id || !character || seen.has(id)) return [];
    seen.add(id);
    return {
      id,
      swiftness: currentValue(character, "swiftness"),
      speed: currentValue(character, "speed"),
      holy: character.side === "holy",
      group: character.isRankAndFile && !isApart ? (token?.actorId ?? "") : "",
      defeated: marked.has(id) || isDefeated(character),
    };
  });
}

export const hasFighters = (combat: Combat.Implementation): boolean =>
  combat.combatants.some(({ actor }) => characterOf(actor) !== undefined);
