import assert from "node:assert/strict";
import {
  actorAt,
  cardsIn,
  charactersIn,
  combatantsFor,
  hasSkull,
  isCharacter,
  isDefeated,
  isOngoing,
  songsOf,
  sppIn,
} from "../world.ts";

/** The Host acts on what it saw a few writes ago, so a change this close to a singer's moment may count either way. */
const DOUBT = 3000;
/** A click on a Song may take this long to land. */
const CLICK_LANDS = 10_000;
const SQUARE = 100;

function listenersOf({ actor: singer, system }, token) {
  return token.parent.tokens.filter(({ actor, x, y }) => {
    if (!isCharacter(actor) || Math.hypot(x - token.x, y - token.y) > system.range * SQUARE) return false;
    const isAlly = actor.system.side === singer.system.side;
    return system.affects === "allies" ? isAlly : !isAlly && !isDefeated(actor);
  });
}

const isCardOf = ({ origin }, singer, songId) => origin.source === singer && origin.effect === songId;

/** Whether the tracker would have someone to post a Song to, in a Cycle of a War. */
function hasListeners(witness, song, war, cycle) {
  const { uuid } = song.actor;
  if (witness.warOf(uuid) !== war || hasSkull(war, uuid)) return false;
  const sungTo = cardsIn(witness.game, "check")
    .map(({ system }) => system)
    .filter((card) => isCardOf(card, uuid, song.id) && card.ending.on === "song")
    .filter(({ ending }) => ending.war === war.id && ending.until.cycle === cycle)
    .flatMap(({ rows }) => Object.values(rows).map(({ roller }) => roller.actor));
  // A singer with two tokens may sing from either.
  return combatantsFor(war, uuid).every(({ token }) =>
    listenersOf(song, token).some(({ actor }) => !sungTo.includes(actor.uuid)),
  );
}

/**
 * Each of a singer's moments gives each of its Songs a chance of one card. The card is owed if the Song had SPP and
 * listeners from just before that moment until now, and nobody has touched the Song since.
 */
export function songsHaveOneCard(witness) {
  const { game, clock } = witness;
  const moments = new Set();
  const chances = [];
  /** By the Song's UUID: when it was last clicked on, since when it has been fit to sing, and when it last had a voice. */
  const touched = new Map();
  const fitSince = new Map();
  const voiced = new Map();

  const songAt = ({ singer, songId }) => actorAt(game, singer)?.items.get(songId);

  function noteMoment(war, { id: singer, cycle }) {
    const actor = actorAt(game, singer);
    for (const { id: songId, uuid } of actor ? songsOf(actor) : []) {
      const isOwed = fitSince.get(uuid) <= clock.now - DOUBT && !(touched.get(uuid) > clock.now - CLICK_LANDS);
      chances.push({ war, cycle, singer, songId, uuid, at: clock.now, isOwed, hasCard: false });
    }
  }

  function noteCard({ _id, system: card }) {
    const isItsTime = ({ war, cycle }) =>
      card.ending.on !== "song" || (card.ending.war === war.id && card.ending.until.cycle === cycle);
    const open = chances.filter((it) => !it.hasCard && isCardOf(card, it.singer, it.songId) && isItsTime(it));
    const chance = open.find(({ isOwed }) => isOwed) ?? open.at(-1);
    assert(chance, `the card ${_id} is a second one, or for a Song whose moment has not come`);
    assert(
      voiced.get(chance.uuid) > chance.at - DOUBT,
      `the card ${_id} is for a Song with no SPP, or a singer with the skull`,
    );
    chance.hasCard = true;
  }

  let voices = [];
  function noteSongs() {
    for (const uuid of voices) voiced.set(uuid, clock.now);
    voices = [];
    const fit = new Set();
    for (const song of charactersIn(game).flatMap(songsOf).filter(sppIn)) {
      const war = witness.warOf(song.actor.uuid);
      if (!war || hasSkull(war, song.actor.uuid)) continue;
      voices.push(song.uuid);
      voiced.set(song.uuid, clock.now);
      if (hasListeners(witness, song, war)) fit.add(song.uuid);
    }
    for (const uuid of fitSince.keys()) if (!fit.has(uuid)) fitSince.delete(uuid);
    for (const uuid of fit) if (!fitSince.has(uuid)) fitSince.set(uuid, clock.now);
  }

  return {
    acted(_name, { uuid }) {
      touched.set(uuid, clock.now);
      for (const chance of chances) if (chance.uuid === uuid) chance.isOwed = false;
    },
    saved({ action, type, options, after }) {
      for (const war of witness.wars) {
        for (const turn of witness.momentsIn(war)) {
          const key = `${war.id} ${turn.cycle} ${turn.id}`;
          if (!moments.has(key)) noteMoment(war, turn);
          moments.add(key);
        }
      }
      noteSongs();
      // Only the tracker chooses a check's id.
      if (action === "create" && type === "ChatMessage" && options.keepId)
        after.filter((card) => card.type === "check").forEach(noteCard);
      for (const chance of chances.filter(({ isOwed, hasCard }) => isOwed && !hasCard)) {
        const song = songAt(chance);
        chance.isOwed = Boolean(song) && hasListeners(witness, song, chance.war, chance.cycle);
      }
    },
    quiet() {
      for (const chance of chances.filter(({ isOwed }) => isOwed)) {
        const { uuid, cycle, war, hasCard } = chance;
        assert(hasCard, `${uuid} has no card for Cycle ${cycle} of the War ${war.id}`);
        const song = songAt(chance);
        assert(!song || isOngoing(song) || !sppIn(song), `${uuid} was sung in Cycle ${cycle}, and was not spent`);
        chance.isOwed = false;
      }
    },
  };
}
