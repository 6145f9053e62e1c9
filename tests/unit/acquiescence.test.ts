import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { owedSideOf, stateOf, totalOwedTo } from "../../src/character/acquiescence.ts";
import { rowsOf } from "../../src/checks/check.ts";
import { DEFAULT_RULINGS } from "../../src/dice/rulings.ts";
import { progressOf } from "../../src/checks/progress.ts";
import { withoutSecrets } from "../../src/checks/secret-results.ts";
import { socialResult } from "../../src/index.ts";
import { dice, elohim, human } from "./support/builders.ts";
import { foe } from "./support/map.ts";
import { NET, rowIdOf, WarInMemory } from "./support/war-in-memory.ts";

const ONE_TWELVE = "12 9 9 6 6 6 6";
const SUPERB = "9 9 9 9 9 9 9";

const atTable = (opening = {}, mortal = {}) =>
  new WarInMemory([elohim({}, { id: "hero" }), elohim({}, { id: "ally" }), foe(), human(mortal)], opening);

const totalOf = (game, id = "human") => game.character(id).acquiescence.total;
const stateIn = (game, id = "human") => stateOf(game.character(id).acquiescence);
const type = (game, id, total, side?) => game.change(id, { type: "setAcquiescence", total, side });
const boonOf = ({ check }) => rowsOf(check)[0][1].terms.boon;

/** Throws as many more dice as a Bane calls for. They are 11s, which it drops. */
function sway(game, by, at, faces, more?) {
  const card = game.speak(by, at, {}, more);
  return game.resolve(card, faces + " 11".repeat(-boonOf(card)));
}

describe("socialResult", () => {
  test.each([
    // Net, 12s, Moved; and the gain under each ruling.
    [4, 1, true, 3, 3],
    [7, 3, true, 7, 6],
    [7, 0, false, 3, 2],
    [6, 3, false, 4, 3],
    [2, 2, false, 2, 1],
    [2, 0, true, 0, 0],
    [1, 1, true, 2, 2],
    [0, 1, true, 0, 0],
    [-3, 1, true, -1, -1],
  ])("a net of %i with %i 12s, Moved %s, gains %i, or %i as Influence", (net, twelves, moved, ...gains) => {
    const under = (social) => socialResult(net, { twelves, moved, rulings: { social } }).acquiescence;
    expect(["acquiescence", "influence"].map(under)).toEqual(gains);
  });

  test.each([
    [{ twelves: 8 }, "twelves"],
    [{ moved: "yes" }, "moved"],
    [{ rulings: { social: "ticks" } }, "rulings.social"],
    [3, "second argument"],
  ])("%j is refused by name", (options, name) => expect(() => socialResult(3, options)).toThrow(name));
});

describe("a Social roll's card", () => {
  test("adds for its band and its 12s, and then 1 more once the target is Moved", () => {
    const game = atTable();
    const totals = [ONE_TWELVE, NET[3], ONE_TWELVE, NET[2], SUPERB, SUPERB].map((faces) => {
      sway(game, "hero", "human", faces);
      return `${totalOf(game)} ${stateIn(game)}`;
    });
    expect(totals).toEqual(["2 ", "3 moved", "6 moved", "6 moved", "10 swayed", "14 persuaded"]);
  });

  test("follows the ruling that it was posted under", () => {
    const game = atTable({ rulings: { ...DEFAULT_RULINGS, social: "influence" } });
    sway(game, "hero", "foe", SUPERB);
    expect(totalOf(game, "foe")).toBe(2);
  });

  test("of the other side removes what it would gain, without the 1 for Moved, and stops at 0", () => {
    const game = atTable();
    type(game, "human", 4, "unholy");
    sway(game, "hero", "human", NET[3]);
    expect(totalOf(game)).toBe(3);
    sway(game, "hero", "human", "12 12 9 9 9 9 9");
    expect([totalOf(game), owedSideOf(game.character("human"))]).toEqual([0, ""]);
    sway(game, "hero", "human", NET[3]);
    expect(totalOwedTo(game.character("human"), "holy")).toBe(1);
  });

  test("takes 1 for a Superb Failure of the side that is owed, and nothing for the other's", () => {
    const game = atTable();
    type(game, "ally", 2);
    sway(game, "hero", "ally", NET[-3]);
    expect(totalOf(game, "ally")).toBe(2);
    sway(game, "foe", "ally", NET[-3]);
    expect(totalOf(game, "ally")).toBe(1);
  });

  test("at an ally who owes nothing has nothing to apply, and at oneself removes", () => {
    const game = atTable();
    const card = sway(game, "hero", "ally", SUPERB);
    expect(progressOf(game, card, ...rowsOf(card.check)[0])).toBe("nothingToApply");
    type(game, "hero", 2);
    sway(game, "hero", null, NET[3]);
    expect(totalOf(game, "hero")).toBe(1);
  });

  test("that was rolled before the other side gained any removes instead", () => {
    const game = atTable();
    const late = game.speak("hero", "human");
    game.roll(late, "hero", NET[3]);
    sway(game, "foe", "human", SUPERB);
    game.apply(late);
    expect(totalOwedTo(game.character("human"), "unholy")).toBe(2);
  });

  test("of a human changes no total", () => {
    const game = atTable();
    sway(game, "human", "foe", SUPERB);
    expect(totalOf(game, "foe")).toBe(0);
  });

  test("has a best move that makes a 12, where a higher net would gain less", () => {
    const game = atTable({ rulings: { ...DEFAULT_RULINGS, twelveWorth: 1 } });
    const card = game.speak("hero", "human", { bonus: 1 });
    game.decide(
      card,
      rowIdOf(card, "hero"),
      { type: "roll", natural: dice("11 9 9 8 5 5 5") },
      { type: "best" },
      { type: "confirm" },
    );
    game.apply(card);
    expect(totalOf(game)).toBe(2);
  });

  test("that is blind leaves a total which players are not shown", () => {
    const game = atTable();
    sway(game, "hero", "human", NET[3]);
    sway(game, "ally", "human", SUPERB, { mode: "blind" });
    sway(game, "foe", "human", NET[3]);
    const known = withoutSecrets(game.character("human"), (knownTo) => knownTo === "everyone");
    expect([totalOf(game), known.acquiescence.total]).toEqual([3, 0]);
  });

  test.each([{ type: "setAcquiescence", total: 0 }, { type: "refresh" }])(
    "that secretly removed a total leaves players none after $type",
    (change) => {
      const game = atTable();
      const shown = () => withoutSecrets(game.character("human"), (knownTo) => knownTo === "everyone");
      sway(game, "hero", "human", NET[3]);
      sway(game, "foe", "human", NET[3], { mode: "gm" });
      expect([totalOf(game), shown().acquiescence.total]).toEqual([0, 1]);
      game.change("human", change);
      expect(shown().acquiescence.total).toBe(0);
    },
  );
});

describe("the states", () => {
  test.each([
    // The total; and the Bane of an enemy's roll at it, an ally's, its own at another, and its own at itself.
    [6, 0, 0, 0, 0],
    [7, 0, 1, 1, 2],
  ])("at %i give Bane %i, %i, %i and %i", (total, ...banes) => {
    const game = atTable();
    type(game, "hero", total);
    const cards = [
      game.speak("foe", "hero"),
      game.speak("ally", "hero"),
      game.speak("hero", "foe"),
      game.speak("hero", null),
    ];
    expect(cards.map((card) => 0 - boonOf(card))).toEqual(banes);
  });

  test("Persuaded gives friendly rolls Bane:2, and makes no roll of its own", () => {
    const game = atTable();
    type(game, "hero", 12);
    type(game, "human", 12, "holy");
    expect([game.speak("ally", "hero"), game.speak("foe", "human"), game.speak("ally", "human")].map(boonOf)).toEqual([
      -2, -2, 0,
    ]);
    expect(() => game.speak("hero", "foe")).toThrow("persuaded");
  });

  test("Persuaded stays until 3, and is then Swayed until 0", () => {
    const game = atTable();
    const states = [12, 4, 3, 5, 1, 0, 3].map((total) => (type(game, "human", total), stateIn(game)));
    expect(states).toEqual(["persuaded", "persuaded", "swayed", "swayed", "swayed", "", "moved"]);
  });
});

describe("Undo", () => {
  test("of the roll that Persuaded leaves nothing of that state, even with a later roll standing", () => {
    const game = atTable();
    type(game, "human", 9, "holy");
    const persuading = sway(game, "hero", "human", SUPERB);
    sway(game, "foe", "human", SUPERB);
    expect([totalOf(game), stateIn(game)]).toEqual([10, "persuaded"]);
    game.undo(persuading);
    expect([totalOf(game), stateIn(game)]).toEqual([6, "moved"]);
  });

  test("keeps what was typed since", () => {
    const game = atTable();
    const card = sway(game, "hero", "human", SUPERB);
    game.change("human", { type: "shiftAcquiescence", by: 2 });
    game.undo(card);
    expect(totalOwedTo(game.character("human"), "holy")).toBe(2);
  });

  test("of every roll, in any order, leaves the total and the state as they were", () => {
    const anyRoll = fc.tuple(
      fc.constantFrom("hero", "foe"),
      fc.constantFrom(NET[3], NET[-3], SUPERB, "12 12 12 12 9 9 9"),
      fc.nat(),
    );
    const undoesAll = (start, rolls) => {
      const game = atTable();
      type(game, "human", start, "unholy");
      const before = game.character("human").acquiescence;
      const cards = rolls.map(([by, faces, order]) => ({ card: sway(game, by, "human", faces), order }));
      for (const { card } of cards.toSorted((a, b) => a.order - b.order)) game.undo(card);
      expect(game.character("human").acquiescence).toEqual(before);
    };
    fc.assert(fc.property(fc.nat(14), fc.array(anyRoll, { maxLength: 6 }), undoesAll));
  });
});
