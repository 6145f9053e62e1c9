/** The Inspiration Pool, worked out from the dice and from what the Hosts typed. Nobody in the evening is hidden. */
import { DOUBT } from "../occasions.ts";
import { actorAt, charactersIn, isPayout } from "../world.ts";

const GAINS = [0, 1, 3, 7, 12];
const PAYS_AT = 7;
const EMPTY = { requests: [], data: { inspiration: 0, owed: [] } };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isPools = (key) => key.endsWith(".pools");
const newPayouts = (before, after) =>
  after.data.owed.filter(({ key }) => !before.data.owed.some((it) => it.key === key));

/** The 12s of one who is Defeated are Neutral. */
function gainOf({ natural, terms }, side) {
  const count = (face) => natural.filter((it) => it === face).length;
  const surplus = (terms.defeated ? 0 : count(12)) - count(1);
  return GAINS[Math.min(4, Math.max(0, side === "holy" ? surplus : -surplus))];
}

/** Any rise that nobody typed is the dice's. By each lull those rises come to the gains of the open rolls. */
export function poolCountsRollsOnce({ game, checks, requests }, judge) {
  let record = EMPTY;
  const sides = new Map();
  const [rolled, typed] = [new Set(), new Set()];
  /** Since the last lull: the rolls that have or would have gained, and what the Pool has risen by. */
  let [rolls, risen] = [[], { least: 0, most: 0 }];
  /** By a card's id, the tab that deleted it. */
  const deleters = new Map();

  function judgeTyping(from, to) {
    const resultOf = ({ type, amount }) => Math.max(0, type === "set" ? amount : from + amount);
    const request = requests.of("pool").findLast((it) => !typed.has(it) && resultOf(it) === to);
    judge(request, `the Pool went from ${from} to ${to}, which nobody typed, or not twice`);
    typed.add(request);
  }

  return {
    saved({ action, type, before, after, tab }) {
      for (const { uuid, system } of charactersIn(game)) sides.set(uuid, system.side);
      if (type !== "ChatMessage") return;
      if (action === "delete") for (const { _id } of before) deleters.set(_id, tab);
      for (const row of after.flatMap(({ _id }) => [...(checks.get(_id)?.rows.values() ?? [])])) {
        if (rolled.has(row) || !row.facts.natural.length) continue;
        rolled.add(row);
        const gain = sides.has(row.target) ? gainOf(row.facts, sides.get(row.target)) : 0;
        if (gain) rolls.push({ card: row.card.id, gain: row.card.check.mode === "public" ? gain : 0 });
      }
    },
    settingSaved(key, value) {
      if (!isPools(key)) return;
      const before = record;
      record = value;
      const [from, to] = [before.data.inspiration, value.data.inspiration];
      if (value.requests.some((id) => !before.requests.includes(id))) return judgeTyping(from, to);
      const payouts = newPayouts(before, value);
      const rise = to - from + sum(payouts.map(({ amount, members }) => amount * members.length));
      // A Pool that stops at 0 has fallen by less than it paid.
      const unknown = to ? 0 : sum(payouts.map(({ members }) => Math.max(0, members.length - PAYS_AT)));
      risen = { least: risen.least + rise - unknown, most: risen.most + rise };
    },
    quiet() {
      const due = sum(rolls.map(({ gain }) => gain));
      // Whoever deletes a card keeps its gain, which takes a write.
      const mayLack = sum(rolls.map(({ card, gain }) => (deleters.get(card)?.open === false ? gain : 0)));
      if (rolls.length || risen.most)
        judge(
          risen.least <= due && risen.most >= due - mayLack,
          `the dice gave ${due}, and the Pool took ${risen.most}`,
        );
      [rolls, risen] = [[], { least: 0, most: 0 }];
    },
  };
}

export function payoutsArriveOnce(witness, judge) {
  const { game, clock } = witness;
  let record = EMPTY;
  let exceptions = { added: [], removed: [] };
  /** By their UUIDs in a row, until when some characters were those whom the Pool pays. */
  const payeesUntil = new Map();
  /** By its key, each payout's amount and those whom it has yet to reach. */
  const payouts = new Map();

  /** A player owns an elohim all evening. */
  const isMember = ({ uuid, hasPlayerOwner }) =>
    exceptions.added.includes(uuid) || (hasPlayerOwner && !exceptions.removed.includes(uuid));
  const payees = () =>
    game.actors.filter((it) => it.type === "elohim" && !it.system.archon && isMember(it)).map(({ uuid }) => uuid);
  const inRow = (uuids) => uuids.toSorted().join();

  function notePayees() {
    for (const [row, until] of payeesUntil) if (until === Infinity) payeesUntil.set(row, clock.now);
    payeesUntil.set(inRow(payees()), Infinity);
  }

  function judgePayout({ key, amount, members }, left) {
    judge(payeesUntil.get(inRow(members)) >= clock.now - DOUBT, `${key} is for [${members}], not [${payees()}]`);
    judge(
      left < PAYS_AT && left + members.length >= PAYS_AT,
      `${key} gave ${members.length} members ${amount}, and left ${left}`,
    );
    payouts.set(key, { amount, awaiting: new Set(members) });
  }

  return {
    settingSaved(key, value) {
      if (key.endsWith(".party")) exceptions = value.data;
      notePayees();
      if (!isPools(key)) return;
      for (const payout of newPayouts(record, value)) judgePayout(payout, value.data.inspiration);
      record = value;
    },
    saved({ type }) {
      if (type !== "ChatMessage") notePayees();
      for (const { actor, added, undone } of witness.changedSheets.filter((it) => !it.actor.isToken)) {
        for (const { key } of undone.filter(isPayout)) judge(false, `${actor.uuid} has lost its share of ${key}`);
        for (const { key, changes } of added.filter(isPayout)) {
          const { amount, awaiting } = payouts.get(key) ?? {};
          const took = changes.map(({ to, by }) => `${by} ${to}`).join();
          judge(awaiting?.delete(actor.uuid) && took === `${amount} tokens`, `${actor.uuid} took ${took} of ${key}`);
        }
      }
    },
    quiet() {
      const { inspiration } = record.data;
      if (inspiration >= PAYS_AT) judge(!payees().length, `a Pool of ${inspiration} has not paid out`);
      for (const [key, { awaiting }] of payouts)
        for (const uuid of awaiting) if (actorAt(game, uuid)) judge(false, `${key} never reached ${uuid}`);
    },
  };
}
