/** The writes by which clauses act as a Turn ends, and by which what has acted is shown. */
import { changeInPlay } from "../changes/play.ts";
import { hasUnknownAmount } from "../character/abilities/terms.ts";
import type { Character } from "../character/character.ts";
import { borneAt } from "../effects/acting.ts";
import { actedBetween } from "../effects/each-turn.ts";
import { settledIn } from "../effects/settling.ts";
import { digestOf } from "../storage/digest.ts";
import { mapSome } from "../values.ts";
import { isPaused, isSteppedBack, latestStep, turnsOfStep, type War } from "../war/war.ts";
import { isWarOver } from "../war/world.ts";
import type { Game } from "./game.ts";
import { changing, type CharacterChange, type Notice, type Write } from "./plan.ts";

/** A character before and after its clauses have acted. */
export interface Acted {
  before: Character;
  after: Character;
}

/** The write of a Turn's changes, with a card for whatever has acted by itself. */
export function changingWithNews(game: Game, war: string, changes: CharacterChange[], acted: Acted[]): Write[] {
  if (game.isUnwatched) return changing(changes);
  const told = acted.flatMap(({ before, after }) =>
    actedBetween(before, after).flatMap(({ key, posted, action, knownTo }) => {
      const party = game.partyIn(war, after.id);
      return party ? { row: { party, key, name: action?.name ?? "", knownTo }, posted } : [];
    }),
  );
  // What was undone acts again if its Turn had not been saved. Its new serial then gives it a new card.
  const key = digestOf(told.map(({ row, posted }) => `${row.party.actor} ${row.key} ${posted}`).join());
  const lines = { war, rows: told.map(({ row }) => row) };
  return told.length ? [{ type: "change", changes, news: { lines, key } }] : changing(changes);
}

/** A clause that acts by itself has no row that could wait, so the Host is told as the Turn starts that it lacks a figure. */
export function figuresLacking(bearer: Character): Notice[] {
  const lacking = [...borneAt(bearer, "turnStart"), ...borneAt(bearer, "turnEnd")].filter(({ clauses }) =>
    clauses.some(hasUnknownAmount),
  );
  const names = new Set(lacking.map(({ origin }) => origin.name));
  return [...names].map((ability) => ({ of: "lacksFigure", character: bearer.id, ability }));
}

/** The writes of the clauses that act as the Turn in play ends. There are none once those have been made. */
export function actAtTurnEnd(game: Game, war: War): Write[] {
  const ending = isPaused(war) || isSteppedBack(war) ? [] : turnsOfStep(war, latestStep(war));
  const acted = mapSome(ending, ({ id, cycle, segment, points, carried, skipped }) => {
    const before = skipped || !war.combatants.has(id) || isWarOver(game, war.id, id) ? undefined : settledIn(game, id);
    if (!before || !borneAt(before, "turnEnd").length) return undefined;
    const moment = { war: war.id, turn: { cycle, segment }, points: points + carried, posted: game.nextSerial() };
    const change = { type: "actAtTurn", moment: "turnEnd", ...moment } as const;
    const after = changeInPlay(before, change);
    return after === before ? undefined : { before, after, character: id, change };
  });
  const changes = acted.map(({ character, change }) => ({ character, change }));
  return changingWithNews(game, war.id, changes, acted);
}
