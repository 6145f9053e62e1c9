/** A Feature is an Order ability, a Discipline, a Maneuver, a piece of gear or a bestial trait. Its figures are an Item's. */
import { isWithin } from "../../limits.ts";
import { ORDERS, type Order } from "../attributes.ts";
import { CHANGES, valueOf, type Modifier } from "../modifiers.ts";
import { isUnconditional, type Requirements } from "../requirements.ts";
import type { Clause } from "./clause.ts";
import { heldAmount, type Scaled } from "./scale.ts";
import { clauseAt } from "./terms.ts";
import type { UseLimit } from "./uses.ts";

export const FEATURE_KINDS = ["ability", "discipline", "maneuver", "gear", "trait", "status"] as const;

/** Whom an Order ability is for: those with that Order alone, those with others too, or both. */
export const ORDER_COUNTS = ["any", "single", "multi"] as const;

/** A Maneuver is of one of the three Fighting Styles, or is General or Ranged and needs none. */
export const FIGHTING_STYLES = ["general", "ranged", "twoHanded", "dualWielding", "shieldBearing"] as const;

/** What Defensive Stance does to a Maneuver: it costs 1 more Action Point, costs no more, or cannot be used. */
export const IN_STANCE = ["costsMore", "costsTheSame", "barred"] as const;

/** A modifier as an Item has it, with an amount for each Tier or Mastery Level. */
export interface ScaledModifier extends Pick<Modifier, "change" | "value">, Requirements, Scaled {}

/** What a Feature's Item says. */
export interface FeatureFigures {
  kind: (typeof FEATURE_KINDS)[number];
  /** The Action Points of a Strike that is made with it; null unless it is such a Maneuver. */
  cost: number | null;
  mastery: number;
  inStance: (typeof IN_STANCE)[number];
  uses: UseLimit | null;
  modifiers: ScaledModifier[];
  /** What it does in its bearer's Turns and rolls. */
  clauses: Clause[];
  /** Text for the parts of the Feature that neither modifiers nor clauses can express. */
  note: string;
}

/** A Feature as one character has it. */
export interface Feature extends Pick<FeatureFigures, "cost" | "note" | "mastery" | "inStance" | "uses" | "clauses"> {
  id: string;
  name: string;
  modifiers: Modifier[];
  /** True if it has a modifier whose amount is not known at its Tier or Level. */
  lacksModifier?: boolean;
}

/** A Feature that a Strike can be made with. */
export type Maneuver = Feature & { cost: number };

/** The modifier, with any amount that is outside the limits of its change made unknown. */
export const withinLimits = <Amounts extends Scaled & Pick<Modifier, "change">>(modifier: Amounts): Amounts => ({
  ...modifier,
  amounts: modifier.amounts.map((amount) => (isWithin(amount, CHANGES[modifier.change].limit) ? amount : null)),
});

/** A Feature at its bearer's Tier. A modifier that comes to nothing there is left out. */
export function featureAt(item: Pick<Feature, "id" | "name">, figures: FeatureFigures, tier: number): Feature {
  const { kind, cost, mastery, note, inStance, uses } = figures;
  const isManeuver = kind === "maneuver" && cost !== null;
  // With no clause to spend its uses, a limited Feature spends them by being switched on.
  const isUsedBySwitching = Boolean(uses) && !figures.clauses.length;
  const source = { from: "feature", source: item.id, name: item.name } as const;
  const modifiers = figures.modifiers
    .map(withinLimits)
    .flatMap(({ scale, amounts, change, value, ...required }): Modifier[] => {
      // Striking with a Maneuver is what switches it on.
      const requires = { ...required, switched: required.switched || isManeuver || isUsedBySwitching };
      const modifier = { ...source, change, value: valueOf({ change, value }), requires };
      if (scale === "maneuver") return [{ ...modifier, amount: 0, byManeuver: amounts }];
      const amount = heldAmount({ scale, amounts }, tier, mastery);
      return amount ? [{ ...modifier, amount }] : [];
    });
  const clauses = figures.clauses
    .filter(({ requires }) => (requires?.leastMastery ?? 0) <= mastery)
    .map((clause) => clauseAt(clause, tier, mastery));
  const lacksModifier = figures.modifiers.some(
    (modifier) => (isManeuver || modifier.scale !== "maneuver") && heldAmount(modifier, tier, mastery) === null,
  );
  const feature = { ...item, cost: isManeuver ? cost : null, note, mastery, inStance, uses, modifiers, clauses };
  return lacksModifier ? { ...feature, lacksModifier } : feature;
}

/** Whether an Order ability is the one for a character with these Orders. */
export function suitsOrders(
  { order, orderCount }: { order: Order | ""; orderCount: (typeof ORDER_COUNTS)[number] },
  orders: Record<Order, boolean>,
): boolean {
  const isSingle = ORDERS.filter((name) => orders[name]).length === 1;
  return order !== "" && orders[order] && (orderCount === "any" || isSingle === (orderCount === "single"));
}

/** Whether a modifier does what a typed Resist bonus does. */
export const isStandingResistBonus = ({ change, requires = {} }: Modifier): boolean =>
  change === "adjustments" && isUnconditional({ ...requires, roll: requires.roll === "resist" ? "" : requires.roll });
