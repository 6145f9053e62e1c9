/** What is suggested for a character to fight with. */
import { describe, expect, test } from "vitest";
import { COMBINATIONS } from "../../src/growth/orders.ts";
import { offeredOf, withUnsaid } from "../../src/library/offers.ts";
import { masteryLevels, outfitOf, outgrownOf } from "../../src/library/outfit.ts";
import { shippedEntries } from "./support/shipped.ts";

const SHIPPED = offeredOf(shippedEntries());
const PLAIN = { side: "unholy", rank: 0, control: 30, resolve: 30, spp: 1, maneuverPoints: 0 };
const outfitFor = (wearer, available = SHIPPED, picks = {}) => outfitOf({ ...PLAIN, ...wearer }, available, picks);
const names = (entries) => entries.map(({ name }) => name);

test("a Minstrel's Songs are of its side, and as many as its SPP and Control bear", () => {
  const songs = (wearer) => names(outfitFor({ orders: ["minstrel"], ...wearer }).song);
  expect(songs({})).toEqual(["Dread"]);
  expect(songs({ side: "holy" })).toEqual(["Fear of the Lord"]);
  expect(songs({ control: 42, spp: 2 })).toEqual(["Dread", "Fiery Darts"]);
  expect(songs({ control: 999, spp: 99 })).toHaveLength(3);
  expect(songs({ rank: 12, control: 40, spp: 2 })).toEqual(["Cursed Dread"]);
  expect(songs({ rank: 12, control: 40, spp: 1 }), "Tier 2 takes at least 2 SPP").toEqual(["Dread"]);
  expect([songs({ spp: 0 }), songs({ control: 11 })]).toEqual([[], []]);
});

test("an Item with a figure that is not known is suggested only once the Host has given it", () => {
  const wearer = { orders: ["minstrel"], rank: 12, control: 99, spp: 2 };
  const only = (entries) => entries.filter(({ name }) => name === "Cursed Terror");
  expect(outfitFor(wearer, only(SHIPPED)).song).toEqual([]);
  const settled = shippedEntries([{ keys: ["song cursed terror"], answers: { complexity: 80 } }]);
  expect(names(outfitFor(wearer, only(settled)).song)).toEqual(["Cursed Terror"]);
  expect(outfitFor({ ...wearer, control: 79 }, only(settled)).song).toEqual([]);
});

test.each([
  ["warrior", "Sword", ["Martial Mastery", "Martial Mobility", "Strength in Struggle"]],
  ["messenger", "Spear", ["Situational Awareness", "Trained Eye"]],
  ["ministeringSpirit", "Sword", ["Resolute Stability"]],
  ["minstrel", "Staff", ["Boundless Spark"]],
])("a %s has a weapon and the abilities of its Order", (order, weapon, abilities) => {
  const outfit = outfitFor({ orders: [order] });
  expect([...names(outfit.weapon), names(outfit.ability)]).toEqual([weapon, abilities]);
});

test("only a pure Minstrel, who may use nothing but the Staff, is suggested an Incomplete weapon", () => {
  const isIncompleteFor = (orders, library) => outfitFor({ orders }, library).weapon[0].isIncomplete;
  expect(COMBINATIONS.filter((orders) => isIncompleteFor(orders))).toEqual([["minstrel"]]);
  const rod = { ...SHIPPED.find(({ name }) => name === "Axe"), uuid: "rod", orders: ["minstrel"] };
  expect(isIncompleteFor(["minstrel"], [...SHIPPED, rod])).toBe(false);
});

test("Maneuvers suit the weapon, and are no more than the points", () => {
  const maneuvers = (order, maneuverPoints) => outfitFor({ orders: [order], maneuverPoints }).maneuver;
  expect(names(maneuvers("messenger", 9))).toEqual(["Aim", "Charge", "Extend Range"]);
  expect(maneuvers("warrior", 9).map(({ style }) => style)).not.toContain("ranged");
  expect([0, 2].map((points) => maneuvers("warrior", points).length)).toEqual([0, 2]);
  expect(maneuvers("minstrel", 9)).toEqual([]);
});

test.each([
  [3, 5, 5, [2, 1, 1]],
  [3, 11, 11, [2, 2, 2]],
  [3, 12, 12, [3, 2, 2]],
  [3, 43, 99, [5, 5, 4]],
  [4, 1, 1, [1, 1, 1, 1]],
  [0, 9, 9, []],
])("%i Maneuvers at Rank %i with %i points reach Levels %j", (count, rank, maneuverPoints, levels) => {
  expect(masteryLevels(count, { rank, maneuverPoints })).toEqual(levels);
});

test("an empty library gives an empty outfit", () => {
  const outfit = outfitFor({ orders: ["warrior", "minstrel"] }, []);
  expect(outfit).toEqual({ weapon: [], ability: [], song: [], spiritualEffect: [], maneuver: [] });
});

const entryNamed = (name) => shippedEntries().find((entry) => entry.name === name);
const marked = (mark, ...some) =>
  SHIPPED.map((entry) => (some.includes(entry.name) ? { ...entry, [mark]: true } : entry));

describe("what a character has already", () => {
  test("is the starting choice, and its weapon decides the suggested Maneuvers", () => {
    const wearer = { orders: ["warrior", "minstrel"], side: "holy", maneuverPoints: 1 };
    const { weapon, maneuver, song } = outfitFor(wearer, marked("isOwned", "Bow", "Impedance"));
    expect([weapon, maneuver, song].map(names)).toEqual([["Bow"], ["Aim"], ["Impedance"]]);
  });

  test("stays beside what is picked", () => {
    const picks = { weapon: ["Axe"], maneuver: [] };
    const { weapon, maneuver } = outfitFor({ orders: ["warrior"] }, marked("isOwned", "Bow", "Charge"), picks);
    expect([weapon, maneuver].map(names)).toEqual([["Axe", "Bow"], ["Charge"]]);
  });

  test("stays if it is the Host's own ability, whatever Orders it is for", () => {
    const own = {
      ...SHIPPED.find(({ name }) => name === "Strength in Struggle"),
      name: "Lionheart",
      uuid: "own",
      isOwned: true,
    };
    const orders = ["warrior", "minstrel"];
    expect(outgrownOf(orders, outfitFor({ orders }, [...SHIPPED, own]).ability)).toEqual([]);
  });

  test("gives way only if it is an ability whose counterpart for the new Orders is chosen", () => {
    const library = marked("isOwned", "Strength in Struggle", "Martial Mastery", "Trained Eye");
    const outgrown = (orders, picks) => names(outgrownOf(orders, outfitFor({ orders }, library, picks).ability));
    expect(outgrown(["warrior", "minstrel"])).toEqual(["Strength in Struggle"]);
    expect(outgrown(["warrior", "minstrel"], { ability: [] })).toEqual([]);
    expect(outgrown(["warrior"])).toEqual([]);
  });
});

describe("what is offered", () => {
  const leftOut = (readable) => names(readable).filter((name) => !names(offeredOf(readable)).includes(name));

  test("is all that is shipped, but for what exists only to be granted", () =>
    expect(leftOut(shippedEntries())).toEqual(["Committed", "Follow-Up (second Strike)"]));

  test("leaves out a granted weapon that no Order uses, but not a copy whose original says", () => {
    const [song, sword] = ["Flaming Sword", "Sword"].map(entryNamed);
    const silent = { ...sword, orders: [] };
    expect(leftOut([song, silent])).toEqual(["Sword"]);
    expect([leftOut([silent]), leftOut([song, withUnsaid(silent, [sword])])]).toEqual([[], []]);
  });

  test("keeps the Orders that a copy names itself", () =>
    expect(withUnsaid({ ...entryNamed("Axe"), orders: ["minstrel"] }, SHIPPED).orders).toEqual(["minstrel"]));

  test("has a secret Item beside the open one that it would stand for, and it is never suggested", () => {
    const library = offeredOf([{ ...entryNamed("Staff"), uuid: "secret", isSecret: true }, ...SHIPPED]);
    const staff = (picks) => outfitFor({ orders: ["minstrel"] }, library, picks).weapon.map(({ uuid }) => uuid);
    expect([staff(), staff({ weapon: ["secret"] })]).toEqual([["Staff"], ["secret"]]);
  });
});
