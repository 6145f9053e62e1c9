/** An amount that is not known is never applied as 0. */
import { describe, expect, test } from "vitest";
import { blanksOn, editsFrom } from "../../src/checks/blanks.ts";
import { impactsOf, leavesToTable } from "../../src/checks/impacts.ts";
import { progressOf } from "../../src/checks/progress.ts";
import { toClause, toFeatureClause, toStrikeClause } from "../../src/effects/clause.ts";
import { begun, cast, foe, hero, maneuverOf, rowOf, struck } from "./support/abilities.ts";
import { song } from "./support/builders.ts";
import { featureFigures, shippedFeature, shippedWeapon } from "./support/shipped.ts";
import { NET } from "./support/war-in-memory.ts";

const progress = (game, card) => progressOf(game, card, "r0", rowOf(card));
const unknownLines = (card) =>
  impactsOf(card.check, rowOf(card)).flatMap(({ lines }) => lines.filter(({ isUnknown }) => isUnknown));
const edit = (game, card, clause, typed) =>
  game.decide(card, "r0", { type: "edit", edits: [{ clause, by: 0, skip: false, ...typed }] });
const bearing = (clause) => ({ ...hero(), features: [{ ...shippedFeature("Martial Mobility"), clauses: [clause] }] });

describe("a Staff's Passion Effect", () => {
  function strikeWithStaff() {
    const game = begun(hero({ weapons: ["Staff"], naturals: { passion: 31 } }), foe());
    const card = struck(game, NET[1]);
    return { game, card, index: unknownLines(card)[0].index };
  }

  test("keeps its whole row waiting for the Host", () => {
    const { game, card } = strikeWithStaff();
    expect([progress(game, card), game.value("foe", "endurance")]).toEqual(["figure", 30]);
  });

  test.each([
    [{ amount: 2 }, 2],
    [{ amount: 0 }, 0],
    [{ skip: true }, 0],
  ])("is applied once the Host has answered %j", (typed, falter) => {
    const { game, card, index } = strikeWithStaff();
    edit(game, card, index, typed);
    game.apply(card);
    expect([progress(game, card), game.character("foe").falter]).toEqual(["applied", falter]);
  });

  test("is not answered by an edit that leaves it blank, and such an edit takes back no 0", () => {
    const { game, card, index } = strikeWithStaff();
    edit(game, card, index, {});
    expect(progress(game, card)).toBe("figure");
    edit(game, card, index, { amount: 0 });
    edit(game, card, index, {});
    expect(progress(game, card)).toBe("apply");
  });
});

test.each([
  [1, "figure"],
  [0, "nothingToApply"],
])("Forceful Shot with %i Hits, whose limit is not known, is at %s", (net, expected) => {
  const game = begun(hero({ features: ["Forceful Shot"] }), foe());
  expect(progress(game, struck(game, NET[net], "Forceful Shot"))).toBe(expected);
});

describe("an answer to an ability's own blank", () => {
  function answered(card, ability, answer) {
    const blanks = blanksOn(card.check, rowOf(card), [{ keys: [], ...ability }], 1);
    const edits = editsFrom(card.check, rowOf(card), new Map(blanks.map(({ clause }) => [clause, answer])));
    return { gaps: blanks.map(({ gap }) => [gap.asks, gap.level?.number]), amounts: edits.map(({ amount }) => amount) };
  }

  // The foe's Resolve is 30, and a lead of 1, 40 or 80 gives one, two or three levels.
  test.each([
    [31, 2, 2],
    [70, 2, 4],
    [110, 2, 6],
    [110, 0, 0],
  ])("counts for each level of a Staff's Passion Effect: Passion %i and %i give %i", (passion, answer, falter) => {
    const card = struck(begun(hero({ weapons: ["Staff"], naturals: { passion } }), foe()), NET[1]);
    const staff = { name: "Staff", weapon: shippedWeapon("Staff") };
    expect(answered(card, staff, answer)).toEqual({ gaps: [["amount", undefined]], amounts: [falter] });
  });

  test.each([
    [2, 2],
    [5, 3],
  ])("is Forceful Shot's limit at its Mastery Level: %i holds three Hits to %i", (limit, amount) => {
    const card = struck(begun(hero({ features: ["Forceful Shot"], mastery: 2 }), foe()), NET[3], "Forceful Shot");
    const { clauses, ...figures } = featureFigures("Forceful Shot");
    const shot = { name: "Forceful Shot", feature: { ...figures, clauses: clauses.map(toFeatureClause), mastery: 2 } };
    const gap = ["cap", 2];
    expect(answered(card, shot, limit)).toEqual({ gaps: [gap, gap], amounts: [amount, amount] });
  });

  test("is not asked for if the ability has gone", () => {
    const card = struck(begun(hero({ weapons: ["Staff"], naturals: { passion: 31 } }), foe()), NET[1]);
    expect(answered(card, { name: "Sling", weapon: shippedWeapon("Sling") }, 2)).toEqual({ gaps: [], amounts: [] });
  });
});

test.each(["percent", "hits"])("Wear waits if a clause of the kind %s is not known", (kind) => {
  const game = begun(bearing(toStrikeClause({ kind, isUnknown: true })), foe());
  const card = struck(game, NET[1]);
  expect([progress(game, card), unknownLines(card)[0].clause.kind]).toEqual(["figure", "wear"]);
});

test.each([{ isUnknown: true }, { terms: [{ scale: "fixed", amounts: [null], per: "spp" }] }])(
  "a Song that is to act each Turn with %j waits, and then acts with the Host's figure",
  (amount) => {
    const embers = song("Embers", [{ kind: "wear", attribute: "endurance", acts: "turnStart", ...amount }]);
    const game = begun(hero({ effects: [embers] }), foe());
    const card = game.resolve(game.use("hero", embers, ["foe"], 1));
    expect(progress(game, card)).toBe("figure");
    edit(game, card, 0, { amount: 4 });
    game.apply(card);
    game.goTo("foe");
    expect([game.value("foe", "endurance"), game.noticesOf("lacksFigure")]).toEqual([26, []]);
  },
);

test("the Host is told of a Feature that cannot act in a Turn for want of a figure", () => {
  const game = begun(bearing(toClause({ kind: "falter", acts: "turnEnd", isUnknown: true })), foe());
  expect(game.noticesOf("lacksFigure")).toMatchObject([{ character: "hero", ability: "Martial Mobility" }]);
});

test.each([
  [2, 0],
  [3, 1],
])("Disarm at Level %i gives %i warnings that its Precision is not known", (mastery, count) => {
  const game = begun(hero({ features: ["Disarm"], mastery }), foe());
  struck(game, NET[1], "Disarm");
  expect(game.noticesOf("lacksModifier")).toHaveLength(count);
});

test("a crowd that Strikes with one such Maneuver is warned once", () => {
  const disarming = { features: ["Disarm"], mastery: 3 };
  const game = begun(hero(), foe(disarming), foe(disarming, "other"));
  game.strike(["foe", "other"], "hero", maneuverOf(game, "foe", "Disarm"));
  expect(game.noticesOf("lacksModifier")).toEqual([{ of: "lacksModifier", ability: "Disarm" }]);
});

test.each([
  ["Rejoicing", false],
  ["Sacrificial Lamb", true],
])("whether the note of %s leaves more to play is %s", (name, expected) => {
  const game = begun(hero({ effects: [name] }), foe());
  const card = cast(game, "hero", name, ["hero"], 1);
  expect(leavesToTable(card.check, rowOf(card))).toBe(expected);
});
