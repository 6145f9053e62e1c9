/** Says which of an enemy's numbers come from the rules, which are suggestions, and which are not known. */
import { BASIC_ATTRIBUTES } from "../../../src/character/attributes.ts";
import { averageRank, mostForGroup, plainAverageAt } from "../../../src/enemy/guidelines.ts";
import { hasMilestones } from "../../../src/growth/ranks.ts";
import { sumOf } from "../../../src/values.ts";
import { startingObstruction } from "../../../src/war/inspiration.ts";
import { t } from "../../foundry/text.ts";
import { figuresFor, hasStandIn, standInText, waysOnView } from "../order-figures.ts";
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
  const { type, rank, groupSize, orders, levels } = enemy;
  return [
    power === null &&
      groupSize === 1 &&
      ranks.length > 0 &&
      t(`Enemy.Suggestion.Power.${type}`, { rank: averageRank(ranks) }),
    type === "elohim"
      ? t("Enemy.Suggestion.Scores.elohim")
      : t("Enemy.Suggestion.Scores.minion", { level: rank, average: plainAverageAt(rank) }),
    type === "elohim" && figuresFor(orders).multipliers !== null && t("Enemy.Suggestion.sprouting"),
    t(`Enemy.Suggestion.Outfit.${type}`),
    levels.length > 0 && t("Enemy.Suggestion.levels"),
  ];
}

/** A stand-in is still not known, and stays in this list, where it can be retyped. */
function unknownsOf({ orders, growing }: Planned): object[] {
  if (!growing) return [];
  const figures = figuresFor(orders);
  const seeds = sumOf(BASIC_ATTRIBUTES.map((attribute) => growing.figures[`seeds.${attribute}`]));
  return (["multipliers", "bonus"] as const).flatMap((kind): object | [] => {
    const row = { kind, button: t(`Enemy.Type.${kind}`) };
    if (figures[kind]) return kind === "multipliers" && hasStandIn(orders) ? { ...row, text: standInText(orders) } : [];
    const text = t(`Enemy.Unknown.${kind}`, { orders: ordersText(orders), seeds });
    return { ...row, text, waysOn: waysOnView(orders, kind) };
  });
}

export function originsView(draft: Draft, enemy: Planned): object {
  const ranks = partyRanks();
  return {
    origins: [
      { title: t("Enemy.rules"), lines: rulesOf(enemy, ranks).filter(Boolean) },
      { title: t("Enemy.suggestions"), lines: suggestionsOf(draft, enemy, ranks).filter(Boolean) },
    ],
    unknowns: unknownsOf(enemy),
    aboutOrder: enemy.type === "elohim" && !draft.hasChosenOrders && t("Enemy.aboutOrder"),
    aboutArchon: enemy.archon && t("Enemy.aboutArchon"),
  };
}
