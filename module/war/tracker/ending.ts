import { songsOwedAfter } from "../../../src/play/owed-songs.ts";
import { isHumansTurn, isSteppedBack, showsPause, type PlayedTurn } from "../../../src/war/war.ts";
import { t } from "../../foundry/text.ts";
import { cardsUnderWay } from "../../ui/cards/attention.ts";
import { liveGame } from "../../world/game.ts";
import { hasTurn } from "../writer.ts";
import type { SeenOrder } from "./order.ts";

const canStillAct = (order: SeenOrder, turn: PlayedTurn): boolean =>
  order.pointsLeftIn(turn) > 0 && !order.fighters.some(({ id, defeated }) => id === turn.id && defeated);

/** Whether these Turns have nothing more to play: their points are spent, and no card waits. */
const arePlayedOut = (order: SeenOrder, turns: PlayedTurn[]): boolean =>
  !turns.some((turn) => canStillAct(order, turn)) && !cardsUnderWay().some(({ waiting }) => waiting.steps.length > 0);

/** The button that ends the Turn, for a user who may. It is highlighted only once the Turn is played out. */
export function endingOf(order: SeenOrder): { label: string; isNext: boolean } | undefined {
  const { combatants, now, war } = order;
  if (!hasTurn(war, game.user)) return undefined;
  if (isSteppedBack(war)) return { label: t("War.forward"), isNext: false };
  if (showsPause(war)) return { label: t("War.goOnward"), isNext: false };
  const own = now.filter(({ id }) => combatants.get(id)?.actor?.isOwner);
  const sings = own.some((turn) => songsOwedAfter(liveGame, war, turn).owed.length > 0);
  const ending = sings ? "singAndEnd" : "endTurn";
  const isShared = now.length > 1 && !now.some(isHumansTurn);
  return {
    label: t(isShared ? `War.${ending}ForAll` : `War.${ending}`),
    isNext: own.length > 0 && arePlayedOut(order, own),
  };
}

/** The button that leads from one Minion of a shared Turn to the next that can still act, if there is one. */
export function onwardFrom(
  order: SeenOrder,
  acting: PlayedTurn,
  sharing: PlayedTurn[],
): { key: string; label: string; isNext: boolean } | undefined {
  if (isSteppedBack(order.war)) return undefined;
  const at = sharing.indexOf(acting);
  const next = [...sharing.slice(at + 1), ...sharing.slice(0, at)].find((turn) => canStillAct(order, turn));
  if (!next) return undefined;
  return { key: next.id, label: t("War.onTo", { name: order.nameOf([next]) }), isNext: arePlayedOut(order, [acting]) };
}
