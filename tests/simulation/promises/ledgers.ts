import assert from "node:assert/strict";
import { isCost, MOST_COSTS } from "../../../src/character/ledger.ts";
import { actorAt, cardsIn, charactersIn } from "../world.ts";

/** An Undo stops at these counters' bounds, and a War's end clears Falter, so they can part from their receipts. */
const BOUNDED = ["falter", "tokens"];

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

/** The costs of actions are pruned by a count of their own. */
function isPruned(receipt, system) {
  if (!isCost(receipt)) return receipt.posted <= system.prunedUpTo;
  const costs = system.receipts.filter(isCost);
  return costs.length >= MOST_COSTS && receipt.posted <= costs[0].posted;
}

/** What a sheet holds that its receipts do not account for. It must stay as it was when the character was first seen. */
function unaccounted(system, receipts) {
  const tallies = talliesOf(system);
  for (const { changes } of receipts) for (const { to, by } of changes) tallies[to in tallies ? to : "spirit"] -= by;
  return tallies;
}

function audit({ uuid, system }, book) {
  const receipts = new Map(system.receipts.map((receipt) => [receipt.key, receipt]));
  assert.equal(receipts.size, system.receipts.length, `a result was applied twice to ${uuid}`);
  const gone = [...book.receipts.values()].filter(({ key }) => !receipts.has(key));
  // One that has been pruned stays so, even when taking back a cost leaves room for it again.
  const undone = gone.filter((receipt) => !book.pruned.has(receipt) && !isPruned(receipt, system));
  for (const receipt of gone) if (!undone.includes(receipt)) book.pruned.add(receipt);
  for (const receipt of gone) if (!undone.includes(receipt)) receipts.set(receipt.key, receipt);

  for (const [tally, rest] of Object.entries(unaccounted(system, receipts.values()))) {
    const known = (book.rests[tally] ??= [rest]);
    if (known.includes(rest)) continue;
    const wasUndone = undone.some(({ changes }) => changes.some(({ to }) => to === tally));
    const wasCleared = tally === "falter" && system.falter === 0;
    const isExplained = BOUNDED.includes(tally) && (wasUndone || wasCleared);
    assert(isExplained, `${uuid} has ${rest - known.at(-1)} ${tally} that no receipt accounts for`);
    // Earlier ones stay allowed, since a write that crosses this one brings its own sheet and receipts back.
    known.push(rest);
  }
  Object.assign(book, { receipts, system });
}

export function sheetsEqualReceipts({ game }) {
  let books = new Map();
  const auditAll = () => {
    const earlier = books;
    books = new Map(
      charactersIn(game).map(({ uuid }) => [
        uuid,
        earlier.get(uuid) ?? { receipts: new Map(), pruned: new Set(), rests: {} },
      ]),
    );
    for (const actor of charactersIn(game)) {
      const book = books.get(actor.uuid);
      if (book.system !== actor.system) audit(actor, book);
    }
  };
  auditAll();
  return { saved: auditAll };
}

/** With no receipt left, a sheet that equals its receipts is as it began. Spent Inspiration stays spent. */
export const undoRestores = ({ game }) => ({
  undone() {
    for (const { id, system } of cardsIn(game, "check")) {
      for (const [rowId, { roller }] of Object.entries(system.rows)) {
        for (const party of system.kind === "strike" ? [roller, system.opponent] : [roller]) {
          const { receipts = [], lasting = [] } = actorAt(game, party.actor)?.system ?? {};
          const key = `${id}-${rowId}`;
          assert(!receipts.some((receipt) => receipt.key === key), `${key} is still applied to ${party.actor}`);
          assert(!lasting.some((left) => left.id.startsWith(`${key}-`)), `${key} still lasts on ${party.actor}`);
        }
      }
    }
  },
});
