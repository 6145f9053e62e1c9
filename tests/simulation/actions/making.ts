/** The builder's Finish, for characters whom every player owns. */
import { EVERYONE_OWNS } from "../cast.ts";
import { WRITE_FAILURE } from "../server.ts";
import { isNovice } from "../world.ts";
import { itsActor } from "./choosing.ts";

const UNMADE = "Novice";
const MOST_NOVICES = 2;

const novices = ({ game }) => game.actors.filter(isNovice);
const unmade = (at) => novices(at).filter(({ name }) => name === UNMADE);

const HIGHEST_RANK = 3;

/** A Warrior and Minstrel, for whom the rules give the Order bonus. No Seed sprouts. */
function fillIn(draft, { game, clock, requests }) {
  const [primary, secondary] = clock.shuffled(Object.keys(draft.dice));
  const weapon = clock.pick(game.items.filter(({ type }) => type === "weapon"));
  const someOf = (...names) => names.filter(() => clock.chance(0.5)).map((name) => game.items.getName(name));
  const picked = { weapon: [weapon], song: someOf("Sloth", "Shout"), maneuver: someOf("Lunge") };
  const rank = clock.below(HIGHEST_RANK + 1);
  Object.assign(draft, { name: requests.freshWords, primary, secondary, rank });
  Object.assign(draft.orders, { warrior: true, minstrel: true });
  for (let at = 0; at <= rank; at++) draft.ranks[at] = { faces: [1, 1, 1, 1, 1], sprouts: false };
  for (const attribute of Object.keys(draft.dice)) draft.dice[attribute] = 2 + clock.below(11);
  for (const [part, items] of Object.entries(picked)) draft.picked[part] = items.map(({ uuid }) => uuid);
  const items = Object.values(picked).flatMap((some) => some.map(({ name }) => name));
  return { name: draft.name, primary, secondary, rank, dice: { ...draft.dice }, items };
}

/** The builder stays open after a failed write, and its user clicks Finish again. */
async function finishStubbornly(actor, draft, at) {
  try {
    await at.tab.system.finishCharacter(actor, draft);
  } catch (error) {
    if (error.message !== WRITE_FAILURE) throw error;
    at.counts.finishesTriedAgain++;
    await finishStubbornly(actor, draft, at);
  }
}

export const MAKING_ACTIONS = {
  createNovice: {
    weight: 6,
    serves: "finishesTriedAgain",
    hostOnly: true,
    among: (at) => (unmade(at).length ? [] : [at.game.user]),
    async act(_, at) {
      for (const earlier of novices(at).slice(0, 1 - MOST_NOVICES)) await earlier.delete();
      const flags = { evening: { isNovice: true } };
      return at.tab.window.Actor.create({ name: UNMADE, type: "elohim", ownership: EVERYONE_OWNS, flags });
    },
  },
  finishCharacter: {
    weight: 4,
    serves: "finishesTriedAgain",
    about: itsActor,
    among: unmade,
    act(actor, at) {
      const draft = at.tab.system.draftOf(actor.system);
      const chosen = fillIn(draft, at);
      at.temptFate();
      return at.ask({ kind: "finish", uuid: actor.uuid, chosen }, () => finishStubbornly(actor, draft, at));
    },
    shows: ({ name }) => name,
  },
};
