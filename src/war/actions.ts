/** What actions cost. Each is one receipt on its character, so it is paid once and can be taken back exactly. */
import type { When } from "../character/abilities/uses.ts";
import { ownWeapon } from "../character/abilities/weapon.ts";
import type { Character, PointInWar } from "../character/character.ts";
import { hasStatus, hasStatusThat } from "../character/conditions.ts";
import { once } from "../character/ledger.ts";
import type { ActionKind, Receipt, ReceiptId, TurnRecord } from "../character/receipt.ts";
import type { Displacement } from "../map/geometry.ts";
import type { Inclusion } from "../map/movement.ts";
import { sumOf } from "../values.ts";
import { usualInclusion } from "./included.ts";
import { movedBy, pointsToMove, withMovesRepriced } from "./moves.ts";
import { POINTS_PER_TURN } from "./segments.ts";
import type { PlayedTurn } from "./war.ts";

const STRIKE_POINTS = 3;
const INSPIRED = { points: 2, falter: 3, exertion: 3 };
const FREE_PERCEPTIONS = 2;
const HIGH_TIER = 3;
const MOST_UPKEEP = 4;
const SONG_EXERTION = [0, 3, 5, 7];

export interface Action {
  kind: ActionKind;
  name?: string;
  /** The Tier of the effect that is used; the highest, if there are several. */
  tier?: number;
  /** How many targets, holds or points the action is for. For a Strike, its Maneuver's cost. */
  count?: number;
  /** The id of the Song that is sung, or of the weapon that is taken up. */
  item?: string;
  /** The SPP of a Situational Song, each of which costs 1 Exertion. */
  spp?: number;
  /** True for a Maneuver that costs no more in Defensive Stance. */
  ignoresStance?: boolean;
  /** True of a Maneuver that is paid for with no Strike, for the sake of its movement. */
  isDash?: boolean;
  /** The movement that it includes, if that is not the usual for its kind. */
  includes?: Inclusion;
  /** How far a token was dragged, and from where to where. A typed move has a count of points instead. */
  moved?: number;
  displacement?: Displacement;
}

/** When an action is taken. */
export interface Occasion {
  /** The War's id. Empty outside War, where nothing is charged. */
  war: string;
  cycle: number;
  /** The acting character's Turn; left out when it acts in someone else's. */
  turn?: Pick<PlayedTurn, "cycle" | "segment" | "wasted">;
  /** The key under which held points are spent, for one who Stands Ready in someone else's Turn. */
  ready?: string;
  /** The key of a Mission's Scene, for one who is not at War. */
  scene?: string;
  /** False where Exertion is not charged. */
  chargesExertion: boolean;
}

/** What an action costs. An amount is negative if the action gives it back. */
export interface Price {
  points: number;
  exertion: number;
  inspiration: number;
  falter: number;
}

interface Circumstances {
  character: Character;
  /** What came before the action in its Turn, or for a Song in its Cycle. */
  earlier: TurnRecord[];
  turn?: Occasion["turn"];
}

export const cycleKey = (war: string, cycle: number): string => `${war} ${cycle}`;

export const turnKey = (war: string, { cycle, segment }: Pick<PointInWar, "cycle" | "segment">): string =>
  `${cycleKey(war, cycle)} ${segment}`;

export const whenOf = ({ war, cycle, turn }: Omit<Occasion, "chargesExertion">): When => ({
  war,
  cycle,
  turn: turn ? turnKey(war, turn) : "",
});

export type Recorded = Receipt & { action: TurnRecord };

/** The receipts of one Turn, or of one Cycle's Songs, by its key. */
export const receiptsIn = ({ receipts }: Pick<Character, "receipts">, key: string): Recorded[] =>
  receipts.filter((receipt): receipt is Recorded => key !== "" && receipt.action?.turn === key);

const ofKind = (records: TurnRecord[], kind: TurnRecord["kind"]): TurnRecord[] =>
  records.filter((record) => record.kind === kind);

export function recordsIn(
  character: Pick<Character, "receipts">,
  key: string,
  kind?: TurnRecord["kind"],
): TurnRecord[] {
  const records = receiptsIn(character, key).map(({ action }) => action);
  return kind ? ofKind(records, kind) : records;
}

const pointsOf = (records: TurnRecord[]): number => sumOf(records.map(({ points }) => points));

/** The key of the receipt by which a Turn serves Falter. */
export const wasteKey = (war: string, turn: Pick<PointInWar, "cycle" | "segment">): string =>
  `${turnKey(war, turn)} wasted`;

/** The points of a Turn that are wasted. Undo of the Falter that it served gives them back. */
export function wastedIn({ receipts }: Pick<Character, "receipts">, war: string, turn: PlayedTurn): number {
  const served = turn.wasted ? receipts.find(({ key }) => key === wasteKey(war, turn)) : undefined;
  return served ? Math.min(turn.wasted, sumOf(served.changes.map(({ by }) => -by))) : turn.wasted;
}

/** The Action Points left in a Turn; negative once the Turn is overspent. */
export const pointsLeft = (character: Pick<Character, "receipts">, war: string, turn: PlayedTurn): number =>
  turn.points + turn.carried - wastedIn(character, war, turn) - pointsOf(recordsIn(character, turnKey(war, turn)));

export const pointsSetAside = (character: Pick<Character, "receipts">, war: string, turn: PointInWar): number =>
  pointsOf(recordsIn(character, turnKey(war, turn), "carry"));

/** A Turn holds at most 7, with what is Carried Over into it. */
export const roomToCarry = ({ points }: { points: number }): number => Math.max(0, POINTS_PER_TURN - points);

/** The Exertion for all the Songs of one Cycle, given their Tiers. No figure is known for more than three. */
function songExertion(tiers: number[]): number {
  const forCount = SONG_EXERTION[tiers.length] ?? Math.max(...SONG_EXERTION);
  return forCount + Math.max(1, ...tiers) - 1;
}

/** A Song is paid for once a Cycle, however often it is used. */
function songPrice({ tier = 1, item = "" }: Action, { earlier }: Circumstances): Partial<Price> {
  const tiers = new Map(earlier.map((sung) => [sung.item, sung.tier]));
  if (tiers.has(item)) return {};
  return { exertion: songExertion([...tiers.values(), tier]) - songExertion([...tiers.values()]) };
}

/**
 * One Action Point pays for both a Social roll and a change of weapon, so either is free while the other has been done
 * more often.
 */
const sharingAPoint =
  (other: ActionKind) =>
  ({ kind }: Action, { earlier }: Circumstances): Partial<Price> => ({
    points: ofKind(earlier, other).length > ofKind(earlier, kind).length ? 0 : 1,
  });

/** The Falter counts as removed before the Turn began, so what is left of the 3 gives back points that Falter wasted. */
export function reliefFromFalter(held: number, wasted: number): Pick<Price, "falter" | "points"> {
  const removed = Math.min(INSPIRED.falter, held);
  return { falter: 0 - removed, points: 0 - Math.min(INSPIRED.falter - removed, wasted) };
}

function inspiredFalter({ kind }: Action, { character, earlier, turn }: Circumstances): Partial<Price> {
  const givenBack = pointsOf(ofKind(earlier, kind));
  const stillWasted = hasStatusThat(character, "wastesTurns") ? 0 : (turn?.wasted ?? 0) + givenBack;
  return { inspiration: 1, ...reliefFromFalter(character.falter, stillWasted) };
}

const PRICES: Record<ActionKind, (action: Action, now: Circumstances) => Partial<Price>> = {
  strike: ({ count = STRIKE_POINTS, ignoresStance }, { character }) => ({
    points: count + Number(!ignoresStance && hasStatus(character, "defensiveStance")),
    exertion: count,
  }),
  effect: ({ tier = 1 }) => ({ points: 2, exertion: tier >= HIGH_TIER ? 3 : 2 }),
  addedTarget: ({ count = 1 }) => ({ points: count, exertion: count }),
  lowering: () => ({}),
  upkeep: ({ count = 1, tier = 1 }) => ({
    exertion: Math.min(MOST_UPKEEP, Math.ceil(count / 3)) + Number(tier >= HIGH_TIER),
  }),
  song: songPrice,
  social: (action, now) => ({ ...sharingAPoint("weapon")(action, now), exertion: action.spp ?? 0 }),
  weapon: sharingAPoint("social"),
  perception: ({ kind }, { earlier }) => ({ points: ofKind(earlier, kind).length < FREE_PERCEPTIONS ? 0 : 1 }),
  move: ({ count = 1, moved }, { character, earlier }) => ({
    points: moved ? pointsToMove(character, earlier, moved) : count,
  }),
  rest: ({ count = 1 }) => ({ points: count, exertion: -count }),
  carry: ({ count = 1 }) => ({ points: count }),
  ready: ({ count = 1 }) => ({ points: count }),
  inspiredPoints: () => ({ inspiration: 1, points: -INSPIRED.points }),
  inspiredFalter,
  inspiredExertion: () => ({ inspiration: 1, exertion: -INSPIRED.exertion }),
  other: () => ({}),
};

/** The actions whose price follows from what came before them, and from nothing else. */
export const PRICED_BY_ORDER = ["song", "social", "weapon", "perception"] as const satisfies ActionKind[];

/** The Exertion that an action was taken to remove, whether or not there was that much. */
export function exertionRelievedBy({ kind, points }: TurnRecord): number {
  if (kind === "rest") return points;
  return kind === "inspiredExertion" ? INSPIRED.exertion : 0;
}

export function listedPrice(action: Action, now: Circumstances): Price {
  const { points = 0, exertion = 0, inspiration = 0, falter = 0 } = PRICES[action.kind](action, now);
  return { points, exertion, inspiration, falter };
}

/** The key under which a character's points are spent on an occasion. Empty if it has none to spend. */
export const spendingKeyOf = ({ war, turn, ready = "" }: Pick<Occasion, "war" | "turn" | "ready">): string =>
  turn ? turnKey(war, turn) : ready;

const keyOf = ({ kind }: Action, occasion: Occasion): string =>
  kind === "song" && occasion.war ? cycleKey(occasion.war, occasion.cycle) : spendingKeyOf(occasion);

export function priceOf(character: Character, action: Action, occasion: Occasion): Price {
  const earlier = recordsIn(character, keyOf(action, occasion));
  const price = listedPrice(action, { character, earlier, turn: occasion.turn });
  return occasion.chargesExertion ? price : { ...price, exertion: Math.min(0, price.exertion) };
}

/** Why an action cannot be taken, if it cannot. Too few Action Points are only ever a warning. */
export function actionRefusal(
  character: Character,
  action: Action,
  occasion: Occasion,
  price = priceOf(character, action, occasion),
): "noInspiration" | "inspiredAlready" | undefined {
  const isRepeated =
    action.kind === "inspiredPoints" && recordsIn(character, keyOf(action, occasion), action.kind).length > 0;
  if (isRepeated) return "inspiredAlready";
  const atHand = character.archon ? 0 : character.tokens;
  return price.inspiration > atHand ? "noInspiration" : undefined;
}

/** Takes an action's price and files its receipt. Out of Turn only held points can pay. */
export function payFor(character: Character, id: ReceiptId, action: Action, occasion: Occasion): Character {
  const price = priceOf(character, action, occasion);
  if (actionRefusal(character, action, occasion, price)) return character;
  const { kind, name = "", tier = 0, item = "", includes = usualInclusion(kind), moved, displacement } = action;
  const key = spendingKeyOf(occasion);
  const paid = once(character, id, (entry) => {
    const points = key ? price.points : 0;
    const putAway = ownWeapon(character)?.id ?? "";
    const turn = keyOf(action, occasion);
    const record: TurnRecord = { kind, name, tier, item: kind === "weapon" ? putAway : item, turn, points };
    if (key && includes) record.includes = includes;
    if (action.isDash) record.isDash = true;
    if (action.spp) record.spp = action.spp;
    if (occasion.scene) record.scene = occasion.scene;
    entry.receipt.action = moved ? Object.assign(record, movedBy(character, moved)) : record;
    if (displacement) entry.receipt.displacement = displacement;
    if (kind === "weapon") entry.set({ inHand: item });
    entry.shift("exertion", price.exertion);
    entry.shift("tokens", -price.inspiration);
    entry.shift("falter", price.falter);
  });
  return paid === character ? paid : withMovesRepriced(paid, receiptsIn(paid, key));
}
