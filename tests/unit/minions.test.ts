/** A Minion has one value for Might, Swiftness and Control, and one for Endurance, Resolve and Passion. */
import { expect, test } from "vitest";
import { currentValue, isDefeated, naturalValue } from "../../src/character/current.ts";
import { minion, origin, suffer } from "./support/builders.ts";
import { shippedFeature } from "./support/shipped.ts";

const changes = (kind, amounts) => Object.entries(amounts).map(([attribute, base]) => ({ kind, attribute, base }));
const worn = (wear) => suffer(minion(20, 30), "worn", changes("wear", { resolve: wear }));

test("a Feature that changes several Attributes of one value changes it once, by the largest", () => {
  const [locust, pig] = ["Locust", "Pig"].map((name) => minion(20, 30, { features: [shippedFeature(name)] }));
  expect([naturalValue(locust, "control"), naturalValue(pig, "passion")]).toEqual([20 + 12, 30 + 21]);
});

test.each([
  ["penalty", 20 - 7, 30 - 4],
  ["bonus", 20 + 7, 30 + 4],
])("so does an effect's %s", (kind, body, spirit) => {
  const changed = suffer(minion(20, 30), "a", changes(kind, { might: 3, control: 7, resolve: 4, passion: 4 }));
  expect([currentValue(changed, "swiftness"), currentValue(changed, "endurance")]).toEqual([body, spirit]);
});

test("different effects add up", () => {
  const first = suffer(minion(20, 30), "a", changes("penalty", { might: 3 }));
  const both = suffer(first, "b", changes("penalty", { control: 7 }), { origin: origin("Curse") });
  expect(currentValue(both, "swiftness")).toBe(20 - 3 - 7);
});

test.each([
  { endurance: 4, resolve: 9, passion: 6 },
  { passion: 9, resolve: 4 },
])("Restoring %j Restores 9", (amounts) => {
  expect(currentValue(suffer(worn(20), "a", changes("restore", amounts)), "passion")).toBe(10 + 9);
});

test("Endurance that is kept from a Defeated Minion takes nothing off the Resolve that is Restored with it", () => {
  expect(currentValue(suffer(worn(30), "a", changes("restore", { endurance: 9, resolve: 4 })), "resolve")).toBe(4);
});

test("an Increase to Passion lifts a Defeated Minion, as it raises the shared value", () => {
  const lifted = suffer(worn(32), "a", changes("bonus", { passion: 14 }));
  expect([currentValue(lifted, "endurance"), isDefeated(lifted)]).toEqual([-2 + 14, false]);
});

test("the shared value takes all Wear", () => {
  expect(currentValue(suffer(minion(20, 30), "a", changes("wear", { endurance: 9, resolve: 6 })), "passion")).toBe(15);
});

test("War Attributes are the Host's to type, so they do not follow Wear", () => {
  const typed = worn(25);
  typed.war.force.override = 9;
  expect([currentValue(typed, "force"), currentValue(typed, "stamina")]).toEqual([9, 3 + 30 / 10]);
});
