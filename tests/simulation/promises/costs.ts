/** What actions cost, and in which Turn. Every effect of the evening is of Tier 1. */
import { actorAt, charactersIn, holdsOf, isInStance, isRestOfHeld, weaponInHand } from "../world.ts";

const MANEUVER_COST = 4;
const FREE_PERCEPTIONS = 2;
/** For none, one, two or three Songs in a Cycle. No figure is known for more. */
const SONG_EXERTION = [0, 3, 5, 7];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const changeIn = ({ changes }, tally) => changes.find(({ to }) => to === tally)?.by ?? 0;

/**
 * The Action Points, the Exertion and the Inspiration of each action whose price does not depend on the rest of its Turn.
 * Moving, resting, carrying and holding are held to their own count here. Drags are priced in map.ts.
 */
const PRICES = {
  strike({ name }, { isGuarded }) {
    const cost = name ? MANEUVER_COST : 3;
    return [cost + Number(isGuarded), cost];
  },
  effect: () => [2, 2],
  addedTarget: (_, { targets }) => [targets, targets],
  lowering: () => [0, 0],
  upkeep: (_, { holds }) => [0, Math.ceil(holds / 3)],
  social: ({ points, spp = 0 }) => [points, spp],
  weapon: ({ points }) => [points, 0],
  perception: ({ points }) => [points, 0],
  move: ({ points }) => [points, 0],
  rest: ({ points }, { exertion }) => [points, -Math.min(points, exertion)],
  carry: ({ points }) => [points, 0],
  ready: ({ points }) => [points, 0],
  inspiredPoints: () => [-2, 0, 1],
  inspiredExertion: (_, { exertion }) => [0, -Math.min(3, exertion), 1],
  inspiredFalter: ({ points }) => [Math.max(-3, Math.min(0, points)), 0, 1],
};

/** Each way in which things may have stood. Changes that crossed are made again one by one, so the sheet was between its two states. */
function circumstancesOf({ actor, before }, isCrossing) {
  const { system } = actor;
  const exertions = isCrossing ? [0, 1, 2, 3] : [before.exertion];
  const stances = isCrossing ? [true, false] : [isInStance(before), isInStance(system)];
  const holds = Math.max(1, holdsOf(actor).length);
  return exertions.flatMap((exertion) =>
    stances.flatMap((isIn) => [1, 2, 3].map((targets) => ({ exertion, isGuarded: isIn, targets, holds }))),
  );
}

export function actionsArePaidOnce(witness, judge) {
  const { game, checks, occasions } = witness;
  const paid = new Set();
  const payers = new Map();
  /** The tracker charges a Song after its card is posted. If that fails, the Song may be stopped before it is tried again. */
  const interrupted = new Set();
  let sung = [];

  function judgeCost(change, receipt, isCrossing) {
    const { uuid } = change.actor;
    const { key, action } = receipt;
    const taken = [action.points, changeIn(receipt, "exertion"), -changeIn(receipt, "tokens")];
    const wars = action.turn ? [true] : occasions.of(uuid).map(({ war }) => war !== "");
    const isRight = circumstancesOf(change, isCrossing).some((circumstances) => {
      const [points, exertion, inspiration = 0] = PRICES[action.kind](action, circumstances);
      // Out of Turn there are no Action Points to pay with, and outside War nothing is charged.
      const due = (isAtWar) => [action.turn ? points : 0, isAtWar ? exertion : 0, inspiration];
      return wars.some((isAtWar) => due(isAtWar).join() === taken.join());
    });
    judge(isRight, `${uuid} paid [${taken.join(", ")}] points, Exertion and Inspiration for the ${action.kind} ${key}`);
  }

  /** In War, a Strike is its striker's to pay for, and an effect its source's. */
  function payerOf({ check }) {
    const payer = check.kind === "strike" ? check.turn && check.rows.r0.roller.actor : check.origin.source;
    return payer && occasions.of(payer).every(({ war }) => war) ? payer : undefined;
  }

  return {
    failed(tab) {
      for (const { card } of sung.filter((it) => it.tab === tab && !paid.has(it.card.check.cost)))
        interrupted.add(card);
    },
    saved({ tab, options, isCrossing }) {
      for (const { card } of checks.newRows.filter((row) => row.addedAt === row.card.postedAt))
        payers.set(card, payerOf(card));
      if (options?.keepId) sung.push(...checks.newRows.map(({ card }) => ({ card, tab })));
      for (const change of witness.changedSheets) {
        for (const receipt of change.added) {
          paid.add(receipt.key);
          if (receipt.action?.kind in PRICES && !isRestOfHeld(receipt)) judgeCost(change, receipt, isCrossing);
        }
      }
    },
    quiet() {
      for (const { system } of charactersIn(game)) for (const { key } of system.receipts) paid.add(key);
      for (const { card } of sung.filter(({ tab }) => !tab.open)) interrupted.add(card);
      sung = [];
      for (const [card, payer] of payers)
        if (actorAt(game, payer ?? "") && !interrupted.has(card) && !paid.has(card.check.cost))
          judge(false, `${payer} never paid for the card ${card.id}`);
      payers.clear();
    },
  };
}

/** What the actions of one Turn, or the Songs of one Cycle, come to together, whichever have been taken back. */
function faultInTurn(receipts) {
  const of = (...kinds) => receipts.filter(({ action }) => kinds.includes(action.kind));
  const pointsOf = (...kinds) => sum(of(...kinds).map(({ action }) => action.points));
  const songs = new Set(of("song").map(({ action }) => action.item)).size;
  const singing = sum(of("song").map((receipt) => changeIn(receipt, "exertion")));
  if (singing !== SONG_EXERTION[Math.min(songs, 3)]) return `${singing} Exertion for ${songs} Songs`;
  if (pointsOf("perception") !== Math.max(0, of("perception").length - FREE_PERCEPTIONS))
    return `${pointsOf("perception")} points for ${of("perception").length} Perception rolls`;
  if (pointsOf("social", "weapon") !== Math.max(of("social").length, of("weapon").length))
    return `${pointsOf("social", "weapon")} points for ${of("social").length} Social rolls and ${of("weapon").length} weapons`;
  const repeated = ["upkeep", "inspiredPoints"].find((kind) => of(kind).length > 1);
  return repeated && `twice for ${repeated}`;
}

/** Judges each Turn in which some of the receipts that `picked` gives of a change were filed. */
const turnsAddUp = (picked) => (witness, judge) => ({
  saved() {
    for (const change of witness.changedSheets) {
      for (const turn of new Set<string>(picked(change).flatMap(({ action }) => action?.turn || []))) {
        const fault = faultInTurn(change.receipts.filter(({ action }) => action?.turn === turn));
        judge(!fault, `${change.actor.uuid} has paid ${fault}, in ${turn}`);
      }
    }
  },
});

export const turnsCostTheirActions = turnsAddUp(({ added }) => added);
/** An old Turn whose first costs have been pruned is no longer priced. */
export const takingBackLeavesTheRest = turnsAddUp(({ undone, pruned }) =>
  undone.filter(({ action }) => !pruned.some((old) => old.action?.turn === action?.turn)),
);

/** The weapon in hand is that of the latest change that stands, or with none, the one that was held before them all. */
export function weaponsComeBack(witness, judge) {
  /** By the key of a change, the weapon that it took up and the one that it put away. */
  const swaps = new Map();
  const isSwap = ({ action }) => action?.kind === "weapon";
  /** By a character's UUID, the weapon that it held when no change stood. */
  const firstHeld = new Map();
  return {
    saved({ isCrossing }) {
      for (const { actor, before, added, undone, receipts } of witness.changedSheets) {
        const standing = receipts.filter(isSwap);
        const held = weaponInHand(actor)?.id;
        if (added.some(isSwap) && !isCrossing) {
          swaps.set(standing.at(-1).key, held);
          if (standing.length === 1)
            firstHeld.set(actor.uuid, weaponInHand({ items: actor.items, system: before })?.id);
        }
        const due = standing.length ? swaps.get(standing.at(-1).key) : firstHeld.get(actor.uuid);
        if (undone.some(isSwap) && actor.items.has(due)) judge(held === due, `${actor.uuid} holds ${held} for ${due}`);
      }
    },
  };
}

/** These are filed as a Turn starts, for a whole Cycle, or when a card is applied. */
const UNASKED = ["upkeep", "eachTurn", "song", "gain", "readyLost"];
const isAsked = (receipt) => receipt.action && !UNASKED.includes(receipt.action.kind) && !isRestOfHeld(receipt);

/** Every action is judged, but only one that is taken while the tracker is stepped back counts as a case. */
export const onlyTheRealTurnPays = (witness, judge) => ({
  saved() {
    for (const { actor, added } of witness.changedSheets) {
      for (const { key, action } of added.filter(isAsked)) {
        const occasions = witness.occasions.of(actor.uuid);
        const isReal = occasions.some(({ turn, held }) => [turn, held].includes(action.turn));
        if (!isReal || occasions.at(-1).isSteppedBack)
          judge(isReal, `${actor.uuid} paid for ${key} in the Turn "${action.turn}", not "${occasions.at(-1).turn}"`);
      }
    }
  },
});
