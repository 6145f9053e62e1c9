/** The priced bonuses of gear, on a Feature's sheet. */
import { GEAR_BONUSES, GEAR_WORDS, ORDINARY_PRICE, priceOf, withBonus } from "../../src/authoring/gear.ts";
import { isOneOf } from "../../src/values.ts";
import { counted, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import type { StatBlock } from "../ui/sheet/sheet.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import type { FeatureData, FeatureModel } from "./feature.ts";

export function gearView(gear: FeatureData): object {
  const { bonuses, total, unpriced } = priceOf(gear);
  const sum = bonuses.map(({ word, price }) => t("Gear.priced", { word: t(`Gear.Word.${word}`), price })).join(" + ");
  const price = counted("Gear.price", ORDINARY_PRICE, { total });
  return {
    words: GEAR_WORDS.map((word) => {
      const { amount, value, switched, price: each } = GEAR_BONUSES[word];
      const gives = t(switched ? "Gear.givesLimited" : "Gear.gives", {
        amount,
        value: attributeLabel(value),
        price: each,
      });
      return { word, name: t(`Gear.Word.${word}`), gives };
    }),
    price: sum ? `${price} (${sum})` : price,
    unpriced: unpriced > 0 && counted("Gear.unpriced", unpriced),
    warning: total > ORDINARY_PRICE && counted("Gear.over", ORDINARY_PRICE),
  };
}

export function priceFacts(gear: FeatureData): StatBlock["facts"] {
  const { total, unpriced } = priceOf(gear);
  return total && !unpriced ? [{ label: t("Gear.points"), fact: String(total) }] : [];
}

export async function buyBonus(gear: FeatureModel, word?: string): Promise<void> {
  if (isOneOf(word, GEAR_WORDS)) await updateSystem(gear, withBonus(gear.toObject(), word));
}
