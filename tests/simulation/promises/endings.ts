import { DOUBT } from "../occasions.ts";
import { actorAt, charactersIn, combatantsFor, holdsOf, isOngoing, songsOf, sppIn } from "../world.ts";

const isPast = (now, until) =>
  (now.cycle - until.cycle || now.segment - until.segment || until.precedence - now.precedence) > 0;

function whyWarEndsIt(witness, bearer, { ending }) {
  if (!ending.war) return undefined;
  const war = witness.game.combats.get(ending.war);
  if (!war) return "its War has ended";
  const reached = war.system.log.at(-1);
  // The unaware are Surprised just before their War is saved as begun, and that write can fail.
  if (!reached) return undefined;
  if (witness.isInLaterWar(bearer.uuid, war.id)) return "its bearer is in a later War";
  return ending.on === "cycles" && isPast(reached, ending.until) && "its Cycles have run out";
}

function whySingerEndsIt(witness, { origin, ending }, hasBeenSung) {
  const singer = actorAt(witness.game, origin.source);
  if (!singer) return "its singer has gone";
  // A Song from the sidebar begins no singing on the sheet, so there is none to stop or delete.
  const isOwn = ending.run !== "";
  const song = singer.items.get(origin.effect);
  if (isOwn && !song) return "its Song was deleted";
  if (!ending.war && witness.countsAsDefeated(singer)) return "its singer is Defeated";
  if (!ending.war) return isOwn && hasBeenSung && !sppIn(song) && "its Song was stopped";

  const war = witness.game.combats.get(ending.war);
  if (!combatantsFor(war, singer.uuid).length) return "its singer has left the War";
  if (witness.isInLaterWar(singer.uuid, war.id)) return "its singer is in a later War";
  const sungIn = ending.until.cycle;
  const hasSungAgain = witness.momentsIn(war).some(({ id, cycle }) => id === singer.uuid && cycle > sungIn);
  return hasSungAgain && "its singer's next moment has passed";
}

/** Whether what a Song imposed is over, though the write that takes it off may be still to come. */
export function isSongOver(witness, bearer, effect) {
  const isKeptUp = effect.ending.run !== "" && effect.ending.on !== "cycles";
  return Boolean(whyWarEndsIt(witness, bearer, effect) || (isKeptUp && whySingerEndsIt(witness, effect, true)));
}

/** A Song from someone who is not in its hearers' War lasts one Cycle there. */
function whyOneCycleEndsIt({ game }, { war, cycle }) {
  const now = game.combats.get(war)?.system.log.at(-1).cycle ?? Infinity;
  return now > cycle + 1 && "its singer was not in the War, and its Cycle has passed";
}

function whyHolderEndsIt({ game }, { origin }) {
  const holder = actorAt(game, origin.source);
  return !(holder && holdsOf(holder).some(({ id }) => id === origin.effect)) && "its hold has gone";
}

export function nothingOutlasts(witness, judge) {
  const { game, clock, checks, occasions } = witness;
  const cardOf = ({ id }) => checks.get(id.split("-")[0]);
  /** What keeps an effect up is told from its Item, and not from the ending that the system gave it. */
  const ongoingSongs = new Set();
  const holds = new Set();
  /** What was sung outside War, and has since seen its singer's moment in one. An Actor that is imported later did not see it. */
  const overtaken = new Map();

  /** A Song dropped from the sidebar leaves the singer's own copy silent, and silence alone is then no Stop. */
  const lastHadSpp = new Map();
  const hasBeenSung = ({ id, origin }) =>
    lastHadSpp.get(`${origin.source}.Item.${origin.effect}`) >= cardOf({ id })?.postedAt;

  /** The cards whose source was not in their War. One that joined or left it just then may count either way. */
  const fromOutside = new Set();

  const isSung = ({ origin }) => origin.source && ongoingSongs.has(origin.effect);
  const whyOver = (bearer, lasting) => {
    const byWar = whyWarEndsIt(witness, bearer, lasting);
    // In War, Falter:1 Cycle runs its one Cycle whatever sustains it.
    if (byWar || (lasting.status === "falterCycle" && lasting.ending.on === "cycles")) return byWar;
    if (holds.has(lasting.origin.effect)) return whyHolderEndsIt(witness, lasting);
    // A Song from before its bearer's War runs one Cycle there, if its singer is not in it.
    if (cardOf(lasting)?.check.war === "" && lasting.ending.on === "cycles") return false;
    if (overtaken.has(`${bearer.uuid} ${lasting.id}`)) return "its singer has had a moment in War since";
    if (!isSung(lasting)) return false;
    const card = cardOf(lasting);
    if (card?.check.war && !game.combats.has(card.check.war)) return "the War that it was sung in has ended";
    if (fromOutside.has(card)) return whyOneCycleEndsIt(witness, card.check);
    return whySingerEndsIt(witness, lasting, hasBeenSung(lasting));
  };

  function overtake(singer, war) {
    for (const { uuid, system } of charactersIn(game))
      for (const lasting of system.lasting)
        if (isSung(lasting) && lasting.origin.source === singer && !lasting.ending.war)
          overtaken.set(`${uuid} ${lasting.id}`, { war, at: clock.now });
  }

  /** An ended War leaves no record, so a moment that its end follows at once may never have been acted on. */
  function forgetMomentsCutShort() {
    for (const [key, { war, at }] of overtaken)
      if (!game.combats.has(war.id) && at > clock.now - DOUBT) overtaken.delete(key);
  }

  return {
    saved() {
      for (const { card } of checks.newRows.filter((row) => row.card.postedAt === clock.now)) {
        const { war, origin, ending } = card.check;
        const wasIn = occasions.of(origin.source).map((occasion) => occasion.war === war);
        if (war && wasIn.includes(false) && (!wasIn.includes(true) || ending.on === "cycles")) fromOutside.add(card);
      }
      for (const actor of charactersIn(game)) {
        for (const song of songsOf(actor).filter(isOngoing)) {
          ongoingSongs.add(song.id);
          if (sppIn(song)) lastHadSpp.set(song.uuid, clock.now);
        }
        for (const { id } of holdsOf(actor)) holds.add(id);
      }
      for (const { war, id } of witness.newMoments) if (witness.warOf(id) === war) overtake(id, war);
      forgetMomentsCutShort();
    },
    quiet() {
      for (const { uuid } of game.items.filter((item) => item.type === "song" && isOngoing(item)))
        ongoingSongs.add(uuid);
      for (const bearer of charactersIn(game)) {
        for (const lasting of bearer.system.lasting) {
          const why = whyOver(bearer, lasting);
          judge(!why, `${lasting.id} lasts on ${bearer.uuid}, though ${why}: ${JSON.stringify(lasting)}`);
        }
      }
    },
  };
}
