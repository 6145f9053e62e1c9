/** Writes to one character that cross each count once, and none grows with its history. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changeGrowth, masteryStepId } from "../../src/changes/growth.ts";
import { changeInPlay, playFields } from "../../src/changes/play.ts";
import { BY_HAND } from "../../src/character/character.ts";
import { MOST_RECEIPTS } from "../../src/character/receipt.ts";
import { holdsOf, targetsOf } from "../../src/character/sustained.ts";
import { toClause } from "../../src/effects/clause.ts";
import { factsOf } from "../../src/effects/sustaining.ts";
import { FIGURES } from "../../src/growth/history.ts";
import { RECEIPT_ARCHIVE, STEP_ARCHIVE } from "../../src/storage/archive.ts";
import { splitEdit } from "../../src/storage/edits.ts";
import { KEPT_ENTRIES } from "../../src/storage/journal.ts";
import { merged } from "../../table/common/objects.ts";
import { elohim, origin, spiritualEffect } from "./support/builders.ts";
import { atOnce, inTurn, landed, shown, updateFrom } from "./support/stored-actor.ts";

const PLAY = {
  name: "play",
  read: ({ journals: _journals, shelf: _shelf, history: _history, ...character }) => character,
  apply: changeInPlay,
  fieldsOf: playFields,
  archive: RECEIPT_ARCHIVE,
};

const hero = (naturals = { resolve: 9000 }) => ({ ...elohim(naturals), history: [], shelf: {}, journals: {} });
const wearOf = (source, actor) => shown(PLAY, source, actor).attributes.resolve.wear;

function result(posted, clause) {
  const impacts = [{ clause: toClause(clause), amount: clause.base }];
  return { type: "apply", application: { key: `k${posted}`, posted, origin: origin(), ending: BY_HAND, impacts } };
}
const blow = (posted, base = 1) => result(posted, { kind: "wear", attribute: "resolve", base });
const bar = (by) => ({ type: "changeCurrent", score: "resolve", by });
const blows = (count) => Array.from({ length: count }, (_, nth) => blow(nth + 1));

describe("in play", () => {
  test("three results and two bar edits at once all count, and the same result from two users counts once", () => {
    const changes = [blow(1, 1), bar(-8), blow(2, 2), bar(-8), blow(3, 4), blow(2, 2)];
    expect(wearOf(atOnce(PLAY, hero(), changes))).toBe(1 + 2 + 4 + 8 + 8);
  });

  test("crossed results meet the rules together: Falter past 7 becomes Wear, and an effect replaces itself", () => {
    const falter = [1, 2].map((posted) => result(posted, { kind: "falter", base: 5 }));
    expect(shown(PLAY, atOnce(PLAY, hero(), falter))).toMatchObject({
      falter: 7,
      attributes: { resolve: { wear: 9 }, passion: { wear: 9 } },
    });
    const slowed = [1, 2].map((posted) => result(posted, { kind: "penalty", attribute: "speed", base: 2 }));
    expect(shown(PLAY, atOnce(PLAY, hero(), slowed)).lasting).toHaveLength(1);
  });

  test("a typed field is not covered by a result that crosses it", () => {
    const typed = { type: "edit", fields: { exertion: 4 } };
    expect(shown(PLAY, atOnce(PLAY, hero(), [typed, blow(1)])).exertion).toBe(4);
  });

  test("signed numbers that are typed at once add up, within their field's limits", () => {
    const typed = (...amounts) =>
      amounts.map((by) => ({ type: "shift", path: "falter", by, limit: { min: 0, max: 7 } }));
    expect(shown(PLAY, atOnce(PLAY, hero(), typed(2, 3))).falter).toBe(5);
    expect(shown(PLAY, atOnce(PLAY, hero(), typed(4, 5))).falter).toBe(7);
  });

  test("a field that several users type at once holds what landed last", () => {
    const typed = [3, 9, 5].map((exertion) => ({ type: "edit", fields: { exertion } }));
    for (const changes of [typed, [...typed, blow(1)]])
      expect(shown(PLAY, atOnce(PLAY, hero(), changes)).exertion).toBe(5);
  });

  test("an Apply that lands after the same result was applied and undone leaves it undone", () => {
    const late = updateFrom(PLAY, hero(), [blow(1)]);
    expect(wearOf(landed(inTurn(PLAY, hero(), [blow(1), { type: "undo", key: "k1" }]), late))).toBe(0);
  });

  const veteran = inTurn(PLAY, hero(), blows(2.5 * MOST_RECEIPTS));

  test("however late each write is, every one counts, and its receipts are whole", () => {
    const anyWrite = fc.record({ late: fc.nat(12), isBar: fc.boolean(), amount: fc.integer({ min: 1, max: 9 }) });
    const countsAll = (writes) => {
      const copies = [veteran];
      for (const [nth, { late, isBar, amount }] of writes.entries()) {
        const copy = copies[Math.max(0, copies.length - 1 - late)];
        copies.push(landed(copies.at(-1), updateFrom(PLAY, copy, [isBar ? bar(-amount) : blow(300 + nth, amount)])));
      }
      expect(wearOf(copies.at(-1))).toBe(writes.reduce((sum, { amount }) => sum + amount, 250));
      expect(shown(PLAY, copies.at(-1)).receipts).toHaveLength(MOST_RECEIPTS);
    };
    fc.assert(fc.property(fc.array(anyWrite, { maxLength: 15 }), countsAll), { numRuns: 25 });
  });

  test("a write may be as many others late as entries are kept", () => {
    const late = updateFrom(PLAY, veteran, [bar(-1000)]);
    const meanwhile = Array.from({ length: KEPT_ENTRIES }, (_, nth) => blow(300 + nth));
    expect(wearOf(landed(inTurn(PLAY, veteran, meanwhile), late))).toBe(250 + KEPT_ENTRIES + 1000);
  });

  test("a result shelves one receipt, and neither the write nor the Actor goes on growing", () => {
    const older = inTurn(PLAY, veteran, blows(400).slice(250));
    const [update, olderUpdate] = [veteran, older].map((source) => updateFrom(PLAY, source, [blow(999)]));
    expect(Object.keys(update[0].shelf)).toHaveLength(1);
    const size = (data) => JSON.stringify(data).length;
    expect(size(olderUpdate)).toBeLessThan(1.02 * size(update));
    expect(size(older)).toBeLessThan(1.02 * size(veteran));
  });

  test("an unlinked token that has been changed takes none of its base Actor's later changes, and keeps its receipts", () => {
    const TOKEN = "Scene.s.Token.t.Actor.hero";
    const base = inTurn(PLAY, hero(), [blow(1, 2)]);
    const [delta] = updateFrom(PLAY, base, [bar(-3)], TOKEN);
    const laterBase = inTurn(PLAY, base, blows(250).slice(1));
    const token = shown(PLAY, merged(laterBase, delta), TOKEN);
    expect([token.attributes.resolve.wear, token.receipts.map(({ key }) => key)]).toEqual([5, ["k1"]]);
  });

  test("Undo does not bring back what was ended by hand, however often it had been renewed", () => {
    const renewed = [1, 2, 3].map((posted) => result(posted, { kind: "penalty", attribute: "force", base: 1 }));
    const undone = ["k3", "k2"].map((key) => ({ type: "undo", key }));
    const play = (changes) => changes.reduce(changeInPlay, elohim()).lasting.map(({ id }) => id);
    expect(play([...renewed, ...undone])).toEqual(["k1-0"]);
    expect(play([...renewed, { type: "end", lasting: "k3-0" }, ...undone])).toEqual([]);
  });
});

describe("holds", () => {
  const WEIGHT = spiritualEffect("Weight", []);
  const adding = (target, more = {}) => ({
    type: "act",
    id: { key: `on ${target}`, posted: 1 },
    action: { kind: "addedTarget" },
    occasion: { war: "", cycle: 0, chargesExertion: false },
    using: { id: "h", war: "", cycle: 0, amount: 10, targets: [target], isRecheck: false, isSecret: false, ...more },
  });
  const starting = adding("a", { facts: factsOf(WEIGHT, "h"), investment: 10 });
  const holder = inTurn(PLAY, { ...hero(), effects: [WEIGHT], itemIds: [WEIGHT.id] }, [starting]);
  const holdsAfter = (changes) => holdsOf(shown(PLAY, atOnce(PLAY, holder, changes)));

  test("two targets that are added at once both stay", () => {
    expect(holdsAfter([adding("b"), adding("c")]).map((hold) => targetsOf(hold).toSorted())).toEqual([["a", "b", "c"]]);
  });

  test("a release stands, whichever of it and an added target lands first", () => {
    const crossed = [adding("b"), { type: "release", id: "h" }];
    for (const changes of [crossed, crossed.toReversed()]) expect(holdsAfter(changes)).toEqual([]);
  });
});

describe("in advancement", () => {
  const GROWTH = {
    name: "growth",
    read: ({ figures, growth: { history, owedItems } }) => ({ orders: [], figures, history, owedItems }),
    apply: changeGrowth,
    fieldsOf: ({ figures, history, owedItems }) => ({ figures, growth: { history, owedItems } }),
    archive: STEP_ARCHIVE,
  };
  const novice = (figures = {}) => ({
    figures: { ...Object.fromEntries(FIGURES.map((figure) => [figure, 0])), ...figures },
    growth: { history: [], latestStep: "", steps: {}, owedItems: [] },
    journals: {},
  });
  const stateOf = (source) => GROWTH.read(shown(GROWTH, source));
  const award = (id, honor = 1) => ({ type: "award", id, honor, reason: "" });
  const learn = (item) => ({ type: "buyMastery", id: masteryStepId({ history: [] }, item, 1), item, level: 1 });
  const tried = (item, level) => ({ type: "itemTried", owed: { step: learn(item).id, item, from: 0, to: 1 }, level });

  test("awards at once each count, and one award from two screens counts once", () => {
    const { figures, history } = stateOf(atOnce(GROWTH, novice(), [award("a", 10), award("b", 20), award("a", 10)]));
    expect([figures.honor, history.map(({ id }) => id).toSorted()]).toEqual([30, ["a", "b"]]);
  });

  test("the write of a two-hundredth step is as small as that of the second", () => {
    const steps = Array.from({ length: 199 }, (_, nth) => award(`a${nth}`));
    const [young, old] = [steps.slice(0, 1), steps].map((taken) => inTurn(GROWTH, novice(), taken));
    const sizeOfAward = (source) => JSON.stringify(updateFrom(GROWTH, source, [award("last")])).length;
    expect(sizeOfAward(old)).toBeLessThan(1.1 * sizeOfAward(young));
    expect(stateOf(old).history.map(({ id }) => id)).toEqual(steps.map(({ id }) => id));
  });

  test("a Maneuver that is learned from two screens is paid for once", () => {
    const { figures, owedItems } = stateOf(atOnce(GROWTH, novice({ maneuverPoints: 2 }), [learn("aim"), learn("aim")]));
    expect([figures.maneuverPoints, owedItems]).toMatchObject([1, [{ item: "aim", to: 1 }]]);
  });

  test("of two Maneuvers that cross for one point, the one that is not paid for is taken back", () => {
    const start = novice({ maneuverPoints: 1 });
    const late = updateFrom(GROWTH, start, [learn("feint")]);
    const { history, owedItems } = stateOf(landed(inTurn(GROWTH, start, [learn("aim"), tried("aim", 1)]), late));
    expect(history).toMatchObject([{ item: "feint" }]);
    expect(owedItems).toMatchObject([
      { item: "feint", to: 1 },
      { item: "aim", to: 0 },
    ]);
  });

  test("a Maneuver whose Item could not be written costs nothing", () => {
    const after = stateOf(inTurn(GROWTH, novice({ maneuverPoints: 1 }), [learn("aim"), tried("aim", 0)]));
    expect(after).toMatchObject({ figures: { maneuverPoints: 1 }, history: [], owedItems: [] });
  });

  describe("a Maneuver that has been learned for 1 of 3 points", () => {
    const learned = () => inTurn(GROWTH, novice({ maneuverPoints: 3 }), [learn("aim"), tried("aim", 1)]);
    const raise = { type: "buyMastery", id: "raise", item: "aim", level: 2, after: learn("aim").id };
    const undo = { type: "undo", id: learn("aim").id };
    const found = (from, to, level) => ({ type: "itemTried", owed: { step: "raise", item: "aim", from, to }, level });

    test.each([
      ["before", [raise, undo]],
      ["after", [undo, raise]],
    ])("is all refunded and taken back, when a raise that crosses its Undo lands %s it", (_, changes) => {
      const { figures, history, owedItems } = stateOf(atOnce(GROWTH, learned(), changes));
      expect([figures.maneuverPoints, history]).toEqual([3, []]);
      expect(owedItems.map(({ from, to }) => `${from} to ${to}`).toSorted()).toEqual(["1 to 0", "2 to 0"]);
    });

    test("loses its Item, if a raise is written to that only after both Levels were refunded", () => {
      const [owed] = stateOf(inTurn(GROWTH, learned(), [raise])).owedItems;
      const leftAlone = { type: "itemTried", owed: { step: undo.id, item: "aim", from: 1, to: 0 }, level: 2 };
      const late = [raise, undo, found(2, 0, 1), leftAlone, { type: "itemTried", owed, level: 2 }];
      expect(stateOf(inTurn(GROWTH, learned(), late)).owedItems).toMatchObject([{ from: 2, to: 0 }]);
    });

    test("is owed a Level again that was paid for and then taken back", () => {
      const { figures, owedItems } = stateOf(inTurn(GROWTH, learned(), [raise, found(1, 2, 2), found(2, 1, 1)]));
      expect([figures.maneuverPoints, owedItems]).toMatchObject([0, [{ from: 1, to: 2 }]]);
    });
  });

  test("a step that a limit cut short is undone exactly", () => {
    const start = novice({ "natural.passion": 60, "seeds.passion": 4000 });
    const each = (amount) =>
      Object.fromEntries(
        ["might", "swiftness", "control", "endurance", "resolve", "passion"].map((it) => [it, amount]),
      );
    const sprout = {
      type: "sprout",
      id: "s",
      sprouting: { seeds: each(4000), spiritSeeds: each(0), multipliers: each(3) },
    };
    expect(stateOf(inTurn(GROWTH, start, [sprout])).figures["natural.passion"]).toBe(9999);
    expect(stateOf(inTurn(GROWTH, start, [sprout, { type: "undo", id: "s" }])).figures).toEqual(start.figures);
  });
});

test("an update is split into what it alters in a book, and the rest", () => {
  const held = { attributes: { might: { wear: 2, increase: 0 } }, falter: 1 };
  const update = { attributes: { might: { wear: "3", natural: 9 } }, falter: 1, notes: "Hm" };
  expect(splitEdit(update, held)).toEqual({
    edited: { attributes: { might: { wear: 3 } } },
    others: { attributes: { might: { natural: 9 } }, notes: "Hm" },
  });
});
