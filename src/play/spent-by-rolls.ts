/** What a card's rolls have spent: the uses of limited Features, and what was for one Strike only. */
import { maneuversOf } from "../character/abilities/granted.ts";
import { spendingKey } from "../character/abilities/uses.ts";
import { isUnpaid } from "../character/ledger.ts";
import { ACTION_KINDS } from "../character/receipt.ts";
import { partyOf, SIDES, type Card, type Check, type Row, type Side } from "../checks/check.ts";
import { rulesOf } from "../checks/kinds/index.ts";
import { triggeredBy } from "../checks/riders.ts";
import { isRolled, rollOf } from "../checks/row.ts";
import { groupBy, isOneOf } from "../values.ts";
import { cycleReached } from "../war/war.ts";
import { findWar, isWarOver, type World } from "../war/world.ts";
import type { CharacterChange } from "./plan.ts";

/** A roll spends for as long as it stands: until its row is removed, or its roller takes the action back. */
export function stands(world: World, { check, posted }: Card, row: Row): boolean {
  const roller = world.character(row.roller.actor);
  const isTakenBack =
    roller && check.cost && isOneOf(check.kind, ACTION_KINDS) && isUnpaid(roller, { key: check.cost, posted });
  return isRolled(row) && !row.removed && !isTakenBack;
}

/** A Strike spends the Features that its dice set off. Any other roll is itself the try that spends them. */
function featuresUsed(check: Check, row: Row, side: Side): string[] {
  const switched = row.switches.filter((it) => it.side === side);
  const riders = side === "roller" ? (row.terms.riders ?? []) : [];
  const isStrike = riders.length > 0 && rulesOf(check).hasStrikeDice;
  return [...switched, ...(isStrike ? triggeredBy(row, rollOf(check, row)) : riders)].map(({ feature }) => feature);
}

/** Whether a row's roll can spend anything. */
export const spendsByRolling = ({ switches, terms: { riders = [], usedUp = [] } }: Row): boolean =>
  switches.length + usedUp.length > 0 || riders.some(({ feature }) => feature);

export function spentByRolls(world: World, card: Card): CharacterChange[] {
  const { id, posted, check } = card;
  const { war, cycle, turn } = check;
  const latest = findWar(world, war);
  // Uses are kept only while they can count, so an older card must not record them again.
  if (!latest || cycleReached(latest) > cycle + 1) return [];
  const spenders = Object.values(check.rows).filter(spendsByRolling);
  if (!spenders.length) return [];
  const parts = spenders.flatMap((row) =>
    SIDES.map((side) => ({ row, side, actor: partyOf(check, row, side)?.actor ?? "" })),
  );
  return [...groupBy(parts, ({ actor }) => actor)].flatMap(([actor, own]): CharacterChange[] => {
    const character = world.character(actor);
    if (!character || isWarOver(world, war, actor)) return [];
    const standing = own.filter(({ row }) => stands(world, card, row));
    // A Maneuver's use is spent with the cost of its Strike.
    const maneuvers = maneuversOf(character).map((maneuver) => maneuver.id);
    const items = standing
      .flatMap(({ row, side }) => featuresUsed(check, row, side))
      .filter((it) => !maneuvers.includes(it));
    const spending = { key: spendingKey(check.cost || id), war, cycle, turn, items };
    const usedUp = standing.flatMap(({ row }) => row.terms.usedUp ?? []);
    return [{ character: actor, change: { type: "rolled", spending, posted, usedUp } }];
  });
}
