/** What is suggested for a character to fight with. */
import { expect, test } from "vitest";
import { masteryLevels, suggestOutfit } from "../../src/library/outfit.ts";
import { shippedEntries } from "./support/shipped.ts";

const SHIPPED = shippedEntries();
const PLAIN = { side: "unholy", rank: 0, control: 30, resolve: 30, spp: 1, maneuverPoints: 0 };
const outfitOf = (wearer, available = SHIPPED) => suggestOutfit({ ...PLAIN, ...wearer }, available);
const names = (entries) => entries.map(({ name }) => name);

test("a Minstrel's Songs are of its side, and as many as its SPP and Control bear", () => {
  const songs = (wearer) => names(outfitOf({ orders: ["minstrel"], ...wearer }).songs);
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
  expect(outfitOf(wearer, only(SHIPPED)).songs).toEqual([]);
  const settled = shippedEntries([{ keys: ["song cursed terror"], answers: { complexity: 80 } }]);
  expect(names(outfitOf(wearer, only(settled)).songs)).toEqual(["Cursed Terror"]);
  expect(outfitOf({ ...wearer, control: 79 }, only(settled)).songs).toEqual([]);
});

test.each([
  ["warrior", "Sword", ["Martial Mastery", "Martial Mobility", "Strength in Struggle"]],
  ["messenger", "Spear", ["Situational Awareness", "Trained Eye"]],
  ["ministeringSpirit", "Sword", ["Resolute Stability"]],
  ["minstrel", "Staff", ["Boundless Spark"]],
])("a %s has a weapon and the abilities of its Order", (order, weapon, abilities) => {
  const outfit = outfitOf({ orders: [order] });
  expect([outfit.weapon.name, names(outfit.abilities)]).toEqual([weapon, abilities]);
});

test("Maneuvers suit the weapon, and are no more than the points", () => {
  const maneuvers = (order, maneuverPoints) => outfitOf({ orders: [order], maneuverPoints }).maneuvers;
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
  const outfit = outfitOf({ orders: ["warrior", "minstrel"] }, []);
  expect(outfit).toEqual({ abilities: [], songs: [], spiritualEffects: [], maneuvers: [] });
});
