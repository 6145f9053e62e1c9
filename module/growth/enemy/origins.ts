/** Says which of an enemy's numbers come from the rules, which are suggestions, and which are not known. */
import { averageRank, mostForGroup } from "../../../src/enemy/guidelines.ts";
import { hasMilestones } from "../../../src/growth/ranks.ts";
import { keysOf } from "../../../src/values.ts";
import { startingObstruction } from "../../../src/war/inspiration.ts";
import { t } from "../../foundry/text.ts";
import { figuresFor } from "../order-figures.ts";
import { ordersText } from "../words.ts";
import { partyRanks, type Draft, type Planned } from "./draft.ts";

function groupGuideline({ groupSize: size }: Planned, ranks: number[]): string {
  const rank = Math.min(...ranks);
  const most = mostForGroup(size, rank);
  if (typeof most === "number") return t("Enemy.Rule.groupPower", { size, rank, power: most });
  return t(most ? "Enemy.Rule.groupOfSpirits" : "Enemy.Rule.noGroup", { size, rank });
}

function rulesOf(enemy: Planned, ranks: number[]): (string | false)[] {
  const { type, rank, tier, archon, groupSize } = enemy;
  return [
    type === "elohim" ? t("Enemy.Rule.attributes", { power: rank, tier }) : t("Enemy.Rule.minion", { level: rank }),
    tier === 0 && t("Enemy.Rule.uncleanSpirits"),
    type === "elohim" && hasMilestones(rank) && t("Builder.leftOut"),
    type === "elohim" && t("Enemy.Rule.budgets"),
    archon && t("Enemy.Rule.archon", { obstruction: startingObstruction(tier) }),
    groupSize > 1 && t("Enemy.Rule.group"),
    groupSize > 1 && ranks.length > 0 && groupGuideline(enemy, ranks),
  ];
}

function suggestionsOf({ power }: Draft, enemy: Planned, ranks: number[]): (string | false)[] {
  const { type, groupSize, orders, levels } = enemy;
  return [
    power === null &&
      groupSize === 1 &&
      ranks.length > 0 &&
      t(`Enemy.Suggestion.Power.${type}`, { rank: averageRank(ranks) }),
    t(`Enemy.Suggestion.Scores.${type}`),
    type === "elohim" && figuresFor(orders).multipliers !== null && t("Enemy.Suggestion.sprouting"),
    t(`Enemy.Suggestion.Outfit.${type}`),
    levels.length > 0 && t("Enemy.Suggestion.levels"),
  ];
}

function unknownsOf({ orders }: Planned): object[] {
  const figures = figuresFor(orders);
  const unknown = orders.length ? keysOf(figures).filter((kind) => !figures[kind]) : [];
  return unknown.map((kind) => ({
    kind,
    text: t(`Enemy.Unknown.${kind}`, { orders: ordersText(orders) }),
    button: t(`Enemy.Type.${kind}`),
  }));
}

export function originsView(draft: Draft, enemy: Planned): object {
  const ranks = partyRanks();
  return {
    origins: [
      { title: t("Enemy.rules"), lines: rulesOf(enemy, ranks).filter(Boolean) },
      { title: t("Enemy.suggestions"), lines: suggestionsOf(draft, enemy, ranks).filter(Boolean) },
    ],
    unknowns: unknownsOf(enemy),
  };
}
