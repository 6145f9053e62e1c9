/** Undoes a result, or takes back an action. They are one thing, and any number can be undone in any order. */
import { spendingKey, withUsesBack } from "../character/abilities/uses.ts";
import type { Character } from "../character/character.ts";
import { ENDING_WITH_WAR } from "../character/conditions.ts";
import { undo, withReceipt, withRecorded } from "../character/ledger.ts";
import { receiptFor, type Receipt, type Tally, type TurnRecord } from "../character/receipt.ts";
import { shift } from "../character/tallies.ts";
import { findUse, withoutUse } from "../effects/sustaining.ts";
import { isOneOf } from "../values.ts";
import {
  exertionRelievedBy,
  listedPrice,
  PRICED_BY_ORDER,
  receiptsIn,
  reliefFromFalter,
  type Price,
} from "../war/actions.ts";
import { usualInclusion } from "../war/included.ts";
import { withMovesRepriced } from "../war/moves.ts";
import { restOfHeld } from "../war/ready.ts";

/** The weapon that was put away comes back, unless another has been taken up since: that change then inherits it. */
function withWeaponBack(character: Character, { item }: TurnRecord, later: string[]): Character {
  const next = character.receipts.find(({ key, action }) => later.includes(key) && action?.kind === "weapon");
  return next?.action
    ? withReceipt(character, { ...next, action: { ...next.action, item } })
    : { ...character, inHand: item };
}

const changeTo = (tally: Tally, { changes }: Receipt): number => changes.find(({ to }) => to === tally)?.by ?? 0;

const exertionOf = (receipt: Receipt): number => changeTo("exertion", receipt);

const keysAfter = ({ receipts }: Character, key: string): string[] =>
  receipts.slice(receipts.findIndex((receipt) => receipt.key === key) + 1).map((receipt) => receipt.key);

function withExertionOn(character: Character, key: string, amount: number): Character {
  const { character: tired, by } = shift(character, "exertion", amount);
  return withRecorded(tired, key, { to: "exertion", by });
}

/** Lets later Rests remove Exertion that an Undo has brought back, if they found too little to remove at the time. */
function withLaterRestsApplied(character: Character, later: string[], exertion: number): Character {
  let now = character;
  let left = exertion;
  for (const receipt of character.receipts.filter(({ key }) => later.includes(key))) {
    const unused = receipt.action ? exertionRelievedBy(receipt.action) + Math.min(0, exertionOf(receipt)) : 0;
    const share = Math.min(left, unused);
    if (share <= 0) continue;
    now = withExertionOn(now, receipt.key, -share);
    left -= share;
  }
  return now;
}

/** Prices a Turn's remaining actions again after an Undo: a third Perception roll that is now the second is free. */
function repriced(character: Character, undone: Receipt, turn: string, later: string[]): Character {
  const receipts = receiptsIn(character, turn);
  const wasCharged = [undone, ...receipts].some(({ changes }) => changes.some(({ to }) => to === "exertion"));
  return receipts.reduce((now, receipt, at) => {
    const { action } = receipt;
    const { kind } = action;
    if (!later.includes(receipt.key) || !isOneOf(kind, PRICED_BY_ORDER)) return now;
    const earlier = receipts.slice(0, at).map((it) => it.action);
    const priceAfter = (records: TurnRecord[]): Price =>
      listedPrice({ ...action, kind }, { character: now, earlier: records });
    const price = priceAfter(earlier);
    if (kind !== "song") return withReceipt(now, { ...receipt, action: { ...action, points: price.points } });
    const before = priceAfter(undone.action ? [undone.action, ...earlier] : earlier);
    const more = wasCharged ? price.exertion - before.exertion : 0;
    return withLaterRestsApplied(withExertionOn(now, receipt.key, more), keysAfter(now, receipt.key), more);
  }, character);
}

/** A later Inspiration against Falter in the same Turn takes over the relief that an earlier one gave, as far as it can. */
function withReliefInherited(character: Character, undone: Receipt, action: TurnRecord, later: string[]): Character {
  if (action.kind !== "inspiredFalter") return character;
  let now = character;
  let held = -changeTo("falter", undone);
  let wasted = -action.points;
  for (const heir of receiptsIn(character, action.turn)) {
    if (heir.action.kind !== action.kind || !later.includes(heir.key)) continue;
    held -= changeTo("falter", heir);
    wasted -= heir.action.points;
    const { falter, points } = reliefFromFalter(held, wasted);
    const { character: relieved, by } = shift(now, "falter", falter - changeTo("falter", heir));
    const priced = withReceipt(relieved, { ...heir, action: { ...heir.action, points } });
    now = withRecorded(priced, heir.key, { to: "falter", by });
    held += falter;
    wasted += points;
  }
  return now;
}

/** Once the use that started an effect is taken back, the earliest use that is left is its start, and costs as much. */
function withNewStart(character: Character, undone: Receipt, laterUses: string[]): Character {
  const heir = character.receipts.find(({ key, action }) => laterUses.includes(key) && action?.kind === "addedTarget");
  if (!heir?.action || !undone.action) return character;
  const { tier } = undone.action;
  const price = listedPrice({ kind: "effect", tier }, { character, earlier: [] });
  const inTurn = heir.action.turn ? { points: price.points, includes: usualInclusion("effect") } : { points: 0 };
  const action: TurnRecord = { ...heir.action, kind: "effect", tier, ...inTurn };
  const more = exertionOf(heir) ? price.exertion - exertionOf(heir) : 0;
  const charged = withExertionOn(withReceipt(character, { ...heir, action }), heir.key, more);
  return withLaterRestsApplied(charged, keysAfter(charged, heir.key), more);
}

/** Held points that an Undo gives back after the next Turn has begun are Rest, as the others were. */
function withHeldRestedAgain(character: Character, spentUnder: string): Character {
  const rest = restOfHeld(character, spentUnder);
  if (!rest || rest.lacking <= 0) return character;
  const { receipt, lacking } = rest;
  const action = { ...receipt.action, points: receipt.action.points + lacking };
  return withExertionOn(withReceipt(character, { ...receipt, action }), receipt.key, -lacking);
}

/**
 * Undoes one receipt. With `isWarOver`, a counter that was cleared with the receipt's War is not lowered a second time.
 */
export function takeBack(character: Character, key: string, isWarOver = false): Character {
  const receipt = receiptFor(character, key);
  const later = keysAfter(character, key);
  const unused = withUsesBack(undo(withoutUse(character, key), spendingKey(key)), (spent) =>
    [key, spendingKey(key)].includes(spent.key),
  );
  const reversed = undo(unused, key, isWarOver ? ENDING_WITH_WAR : []);
  const undone = withLaterRestsApplied(reversed, later, reversed.exertion - character.exertion);
  if (!receipt?.action) return undone;
  const { action } = receipt;
  const uses = findUse(character, key)?.sustained.uses.map((use) => use.key) ?? [];
  const relieved = withReliefInherited(undone, receipt, action, later);
  const rearmed = action.kind === "weapon" ? withWeaponBack(relieved, action, later) : relieved;
  const priced =
    action.kind === "effect" ? withNewStart(undone, receipt, uses) : repriced(rearmed, receipt, action.turn, later);
  return withHeldRestedAgain(withMovesRepriced(priced, receiptsIn(priced, action.turn)), action.turn);
}
