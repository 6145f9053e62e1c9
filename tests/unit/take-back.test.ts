/** Taking back an action and undoing a result are one mechanism, which is exact in any order. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changeInPlay, playStateOf } from "../../src/changes/play.ts";
import { weaponInHand } from "../../src/character/abilities/weapon.ts";
import { WEARABLE_ATTRIBUTES } from "../../src/character/attributes.ts";
import { currentValue } from "../../src/character/current.ts";
import { followedThrough } from "../../src/character/ledger.ts";
import { pointsLeft } from "../../src/war/actions.ts";
import { elohim, minion, origin, suffer, warAt } from "./support/builders.ts";
import { shippedWeapon } from "./support/shipped.ts";
import { WarInMemory } from "./support/war-in-memory.ts";

const WEAPONS = ["Sword", "Bow", "Staff"].map(shippedWeapon);
const TURN = { ...warAt(1).log[0], points: 7 };
const NOW = { war: "war", cycle: 1, turn: TURN, chargesExertion: true };

/** A step is an action, or a result from one of several effects. Its key is its place in the list. */
const keyed = (steps) => steps.map((step, at) => ({ ...step, key: `k${at}`, posted: at + 1 }));

const after = (character, steps) =>
  steps.reduce(
    (now, { key, posted, action, clauses, effect }) =>
      action
        ? changeInPlay(now, { type: "act", id: { key, posted }, action, occasion: NOW })
        : suffer(now, key, clauses, { posted, origin: origin(effect ?? key) }),
    character,
  );

/** Every write is followed through, as it is when a character is stored. */
const without = (character, keys) =>
  keys.reduce((now, key) => followedThrough(changeInPlay(now, { type: "undo", key })), character);

describe("in a Turn", () => {
  const atWar = () => {
    const hero = elohim({ swiftness: 40 }, { id: "hero", weapons: WEAPONS });
    return new WarInMemory([hero, elohim({}, { id: "foe", side: "unholy" })]).begin();
  };

  test.each([
    ["the Strike first", (keys) => keys],
    ["the Rest first", (keys) => keys.toReversed()],
  ])("a Strike and a Rest of 2, taken back with %s, leave no Exertion", (_, inOrder) => {
    const game = atWar();
    const keys = [game.strike("hero", "foe").check.cost, game.act("hero", { kind: "rest", count: 2 })];
    expect([game.exertion("hero"), game.pointsLeft("hero")]).toEqual([3 - 2, 7 - 3 - 2]);
    for (const key of inOrder(keys)) game.takeBack("hero", key);
    expect([game.exertion("hero"), game.pointsLeft("hero")]).toEqual([0, 7]);
  });

  test("a Rest between two Strikes has nothing to remove once the first is taken back", () => {
    const game = atWar();
    const first = game.strike("hero", "foe").check.cost;
    game.act("hero", { kind: "rest", count: 1 });
    game.strike("hero", "foe");
    game.takeBack("hero", first);
    expect(game.exertion("hero")).toBe(3);
  });

  test("a second Rest removes what it could not before, once the first is taken back", () => {
    const game = atWar();
    game.strike("hero", "foe");
    const [first] = [2, 2].map((count) => game.act("hero", { kind: "rest", count }));
    game.takeBack("hero", first);
    expect(game.exertion("hero")).toBe(3 - 2);
  });

  test("taking back a change of weapon brings the old one back, with its Guard", () => {
    const game = atWar();
    const state = () => [
      weaponInHand(game.character("hero")).name,
      game.value("hero", "guard"),
      game.pointsLeft("hero"),
    ];
    game.run({ type: "wield", character: "hero", weapon: "Staff" });
    expect(state()).toEqual(["Staff", 2 + 1, 6]);
    game.takeBack("hero", game.lastKeyOf("hero"));
    expect(state()).toEqual(["Sword", 2, 7]);
  });

  test("a change of weapon costs its own point once the Social roll that carried it is taken back", () => {
    const game = atWar();
    const social = game.act("hero", { kind: "social" });
    game.run({ type: "wield", character: "hero", weapon: "Bow" });
    expect(game.pointsLeft("hero")).toBe(6);
    game.takeBack("hero", social);
    expect(game.pointsLeft("hero")).toBe(6);
  });
});

describe("results", () => {
  const BOUND = { clauses: [{ kind: "status", status: "bound" }] };
  const change = (kind, attribute, base) => ({ clauses: [{ kind, attribute, base }] });

  test("Wear that a Restore has removed is not removed again, from the Wear that came later", () => {
    const steps = [change("wear", "resolve", 10), change("restore", "resolve", 10), change("wear", "resolve", 4)];
    expect(currentValue(without(after(elohim(), keyed(steps)), ["k0"]), "resolve")).toBe(30 - 4);
  });

  test("Falter that two bindings would each have turned into Wear comes back when both are undone", () => {
    const bound = after(elohim({}, { falter: 2 }), keyed([BOUND, BOUND]));
    const state = (character) => [character.falter, currentValue(character, "resolve")];
    expect([["k0"], ["k0", "k1"]].map((keys) => state(without(bound, keys)))).toEqual([
      [0, 30 - 2 * 3],
      [2, 30],
    ]);
  });
});

describe("in any order", () => {
  const anyCount = fc.integer({ min: 1, max: 5 });
  const anyAction = fc.oneof(
    fc.record({ kind: fc.constantFrom("strike", "rest", "move", "carry", "addedTarget"), count: anyCount }),
    fc.record({ kind: fc.constantFrom("strike", "rest"), count: anyCount }),
    fc.record({ kind: fc.constantFrom("social", "perception", "inspiredExertion") }),
    fc.record({ kind: fc.constant("effect"), tier: fc.integer({ min: 1, max: 4 }) }),
    fc.record({ kind: fc.constant("weapon"), item: fc.constantFrom(...WEAPONS.map(({ id }) => id)) }),
    fc.integer({ min: 1, max: 4 }).map((tier) => ({ kind: "song", tier, item: `Song ${tier}` })),
  );
  const anyInspiration = fc.record({ kind: fc.constantFrom("inspiredPoints", "inspiredFalter") });
  const clausesOf = (...choices) => fc.array(fc.oneof(...choices), { minLength: 1, maxLength: 3 });
  const amountOf = (kinds, attributes, most) =>
    fc.record({ kind: fc.constantFrom(...kinds), attribute: fc.constantFrom(...attributes), base: fc.nat(most) });
  const anyHarm = clausesOf(
    amountOf(["wear"], WEARABLE_ATTRIBUTES, 50),
    amountOf(["falter", "exertion"], [""], 9),
    amountOf(["penalty"], [...WEARABLE_ATTRIBUTES, "speed"], 20),
    fc.record({ kind: fc.constant("status"), status: fc.constantFrom("bound", "weakened", "falterCycle") }),
  );
  const anyHelp = clausesOf(
    amountOf(["restore"], [...WEARABLE_ATTRIBUTES, "exertion"], 40),
    amountOf(["restore"], ["endurance"], 40).map((clause) => ({ ...clause, revives: true })),
    amountOf(["bonus"], [...WEARABLE_ATTRIBUTES, "guard"], 20),
  );
  const anyResult = fc.record({ clauses: fc.oneof(anyHarm, anyHelp), effect: fc.constantFrom("a", "b", "c") });

  /** Some steps, and the keys of some or all of them in any order. */
  const stepsAndKeys = (anyStep, areAll) =>
    fc
      .array(anyStep, { maxLength: 8 })
      .map(keyed)
      .chain((steps) => {
        const keys = steps.map(({ key }) => key);
        return fc.tuple(fc.constant(steps), fc.shuffledSubarray(keys, { minLength: areAll ? keys.length : 0 }));
      });

  const ARMED = { weapons: WEAPONS, inHand: "Sword", tokens: 9 };

  test.each([
    ["an elohim", elohim({}, ARMED)],
    ["a Minion", minion(20, 30, ARMED)],
    ["a Group", elohim({ endurance: 14 }, { ...ARMED, groupSize: 3 })],
    ["a Group of Minions", minion(20, 14, { ...ARMED, groupSize: 7 })],
  ])("all that was done to %s and by it can be undone, and leaves it as it began", (_, fresh) => {
    const anyStep = fc.oneof(anyResult, anyResult, fc.record({ action: fc.oneof(anyAction, anyInspiration) }));
    const leavesAsItBegan = ([steps, keys], exertion, falter) => {
      const began = { ...fresh, exertion, falter };
      expect(playStateOf(without(after(began, steps), keys))).toEqual(playStateOf(began));
    };
    fc.assert(fc.property(stepsAndKeys(anyStep, true), fc.nat(4), fc.nat(7), leavesAsItBegan), {
      numRuns: 100,
    });
  });

  test("a Turn with some actions taken back is the same Turn played without them", () => {
    const stateOf = (character) => ({
      points: pointsLeft(character, "war", TURN),
      exertion: character.exertion,
      tokens: character.tokens,
      inHand: character.inHand,
    });
    const isAsIfNeverTaken = ([steps, keys], exertion) => {
      const began = elohim({}, { ...ARMED, exertion });
      const others = steps.filter(({ key }) => !keys.includes(key));
      expect(stateOf(without(after(began, steps), keys))).toEqual(stateOf(after(began, others)));
    };
    fc.assert(fc.property(stepsAndKeys(fc.record({ action: anyAction }), false), fc.nat(6), isAsIfNeverTaken), {
      numRuns: 100,
    });
  });
});

test.each([
  // Falter held, points wasted; and what one Inspiration leaves of each.
  [0, 4, 0, 1],
  [4, 0, 1, 0],
  [2, 3, 0, 2],
  [4, 2, 1, 2],
])(
  "of two Inspirations against %i Falter and %i wasted points, either can be taken back",
  (falter, wasted, ...left) => {
    const turn = { ...TURN, wasted };
    const inspire = (character, key) =>
      changeInPlay(character, {
        type: "act",
        id: { key, posted: 1 },
        action: { kind: "inspiredFalter" },
        occasion: { ...NOW, turn },
      });
    const twice = ["first", "second"].reduce(inspire, elohim({}, { falter, tokens: 2 }));
    for (const key of ["first", "second"]) {
      const once = changeInPlay(twice, { type: "undo", key });
      expect([once.falter, turn.points - pointsLeft(once, "war", turn), once.tokens]).toEqual([...left, 1]);
    }
  },
);
