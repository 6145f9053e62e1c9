import type { Receipt } from "../../../src/character/receipt.ts";
import type { Price } from "../../../src/war/actions.ts";
import { isSceneAction } from "../../../src/war/scenes.ts";
import { signed, t } from "../../foundry/text.ts";

export function priceText({ points, exertion, inspiration, falter }: Price): string {
  const parts = [
    inspiration > 0 && t("Turn.Price.inspiration", { amount: inspiration }),
    points !== 0 && t("Turn.Price.points", { amount: points > 0 ? points : signed(-points) }),
    exertion !== 0 && t("Turn.Price.exertion", { amount: exertion > 0 ? exertion : signed(exertion) }),
    falter !== 0 && t("Turn.Price.falter", { amount: signed(falter) }),
  ];
  return parts.filter(Boolean).join(", ") || t("Turn.Price.free");
}

/** What an action really took. */
export function paidText({ action, changes }: Receipt): string {
  if (action?.scene) return t(isSceneAction(action) ? "Turn.Price.scene" : "Turn.Price.free");
  const changeTo = (tally: string): number => changes.find(({ to }) => to === tally)?.by ?? 0;
  return priceText({
    points: action?.points ?? 0,
    exertion: changeTo("exertion"),
    inspiration: -changeTo("tokens"),
    falter: changeTo("falter"),
  });
}
