/** Everything that advancement can do to a character. */
import type { InteractionScore, Order } from "../character/attributes.ts";
import type { Focus } from "../growth/creation.ts";
import {
  changesTo,
  hasTaken,
  undoLatest,
  withoutStep,
  type Advance,
  type Growing,
  type OwedItem,
} from "../growth/history.ts";
import type { ByAttribute } from "../growth/orders.ts";
import { improveScore, payForMastery } from "../growth/points.ts";
import { award, rankUp, type RankChoices } from "../growth/ranks.ts";
import { sprout, type Sprouting } from "../growth/seeds.ts";

interface BuyMastery {
  type: "buyMastery";
  id: string;
  item: string;
  name: string;
  level: number;
  source: string;
  /** The id of the step that bought the Level below, if one did. */
  after?: string;
}

/** The builder's Finish: a character's values at Rank 0, and every step from there to its Rank. */
export interface Making extends Focus {
  type: "make";
  orders: Order[];
  natural: ByAttribute;
  seeds: ByAttribute;
  steps: GrowthChange[];
}

export type GrowthChange =
  | Making
  | { type: "award"; id: string; honor: number; reason: string }
  | { type: "rankUp"; id: string; choices: RankChoices }
  | { type: "sprout"; id: string; sprouting: Sprouting }
  | { type: "buyScore"; id: string; score: InteractionScore; level: number }
  | BuyMastery
  | { type: "undo"; id: string }
  /** Someone has tried to write an owed Item, and found it at this Mastery Level afterwards. */
  | { type: "itemTried"; owed: OwedItem; level: number };

/** Two screens that buy the same Level at once give the step the same id, and so pay once. */
export function masteryStepId({ history }: Growing, item: string, level: number): string {
  const boughtBefore = history.filter((step) => step.item === item && step.level === level).length;
  return `${item}-${level}-${boughtBefore}`;
}

/**
 * Records the Item write that a step still needs: its purchase, or after an Undo the reverse. A step has one at a time.
 */
const owing = (character: Growing, step: string, owed?: OwedItem): Growing => ({
  ...character,
  owedItems: [...character.owedItems.filter((other) => other.step !== step), ...(owed ? [owed] : [])],
});

const owingBack = (character: Growing, step: string, item: string, from: number, to = from - 1): Growing =>
  owing(character, step, { step, item, source: "", from, to });

export const latestStepFor = ({ history }: Growing, item: string): Advance | undefined =>
  history.findLast((step) => step.item === item);

/**
 * A purchase made at the same time as another may find its points or the Level below gone, after its Item was written.
 */
function buyMastery(character: Growing, { id, item, name, level, source, after }: BuyMastery): Growing {
  if (hasTaken(character, id)) return character;
  if (after && !hasTaken(character, after)) return owingBack(character, id, item, level, level - 2);
  const paid = payForMastery(character, id, { item, name, level });
  return paid === character
    ? owingBack(character, id, item, level)
    : owing(paid, id, { step: id, item, source, from: level - 1, to: level, ...(after && { after }) });
}

/**
 * A Maneuver's points come back even if an award has landed meanwhile. A higher Level that was bought meanwhile goes
 * with it, and is refunded, as the Item may have been taken back already.
 */
function undo(character: Growing, id: string): Growing {
  const step = character.history.find((taken) => taken.id === id);
  if (!step?.item) return undoLatest(character, id);
  return character.history
    .slice(character.history.indexOf(step))
    .filter(({ item }) => item === step.item)
    .reduceRight((now, it) => owingBack(withoutStep(now, it.id), it.id, it.item, it.level, step.level - 1), character);
}

/** An Item that could not be written costs nothing, and one that is not paid for is taken back. */
function itemTried(character: Growing, { step, item, from, to, after }: OwedItem, level: number): Growing {
  const isOwed = character.owedItems.some((owed) => owed.step === step && owed.to === to);
  const isAnythingOwed = character.owedItems.some((owed) => owed.step === step);
  const isPurchase = to > from;
  if (!isPurchase) {
    // Simultaneous reports can make a purchase seem unpaid for a moment, during which its Item is taken back.
    const isWronglyTaken = level === to && hasTaken(character, step) && !isAnythingOwed;
    if (isWronglyTaken) return owing(character, step, { step, item, source: "", from: to, to: from });
    return isOwed && level !== from ? owing(character, step) : character;
  }
  if (!hasTaken(character, step)) {
    const standing = after && !hasTaken(character, after) ? from - 1 : from;
    const paidFor = Math.min(standing, latestStepFor(character, item)?.level ?? standing);
    return level === to && !isAnythingOwed ? owingBack(character, step, item, to, paidFor) : character;
  }
  if (!isOwed) return character;
  return owing(level < to ? withoutStep(character, step) : character, step);
}

/** The id of each award that the builder gives begins with this. */
export const MADE = "made-";

/** Of Finishes that cross, the last is kept, as its name, Orders and Items are. */
export const supersedes = (later: GrowthChange, earlier: GrowthChange): boolean =>
  later.type === "make" && earlier.type === "make";

/** It takes back what a Finish that landed just before it made. An award of the Host's own stays. */
function make(found: Growing, { orders, primary, secondary, natural, seeds, steps }: Making): Growing {
  const character = found.history
    .filter(({ id, kind }) => kind !== "award" || id.startsWith(MADE))
    .reduceRight((now, { id }) => withoutStep(now, id), found);
  const figures = {
    ...character.figures,
    ...changesTo("natural", (attribute) => natural[attribute]),
    ...changesTo("seeds", (attribute) => seeds[attribute]),
  };
  return steps.reduce(changeGrowth, { ...character, orders, primary, secondary, figures });
}

export function changeGrowth(character: Growing, change: GrowthChange): Growing {
  switch (change.type) {
    case "make":
      return make(character, change);
    case "award":
      return award(character, change.id, change.honor, change.reason);
    case "rankUp":
      return rankUp(character, change.id, change.choices);
    case "sprout":
      return sprout(character, change.id, change.sprouting);
    case "buyScore":
      return improveScore(character, change.id, change.score, change.level);
    case "buyMastery":
      return buyMastery(character, change);
    case "undo":
      return undo(character, change.id);
    case "itemTried":
      return itemTried(character, change.owed, change.level);
  }
}
