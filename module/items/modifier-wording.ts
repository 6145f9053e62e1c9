import { amountsInUse, withinLimits } from "../../src/character/feature-limits.ts";
import { heldAmount, valueOf, type Change, type FeatureModifier } from "../../src/character/features.ts";
import { CHECK_KIND_NAMES } from "../../src/checks/kinds/index.ts";
import { isOneOf } from "../../src/values.ts";
import { signed, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/describe.ts";
import type { FeatureModel } from "./feature.ts";

type Subject = Omit<FeatureModifier, "scale" | "amounts">;

function amountText(change: Change, amount: number | null): string {
  if (amount === null) return "?";
  if (!amount || change === "falterIgnored" || change === "defensiveHitsIgnored") return String(amount);
  return change === "wearDealt" || change === "wearTaken" ? `${signed(amount)}%` : signed(amount);
}

function rollsText({ roll, against, families }: Subject): string {
  const kind = isOneOf(roll, CHECK_KIND_NAMES) ? roll : "all";
  const rolls = against ? t(`Feature.Against.${kind}`) : t(`Feature.Own.${kind}`);
  return families ? t("Feature.ofFamilies", { rolls, families }) : rolls;
}

function sentence(modifier: Subject, amount: string): string {
  const value = valueOf(modifier);
  const words = t(`Feature.Says.${modifier.change}`, {
    amount,
    rolls: rollsText(modifier),
    value: value && attributeLabel(value),
  });
  return modifier.switched ? t("Feature.whenSwitched", { words }) : words;
}

/** A modifier in words, with all its amounts. */
export function modifierText(modifier: FeatureModifier): string {
  const amounts = amountsInUse(modifier)
    .map((amount) => amountText(modifier.change, amount))
    .join(" / ");
  return sentence(modifier, t(`Feature.Scaled.${modifier.scale}`, { amounts }));
}

/** A modifier in words, at the one amount that its holder has. */
export const heldText = (modifier: Subject, amount: number | null): string =>
  sentence(modifier, amountText(modifier.change, amount));

/** Names one of a modifier's amounts above its field. */
export const amountCaption = (scale: FeatureModifier["scale"], at: number): string =>
  t(`Feature.Amount.${scale}`, { level: at + 1 });

/** Names one of a modifier's amounts in a refusal. */
export const amountLabel = (
  { change, scale }: Pick<FeatureModifier, "change" | "scale">,
  number: number,
  at: number,
): string =>
  t("Feature.Modifier.amount", { field: amountCaption(scale, at), number, change: t(`Feature.Change.${change}`) });

/** What a Feature gives at a Tier. An amount that is not known is shown as such, so that nobody takes it for counted. */
export const featureLines = ({ modifiers, mastery, maneuver }: FeatureModel, tier: number): string[] =>
  modifiers.map(withinLimits).flatMap((modifier) => {
    const amount = heldAmount(modifier, tier, mastery);
    return amount === 0 ? [] : heldText(maneuver ? { ...modifier, switched: false } : modifier, amount);
  });
