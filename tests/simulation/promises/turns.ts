import assert from "node:assert/strict";
import { HOSTS } from "../cast.ts";
import { actorAt, charactersIn } from "../world.ts";

/** The Action Points, with and without a Stance or a Maneuver, and the Exertion that each action may have cost. */
const PRICES = {
  strike: { points: [3, 4, 5], exertion: [3, 4] },
  effect: { points: [2], exertion: [2] },
  upkeep: { points: [0], exertion: [1] },
  song: { points: [0], exertion: [3, 2, 0] },
  social: { points: [1], exertion: [0] },
  weapon: { points: [1], exertion: [0] },
};

export function actionsArePaidOnce({ game }) {
  const paid = new Set();
  const counts = { costsJudged: 0 };
  return {
    counts,
    saved() {
      for (const { uuid, system } of charactersIn(game))
        for (const { key } of system.receipts) paid.add(`${uuid} ${key}`);
    },
    quiet() {
      for (const { uuid, system } of charactersIn(game)) {
        const deeds = system.receipts.filter(({ deed }) => deed?.kind in PRICES);
        for (const { key, deed, changes } of deeds) {
          const exertion = changes.find(({ to }) => to === "exertion")?.by ?? 0;
          const { points, exertion: tiring } = PRICES[deed.kind];
          const isRight = (deed.turn ? points : [0]).includes(deed.points) && tiring.includes(exertion);
          assert(isRight, `${uuid} paid ${deed.points} points and ${exertion} Exertion for the ${deed.kind} ${key}`);
          counts.costsJudged++;
        }
        const upkeeps = deeds.filter(({ deed }) => deed.kind === "upkeep").map(({ deed }) => deed.turn);
        assert.equal(new Set(upkeeps).size, upkeeps.length, `${uuid} paid twice in a Turn to keep up its holds`);
      }
      for (const { id, system: card } of game.messages.filter(
        ({ system }) => system.kind === "strike" && system.turn,
      )) {
        const { actor } = card.rows.r0.roller;
        const mayHavePaid =
          actorAt(game, actor) && game.combats.get(card.war)?.combatants.some((it) => it.actor?.uuid === actor);
        assert(!mayHavePaid || paid.has(`${actor} ${card.cost}`), `${actor} never paid for the Strike ${id}`);
      }
    },
  };
}

export function stanceEnds(witness) {
  const latestTurn = (uuid) => {
    const war = witness.warOf(uuid);
    const turn = war?.system.log.findLast(({ id }) => id === uuid);
    return war && [war.id, turn?.cycle, turn?.segment].join();
  };
  /** Each bearer's latest Turn, when its Stance was last seen in a quiet War. */
  let standing = new Map();
  const bearers = () =>
    charactersIn(witness.game).filter(({ system }) => system.lasting.some(({ id }) => id === "defensiveStance"));
  return {
    saved() {
      const still = new Set(bearers().map(({ uuid }) => uuid));
      for (const uuid of standing.keys()) if (!still.has(uuid)) standing.delete(uuid);
    },
    acted: (name) => name === "stance" && standing.clear(),
    quiet() {
      for (const [uuid, turn] of standing)
        assert(!turn || turn === latestTurn(uuid), `${uuid} kept its Stance past its next Turn`);
      standing = new Map(bearers().map(({ uuid }) => [uuid, latestTurn(uuid)]));
    },
  };
}

export const membersFallAtZero = ({ game }) => ({
  quiet() {
    for (const { uuid, system } of charactersIn(game).filter((actor) => actor.system.groupSize > 1)) {
      const { natural, wear } = system.attributes.spirit;
      const members = system.groupSize - system.fallen.length;
      assert(
        members === 1 || (members > 1 && wear < natural),
        `${uuid} has ${members} members, and ${natural - wear} left`,
      );
    }
  },
});

/** Only the Hosts' tabs that saw a War end know of it, so it is excused if a Host has left since the last lull. */
export function warsAreSummedUp(witness) {
  let underWay = new Set();
  let [ended, excused, summaries] = [0, 0, 0];
  let hasHostLeft = false;
  return {
    saved({ action, type, after }) {
      const now = new Set(witness.wars.map(({ id }) => id));
      ended += [...underWay].filter((id) => !now.has(id)).length;
      underWay = now;
      if (action === "create" && type === "ChatMessage")
        summaries += after.filter((card) => card.type === "summary").length;
      assert(summaries <= ended, "a War was summed up twice");
    },
    left(userId) {
      hasHostLeft ||= HOSTS.includes(userId);
    },
    quiet() {
      if (hasHostLeft) excused = ended - summaries;
      hasHostLeft = false;
      assert(summaries + excused >= ended, "a War ended with no summary");
    },
  };
}
