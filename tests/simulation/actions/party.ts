/** What the Host does on the party sheet. */
import { advancingIn } from "../world.ts";

const members = ({ tab }) => tab.system.partyMembers().map(({ parent }) => parent);
const memberIds = (_, at) => members(at).map(({ id }) => id);
const recoveriesIn = (at) =>
  members(at).flatMap(({ system }) => system.receipts.filter(({ key }) => key.startsWith("party recovery ")));

export const PARTY_ACTIONS = {
  typeInPool: {
    weight: 3,
    hostOnly: true,
    among: ({ game }) => [game.user],
    act(_, { tab, clock, ask, temptFate }) {
      const type = clock.pick(["set", "shift"]);
      const amount = type === "set" ? clock.below(13) : clock.pick([-2, 1, 3, 7]);
      temptFate();
      return ask({ kind: "pool", type, amount }, () => tab.system.POOLS.change({ type, pool: "inspiration", amount }));
    },
    shows: (_, { tab }) => tab.system.poolShown(),
  },
  addMember: {
    weight: 1,
    hostOnly: true,
    doubles: true,
    among: (at) => advancingIn(at.game).filter((actor) => !members(at).includes(actor)),
    act: ({ uuid }, { tab }) => tab.system.addMember(uuid),
    shows: memberIds,
  },
  removeMember: {
    weight: 1,
    hostOnly: true,
    doubles: true,
    among: members,
    act: ({ uuid }, { tab }) => tab.system.removeMember(uuid),
    shows: memberIds,
  },
  recoverParty: {
    weight: 1,
    hostOnly: true,
    among: ({ game }) => [game.user],
    act: (_, { tab }) => tab.system.recoverParty(),
    shows: (_, at) => recoveriesIn(at),
  },
  undoPartyRecovery: {
    weight: 1,
    hostOnly: true,
    doubles: true,
    among: (at) => recoveriesIn(at).slice(-1),
    act: ({ key }, { tab }) => tab.system.undoPartyRecovery(key),
    shows: (_, at) => recoveriesIn(at),
  },
};
