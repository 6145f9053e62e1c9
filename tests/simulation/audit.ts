import { MOST_COSTS } from "../../src/character/ledger.ts";
import { isCost } from "../../src/character/receipt.ts";
import { charactersIn, followsItsBase, LOWEST } from "./world.ts";

/** A Group's Wear includes what its fallen members took with them. */
const wearIn = ({ attributes, fallen }, key) =>
  fallen.reduce(
    (sum, { attribute, wear }) => sum + (key === attribute || key === "spirit" ? wear : 0),
    attributes[key].wear,
  );

const talliesOf = (system) => ({
  ...Object.fromEntries(Object.keys(system.attributes).map((key) => [key, wearIn(system, key)])),
  exertion: system.exertion,
  falter: system.falter,
  tokens: system.tokens,
});

/** This many costs can be taken back in writes that cross the one which prunes. */
const TAKEN_BACK_AT_ONCE = 3;

/** Only a new entry counts. An unlinked token's journal also shows what was once undone on its base Actor. */
const wasAskedBack = ({ key }, { journals }, before) =>
  Object.entries(journals.play.entries).some(
    ([id, { changes }]) => !(id in before.journals.play.entries) && changes.includes(`"undo","key":"${key}"`),
  );

const isDrag = ({ action }) => action.moved !== undefined;

/** Drags and other costs are each pruned by a count of their own, the oldest first. `known` are the receipts so far, in order. */
function isPruned(receipt, system, before, known) {
  if (!isCost(receipt)) return receipt.posted <= system.prunedUpTo;
  const costs = known.filter((other) => isCost(other) && isDrag(other) === isDrag(receipt));
  const isKept = ({ key }) => system.receipts.some((kept) => kept.key === key);
  const isOldest = !costs.slice(0, costs.indexOf(receipt)).some(isKept);
  return costs.length >= MOST_COSTS - TAKEN_BACK_AT_ONCE && isOldest && !wasAskedBack(receipt, system, before);
}

/** What a sheet holds that its receipts do not account for. */
function unaccounted(system, receipts) {
  const tallies = talliesOf(system);
  for (const { changes } of receipts) for (const { to, by } of changes) tallies[to in tallies ? to : "spirit"] -= by;
  return tallies;
}

const WEAR_PER_FALTER = 3;

const isImmobile = ({ lasting, endurance }) => endurance.value <= 0 || lasting.some(({ status }) => status === "bound");

/** The Falter of one who becomes immobile turns into Wear. If that was by typing or by hand, no receipt says so. */
const isConversion = (drift, system) => drift.falter < 0 && isImmobile(system) && (drift.resolve ?? drift.spirit) !== 0;

function withoutConversion({ falter, ...drift }, system) {
  for (const attribute of ["resolve", "passion"]) {
    const tally = attribute in drift ? attribute : "spirit";
    const rest = drift[tally] + falter * WEAR_PER_FALTER;
    drift[tally] = system[attribute].value <= LOWEST ? 0 : rest;
  }
  return drift;
}

/** Compares each sheet with its receipts, write by write. */
export class Audit {
  #books = new Map();

  /**
   * For each character that has changed since the last call: the `actor`, its sheet `before`, its `receipts` with the
   * `pruned` ones among them, those that were `added` or `undone`, and by tally the `drift`, which is the change that no
   * receipt accounts for, beside what was `unaccounted` before it. That leaves out Falter that `isConverted` to Wear.
   */
  changesIn(game) {
    const earlier = this.#books;
    this.#books = new Map();
    return charactersIn(game).flatMap((actor) => {
      const book = earlier.get(actor.uuid) ?? { receipts: new Map(), pruned: new Set() };
      this.#books.set(actor.uuid, book);
      return book.system === actor.system ? [] : this.#enter(actor, book);
    });
  }

  #enter(actor, book) {
    const { system } = actor;
    const kept = new Set(system.receipts.map(({ key }) => key));
    const added = system.receipts.filter(({ key }) => !book.receipts.has(key));
    const known = [...book.receipts.values()];
    const gone = known.filter(({ key }) => !kept.has(key));
    // One that has been pruned stays so, even when taking back a cost leaves room for it again.
    const undone = gone.filter((it) => !book.pruned.has(it) && !isPruned(it, system, book.system, known));
    const pruned = gone.filter((it) => !undone.includes(it));
    for (const receipt of pruned) book.pruned.add(receipt);
    const receipts = new Map([...pruned, ...system.receipts].map((receipt) => [receipt.key, receipt]));
    const rests = unaccounted(system, receipts.values());
    const { system: before, rests: restsBefore } = book;
    Object.assign(book, { receipts, system, rests });
    // A token that follows its base Actor shows what that one stores, and that one is audited.
    if (!before || followsItsBase(actor)) return [];
    const drift = Object.fromEntries(Object.keys(rests).map((tally) => [tally, rests[tally] - restsBefore[tally]]));
    const isConverted = isConversion(drift, system);
    const lists = { receipts: [...receipts.values()], pruned, added, undone, unaccounted: restsBefore };
    return [{ actor, before, ...lists, isConverted, drift: isConverted ? withoutConversion(drift, system) : drift }];
  }
}
