/** Who has come into the range of an Ongoing Song since it was sung. */
import { isOngoing, type Effect } from "../character/abilities/effect.ts";
import { isReplacedBy, ownOrigin } from "../character/lasting.ts";
import type { Party } from "../character/party.ts";
import { hearersOf, songsSungBy } from "../character/sustained.ts";
import { isOutOfTheFight, latestWarOf } from "../war/world.ts";
import type { Game } from "./game.ts";
import { listenersOf } from "./singing.ts";

export interface Newcomers {
  song: Effect;
  /** The SPP that it was last sung with, and the key of that card. */
  amount: number;
  card: string;
  parties: Party[];
}

export function newcomersTo(game: Game, party: Party): Newcomers[] {
  const singer = game.pieceOf(party.token) && game.character(party.actor);
  const sung = singer ? songsSungBy(singer).filter(({ since }) => since > 0) : [];
  const war = sung.length ? latestWarOf(game, party.actor) : undefined;
  if (!singer || !sung.length || war?.owed.length || isOutOfTheFight(game, singer)) return [];
  return sung.flatMap(({ item, uses }): Newcomers[] => {
    const song = singer.effects.find(({ id }) => id === item);
    const last = uses.at(-1);
    if (!song || !last || !isOngoing(song) || last.war !== (war?.id ?? "")) return [];
    const origin = { ...ownOrigin(item), source: singer.id };
    const heard = new Set([...last.targets, ...hearersOf(singer, item, last)]);
    // Outside War a singer keeps only its latest use, so earlier hearers are known by what they are under.
    const isUnderIt = (id: string): boolean =>
      game.character(id)?.lasting.some((it) => isReplacedBy(it, origin)) ?? false;
    const parties = listenersOf(game, song, party, (id) => !heard.has(id) && !isUnderIt(id));
    return parties.length ? [{ song, amount: last.amount, card: last.card, parties }] : [];
  });
}
