/**
 * Suggests what a character fights with. The budgets, and who may have what, are the game's. How many to take, and
 * which, is only this system's suggestion.
 */
import { isResisted, type Effect, type EffectKind } from "../character/abilities/effect.ts";
import { suitsOrders } from "../character/abilities/feature.ts";
import { ORDERS, type Allegiance, type Order } from "../character/attributes.ts";
import { tierOfRank } from "../character/tier.ts";
import { isExceeded, songBudgets, type Budget } from "../effects/budgets.ts";
import { sppRange } from "../effects/cost.ts";
import { withGranted } from "../gaps/settlements.ts";
import { highestMastery } from "../growth/points.ts";
import { recordOf, sumOf } from "../values.ts";
import type { Entry } from "./entry.ts";

export interface Wearer {
  side: Allegiance;
  orders: readonly Order[];
  rank: number;
  control: number;
  resolve: number;
  spp: number;
  maneuverPoints: number;
}

export interface Outfit<Worn extends Entry> {
  weapon?: Worn;
  abilities: Worn[];
  songs: Worn[];
  spiritualEffects: Worn[];
  maneuvers: Worn[];
}

/** More of one kind than this are hard to keep in mind at the table. */
const MOST_OF_A_KIND = 3;

/** Sorts by the first score, highest first, then by the next. Equal entries keep their order. */
function bestFirst<Worn>(entries: readonly Worn[], scoresOf: (entry: Worn) => (number | boolean)[]): Worn[] {
  return entries
    .map((entry) => ({ entry, scores: scoresOf(entry).map(Number) }))
    .sort((a, b) => a.scores.map((score, at) => (b.scores[at] ?? 0) - score).find(Boolean) ?? 0)
    .map(({ entry }) => entry);
}

const isOfOrders = (entry: Entry, { orders }: Wearer): boolean => entry.orders.some((order) => orders.includes(order));

/** Warriors can use every weapon, and nothing is known to bar one to a Minion, which has no Order. */
function weaponFor<Worn extends Entry>(wearer: Wearer, available: readonly Worn[]): Worn | undefined {
  const mayUseAny = wearer.orders.includes("warrior") || !wearer.orders.length;
  const usable = available.filter(
    (entry) => entry.weapon && (mayUseAny || isOfOrders(entry, wearer) || !entry.orders.length),
  );
  const keepsDistance = !mayUseAny && wearer.orders.includes("messenger");
  return bestFirst(usable, (entry) => [
    mayUseAny || isOfOrders(entry, wearer),
    !entry.asksHost,
    !entry.isIncomplete,
    // A Host's own weapon that deals more than the ordinary 100% is a prize, and is not handed to everyone.
    -Math.abs((entry.weapon?.wear ?? 0) - 100),
    isRanged(entry) === keepsDistance,
    entry.orders.length,
  ])[0];
}

const isRanged = (entry?: Entry): boolean => typeof entry?.weapon?.reach === "number";

/** What some Songs take if they are all sung at once, each with the least SPP of its Tier. */
export function budgetsOfSongs(songs: readonly Entry[], singer: Pick<Wearer, "spp" | "control">): Budget[] {
  const shares = songs.flatMap(({ effect }) =>
    effect ? { ...effect, spp: sppRange(effect.tier).min, repeated: false } : [],
  );
  return songBudgets(shares, singer).budgets;
}

/** What some Spiritual Effects take if they are all held at once, each at its least Allotment. */
export const budgetsOfSpiritualEffects = (
  effects: readonly Entry[],
  { resolve }: Pick<Wearer, "resolve">,
): Budget[] => [
  { kind: "held", used: sumOf(effects.map(({ effect }) => effect?.allotment?.base ?? 0)), most: resolve },
];

const BUDGETS = { song: budgetsOfSongs, spiritualEffect: budgetsOfSpiritualEffects };

const grantsWeapon = ({ effect }: Entry): boolean => effect?.clauses.some(({ grant }) => grant?.weapon) ?? false;

const wearsEnemies = ({ classes, clauses }: Effect): boolean =>
  isResisted(classes) && clauses.some(({ kind }) => kind === "wear");

/** With no Complexity or Allotment an effect cannot be held to a budget, and with only notes it does nothing by itself. */
const isPlayable = ({ complexity, allotment, clauses }: Effect): boolean =>
  typeof (complexity ?? allotment?.base) === "number" && clauses.some(({ kind }) => kind !== "note");

/** One of each Family, and only one that grants a weapon, as a character has one weapon in hand. */
function effectsFor<Worn extends Entry>(
  kind: EffectKind,
  wearer: Wearer,
  available: readonly Worn[],
  others: Worn[] = [],
): Worn[] {
  const playable = available.flatMap((entry) => {
    const { effect } = entry;
    if (effect?.kind !== kind || entry.asksHost || !isOfOrders(entry, wearer)) return [];
    const isLearnable = effect.side === wearer.side && effect.tier <= tierOfRank(wearer.rank);
    return isLearnable && isPlayable(effect) ? { entry, effect } : [];
  });
  const ranked = bestFirst(playable, ({ entry, effect }) => [
    !entry.isIncomplete,
    wearsEnemies(effect),
    effect.tier,
    isResisted(effect.classes),
    effect.classes.includes("ongoing"),
  ]);
  const taken: Worn[] = [];
  for (const { entry, effect } of ranked) {
    const repeatsFamily = effect.family !== "" && taken.some((other) => other.effect?.family === effect.family);
    const repeatsWeapon = grantsWeapon(entry) && [...others, ...taken].some(grantsWeapon);
    const fits = !BUDGETS[kind]([...taken, entry], wearer).some(isExceeded);
    if (fits && !repeatsFamily && !repeatsWeapon) taken.push(entry);
    if (taken.length === MOST_OF_A_KIND) break;
  }
  return taken;
}

/** Maneuvers that suit the weapon, of at most one Fighting Style. One that another grants is not learned by itself. */
export function maneuversFor<Worn extends Entry>(wearer: Wearer, available: readonly Worn[], weapon?: Entry): Worn[] {
  const maneuvers = available.filter((entry) => entry.kind === "maneuver" && isOfOrders(entry, wearer));
  const granted = new Set(maneuvers.flatMap((entry) => withGranted(entry).slice(1)).flatMap(({ keys }) => keys));
  const isGeneral = ({ style }: Entry): boolean => style === "general" || style === "";
  const usable = maneuvers.filter(
    (entry) =>
      !entry.asksHost &&
      !entry.keys.some((key) => granted.has(key)) &&
      (isGeneral(entry) || (entry.style === "ranged") === isRanged(weapon)),
  );
  const ranked = bestFirst(usable, (entry) => [!entry.isIncomplete, entry.style !== ""]);
  const style = ranked.find((entry) => !isGeneral(entry))?.style;
  return ranked
    .filter((entry) => isGeneral(entry) || entry.style === style)
    .slice(0, Math.min(MOST_OF_A_KIND, wearer.maneuverPoints));
}

/** Learning a Maneuver costs 1, and raising it costs its new Level. */
export const priceOfLevels = (levels: readonly number[]): number =>
  sumOf(levels.map((level) => (level * (level + 1)) / 2));

/** The Mastery Levels of so many Maneuvers, raised evenly for as long as the points and the Rank allow. */
export function masteryLevels(
  count: number,
  { rank, maneuverPoints }: Pick<Wearer, "rank" | "maneuverPoints">,
): number[] {
  let levels = Array.from({ length: count }, () => 1);
  while (levels.length) {
    const lowest = Math.min(...levels);
    const raised = levels.with(levels.indexOf(lowest), lowest + 1);
    if (lowest >= highestMastery(rank, levels) || priceOfLevels(raised) > maneuverPoints) break;
    levels = raised;
  }
  return levels;
}

function abilitiesFor<Worn extends Entry>({ orders }: Wearer, available: readonly Worn[]): Worn[] {
  const ticked = recordOf(ORDERS, (order) => orders.includes(order));
  return available.filter(
    (entry) => entry.kind === "ability" && entry.orders.some((order) => suitsOrders({ ...entry, order }, ticked)),
  );
}

/** Its Songs can all be sung at once, and its Spiritual Effects all held at once, with no question to the Host. */
export function suggestOutfit<Worn extends Entry>(wearer: Wearer, available: readonly Worn[]): Outfit<Worn> {
  const weapon = weaponFor(wearer, available);
  const spiritualEffects = effectsFor("spiritualEffect", wearer, available);
  return {
    weapon,
    abilities: abilitiesFor(wearer, available),
    songs: effectsFor("song", wearer, available, spiritualEffects),
    spiritualEffects,
    maneuvers: maneuversFor(wearer, available, weapon),
  };
}
