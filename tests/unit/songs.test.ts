/** Songs in a War that is played in memory. The singer is the swiftest, and everyone has two Turns a Cycle. */
import { describe, expect, test } from "vitest";
import { partyNamed } from "../../src/play/game-in-memory.ts";
import { withCharacters } from "../../src/play/game.ts";
import { refuseJoining, rowsToAdd } from "../../src/play/joining.ts";
import { elohim, song } from "./support/builders.ts";
import { standing } from "./support/map.ts";
import { NET, rollersOn, rowIdOf, WarInMemory } from "./support/war-in-memory.ts";

const WEAR = { kind: "wear", attribute: "passion", base: 5 };
const DIRGE = song("Dirge", [WEAR, { kind: "penalty", attribute: "guard", base: 1 }]);
const HYMN = song("Hymn", [WEAR], { tier: 2 });
const SHOUT = song("Shout", [WEAR], { classes: ["immediate", "resistible"] });

const singerNamed = (id) => elohim({ swiftness: 40, passion: 100 }, { id, effects: [DIRGE, HYMN, SHOUT] });
const foe = (id) => elohim({}, { id, side: "unholy" });

const atWar = (opening = {}) =>
  new WarInMemory([singerNamed("singer"), foe("a"), foe("b"), singerNamed("stranger")], {
    outside: ["stranger"],
    ...opening,
  }).begin();

/** Dirge has been sung with 2 SPP in Cycle 1, and nobody has Resisted it. */
function afterDirge() {
  const game = atWar();
  game.invest("singer", DIRGE, 2);
  game.resolve(game.next()[0]);
  return game;
}

describe("a Song with SPP", () => {
  test("takes effect after its singer's first Turn of each Cycle, on the enemies in range", () => {
    const game = atWar({ map: standing({ a: [12, 0], b: [12.5, 0] }) });
    game.invest("singer", DIRGE, 2);
    expect([game.next().map(rollersOn), game.acting, game.exertion("singer")]).toEqual([[["a"]], [], 3]);
    expect(game.goTo("singer", 2)).toEqual([]);
    expect([game.next().map(rollersOn), game.exertion("singer")]).toEqual([[["a"]], 3 + 3]);
  });

  test("leaves its penalty until its singer next sings, even if it is stopped meanwhile", () => {
    const game = afterDirge();
    game.invest("singer", DIRGE, 0);
    game.goTo("singer", 2);
    expect([game.under("a"), game.noticesOf("stopsLater").length]).toEqual([["Dirge"], 1]);
    expect([game.next(), game.under("a")]).toEqual([[], []]);
  });

  test("leaves Defeated enemies off its card", () => {
    const game = atWar();
    game.wear("a", "resolve", 30);
    game.invest("singer", DIRGE, 2);
    expect(game.next().map(rollersOn)).toEqual([["b"]]);
  });

  test("that is Immediate is sung once, and warns when it is repeated in the next Cycle", () => {
    const game = atWar();
    game.invest("singer", SHOUT, 2);
    expect([game.next().length, game.spp("singer", SHOUT), game.notices]).toEqual([1, 0, []]);
    game.goTo("singer", 2);
    game.use("singer", SHOUT, ["a"]);
    expect(game.notices).toMatchObject([{ breaches: [{ kind: "repeated", name: "Shout" }] }]);
  });
});

describe("once a Cycle", () => {
  test.each([DIRGE, SHOUT])("$name is refused for those who have heard it, and costs nothing more", (sung) => {
    const game = atWar();
    game.resolve(game.use("singer", sung, ["a"], 2));
    game.cards.length = 0;
    expect(() => game.use("singer", sung, ["a"], 2)).toThrow("heardAlready");
    expect([game.value("a", "passion"), game.exertion("singer")]).toEqual([30 - 5, 3]);
  });

  test("a second use reaches only those whom the first missed, at the same SPP, and is free", () => {
    const game = atWar();
    game.use("singer", DIRGE, ["a"], 2);
    const again = game.use("singer", DIRGE, ["a", "b"]);
    expect([rollersOn(again), again.check.investment.value, game.exertion("singer")]).toEqual([["b"], 2, 3]);
    expect(game.noticesOf("heardAlready")).toHaveLength(1);
  });

  test("the tracker sings only to those whom a use by hand missed, and what that imposed stays", () => {
    const game = atWar();
    game.resolve(game.use("singer", DIRGE, ["a"], 2));
    game.cards.length = 0;
    expect([game.next().map(rollersOn), game.exertion("singer"), game.under("a")]).toEqual([[["b"]], 3, ["Dirge"]]);
  });

  test("a use by hand after the tracker's is refused, until the next Cycle", () => {
    const game = afterDirge();
    game.goTo("singer");
    expect(() => game.use("singer", DIRGE, ["a", "b"])).toThrow("heardAlready");
    game.goTo("singer", 2);
    expect(rollersOn(game.use("singer", DIRGE, ["a", "b"]))).toEqual(["a", "b"]);
    expect([game.next(), game.exertion("singer")]).toEqual([[], 3 + 3]);
  });

  test("one who is added on a card has heard it, and one who has heard it cannot be added", () => {
    const game = atWar();
    const first = game.use("singer", DIRGE, ["a"], 2);
    game.addTargets(first, ["b"]);
    expect(() => game.use("singer", DIRGE, ["b"])).toThrow("heardAlready");
    const second = game.use("singer", DIRGE, ["stranger"]);
    expect(() => game.addTargets(second, ["a"])).toThrow("heardAlready");
    expect([rollersOn(second), game.exertion("singer")]).toEqual([["stranger"], 3]);
  });

  test("the card of a singer who has gone takes nobody else, as nobody knows who has heard it", () => {
    const game = atWar();
    const { check } = game.use("singer", DIRGE, ["a"], 2);
    const later = withCharacters(game, (id) => (id === "singer" ? undefined : game.character(id)));
    expect(() => refuseJoining(later, check, [partyNamed("b")])).toThrow("singerGone");
    expect(rowsToAdd(later, check, [partyNamed("b")], "batch")).toEqual({});
  });

  test("one whose row is removed has not heard it", () => {
    const game = atWar();
    const card = game.use("singer", DIRGE, ["a", "b"], 2);
    game.decide(card, rowIdOf(card, "b"), { type: "remove" });
    expect(rollersOn(game.use("singer", DIRGE, ["a", "b"]))).toEqual(["b"]);
  });

  test("two Songs are paid for together, and one alone once the other is taken back", () => {
    const game = atWar();
    const [dirge] = [DIRGE, HYMN].map((sung) => game.use("singer", sung, ["a"], 2));
    expect(game.exertion("singer")).toBe(5 + 1);
    game.takeBack("singer", dirge.check.cost);
    expect([game.exertion("singer"), game.spp("singer", DIRGE)]).toEqual([3 + 1, 0]);
    expect(rollersOn(game.use("singer", DIRGE, ["a"], 2))).toEqual(["a"]);
  });

  test("outside War there is no Cycle, so a Song can be used again, for nothing", () => {
    const game = new WarInMemory([singerNamed("singer"), foe("a")]);
    for (const spp of [2, 3]) game.resolve(game.use("singer", DIRGE, ["a"], spp));
    expect([game.value("a", "passion"), game.under("a"), game.exertion("singer")]).toEqual([30 - 2 * 5, ["Dirge"], 0]);
  });
});

describe("a Song from someone who is not in the War", () => {
  const sungFromOutside = (by = "stranger") => {
    const game = atWar();
    game.goTo("a");
    game.resolve(game.use(by, DIRGE, ["b"], 2));
    return game;
  };

  test.each(["stranger", null])("lasts one Cycle there, from %s", (by) => {
    const game = sungFromOutside(by);
    game.goTo("a", 2);
    expect(game.under("b")).toEqual(["Dirge"]);
    game.next();
    expect(game.under("b")).toEqual([]);
  });

  test("does not outlive the War, and is not left being sung", () => {
    const game = sungFromOutside();
    game.endWar("war");
    expect([game.under("b"), game.spp("stranger", DIRGE)]).toEqual([[], 0]);
  });

  test("takes effect on a hearer once a Cycle, like any other", () => {
    expect(() => sungFromOutside().use("stranger", DIRGE, ["b"])).toThrow("heardAlready");
  });
});

describe.each([
  ["Defeated", (game) => game.wear("singer", "resolve", 30), (game) => game.wear("singer", "resolve", -30)],
  [
    "marked as Defeated",
    (game) => game.setCombatant("singer", { hasSkull: true }),
    (game) => game.setCombatant("singer"),
  ],
])("a singer who is %s", (_, fell, raise) => {
  test("is silent while that lasts, and what it imposed ends at its skipped Turn", () => {
    const game = afterDirge();
    fell(game);
    expect(() => game.use("singer", HYMN, ["a"], 2)).toThrow("defeatedSustains");
    expect([game.goTo("a", 2), game.under("a"), game.exertion("singer")]).toEqual([[], [], 3]);
  });

  test("sings on with the same SPP once it is up again", () => {
    const game = afterDirge();
    fell(game);
    game.goTo("a", 2);
    raise(game);
    game.goTo("singer", 3);
    expect(game.next()).toMatchObject([{ check: { investment: { value: 2 } } }]);
  });
});

test("what a Song imposed ends when its singer leaves the War", () => {
  const game = afterDirge();
  game.setCombatant("singer", null);
  expect(game.under("a")).toEqual([]);
});

test("a full Pass in the next Cycle leaves nothing of a Song, and its factor is read without the old penalty", () => {
  const drain = song("Drain", [{ kind: "penalty", attribute: "passion", base: 20 }]);
  const game = new WarInMemory([elohim({ swiftness: 40 }, { id: "singer", effects: [drain] }), foe("a")]).begin();
  game.invest("singer", drain, 1);
  game.resolve(game.next()[0]);
  expect(game.value("a", "passion")).toBe(10);
  game.goTo("singer", 2);
  const card = game.resolve(game.next()[0], NET[3]);
  expect([card.check.rows[rowIdOf(card, "a")].terms.own, game.under("a")]).toEqual([3, []]);
});
