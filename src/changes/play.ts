/** Everything that can be done to a character in play. */
import { withUsesSpent } from "../character/abilities/uses.ts";
import { NO_ACQUIESCENCE, setAcquiescence, withSecretSwayForgotten } from "../character/acquiescence.ts";
import { withApproaches, type Approach } from "../character/approaches.ts";
import type { Allegiance, ScoreKey } from "../character/attributes.ts";
import type { Character, PlayState } from "../character/character.ts";
import { COUNTERS, type Status } from "../character/conditions.ts";
import { fallenFor } from "../character/group.ts";
import { chargeInspiration } from "../character/inspiration.ts";
import { endByHand, setStatus } from "../character/lasting.ts";
import { once } from "../character/ledger.ts";
import type { ReceiptId, Tally } from "../character/receipt.ts";
import { withScore } from "../character/scores.ts";
import { changeCurrent, raiseIncrease, restore, setCurrent } from "../character/tallies.ts";
import { isHuman, traitsOf } from "../character/types.ts";
import { applyEffect, type Application } from "../effects/apply.ts";
import { actAtTurn, type TurnMoment } from "../effects/each-turn.ts";
import {
  dropTarget,
  invest,
  release,
  withCardReport,
  withUse,
  type CardReport,
  type Using,
} from "../effects/sustaining.ts";
import { startTurn, type TurnStart } from "../effects/turn-start.ts";
import { recordOf } from "../values.ts";
import { payFor, whenOf, type Action, type Occasion } from "../war/actions.ts";
import { inspire } from "../war/inspiration.ts";
import { recover, type Recovery } from "../war/recovery.ts";
import { afterRolling, type Rolled } from "./rolled.ts";
import { takeBack } from "./undo.ts";

/** A change is plain data, as it may have to be made again after another client's write overwrote it. */
export type PlayChange =
  | { type: "apply"; application: Application }
  | { type: "act"; id: ReceiptId; action: Action; occasion: Occasion; using?: Using; spends?: string }
  | { type: "undo"; key: string; isWarOver?: boolean }
  | ({ type: "startTurn" } & TurnStart)
  | ({ type: "actAtTurn" } & TurnMoment)
  | ({ type: "rolled" } & Rolled)
  | { type: "inspire"; id: ReceiptId; amount: number }
  | { type: "spendInspiration"; card: ReceiptId; spent: number }
  | { type: "recover"; id: ReceiptId; amounts: Recovery }
  | { type: "takeOffer"; id: ReceiptId; tally: Tally; by: number }
  | { type: "invest"; id: string; investment: number; newRun: string }
  | { type: "release"; id: string }
  | { type: "dropTarget"; id: string; target: string }
  | { type: "cardReport"; report: CardReport }
  | { type: "changeCurrent"; score: ScoreKey; by: number }
  | { type: "setCurrent"; score: ScoreKey; value: number }
  | { type: "restore"; tally: Tally; amount: number }
  | { type: "increase"; score: ScoreKey; amount: number }
  | { type: "status"; status: Status; isOn: boolean }
  | { type: "end"; lasting: string }
  | { type: "members"; left: number }
  | { type: "setAcquiescence"; total: number; side?: Allegiance }
  | { type: "shiftAcquiescence"; by: number }
  | { type: "approached"; card: string; approaches: Approach[] }
  | { type: "refresh" };

/** The character as if it had never been in a War or a Mission. The same object is returned if nothing changes. */
function refreshed(character: Character): Character {
  const unworn = traitsOf(character).scores.reduce(
    (now, key) => withScore(now, key, { wear: 0, increase: 0 }),
    character,
  );
  const corrections = recordOf(Object.keys(character.corrections), () => 0);
  const counters = recordOf(COUNTERS, () => 0);
  const fresh = {
    ...withSecretSwayForgotten(unworn),
    ...counters,
    corrections,
    countersIn: "",
    fallen: [],
    lasting: [],
    sustained: [],
    spentUses: [],
    acquiescence: NO_ACQUIESCENCE,
    approaches: [],
  };
  return JSON.stringify(playFields(fresh)) === JSON.stringify(playFields(character)) ? character : fresh;
}

/** The price and the use are one change, so an action is never half taken, and one Undo takes back both. */
function act(character: Character, { id, action, occasion, using, spends }: PlayChange & { type: "act" }): Character {
  const paid = payFor(character, id, action, occasion);
  if (paid === character) return character;
  const counted = spends ? withUsesSpent(paid, { ...whenOf(occasion), key: id.key, items: [spends] }) : paid;
  return using ? withUse(counted, id, using) : counted;
}

/** The character after a change. The same object is returned if nothing changes. */
export function changeInPlay(character: Character, change: PlayChange): Character {
  switch (change.type) {
    case "apply":
      return applyEffect(character, change.application);
    case "act":
      return act(character, change);
    case "undo":
      return takeBack(character, change.key, change.isWarOver);
    case "startTurn":
      return startTurn(character, change);
    case "actAtTurn":
      return actAtTurn(character, change);
    case "rolled":
      return afterRolling(character, change);
    case "inspire":
      return inspire(character, change.id, change.amount);
    case "spendInspiration":
      return chargeInspiration(character, change.card, change.spent);
    case "recover":
      return recover(character, change.id, change.amounts);
    case "takeOffer":
      return once(character, change.id, (entry) => entry.shift(change.tally, change.by));
    case "invest":
      return invest(character, change.id, change.investment, change.newRun);
    case "release":
      return release(character, ({ id }) => id === change.id);
    case "dropTarget":
      return dropTarget(character, change.id, change.target);
    case "cardReport":
      return withCardReport(character, change.report);
    case "changeCurrent":
      return changeCurrent(character, change.score, change.by);
    case "setCurrent":
      return setCurrent(character, change.score, change.value);
    case "restore":
      return restore(character, change.tally, change.amount);
    case "increase":
      return raiseIncrease(character, change.score, change.amount);
    case "status":
      return setStatus(character, change.status, change.isOn);
    case "end":
      return endByHand(character, change.lasting);
    case "members":
      return { ...character, fallen: fallenFor(character, change.left) };
    case "setAcquiescence":
      return setAcquiescence(character, change.total, change.side);
    case "shiftAcquiescence":
      return setAcquiescence(character, character.acquiescence.total + change.by);
    case "approached":
      return withApproaches(character, change.card, change.approaches);
    case "refresh":
      return refreshed(character);
  }
}

/** The part of a character that play changes. The compiler names a field of `PlayState` that is missing here. */
export function playStateOf(state: PlayState): PlayState {
  const { attributes, corrections, fallen, lasting, countersIn, sustained, spentUses, inHand } = state;
  const { acquiescence, approaches, receipts, prunedUpTo, costsPrunedUpTo } = state;
  const counters = recordOf(COUNTERS, (counter) => state[counter]);
  return {
    attributes,
    corrections,
    fallen,
    ...counters,
    lasting,
    countersIn,
    sustained,
    spentUses,
    inHand,
    acquiescence,
    approaches,
    receipts,
    prunedUpTo,
    costsPrunedUpTo,
  };
}

/**
 * What a write of play stores. Naturals are left out, so an unlinked token still follows its base Actor's. Only a human
 * is ever approached.
 */
export function playFields(state: Character): object {
  const scores = Object.entries(state.attributes).map(([key, { wear, increase }]) => [key, { wear, increase }]);
  const attributes: unknown = Object.fromEntries(scores);
  const { approaches, ...common } = playStateOf(state);
  return { ...common, attributes, ...(isHuman(state) ? { approaches } : {}) };
}
