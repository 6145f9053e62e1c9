/** What actions cost. Each is one receipt on its character, so it is paid once and can be taken back exactly. */
import type { Character, Deed, Moment, Receipt } from "../character/character.ts";
import { hasStatus } from "../character/lasting.ts";
import { once, type ReceiptId } from "../character/ledger.ts";
import { POINTS_PER_TURN } from "./segments.ts";
import type { PlayedTurn } from "./war.ts";

export const STRIKE_POINTS = 3;
export const INSPIRED = { points: 2, falter: 3, exertion: 3 };
const FREE_PERCEPTIONS = 2;
const HIGH_TIER = 3;
const MOST_UPKEEP = 4;
const SONG_EXERTION = [0, 3, 5, 7];

export interface Action {
  kind: Exclude<Deed["kind"], "gain">;
  name?: string;
  /** The highest, where there are several. */
  tier?: number;
  /** How many targets, holds, inches or points it is for. For a Strike, its Maneuver's cost. */
  count?: number;
}

/** When an action is taken. */
export interface Occasion {
  war: string;
  cycle: number;
  /** Its character's own Turn; left out when it is someone else's. */
  turn?: PlayedTurn;
  /** False where the world plays without Exertion costs. */
  tires: boolean;
}

/** Each is negative where it is given back. */
export interface Price {
  points: number;
  exertion: number;
  inspiration: number;
  falter: number;
}

interface Circumstances {
  character: Character;
  /** The deeds of the same kind that came before it, in its Turn or for a Song in its Cycle. */
  earlier: Deed[];
  turn?: PlayedTurn;
}

export const cycleKey = (war: string, cycle: number): string => `${war} ${cycle}`;

export const turnKey = (war: string, { cycle, segment }: Moment): string => `${cycleKey(war, cycle)} ${segment}`;

export const receiptsIn = ({ receipts }: Pick<Character, "receipts">, key: string): (Receipt & { deed: Deed })[] =>
  receipts.filter((receipt): receipt is Receipt & { deed: Deed } => key !== "" && receipt.deed?.turn === key);

export const deedsIn = (character: Pick<Character, "receipts">, key: string, kind?: Deed["kind"]): Deed[] =>
  receiptsIn(character, key)
    .map(({ deed }) => deed)
    .filter((deed) => !kind || deed.kind === kind);

const pointsOf = (deeds: Deed[]): number => deeds.reduce((sum, { points }) => sum + points, 0);

/** Negative once it is overspent. */
export const pointsLeft = (character: Pick<Character, "receipts">, war: string, turn: PlayedTurn): number =>
  turn.points + turn.carried - turn.wasted - turn.spent - pointsOf(deedsIn(character, turnKey(war, turn)));

export const pointsSetAside = (character: Pick<Character, "receipts">, war: string, turn: Moment): number =>
  pointsOf(deedsIn(character, turnKey(war, turn), "carry"));

/** A Turn holds at most 7, with what is Carried Over into it. */
export const roomToCarry = ({ points }: { points: number }): number => Math.max(0, POINTS_PER_TURN - points);

/** For all the Songs of one Cycle, given by their Tiers. No figure is known for more than three. */
export function songExertion(tiers: number[]): number {
  const forCount = SONG_EXERTION[tiers.length] ?? Math.max(...SONG_EXERTION);
  return forCount + Math.max(1, ...tiers) - 1;
}

/** It counts as removed before the Turn began, so what is left of the 3 gives back points that Falter wasted. */
function inspiredFalter({ character, earlier, turn }: Circumstances): Partial<Price> {
  const removed = Math.min(INSPIRED.falter, character.falter);
  const stillWasted = hasStatus(character, "falterCycle") ? 0 : (turn?.wasted ?? 0) + pointsOf(earlier);
  return { inspiration: 1, falter: 0 - removed, points: 0 - Math.min(INSPIRED.falter - removed, stillWasted) };
}

const PRICES: Record<Action["kind"], (action: Action, now: Circumstances) => Partial<Price>> = {
  strike: ({ count = STRIKE_POINTS }, { character }) => ({
    points: count + Number(hasStatus(character, "defensiveStance")),
    exertion: count,
  }),
  effect: ({ tier = 1 }) => ({ points: 2, exertion: tier >= HIGH_TIER ? 3 : 2 }),
  addedTarget: ({ count = 1 }) => ({ points: count, exertion: count }),
  upkeep: ({ count = 1, tier = 1 }) => ({
    exertion: Math.min(MOST_UPKEEP, Math.ceil(count / 3)) + Number(tier >= HIGH_TIER),
  }),
  song({ tier = 1 }, { earlier }) {
    const sung = earlier.map((deed) => deed.tier);
    return { exertion: songExertion([...sung, tier]) - songExertion(sung) };
  },
  social: () => ({ points: 1 }),
  perception: (_action, { earlier }) => ({ points: earlier.length < FREE_PERCEPTIONS ? 0 : 1 }),
  weapon: () => ({ points: 1 }),
  move: ({ count = 1 }) => ({ points: count }),
  rest: ({ count = 1 }) => ({ points: count, exertion: -count }),
  carry: ({ count = 1 }) => ({ points: count }),
  inspiredPoints: () => ({ inspiration: 1, points: -INSPIRED.points }),
  inspiredFalter: (_action, now) => inspiredFalter(now),
  inspiredExertion: () => ({ inspiration: 1, exertion: -INSPIRED.exertion }),
};

function keyOf({ kind }: Action, { war, cycle, turn }: Occasion): string {
  if (kind === "song") return cycleKey(war, cycle);
  return turn ? turnKey(war, turn) : "";
}

export function priceOf(character: Character, action: Action, occasion: Occasion): Price {
  const earlier = deedsIn(character, keyOf(action, occasion), action.kind);
  const listed = PRICES[action.kind](action, { character, earlier, turn: occasion.turn });
  const price = { points: 0, exertion: 0, inspiration: 0, falter: 0, ...listed };
  return occasion.tires ? price : { ...price, exertion: Math.min(0, price.exertion) };
}

/** Out of Turn there are no Action Points to pay with. Only Inspiration that is not there stops an action. */
export function payFor(character: Character, id: ReceiptId, action: Action, occasion: Occasion): Character {
  const price = priceOf(character, action, occasion);
  const points = occasion.turn ? price.points : 0;
  const isCounted = occasion.turn !== undefined && action.kind === "perception";
  const isFree = !points && !price.exertion && !price.inspiration;
  if ((isFree && !isCounted) || price.inspiration > character.tokens) return character;
  return once(character, id, (entry) => {
    const { kind, name = "", tier = 0 } = action;
    entry.receipt.deed = { kind, name, tier, turn: keyOf(action, occasion), points };
    entry.shift("exertion", price.exertion);
    entry.shift("tokens", -price.inspiration);
    entry.shift("falter", price.falter);
  });
}
