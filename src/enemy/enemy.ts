/** A whole enemy, from what the Host has said and what is suggested. */
import {
  BASIC_ATTRIBUTES,
  MINION_SCORES,
  type BasicAttribute,
  type Order,
  type ScoreKey,
} from "../character/attributes.ts";
import { tierOfRank } from "../character/tier.ts";
import { byFormula } from "../character/war-attributes.ts";
import { focusOf } from "../growth/creation.ts";
import { enemyOf } from "../growth/enemy.ts";
import type { Growing } from "../growth/history.ts";
import type { OrderFigures } from "../growth/orders.ts";
import type { Entry } from "../library/entry.ts";
import { masteryLevels, outfitOf, pickedFrom, priceOfLevels, type Wearer } from "../library/outfit.ts";
import { ENEMY_KINDS, type EnemyDraft, type Slot } from "./draft.ts";
import { powerOf, suggestedMinionScore } from "./guidelines.ts";

/** What the world holds that bears on an enemy. */
export interface Setting<Worn extends Entry> {
  partyRanks: readonly number[];
  figures: OrderFigures;
  library: readonly Worn[];
}

interface Score {
  key: ScoreKey;
  suggested: number;
  natural: number;
}

export interface Enemy<Worn extends Entry> extends Wearer {
  type: "elohim" | "minion";
  /** Minions of Level 0 are Unclean Spirits, whose Tier is 0. */
  tier: number;
  archon: boolean;
  groupSize: number;
  tokens: number;
  scores: Score[];
  /** An elohim's advancement, with the Maneuver Points that it has left. A Minion has none. */
  growing?: Growing;
  abilities: Worn[];
  slots: Record<Slot, Worn[]>;
  /** The Mastery Level of each of its Maneuvers. */
  levels: number[];
}

function scoresOf({ typedScores }: EnemyDraft, rank: number, growing?: Growing): Score[] {
  const suggestions: [ScoreKey, number][] = growing
    ? BASIC_ATTRIBUTES.map((key) => [key, growing.figures[`natural.${key}`]])
    : MINION_SCORES.map((key) => [key, suggestedMinionScore(rank)]);
  return suggestions.map(([key, suggested]) => ({ key, suggested, natural: typedScores[key] ?? suggested }));
}

function wearerOf(orders: Order[], rank: number, scores: Score[], maneuverPoints = 0): Wearer {
  const naturalOf = (attribute: BasicAttribute): number => scores.find(({ key }) => key === attribute)?.natural ?? 0;
  const [control, resolve, spp] = [naturalOf("control"), naturalOf("resolve"), byFormula("spp", naturalOf)];
  return { side: "unholy", orders, rank, control, resolve, spp, maneuverPoints };
}

function afterPaying(growing: Growing, levels: number[]): Growing {
  const maneuverPoints = Math.max(0, growing.figures.maneuverPoints - priceOfLevels(levels));
  return { ...growing, figures: { ...growing.figures, maneuverPoints } };
}

export function enemyFrom<Worn extends Entry>(
  draft: EnemyDraft,
  { partyRanks, figures, library }: Setting<Worn>,
): Enemy<Worn> {
  const { type, isGroup } = ENEMY_KINDS[draft.kind];
  const power = powerOf(draft, partyRanks);
  const orders = type === "elohim" ? draft.orders : [];
  const growing = orders.length ? enemyOf({ power, orders, ...focusOf(draft, orders), ...figures }) : undefined;
  const scores = scoresOf(draft, power, growing);
  const wearer = wearerOf(orders, power, scores, growing?.figures.maneuverPoints);
  const { ability: abilities, ...outfit } = outfitOf(wearer, library, draft.picks);
  const levels = masteryLevels(outfit.maneuver.length, wearer);
  return {
    ...wearer,
    abilities,
    slots: { ...outfit, features: pickedFrom(library, draft.picks.features ?? []) },
    type,
    tier: type === "minion" && !power ? 0 : tierOfRank(power),
    archon: draft.kind === "archon",
    groupSize: isGroup ? draft.groupSize : 1,
    tokens: draft.kind === "minions" ? draft.count : 1,
    scores,
    growing: growing && afterPaying(growing, levels),
    levels,
  };
}
