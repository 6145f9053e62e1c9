/** Abilities that act by themselves in each Turn, played on the shipped Songs. */
import { describe, expect, test } from "vitest";
import { changeInPlay } from "../../src/changes/play.ts";
import { partyNamed } from "../../src/play/game-in-memory.ts";
import { play } from "../../src/play/play.ts";
import { begun, cast, effectOf, foe, hero, knowing } from "./support/abilities.ts";
import { song, spiritualEffect } from "./support/builders.ts";
import { NET } from "./support/war-in-memory.ts";

const newsRows = (game) => game.news.flatMap(({ rows }) => rows);
const move = (game, id, count) => game.act(id, { kind: "move", count });

/** The hero has sung to an ally with 1 SPP, whose first Turn is next. */
function sungToAlly(name, spp, wear = 0, attribute = "passion") {
  const game = begun(
    hero({ effects: [name], naturals: { passion: 80 } }),
    knowing("ally", { naturals: { [attribute]: 39 } }),
  );
  game.wear("ally", attribute, wear);
  cast(game, "hero", name, ["ally"], spp);
  return game;
}

/** Ends the hero's Turn. The Song then reaches the hero too, on a card that is left as it is. */
const toAlly = (game) => game.goTo("ally");

describe("Rejoicing and Thanksgiving", () => {
  test.each([
    ["Rejoicing", "passion"],
    ["Thanksgiving", "resolve"],
  ])("%s at 3 SPP, heard with 1 SPP, Restores 6 %s at each of two Turns", (name, attribute) => {
    const game = sungToAlly(name, 3, 15, attribute);
    expect(game.value("ally", attribute)).toBe(24);
    toAlly(game);
    expect(game.value("ally", attribute)).toBe(30);
    game.goTo("ally");
    expect(game.value("ally", attribute)).toBe(36);
    expect(newsRows(game).map((row) => [row.party.actor, row.name])).toEqual([
      ["ally", name],
      ["ally", name],
    ]);
  });

  test("the Level of Effect is read afresh at each Turn", () => {
    // Passion 19 gives no SPP, and so 1 Level; Passion 22 gives 1 SPP, and so 2.
    const game = sungToAlly("Rejoicing", 3, 20);
    toAlly(game);
    expect(game.value("ally", "passion")).toBe(22);
    game.goTo("ally");
    expect(game.value("ally", "passion")).toBe(28);
  });

  test("it acts once, however often the start of the Turn is written", () => {
    const game = sungToAlly("Rejoicing", 3, 15);
    toAlly(game);
    game.goTo("hero");
    const { writes } = play(game, { type: "next", war: "war" });
    const start = writes.find(({ type }) => type === "change").changes[0].change;
    game.change("ally", start);
    expect(changeInPlay(game.character("ally"), start)).toBe(game.character("ally"));
    game.next();
    game.run({ type: "back", war: "war" });
    game.next();
    expect([game.acting, game.value("ally", "passion")]).toEqual([["ally"], 36]);
  });

  test("its line can be undone, and it goes on acting", () => {
    const game = sungToAlly("Rejoicing", 3, 15);
    const before = game.character("ally");
    toAlly(game);
    game.takeBack("ally", newsRows(game)[0].key);
    expect(game.character("ally")).toEqual(before);
    game.goTo("ally");
    expect(game.value("ally", "passion")).toBe(30);
  });

  test("what was undone before its Turn could be saved acts again, on a card of its own", () => {
    const game = sungToAlly("Rejoicing", 3, 15);
    const newsOfNextTurn = () => play(game, { type: "next", war: "war" }).writes.find(({ news }) => news)?.news;
    while (!newsOfNextTurn()) game.next();
    const [unsaved, again] = [newsOfNextTurn(), newsOfNextTurn()];
    expect(again.lines).toEqual(unsaved.lines);
    expect(again.key).not.toBe(unsaved.key);
  });

  test("one who has nothing to Restore gets no line", () => {
    const game = sungToAlly("Rejoicing", 3);
    toAlly(game);
    expect(game.news).toEqual([]);
  });

  test("it stops acting once the Song has ended", () => {
    const game = sungToAlly("Rejoicing", 3, 15);
    game.invest("hero", effectOf(game, "hero", "Rejoicing"), 0);
    game.goTo("ally", 2);
    expect([game.value("ally", "passion"), game.under("ally")]).toEqual([36, []]);
  });
});

describe("Mocking and Contempt", () => {
  test.each([
    ["Mocking", "passion"],
    ["Contempt", "resolve"],
  ])("%s at 2 Levels Restores 6 %s for each point spent, as the Turn ends", (name, attribute) => {
    const game = sungToAlly(name, 3, 15, attribute);
    toAlly(game);
    move(game, "ally", 2);
    expect(game.value("ally", attribute)).toBe(24);
    game.next();
    expect(game.value("ally", attribute)).toBe(36);
    expect(newsRows(game)).toHaveLength(1);
  });

  test("it stops at 10 for each SPP, and what is left over is an Increase", () => {
    const game = sungToAlly("Mocking", 3, 15);
    toAlly(game);
    move(game, "ally", 7);
    game.next();
    expect([game.character("ally").attributes.passion.wear, game.value("ally", "passion")]).toEqual([0, 24 + 30]);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("the Increase adds up to 24, and goes when lines %i and %i are undone", (first, second) => {
    const game = sungToAlly("Mocking", 3);
    toAlly(game);
    move(game, "ally", 3);
    game.goTo("ally");
    expect(game.value("ally", "passion")).toBe(39 + 18);
    move(game, "ally", 3);
    game.next();
    expect(game.value("ally", "passion")).toBe(39 + 24);
    for (const at of [first, second]) game.takeBack("ally", newsRows(game)[at].key);
    expect(game.value("ally", "passion")).toBe(39);
  });

  test("a Turn in which no point is spent keeps the Increase, and gives no line", () => {
    const game = sungToAlly("Mocking", 3);
    toAlly(game);
    move(game, "ally", 1);
    game.goTo("ally");
    game.next();
    expect([game.value("ally", "passion"), newsRows(game).length]).toEqual([45, 1]);
  });

  test("the Increase ends one Cycle after the last Turn in which the Song acted", () => {
    const game = sungToAlly("Mocking", 3);
    game.invest("hero", effectOf(game, "hero", "Mocking"), 0);
    toAlly(game);
    move(game, "ally", 1);
    game.goTo("ally", 2);
    expect(game.value("ally", "passion")).toBe(45);
    game.goTo("ally", 3);
    expect(game.value("ally", "passion")).toBe(39);
  });
});

test.each([
  ["Waiting", 1],
  ["Cursed Railing", 2],
])("%s at 2 Levels removes 2 Exertion at once, and %i in each Turn", (name, each) => {
  const game = begun(hero({ effects: [name] }), knowing("ally", { exertion: 9 }));
  cast(game, "hero", name, ["ally"], 3);
  expect(game.exertion("ally")).toBe(7);
  toAlly(game);
  game.goTo("ally");
  expect(game.exertion("ally")).toBe(7 - 2 * each);
});

describe("Awe", () => {
  function awed(faces, more) {
    const game = begun(hero({ effects: ["Awe"] }), foe(more));
    cast(game, "hero", "Awe", ["foe"], 1, faces);
    game.goTo("foe");
    return game;
  }

  test("it Falters 3 of a Turn of 7 points and 2 of one of 4, for one Cycle", () => {
    const game = awed(NET[0]);
    expect([game.value("foe", "passion"), game.pointsLeft("foe")]).toEqual([18, 4]);
    game.goTo("foe");
    expect(game.pointsLeft("foe")).toBe(2);
    game.goTo("foe", 2);
    expect(game.pointsLeft("foe")).toBe(7);
  });

  test("it is ordinary Falter, of which Resolute Stability ignores 1", () => {
    expect(awed(NET[0], { features: ["Resolute Stability"] }).pointsLeft("foe")).toBe(5);
  });

  test("a full Pass leaves nothing to act", () => {
    expect(awed(NET[3]).pointsLeft("foe")).toBe(7);
  });

  test("Undo of its line gives the points back", () => {
    const game = awed(NET[0]);
    game.takeBack("foe", newsRows(game)[0].key);
    expect([game.character("foe").falter, game.pointsLeft("foe")]).toEqual([0, 7]);
  });

  test.each([
    ["public", "everyone"],
    ["gm", "bearer"],
    ["blind", "host"],
  ])("after a %s roll, what it does each Turn is known to %s", (mode, knownTo) => {
    const game = begun(hero({ effects: ["Awe"] }), foe());
    const aim = { effect: effectOf(game, "hero", "Awe"), source: partyNamed("hero"), targets: [partyNamed("foe")] };
    game.resolve(game.run({ type: "use", ...aim, choices: { amount: 1, attribute: "resolve", mode } })[0]);
    game.goTo("foe");
    const [row] = newsRows(game);
    const receipt = game.character("foe").receipts.find(({ key }) => key === row.key);
    expect([row.knownTo, receipt.knownTo]).toEqual([knownTo, knownTo]);
  });
});

describe("a Host's own effect", () => {
  const BURN = { kind: "wear", attribute: "endurance", acts: "turnStart", base: 6, step: 2 };

  function burning(effect, faces, amount) {
    const game = begun(hero({ effects: [effect] }), foe());
    cast(game, "hero", effect.name, ["foe"], amount, faces);
    return game;
  }

  test("lowering its Allotment rescales what acts each Turn, and deals nothing again", () => {
    const clauses = [{ kind: "wear", attribute: "resolve", base: 5 }, BURN];
    const effect = spiritualEffect("Embers", clauses, { allotment: { kind: "variable", base: 10, max: 30 } });
    const game = burning(effect, NET[0], 30);
    game.goTo("foe");
    const card = game.resolve(game.allot("hero", effect, 10), NET[2]);
    game.goTo("foe");
    expect([game.value("foe", "endurance"), game.value("foe", "resolve")]).toEqual([30 - 6 - 2, 25]);
    game.undo(card);
    game.goTo("foe", 2);
    expect(game.value("foe", "endurance")).toBe(22 - 6);
  });

  test("a full Pass after the lowering stops it acting", () => {
    const effect = spiritualEffect("Embers", [BURN], { allotment: { kind: "variable", base: 10, max: 30 } });
    const game = burning(effect, NET[0], 30);
    game.resolve(game.allot("hero", effect, 10), NET[3]);
    game.goTo("foe");
    expect([game.value("foe", "endurance"), game.under("foe")]).toEqual([30, []]);
  });

  test.each([
    [NET[0], 30],
    [NET[-1], 22],
  ])("a condition on the net is that of the Resist Check: %s leaves %i", (faces, endurance) => {
    const game = burning(song("Embers", [{ ...BURN, requires: { mostNet: -1 } }]), faces, 1);
    game.goTo("foe");
    expect(game.value("foe", "endurance")).toBe(endurance);
  });

  test("an amount that is not known acts as the Host has typed it on the card", () => {
    const effect = song("Embers", [{ ...BURN, base: 0, step: 0, isUnknown: true }]);
    const game = begun(hero({ effects: [effect] }), foe());
    const card = game.use("hero", effect, ["foe"], 1);
    game.roll(card, "foe", NET[0]);
    card.check.rows.r0.edits = [{ clause: 0, by: 4, skip: false }];
    game.apply(card);
    game.goTo("foe");
    expect(game.value("foe", "endurance")).toBe(26);
  });
});

describe("Battle Cry", () => {
  test.each(["Battle Cry", "Ravenous Howl"])("%s takes Passion from 66 to 80 before the other Songs", (name) => {
    const game = begun(hero({ effects: ["Godspeed", name], naturals: { passion: 66, control: 40 } }), foe());
    game.invest("hero", effectOf(game, "hero", "Godspeed"), 2);
    game.invest("hero", effectOf(game, "hero", name), 2);
    const cards = game.next();
    expect(cards.map(({ check }) => check.origin.name)).toEqual([name, "Godspeed"]);
    expect(game.noticesOf("breaches")).toEqual([]);
    // The order of Apply does not matter. Godspeed has (2 + 4) / 2 Levels, and gives 1 more than that.
    for (const card of cards.toReversed()) game.apply(card);
    expect(["passion", "spp", "speed"].map((value) => game.value("hero", value))).toEqual([80, 4, 11 + 4]);
  });
});

test.each([
  ["public", undefined],
  ["gm", true],
  ["blind", true],
])("a Song with no roll, on a card whose mode is %s, leaves its source's secrecy as %s", (mode, isSecret) => {
  const game = begun(hero({ effects: ["Rejoicing"] }), knowing("ally"));
  const aim = {
    effect: effectOf(game, "hero", "Rejoicing"),
    source: partyNamed("hero"),
    targets: [partyNamed("ally")],
  };
  game.apply(game.run({ type: "use", ...aim, choices: { amount: 2, attribute: "", mode } })[0]);
  const [{ knownTo, origin }] = game.character("ally").lasting;
  expect([knownTo, origin.isSecret]).toEqual(["everyone", isSecret]);
});
