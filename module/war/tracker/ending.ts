import { showsPause } from "../../../src/war/war.ts";
import { t } from "../../foundry/text.ts";
import { cardsUnderWay } from "../../ui/cards/attention.ts";
import { characterOf } from "../../world/characters.ts";
import { hasTurn } from "../writer.ts";
import type { SeenOrder } from "./order.ts";

/** The button that ends the Turn, for a user who may. It is the next thing to press only once the points are spent, and no card waits. */
export function endingOf(order: SeenOrder): { label: string; isNext: boolean } | undefined {
  const { combat, combatants, now, war } = order;
  if (!hasTurn(combat, game.user)) return undefined;
  if (showsPause(war)) return { label: t("War.goOnward"), isNext: false };
  const own = now.filter(({ id }) => combatants.get(id)?.actor?.isOwner);
  const sings = own.some(
    ({ id, first }) => first && characterOf(combatants.get(id)?.actor)?.songs.some(({ spp }) => spp),
  );
  const waits = cardsUnderWay().some(({ waiting }) => waiting.steps.length > 0);
  return {
    label: t(sings ? "War.singAndEnd" : "War.endTurn"),
    isNext: !waits && own.length > 0 && own.every((turn) => order.pointsLeftIn(turn) <= 0),
  };
}
