import { withinLimits, type ScaledModifier } from "../../src/character/abilities/feature.ts";
import { amountsInUse, heldAmount } from "../../src/character/abilities/scale.ts";
import { clauseAt } from "../../src/character/abilities/terms.ts";
import { CHANGES, valueOf, type Change, type Modifier } from "../../src/character/modifiers.ts";
import { REQUIREMENT_NAMES, type Requirements } from "../../src/character/requirements.ts";
import { CHECK_KIND_NAMES } from "../../src/checks/kinds/index.ts";
import { toFeatureClause } from "../../src/effects/clause.ts";
import { isOneOf } from "../../src/values.ts";
import { signed, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { withRequirements } from "../ui/wording/requirements.ts";
import { clauseText } from "../ui/wording/sentences.ts";
import type { FeatureModel } from "./feature.ts";

type Worded = Pick<Modifier, "change" | "value"> & Partial<Requirements>;

/** Each of their amounts carries its own inch mark, as a list of amounts ends in words such as "by Tier". */
const IN_INCHES = new Set<Change>([
  "reach",
  "rangeStep",
  "songRange",
  "inchesAround",
  "inchesBefore",
  "inchesAfter",
  "dash",
]);

function amountText(change: Change, amount: number | null): string {
  if (amount === null) return "?";
  if (IN_INCHES.has(change)) return t("Sheet.inches", { range: amount });
  if (!amount || CHANGES[change].limit.min === 0) return String(amount);
  return change === "wearDealt" || change === "wearTaken" ? `${signed(amount)}%` : signed(amount);
}

function rollsText({ roll, against, families }: Worded): string {
  const kind = isOneOf(roll, CHECK_KIND_NAMES) ? roll : "all";
  const rolls = against ? t(`Feature.Against.${kind}`) : t(`Feature.Own.${kind}`);
  return families ? t("Feature.ofFamilies", { rolls, families }) : rolls;
}

function sentence(modifier: Worded, amount: string): string {
  const value = valueOf(modifier);
  const { change, families } = modifier;
  const words = t(`Feature.Says.${change}`, {
    songs: families ? t("Feature.songsOf", { families }) : t("Feature.allSongs"),
    amount,
    rolls: rollsText(modifier),
    value: value && attributeLabel(value),
  });
  return withRequirements(words, REQUIREMENT_NAMES, modifier);
}

/** A modifier in words, with all its amounts. */
export function modifierText(modifier: ScaledModifier): string {
  const amounts = amountsInUse(modifier)
    .map((amount) => amountText(modifier.change, amount))
    .join(" / ");
  return sentence(modifier, t(`Feature.Scaled.${modifier.scale}`, { amounts }));
}

const wordedAt = (modifier: Worded, amount: number | null): string =>
  sentence(modifier, amountText(modifier.change, amount));

/** A modifier in words, as its bearer has it. One that goes by a Maneuver has no single amount until one is chosen. */
export function heldText({ change, value, requires, amount, byManeuver }: Modifier): string {
  const worded = { change, value, ...requires };
  if (amount || !byManeuver) return wordedAt(worded, amount);
  const amounts = amountsInUse({ scale: "maneuver", amounts: byManeuver }).map((each) => amountText(change, each));
  return sentence(worded, t("Feature.Scaled.maneuver", { amounts: amounts.join(" / ") }));
}

/** Names one of a modifier's amounts above its field. */
export const amountCaption = (scale: ScaledModifier["scale"], at: number): string =>
  t(`Feature.Amount.${scale}`, { level: at + 1 });

/** Names one of a modifier's amounts in a refusal. */
export const amountLabel = (
  { change, scale }: Pick<ScaledModifier, "change" | "scale">,
  number: number,
  at: number,
): string =>
  t("Feature.Modifier.amount", { field: amountCaption(scale, at), number, change: t(`Feature.Change.${change}`) });

/** What a Feature gives at a Tier. An amount that is not known is shown as such, so that nobody takes it for counted. */
export const featureLines = (
  { figures: { modifiers, clauses }, mastery: ownMastery, isManeuver }: FeatureModel,
  tier: number,
  mastery = ownMastery,
): string[] => [
  ...modifiers.map(withinLimits).flatMap((modifier) => {
    if (modifier.scale === "maneuver") return modifierText(modifier);
    const amount = heldAmount(modifier, tier, mastery);
    return amount === 0 ? [] : wordedAt(isManeuver ? { ...modifier, switched: false } : modifier, amount);
  }),
  ...clauses
    .map(toFeatureClause)
    .filter(({ requires }) => (requires?.leastMastery ?? 0) <= mastery)
    .map((clause) => clauseText(clauseAt(clause, tier, mastery))),
];
