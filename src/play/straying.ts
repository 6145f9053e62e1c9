/** An Ongoing Boosting Spiritual Effect drops a target when either of the two starts and ends a Turn out of range. */
import type { Character } from "../character/character.ts";
import { holdsOf, targetsOf, type Sustained } from "../character/sustained.ts";
import type { Piece } from "../map/board.ts";
import { inchesBetween } from "../map/geometry.ts";
import { isSameList } from "../values.ts";
import type { Turn, War } from "../war/war.ts";
import type { Game } from "./game.ts";
import { changeOnly, telling, type Write } from "./plan.ts";
import { reachOfEffect } from "./reach.ts";

interface Stray {
  key: string;
  holder: string;
  hold: Sustained;
  target: string;
}

function straysOf(game: Game, war: War, holder: Character, acting: string[]): Stray[] {
  const pieceOf = (id: string): Piece | undefined => game.pieceOf(game.partyIn(war.id, id)?.token ?? "");
  return holdsOf(holder).flatMap((hold) => {
    const effect = holder.effects.find(({ id }) => id === hold.item);
    const from = effect?.classes.includes("boosting") ? pieceOf(holder.id) : undefined;
    if (!effect || !from) return [];
    const isOutOfRange = (to?: Piece): boolean =>
      to?.board === from.board && inchesBetween(from.at, to.at) > reachOfEffect(holder, effect).inches;
    return targetsOf(hold)
      .filter((target) => (acting.includes(holder.id) || acting.includes(target)) && isOutOfRange(pieceOf(target)))
      .map((target) => ({ key: `${holder.id} ${hold.id} ${target}`, holder: holder.id, hold, target }));
  });
}

function straysIn(game: Game, war: War, turns: Turn[]): Stray[] {
  const strays: Stray[] = [];
  for (const id of war.combatants.keys()) {
    const holder = game.character(id);
    if (!holder?.sustained.some(({ kind }) => kind === "spiritualEffect")) continue;
    const acting = turns.filter(({ skipped }) => !skipped).map((turn) => turn.id);
    strays.push(...straysOf(game, war, holder, acting));
  }
  return strays;
}

/** The War with a note of who is out of range as some Turns start. */
export function withStraysNoted(game: Game, war: War, starting: Turn[]): War {
  const apart = straysIn(game, war, starting).map(({ key }) => key);
  return isSameList(apart, war.apart) ? war : { ...war, apart };
}

export function dropStrays(game: Game, war: War, ending: Turn[]): Write[] {
  if (!war.apart.length) return [];
  const strays = straysIn(game, war, ending).filter(({ key }) => war.apart.includes(key));
  return strays.flatMap(({ holder, hold: { id, name }, target }) => [
    ...changeOnly(holder, { type: "dropTarget", id, target }).writes,
    ...telling([{ of: "strayed", character: target, ability: name }]),
  ]);
}
