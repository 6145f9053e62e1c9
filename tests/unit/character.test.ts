import { describe, expect, test } from "vitest";
import { checkValue, currentValue, isDefeated } from "../../src/character/current.ts";
import { setStatus } from "../../src/character/lasting.ts";
import { wearForCurrent } from "../../src/character/tallies.ts";
import { magnitudeOf, tierOfRank } from "../../src/character/tier.ts";
import { LIMITS } from "../../src/limits.ts";
import { readTypedNumber } from "../../src/parse/typed-number.ts";
import { elohim, minion, origin, suffer } from "./support/builders.ts";

const withScore = (name, score) => {
  const character = elohim();
  character.attributes[name] = score;
  return character;
};

describe("Basic Attributes", () => {
  test("Current is Natural plus Increases less Wear, and never below -40", () => {
    expect(currentValue(withScore("passion", { natural: 26.5, increase: 7, wear: 10 }), "passion")).toBe(23.5);
    expect(currentValue(withScore("passion", { natural: 26, increase: 0, wear: 90 }), "passion")).toBe(-40);
  });

  test("Defeat comes at 0 from any cause, and zeroes every Attribute in a Check", () => {
    const beaten = suffer(elohim(), "a", [{ kind: "penalty", attribute: "resolve", base: 30 }]);
    expect([isDefeated(beaten), checkValue(beaten, "might")]).toEqual([true, 0]);
    expect(isDefeated(elohim({ might: 0, resolve: 0.5 }))).toBe(false);
  });

  test("Weakened counts as at most half of Natural, plus Increases", () => {
    const weakened = (score) => checkValue(setStatus(withScore("passion", score), "weakened", true), "passion");
    expect(weakened({ natural: 61, increase: 7, wear: 0 })).toBe(37);
    expect(weakened({ natural: 61, increase: 7, wear: 50 })).toBe(18);
  });

  test("a Minion's shared value takes all Wear and penalties", () => {
    const hurt = suffer(minion(20, 30), "a", [
      { kind: "wear", attribute: "passion", base: 5 },
      { kind: "penalty", attribute: "might", base: 3 },
    ]);
    expect([currentValue(hurt, "endurance"), currentValue(hurt, "control")]).toEqual([25, 17]);
  });

  test.each([
    [4, undefined],
    [16, [{ index: 0, by: 6 }]],
  ])("a receipt records how far a floor of 20 let a penalty of %i take Passion 26", (base, floored) => {
    const { receipts } = suffer(elohim({ passion: 26 }), "a", [
      { kind: "penalty", attribute: "passion", base, floor: 20 },
    ]);
    expect(receipts[0].floored).toEqual(floored);
  });

  test("the Wear for a wanted Current value allows for a penalty's floor", () => {
    const floored = suffer(elohim(), "a", [{ kind: "penalty", attribute: "passion", base: 10, floor: 15 }]);
    expect([18, 5, 25].map((wanted) => wearForCurrent(floored, "passion", wanted))).toEqual([2, 25, 0]);
  });
});

describe("War Attributes", () => {
  test("derive from Current values, rounding down", () => {
    const character = elohim({ might: 42, control: 55, endurance: 39, passion: 59 });
    const names = ["force", "guard", "precision", "stamina", "spp", "fortitude"];
    expect(names.map((name) => currentValue(character, name))).toEqual([6, 3, 3, 6, 2, 0]);
  });

  test.each([
    [0, 7],
    [15, 9],
    [21.5, 9],
    [22, 10],
    [90, 17],
    [263, 28],
    [264, 29],
    [282, 30],
  ])("Swiftness %d gives Speed %i", (swiftness, speed) =>
    expect(currentValue(elohim({ swiftness }), "speed")).toBe(speed),
  );

  test("override, bonuses, bare penalties, then floors from the lowest", () => {
    let character = elohim();
    character.war.speed = { override: 12, bonus: 1 };
    const steps = [
      { kind: "penalty", base: 4, floor: 9 },
      { kind: "penalty", base: 6, floor: 3 },
      { kind: "penalty", base: 2 },
      { kind: "bonus", base: 3 },
    ];
    for (const [at, step] of steps.entries()) {
      character = suffer(character, `k${at}`, [{ ...step, attribute: "speed" }], { origin: origin(`effect ${at}`) });
    }
    // 12 + 1 + 3 - 2 - 6 is 8, which the floor of 9 neither lowers nor raises.
    expect(currentValue(character, "speed")).toBe(8);
    expect(currentValue(suffer(character, "z", [{ kind: "penalty", attribute: "speed", base: 99 }]), "speed")).toBe(0);
  });
});

test("Tier follows Rank, and Magnitude follows Tier", () => {
  expect([0, 11, 12, 23, 24, 39, 40, 49].map(tierOfRank)).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  expect([0, 1, 2, 3, 4].map(magnitudeOf)).toEqual([null, 1, 3, 7, 12]);
});

test.each([
  [" 26 ", { value: 26 }],
  ["26,5", { value: 26.5 }],
  ["26½", { value: 26.5 }],
  ["\u00a0+26.50", { value: 26.5 }],
  ["−4", { value: -4 }],
  ["– 4", { value: -4 }],
  ["-0", { value: 0 }],
  ["２６", { value: 26 }],
  ["", { problem: "blank" }],
  ["lots", { problem: "notNumber" }],
  ["1,000", { value: 1000 }],
  ["1e3", { problem: "notNumber" }],
  ["26.3", { problem: "notHalf" }],
  ["-41", { problem: "outOfRange" }],
])("a typed %j reads as %j", (text, read) => expect(readTypedNumber(text, LIMITS.current)).toEqual(read));
