/** Receipts and a War's log are stored so that a write does not grow with them. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { logChanges, logOf } from "../../module/war/stored-log.ts";
import { endLasting } from "../../src/character/lasting.ts";
import { MOST_RECEIPTS, undo } from "../../src/character/ledger.ts";
import { begin } from "../../src/war/war.ts";
import { merged } from "../../table/common/objects.ts";
import { elohim, suffer } from "./support/builders.ts";

globalThis.foundry = { data: { fields: {} } };
const { allReceipts, shelve } = await import("../../module/world/shelf.ts");

const SLOWING = [{ kind: "penalty", attribute: "speed", base: 2 }];
const applied = (character, posted) => suffer(character, `k${posted}`, SLOWING, { posted });

function veteran() {
  let character = elohim();
  let stored = { receipts: [], history: [], shelf: {} };
  for (let posted = 1; posted <= 3 * MOST_RECEIPTS; posted++) {
    character = applied(character, posted);
    stored = merged(stored, shelve(character.receipts, stored));
  }
  return { character, stored };
}

const { character, stored } = veteran();

test("a full history reads back whole, and one more result shelves one receipt", () => {
  expect(allReceipts(stored)).toEqual(character.receipts);
  expect(Object.keys(shelve(applied(character, 301).receipts, stored).shelf)).toHaveLength(1);
});

test("of two writes that cross, the later is read back whole", () => {
  const anyChange = fc.oneof(
    fc.integer({ min: 301, max: 310 }).map((posted) => applied(character, posted)),
    fc.integer({ min: 201, max: 300 }).map((posted) => undo(character, `k${posted}`)),
    fc.constant(endLasting(character, () => true)),
  );
  const readsBack = (first, second) => {
    const crossed = [first, second].map(({ receipts }) => shelve(receipts, stored)).reduce(merged, stored);
    expect(allReceipts(crossed)).toEqual(second.receipts);
  };
  fc.assert(fc.property(anyChange, anyChange, readsBack), { numRuns: 60 });
});

test("a War's log reads back whole as its Cycles grow and shrink, and a step writes only its own Turn", () => {
  let kept = { log: [], turns: {} };
  for (const [before, turns] of [5, 3, 1, 6, 2].entries()) {
    for (let turn = 0; turn < turns; turn++) {
      const { log } = begin({ log: logOf(kept) }, [{ id: `fighter${turn}`, cycle: before + 1 }]);
      const changes = logChanges(log, kept);
      kept = merged(kept, changes);
      expect([logOf(kept), Object.keys(changes.turns).length]).toEqual([log, 1]);
    }
  }
});
