import { isWithin } from "../limits.ts";
import { CHANGES, SCALES, type FeatureModifier } from "./features.ts";

type Amounts = Pick<FeatureModifier, "change" | "scale" | "amounts">;

/** One for each Tier or Mastery Level. A modifier may keep more, from a scale that it had before. */
export const amountsInUse = ({ scale, amounts }: Amounts): (number | null)[] =>
  Array.from({ length: SCALES[scale] }, (_, at) => amounts[at] ?? null);

/** The modifier, with any amount that is outside the limits of its change made unknown. */
export const withinLimits = <Modifier extends Amounts>(modifier: Modifier): Modifier => ({
  ...modifier,
  amounts: modifier.amounts.map((amount) => (isWithin(amount, CHANGES[modifier.change].limit) ? amount : null)),
});
