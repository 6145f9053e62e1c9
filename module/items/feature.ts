import {
  featureAt,
  FIGHTING_STYLES,
  ORDER_COUNTS,
  type Feature,
  type FeatureFigures,
} from "../../src/character/abilities/feature.ts";
import { readsMastery } from "../../src/authoring/sample.ts";
import { ORDERS, type Order } from "../../src/character/attributes.ts";
import { toFeatureClause } from "../../src/effects/clause.ts";
import type { Ability } from "../../src/gaps/gap.ts";
import { asSettled } from "../../src/gaps/settlements.ts";
import { choice, html, list, optionalChoice, text, type Schema } from "../foundry/fields.ts";
import { dataOf, modelOf, type WithSystem } from "../foundry/model.ts";
import { clauseField, featureFiguresSchema, type StoredClause } from "../world/characters/ability-schemas.ts";
import { ABILITY, identityOf, settlements, type AbilitySystem } from "../world/items/settlements.ts";

export const FEATURE = "feature";

export interface FeatureData extends Omit<FeatureFigures, "clauses"> {
  /** The Order whose members are offered it; empty for none. */
  order: Order | "";
  orderCount: (typeof ORDER_COUNTS)[number];
  style: (typeof FIGHTING_STYLES)[number] | "";
  clauses: StoredClause[];
  /** What is not known of its rules; empty when they are complete. */
  incomplete: string;
  description: string;
}

const schema = (): Schema<FeatureData> => ({
  ...featureFiguresSchema(),
  order: optionalChoice(ORDERS),
  orderCount: choice(ORDER_COUNTS),
  style: optionalChoice(FIGHTING_STYLES),
  clauses: list(clauseField()),
  incomplete: text(),
  description: html(),
});

export class FeatureModel extends modelOf<FeatureData, Item.Implementation>(schema) implements AbilitySystem {
  /** Whether a Strike can be made with it. */
  get isManeuver(): boolean {
    return this.kind === "maneuver" && this.cost !== null;
  }

  get [ABILITY](): true {
    return true;
  }

  get ability(): Ability & { feature: FeatureFigures } {
    const { kind, cost, mastery, inStance, uses, modifiers, note } = this;
    const clauses = this.clauses.map(toFeatureClause);
    return { ...identityOf(this.parent), feature: { kind, cost, mastery, inStance, uses, modifiers, note, clauses } };
  }

  get figures(): FeatureFigures {
    return asSettled(this.ability, settlements()).feature;
  }

  /** The Feature as the rules take it, for a bearer of some Tier. */
  atTier(tier: number): Feature {
    const { id, name } = this.parent;
    return featureAt({ id: id ?? "", name }, this.figures, tier);
  }
}

export const featureOf = (item: WithSystem): FeatureModel | undefined => dataOf(item, FeatureModel);

/** An Actor's Features, in the order of its sheet. */
export const featuresOf = ({ items }: Actor.Implementation): FeatureModel[] =>
  items.contents.flatMap((item) => featureOf(item) ?? []).sort((a, b) => a.parent.sort - b.parent.sort);

export const hasMastery = ({ kind, modifiers, clauses }: FeatureData): boolean =>
  kind === "maneuver" ||
  modifiers.some(({ scale }) => scale === "mastery") ||
  clauses.map(toFeatureClause).some(readsMastery);
