/** Whom a Song reaches when its singer's moment comes. */
import { cardsIn, combatantsFor, isCharacter } from "../world.ts";

export const isCardOf = ({ origin }, singer, songId) => origin.source === singer && origin.effect === songId;

export const rollersOn = ({ rows }) => Object.values(rows).map(({ roller }) => roller.actor);

function listenersOf(witness, { actor: singer, system }, token) {
  const { tokens, grid } = token.parent;
  return tokens.filter(({ actor, x, y }) => {
    if (!isCharacter(actor) || Math.hypot(x - token.x, y - token.y) > system.range * grid.size) return false;
    const isAlly = actor.system.side === singer.system.side;
    return system.affects === "allies" ? isAlly : !isAlly && !witness.countsAsDefeated(actor);
  });
}

/** The cards that a Song has in a Cycle of a War. */
export const cardsOfCycle = (game, { singer, songId, war, cycle }) =>
  cardsIn(game, "check").filter(({ system: card }) => {
    const sung = card.ending.on === "song" ? { war: card.ending.war, cycle: card.ending.until?.cycle } : card;
    return isCardOf(card, singer, songId) && sung.war === war.id && sung.cycle === cycle;
  });

/** A singer with two tokens may sing from either, so each must reach someone. */
export const reachesSomeone = (witness, song, war, sungTo = []) =>
  combatantsFor(war, song.actor.uuid).every(({ token }) =>
    listenersOf(witness, song, token).some(({ actor }) => !sungTo.includes(actor.uuid)),
  );
