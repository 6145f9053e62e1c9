/** What acts each Turn, granted weapons, wards, limited uses, marks, and the figures that the Host settles. */
import { BASH, BLADE_SONG, CHARM, DREAD, GLOATING, LOOSE, RIDDLE, TRAINED_EYE } from "../abilities.ts";
import { DOUBT } from "../occasions.ts";
import { actorAt, cardsIn, combatantsFor, hasGrantedWeapon, hasTurnIn } from "../world.ts";
import { characterTokens, itsActor, ownCharacters, someTargets } from "./choosing.ts";

const LATEST_NEWS = 2;
const WATCHED = 3;

const havingThe = (at, { _id }) => ownCharacters(at).filter(({ items }) => items.has(_id));
const inSidebar = ({ game }, { _id }) => game.items.get(_id);
const ownTokens = (at) => characterTokens(at).filter(({ isOwner }) => isOwner);
const warOf = ({ uuid }, { game }) =>
  game.combats.filter((war) => war.started && combatantsFor(war, uuid).length).at(-1);
const atWar = (at, actors) => actors.filter((actor) => warOf(actor, at));

/** Uses an effect on one of those whom it is meant for, and applies it. Gives that token if there was a card. */
async function impose(item, source, at) {
  const { side } = source.system;
  const isMeant = ({ actor }) => (actor.system.side === side) === (item.system.affects === "allies");
  const near = characterTokens(at).filter(({ actor }) => warOf(actor, at) === warOf(source, at));
  const token = at.clock.pick(near.filter(isMeant));
  return token && imposeOn(token, item, source, at);
}

async function imposeOn(token, item, source, { game, tab }) {
  const card = await game.system.api.useEffect(item, { source, targets: [token] });
  if (card) await tab.click(card, "resolveForAll");
  return card && token;
}

function inPanel(action, actor, at, key) {
  at.tab.target(someTargets(at, actor, 1));
  return at.tab.system.TURN_ACTIONS[action](actor, { key });
}

async function strikeWithCharm(actor, at) {
  const { tab } = at;
  tab.target(someTargets(at, actor, 1));
  const card = await actor.rollCheck("strike");
  if (!card) return false;
  const { revision } = card.system.rows.r0;
  await tab.click(card, "switch", { row: "r0", revision, side: "roller", feature: CHARM._id });
  await tab.click(card, "rollAll");
  return true;
}

/** The second try comes once every tab has heard of the first, and is mostly refused. */
const twice = (act) => async (subject, at) => {
  const first = await act(subject, at);
  await at.tab.wait(DOUBT);
  try {
    if (first) await act(subject, at);
  } catch (error) {
    if (!(error instanceof at.tab.system.Refusal)) throw error;
  }
  return first;
};

export const ABILITY_ACTIONS = {
  singAndPlayOn: {
    weight: 6,
    hostOnly: true,
    serves: "undoNews",
    among: (at) => atWar(at, ownCharacters(at)),
    async act(singer, at) {
      const song = at.clock.pick([DREAD, GLOATING]);
      if (!(await impose(singer.items.get(song._id) ?? inSidebar(at, song), singer, at))) return false;
      await at.tab.wait(DOUBT);
      return warOf(singer, at)?.nextRound();
    },
  },
  undoNews: {
    weight: 6,
    doubles: true,
    about: itsActor,
    among: ({ game }) =>
      cardsIn(game, "news")
        .slice(-LATEST_NEWS)
        .flatMap((message) =>
          message.system.rows.map(({ party }, row) => ({ message, row, actor: actorAt(game, party.actor) })),
        )
        .filter(({ actor }) => actor?.isOwner),
    act: ({ message, row }, { tab }) => tab.click(message, "undo", { row }),
    shows: ({ actor }) => actor.system.receipts.length,
  },
  armBySong: {
    weight: 1,
    hostOnly: true,
    serves: "a granted weapon is in hand while it lasts",
    among: (at) => havingThe(at, BLADE_SONG),
    async act(singer, at) {
      const bearer = (await impose(singer.items.get(BLADE_SONG._id), singer, at))?.actor;
      await at.tab.wait(DOUBT);
      return bearer && hasGrantedWeapon(bearer) && inPanel("strike", bearer, at);
    },
  },
  wardAndStagger: {
    weight: 1,
    hostOnly: true,
    serves: "nothing lands that is warded off",
    among: ownTokens,
    async act({ actor }, at) {
      const token = await impose(inSidebar(at, LOOSE), actor, at);
      return token && imposeOn(token, at.game.items.getName("Stagger"), null, at);
    },
  },
  bashTwice: {
    weight: 5,
    serves: "uses never pass their limit",
    among: (at) => atWar(at, havingThe(at, BASH)),
    act: twice((actor, at) => inPanel("maneuver", actor, at, BASH._id)),
  },
  bashAndStrike: {
    weight: 8,
    hostOnly: true,
    serves: "what is for one Strike is used up by it",
    among: (at) => atWar(at, havingThe(at, BASH)),
    async act(actor, at) {
      const { tab } = at;
      const targets = someTargets(at, actor, 1);
      for (const action of ["maneuver", "strike"]) {
        tab.target(targets);
        const card = await tab.system.TURN_ACTIONS[action](actor, { key: BASH._id });
        if (!card) return false;
        await tab.click(card, "resolveForAll");
        await tab.wait(DOUBT);
      }
      return true;
    },
  },
  switchOnTwice: {
    weight: 1,
    among: (at) => atWar(at, havingThe(at, CHARM)),
    act: twice(strikeWithCharm),
  },
  watch: {
    weight: 2,
    about: itsActor,
    among: (at) => havingThe(at, TRAINED_EYE),
    act: (actor, at) => inPanel("watch", actor, at),
  },
  // An Undo brings back the mark that gave way, though a later one may have taken its place.
  watchSeveralAndUndo: {
    weight: 1,
    hostOnly: true,
    serves: "nobody has more marks than allowed",
    among: (at) => havingThe(at, TRAINED_EYE).filter((actor) => !hasTurnIn(at.game, actor)),
    async act(actor, at) {
      const cards = [];
      while (cards.length < WATCHED) {
        const card = await inPanel("watch", actor, at);
        if (!card) return false;
        await at.tab.click(card, "resolveForAll");
        cards.push(card);
      }
      await at.tab.click(at.clock.pick(cards), "undoAll");
      return true;
    },
  },
  settleGap: {
    weight: 1,
    hostOnly: true,
    among: (at) => [inSidebar(at, RIDDLE)],
    act: ({ system }, { tab, clock }) =>
      tab.system.settle(system.ability, { resistWith: clock.pick([null, "resolve", "passion"]) }).then(() => true),
  },
  useUnknown: {
    weight: 1,
    serves: "an unknown figure is the one that the Host has settled",
    among: ownTokens,
    act: (source, at) =>
      at.game.system.api.useEffect(inSidebar(at, RIDDLE), { source, targets: someTargets(at, source.actor) }),
  },
};
