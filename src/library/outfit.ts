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
import { highestMastery } from "../growth/points.ts";
import { recordOf, sumOf } from "../values.ts";
import { mayHave, type Entry, type EntryKind } from "./entry.ts";

export interface Wearer {
  side: Allegiance;
  orders: readonly Order[];
  rank: number;
  control: number;
  resolve: number;
  spp: number;
  maneuverPoints: number;
}

export const OUTFIT_PARTS = ["weapon", "maneuver", "song", "spiritualEffect", "ability"] as const satisfies EntryKind[];
export type OutfitPart = (typeof OUTFIT_PARTS)[number];

/** The first weapon is the one in hand. */
export type Outfit<Worn extends Entry> = Record<OutfitPart, Worn[]>;

/** The UUIDs of the Items that the user chose, for each part that is not left to the suggestion. */
export type Picks = Partial<Record<OutfitPart, string[]>>;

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
function weaponFor<Worn extends Entry>(wearer: Wearer, available: readonly Worn[]): Worn[] {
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
  ]).slice(0, 1);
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

/** Maneuvers that suit the weapon, of at most one Fighting Style. */
function maneuversFor<Worn extends Entry>(wearer: Wearer, available: readonly Worn[], weapon?: Entry): Worn[] {
  const maneuvers = available.filter((entry) => entry.kind === "maneuver" && isOfOrders(entry, wearer));
  const isGeneral = ({ style }: Entry): boolean => style === "general" || style === "";
  const usable = maneuvers.filter(
    (entry) => !entry.asksHost && (isGeneral(entry) || (entry.style === "ranged") === isRanged(weapon)),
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

function isAbilityOf(orders: readonly Order[], entry: Entry): boolean {
  const ticked = recordOf(ORDERS, (order) => orders.includes(order));
  return entry.kind === "ability" && entry.orders.some((order) => suitsOrders({ ...entry, order }, ticked));
}

/** The two versions of an Order ability have one name, but for a remark in brackets. */
const stemOf = ({ name }: Entry): string => name.replace(/\s*\([^()]*\)$/, "");

/** The character's own abilities that are for another number of Orders, and whose counterpart is among the chosen. */
export function outgrownOf<Worn extends Entry>(orders: readonly Order[], abilities: readonly Worn[]): Worn[] {
  const counterparts = abilities.filter((entry) => entry.orderCount !== "any" && isAbilityOf(orders, entry));
  const hasCounterpart = (own: Entry): boolean =>
    counterparts.some((other) => other.orders[0] === own.orders[0] && stemOf(other) === stemOf(own));
  return abilities.filter((entry) => entry.isOwned && !isAbilityOf(orders, entry) && hasCounterpart(entry));
}

/** A chosen Item that has since left the library is left out. */
export const pickedFrom = <Worn extends Entry>(library: readonly Worn[], uuids: readonly string[]): Worn[] =>
  uuids.flatMap((uuid) => library.find((entry) => entry.uuid === uuid) ?? []);

/**
 * Each part is what was picked, or else what the character has already, or else the suggestion. What it has always
 * stays. Suggested Songs can all be sung at once, and Spiritual Effects all held at once, with no question to the Host.
 */
export function outfitOf<Worn extends Entry>(
  wearer: Wearer,
  library: readonly Worn[],
  picks: Picks = {},
): Outfit<Worn> {
  const available = library.filter(({ isSecret }) => !isSecret);
  const filled = (part: OutfitPart, suggest: () => Worn[]): Worn[] => {
    if (!mayHave(wearer.orders, part)) return [];
    const owned = library.filter(({ kind, isOwned }) => isOwned && kind === part);
    const picked = picks[part] && pickedFrom(library, picks[part]);
    // Every ability of its Orders is a character's due, so having one does not stop the others.
    const isSettled = owned.length > 0 && part !== "ability";
    return [...new Set([...(picked ?? (isSettled ? [] : suggest())), ...owned])];
  };
  const weapon = filled("weapon", () => weaponFor(wearer, available));
  const spiritualEffect = filled("spiritualEffect", () => effectsFor("spiritualEffect", wearer, available));
  return {
    weapon,
    maneuver: filled("maneuver", () => maneuversFor(wearer, available, weapon[0])),
    song: filled("song", () => effectsFor("song", wearer, available, spiritualEffect)),
    spiritualEffect,
    ability: filled("ability", () => available.filter((entry) => isAbilityOf(wearer.orders, entry))),
  };
}
