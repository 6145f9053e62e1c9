/**
 * Songs take effect as their singer's first Turn ends. That is one write to the War, which lists the Songs that it owes a
 * card. The cards follow from that list, so a failure between the two loses nothing.
 */
import { isResisted, needsTiming } from "../character/abilities/effect.ts";
import type { Character } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import { findSustained, songsSungBy, type Sustained } from "../character/sustained.ts";
import { rowsOf } from "../checks/check.ts";
import { MOST_TARGETS } from "../checks/targets.ts";
import { budgetsOfSinger } from "../effects/budgets.ts";
import { settledIn } from "../effects/settling.ts";
import { asIfHeard, sungFirstBy } from "../effects/singing-first.ts";
import { digestOf } from "../storage/digest.ts";
import { flatMapped, inOrder } from "../values.ts";
import { turnKey } from "../war/actions.ts";
import { lastSungIn, type OwedSong, type Turn, type War } from "../war/war.ts";
import { isOutOfTheFight, latestWarOf, type World } from "../war/world.ts";
import { refusalOfUse } from "./acting.ts";
import { rollersAmong, type Aim } from "./aim.ts";
import { withCharacters, type Game } from "./game.ts";
import { changing, telling, type Notice, type Write } from "./plan.ts";
import { RuleRefusal } from "./refusal.ts";
import { listenersOf, SINGING } from "./singing.ts";
import { postingOf } from "./using.ts";

/** The Songs that take effect as a Turn ends. Those of the Defeated are silent. */
export function songsOwedAfter(
  game: Game,
  war: War,
  { id, cycle, segment, first }: Turn,
): { owed: OwedSong[]; notices: Notice[] } {
  const singer = first && war.combatants.has(id) ? settledIn(game, id) : undefined;
  const sung = singer ? songsSungBy(singer) : [];
  if (!singer || !sung.length || isOutOfTheFight(game, singer)) return { owed: [], notices: [] };
  if (latestWarOf(game, id)?.id !== war.id) return { owed: [], notices: [{ of: "inLaterWar", character: id }] };
  const when = { war: war.id, cycle, turn: turnKey(war.id, { cycle, segment }) };
  const breaches = game.isUnwatched ? [] : budgetsOfSinger(singer, when).breaches;
  const sungFirst = sungFirstBy(singer);
  const actsFirst = ({ item }: Sustained): boolean => sungFirst.some(({ song }) => song.id === item);
  return {
    owed: inOrder(sung, (a, b) => Number(actsFirst(b)) - Number(actsFirst(a))).map(({ item, run, investment }) => ({
      singer: id,
      song: item,
      run,
      spp: investment,
      cycle,
    })),
    notices: breaches.length ? [{ of: "breaches", character: id, breaches }] : [],
  };
}

/** A Song needs no card if it has been stopped since, or if its singer has left the War or sung it again. */
function isStillOwed(world: World, war: War, singer: Character, { song, run, cycle }: OwedSong): boolean {
  const isSung = findSustained(singer, song)?.run === run;
  return isSung && latestWarOf(world, singer.id)?.id === war.id && lastSungIn(war, singer.id) === cycle;
}

/** The reason why a Song's card cannot be posted, if there is one. */
function reasonNotToPost(world: World, aim: Aim): RuleRefusal | undefined {
  const { effect, targets } = aim;
  if (!effect.resistWith && rollersAmong(world, aim).length) return new RuleRefusal("unknownAttribute");
  if (targets.length > MOST_TARGETS) return new RuleRefusal("tooMany", { count: targets.length, most: MOST_TARGETS });
  return targets.length ? undefined : new RuleRefusal("nobodyInRange", { range: effect.range });
}

/** The game as a singer's other Songs find it: its allies in range have heard the Songs that act first. */
function afterSongsSungFirst(game: Game, singer: Character, source: Party): Game {
  const first = sungFirstBy(singer).map((sung) => ({ ...sung, hearers: listenersOf(game, sung.song, source) }));
  if (!first.length) return game;
  return withCharacters(game, (id) => {
    const hearer = settledIn(game, id);
    const heard = first.filter(({ hearers }) => hearers.some(({ actor }) => actor === id));
    return hearer?.side === singer.side ? asIfHeard(hearer, singer.id, heard) : hearer;
  });
}

function sing(game: Game, war: War, owed: OwedSong): Write[] {
  const singer = settledIn(game, owed.singer);
  const source = game.partyIn(war.id, owed.singer);
  const song = singer?.effects.find(({ id }) => id === owed.song);
  if (!singer || !source || !song || !isStillOwed(game, war, singer, owed)) return [];

  const aim = { effect: song, source, targets: listenersOf(game, song, source) };
  const why = reasonNotToPost(game, aim);
  const told: Notice[] = why ? [{ of: "notPosted", character: singer.id, song: song.name, why }] : [];
  // A Song whose Resisting Attribute is unknown does not count as sung. Any other does, even with no listeners.
  if (why && !song.resistWith && isResisted(song.classes)) return telling(told);
  if (needsTiming(song)) told.push({ of: "sungOnce", song: song.name });

  // The Host's client posts a player's Song, but the Host's roll mode must not hide that player's dice.
  const mode = game.isPlayers(singer.id) ? "public" : undefined;
  const use = {
    ...aim,
    targets: why ? [] : aim.targets,
    choices: { amount: owed.spp, attribute: song.resistWith, mode },
  } as const;
  const key = digestOf([war.id, owed.cycle, owed.singer, owed.song].join(" "));
  const part = SINGING.partOf(game, singer, use, key);
  const usedUp = part.isStart ? refusalOfUse(game, singer, song) : undefined;
  if (usedUp) return telling([{ of: "notPosted", character: singer.id, song: song.name, why: usedUp }]);
  const { posting } = postingOf(
    song.actsFirst ? game : afterSongsSungFirst(game, singer, source),
    singer,
    use,
    part,
    key,
  );
  const hasRows = rowsOf(posting.check).length > 0;
  return [...(hasRows ? [{ type: "post", ...posting, key } as const] : changing(posting.payments)), ...telling(told)];
}

/** Posts the cards that a War owes, and removes them from its list. */
export const singOwed = (game: Game, war: War): Write[] =>
  war.owed.length
    ? [...flatMapped(war.owed, (owed) => sing(game, war, owed)), { type: "saveWar", war: { ...war, owed: [] } }]
    : [];
