import { rowsOf } from "../../src/checks/check.ts";
import { isPending } from "../checks/card/row-view.ts";
import { LiveCheck } from "../checks/live-check.ts";
import { isCheck, modelIn, type CheckModel } from "../checks/model.ts";
import { placeOf } from "../world/order.ts";
import { combatantsOf, warOf } from "../world/wars.ts";

/** Cards that the Host has already chosen to leave open. */
const excused = new WeakSet<object>();

function involvesFighter(fighters: Map<string, unknown>, check: CheckModel): boolean {
  const parties = [check.opponent, ...rowsOf(check).map(([, row]) => row.roller)];
  return parties.some((party) => party && fighters.has(party.actor));
}

function openCards(combat: Combat.Implementation): LiveCheck[] {
  const war = warOf(combat);
  if (!war?.log.length) return [];
  const fighters = combatantsOf(combat);
  return game.messages
    .filter((message) => placeOf(message) >= war.began && isCheck(message) && !excused.has(message))
    .filter((message) => involvesFighter(fighters, modelIn(message)))
    .map((message) => new LiveCheck(message))
    .filter((card) => card.visibleRows.some(([rowId, row]) => isPending(card.progress(rowId, row))));
}

/** The names of this War's checks that still wait for someone. */
export const unresolvedCards = (combat: Combat.Implementation): string[] =>
  openCards(combat).map(({ check }) => check.origin.name);

export function excuseOpenCards(combat: Combat.Implementation): void {
  for (const { message } of openCards(combat)) excused.add(message);
}
