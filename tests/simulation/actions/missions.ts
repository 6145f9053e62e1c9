/** A Mission, from its beginning to the Undo of its ending. */
import { SEED_WORTH } from "../cast.ts";
import { advancingIn } from "../world.ts";

const inMight = (might) => ({ might, swiftness: 0, control: 0, endurance: 0, resolve: 0, passion: 0 });
const ONE_SEED = { seeds: inMight(1), spiritSeeds: inMight(0), multipliers: inMight(SEED_WORTH) };

const playings = ({ tab }) => [tab.system.playingNow() ?? []].flat();
const onMission = (weight, among, act) => ({
  weight,
  hostOnly: true,
  doubles: true,
  among,
  act,
  shows: (_, { tab }) => tab.system.playingNow(),
});

function end({ id }, { tab, game, clock, ask, requests, temptFate }) {
  const members = advancingIn(game).flatMap(({ uuid }, at) => (at < 2 || clock.chance(0.5) ? uuid : []));
  const [reason, share, sprouts] = [`${requests.freshWords} ${clock.now}`, 1 + clock.below(4), clock.chance(0.5)];
  const recovery = clock.chance(0.5) ? { endurance: 1, resolve: 0, passion: 2, exertion: 1 } : null;
  const rewarded = members.map((actor) => ({ actor, sprouting: sprouts ? ONE_SEED : null }));
  temptFate();
  return ask({ kind: "ending", playing: id, reason, amount: share * members.length, members, sprouts, recovery }, () =>
    tab.system.endMission(id, { name: reason, share, members: rewarded, recovery }),
  );
}

function undo({ name }, { tab, ask, temptFate }) {
  temptFate();
  return ask({ kind: "undoEnding", reason: name }, () => tab.system.undoEnding());
}

export const MISSION_ACTIONS = {
  beginMission: onMission(
    2,
    (at) => (playings(at).length ? [] : at.game.items.filter(({ type }) => type === "mission")),
    (item, { tab, ask }) => ask({ kind: "beginMission" }, () => tab.system.beginMission(item)),
  ),
  turnScene: onMission(2, playings, ({ scene }, { tab, clock }) => tab.system.turnScene(clock.pick([1, 1, -1]), scene)),
  tickObjective: onMission(1, playings, ({ ticked }, { tab }) => tab.system.tickObjective("gate", !ticked.length)),
  tellObjective: onMission(1, playings, (_, { tab, clock }) => tab.system.tellObjective("gate", clock.chance(0.5))),
  endMission: onMission(3, playings, end),
  undoEnding: {
    ...onMission(4, (at) => (playings(at).length ? [] : [at.tab.system.MISSION_PLAY.data.ending ?? []].flat()), undo),
    serves: "the Undo of an ending is exact",
  },
};
