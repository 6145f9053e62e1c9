import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ATTRIBUTES, BASIC_ATTRIBUTES } from "../../src/character/attributes.ts";
import { DERIVED_STATUSES } from "../../src/character/conditions.ts";
import { derive, deriveWith } from "../../src/character/derive.ts";
import { modifiersOf } from "../../src/character/modifier-sources.ts";
import { roomForWear, wearForCurrent } from "../../src/character/tallies.ts";
import { elohim, minion, modifier, suffer } from "./support/builders.ts";
import { shippedFeature, shippedItems, shippedWeapon } from "./support/shipped.ts";

const told = ({ parts }) => parts.map(({ kind, name, amount }) => `${name || kind} ${amount}`);

describe("a value says where it came from", () => {
  test("a Basic Attribute: Natural, Increase, Wear, and each modifier by its name", () => {
    const character = elohim();
    character.attributes.passion = { natural: 26, increase: 4, wear: 6 };
    const { current } = deriveWith(character, [modifier("Dread", "passion", -5), modifier("Zeal", "passion", 2)]);
    expect(current.passion.value).toBe(21);
    expect(told(current.passion)).toEqual(["natural 26", "increase 4", "wear -6", "Zeal 2", "Dread -5"]);
  });

  test("a penalty that meets its floor is told at what it really took", () => {
    const character = elohim();
    character.war.speed = { bonus: 1, override: 8 };
    const { current } = deriveWith(character, [modifier("Sloth", "speed", -12, 3)]);
    expect(told(current.speed)).toEqual(["override 8", "bonus 1", "Sloth -6"]);
  });

  test("a lasting effect is a modifier with its effect's name", () => {
    const slowed = suffer(elohim(), "a", [{ kind: "penalty", attribute: "speed", base: 6 }]);
    expect(modifiersOf(slowed)).toEqual([
      { ...modifier("Sloth", "speed", -6), from: "lasting", source: "singer Sloth" },
    ]);
  });

  test("what modifies one of a Minion's Attributes modifies those that share its value", () => {
    const { current } = deriveWith(minion(20, 15), [modifier("Dread", "passion", -5)]);
    expect([current.passion, current.resolve, current.might].map(({ value }) => value)).toEqual([10, 10, 20]);
  });

  test("the Defeated count as 0 in a Check, and that is told", () => {
    const derived = deriveWith(elohim(), [modifier("Ruin", "resolve", -30)]);
    expect([derived.defeated, told(derived.inCheckOf("might"))]).toEqual([true, ["natural 30", "defeated -30"]]);
  });

  test("a modifier that is no lasting effect counts when a Current value is set, and towards -40", () => {
    const blessed = elohim({}, { otherModifiers: [modifier("Gift", "passion", 5)] });
    expect([wearForCurrent(blessed, "passion", 20), roomForWear(blessed, "passion")]).toEqual([15, 75]);
  });

  test("the parts always add up to the value", () => {
    const anyModifier = fc
      .tuple(fc.constantFrom(...ATTRIBUTES), fc.integer({ min: -90, max: 40 }), fc.option(fc.nat(20)))
      .map((drawn) => modifier("Any", ...drawn));
    const weakened = suffer(elohim(), "a", [{ kind: "status", status: "weakened" }]);
    const property = fc.property(
      fc.constantFrom(elohim(), minion(20, 15), weakened),
      fc.array(anyModifier),
      (character, modifiers) => {
        const derived = deriveWith(character, modifiers);
        const inCheck = BASIC_ATTRIBUTES.map((attribute) => derived.inCheckOf(attribute));
        for (const { value, parts } of [...Object.values(derived.current), ...inCheck]) {
          expect(parts.reduce((sum, { amount }) => sum + amount, 0)).toBe(value);
        }
      },
    );
    fc.assert(property);
  });
});

describe("values that are shared between the states of a character", () => {
  const dread = [
    { kind: "status", status: "defensiveStance" },
    { kind: "status", status: "weakened" },
    { kind: "penalty", attribute: "speed", base: 2 },
  ];
  const loaded = () => {
    const features = shippedItems("feature").map(({ name }) => shippedFeature(name));
    const weary = { modifiers: [modifier("Weary", "guard", -1)], clauses: [] };
    const group = minion(30, 30, { groupSize: 3, features, weary, weapons: [shippedWeapon("Staff")], exertion: 99 });
    return suffer({ ...group, roll: { kind: "strike", switchedOn: [], tier: 1, other: elohim() } }, "dread", dread);
  };
  const everythingOf = (derived) => [
    derived.current,
    derived.magnitude,
    ...DERIVED_STATUSES.map((name) => derived[name]),
  ];

  test("are worked out afresh when any field that they were read from is another", () => {
    const read = new Set();
    const spy = new Proxy(loaded(), { get: (character, field) => (read.add(field), character[field]) });
    everythingOf(derive(spy));
    // A counter is read only to find its modifiers, and these two give none.
    for (const counter of ["falter", "tokens"]) read.delete(counter);

    expect(read.size).toBeGreaterThan(12);
    for (const field of read) {
      const before = loaded();
      const value = before[field];
      const other = typeof value === "object" ? structuredClone(value) : ({ type: "elohim" }[field] ?? value + 1);
      expect(derive({ ...before, [field]: other }), field).not.toBe(derive(before));
    }
  });

  test("follow Exertion past Stamina, and back", () => {
    const rested = elohim();
    const isWearyAt = (exertion) => derive({ ...rested, exertion }).weary;
    expect([0, 6, 7, 20, 6].map(isWearyAt)).toEqual([false, false, true, true, false]);
  });
});
