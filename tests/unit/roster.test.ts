/** Who has been in a War, what they are given as they enter it, and who has fallen in it. */
import { describe, expect, test } from "vitest";
import { casualtiesAtEnd, whollyDefeated } from "../../src/play/roster.ts";
import { fightersOf } from "../../src/play/turns.ts";
import { begun, cast, hero } from "./support/abilities.ts";
import { elohim, minion, song, warOf } from "./support/builders.ts";
import { NET, WarInMemory } from "./support/war-in-memory.ts";

const CAST = [
  elohim({ swiftness: 40 }, { id: "hero" }),
  elohim({}, { id: "veteran", tokens: 5 }),
  elohim({}, { id: "latecomer", rank: 12, tier: 2 }),
  elohim({}, { id: "ally" }),
  elohim({}, { id: "archon", side: "unholy", archon: true, rank: 12, tier: 2 }),
  minion(20, 14, { id: "imp" }),
  minion(10, 14, { id: "pack", groupSize: 3 }),
];

const opening = () => new WarInMemory(CAST, { outside: ["latecomer"], players: ["hero", "veteran", "latecomer"] });
const tokensOf = (game, ...ids) => ids.map((id) => game.character(id).tokens);

describe("Inspiration and Obstruction", () => {
  test("come with no click as the War begins, to players' characters and Archons", () => {
    const game = opening();
    expect(tokensOf(game, "hero", "archon")).toEqual([0, 0]);
    game.begin();
    expect([tokensOf(game, "hero", "archon", "ally", "imp", "latecomer"), game.offers]).toEqual([[3, 6, 0, 0, 0], []]);
  });

  test("leave one who holds more with all of it", () => {
    expect(tokensOf(opening().begin(), "veteran")).toEqual([5]);
  });

  test("come to one who joins late", () => {
    const game = opening().begin();
    game.goTo("hero", 2);
    game.setCombatant("latecomer");
    expect(tokensOf(game, "latecomer")).toEqual([4]);
  });

  test("come once a War, even to one who leaves and joins again, and anew in the next", () => {
    const game = opening().begin();
    game.act("hero", { kind: "inspiredPoints" });
    game.setCombatant("hero", null);
    game.setCombatant("hero");
    game.goTo("hero", 2);
    expect(tokensOf(game, "hero")).toEqual([2]);
    game.endWar("war");
    game.setWar(warOf(["hero", "imp"], { id: "next" }));
    game.run({ type: "next", war: "next" });
    expect(tokensOf(game, "hero")).toEqual([3]);
  });
});

describe("the casualties", () => {
  const fallen = ({ war }) => war.casualties.map(({ party, members, defeated }) => [party.actor, members, defeated]);

  test("are those who are Defeated or marked so, and a Group's lost members", () => {
    const game = opening().begin();
    game.wear("imp", "spirit", 14);
    game.wear("pack", "spirit", 28);
    game.setCombatant("archon", { hasSkull: true });
    expect(fallen(game)).toEqual([
      ["archon", 1, true],
      ["imp", 1, true],
      ["pack", 2, false],
    ]);
  });

  test("leave out whoever fell before the War", () => {
    const game = opening();
    game.wear("imp", "spirit", 14);
    game.wear("pack", "spirit", 14);
    game.begin();
    expect(fallen(game)).toEqual([]);
    game.wear("pack", "spirit", 28);
    expect(fallen(game)).toEqual([["pack", 2, true]]);
  });

  test("take in one who came in Defeated, got up, and fell again", () => {
    const game = opening();
    game.wear("imp", "spirit", 14);
    game.begin();
    for (const amount of [-14, 14]) game.wear("imp", "spirit", amount);
    expect(fallen(game)).toEqual([["imp", 1, true]]);
  });

  test("lose one whose Defeat is undone", () => {
    const game = opening().begin();
    const card = game.resolve(game.strike("hero", "imp"), NET[3]);
    expect(fallen(game)).toEqual([["imp", 1, true]]);
    game.undo(card);
    expect(fallen(game)).toEqual([]);
  });

  test("are worth Honor, 2 for a Minion of Level 0, unless they are a player's", () => {
    const game = opening().begin();
    game.wear("hero", "resolve", 30);
    game.wear("imp", "spirit", 14);
    expect(game.war.casualties.map(({ party, worth }) => [party.actor, worth])).toEqual([
      ["hero", 0],
      ["imp", 2],
    ]);
  });

  test("and the roster keep those who are taken off the tracker", () => {
    const game = opening().begin();
    game.wear("imp", "spirit", 14);
    for (const id of ["imp", "veteran"]) game.setCombatant(id, null);
    expect(fallen(game)).toEqual([["imp", 1, true]]);
    expect(game.war.roster.map(({ id }) => id)).toEqual(["hero", "veteran", "ally", "archon", "imp", "pack"]);
  });
});

describe("a side is wholly Defeated", () => {
  const beatenIn = (game) =>
    whollyDefeated(
      game.war,
      fightersOf(game.war, (id) => game.character(id)),
    );
  const duel = () => new WarInMemory(CAST.filter(({ id }) => ["hero", "imp", "pack"].includes(id))).begin();

  test("once the last member of its last Group is, and still when they are taken off the tracker", () => {
    const game = duel();
    game.wear("imp", "spirit", 14);
    game.wear("pack", "spirit", 41);
    expect(beatenIn(game)).toBeUndefined();
    game.wear("pack", "spirit", 1);
    expect(beatenIn(game)).toBe("unholy");
    for (const id of ["imp", "pack"]) game.setCombatant(id, null);
    expect(beatenIn(game)).toBe("unholy");
  });

  test("not by leaving unharmed", () => {
    const game = duel();
    for (const id of ["imp", "pack"]) game.setCombatant(id, null);
    expect(beatenIn(game)).toBeUndefined();
  });

  test("only while the other stands", () => {
    const game = duel();
    game.wear("hero", "passion", 30);
    expect(beatenIn(game)).toBe("holy");
    for (const id of ["imp", "pack"]) game.setCombatant(id, { hasSkull: true });
    expect(beatenIn(game)).toBeUndefined();
  });
});

describe("those who fell, as the War ends", () => {
  const fallenIn = (game) => casualtiesAtEnd(game, game.war).map(({ party, defeated }) => [party.actor, defeated]);

  test.each([
    [14, [["imp", true]]],
    [13, []],
  ])("with Spirit 14, Mocking's Increase and %i Wear, they are %j", (wear, fallen) => {
    const game = begun(hero({ effects: ["Mocking"] }), minion(20, 14, { id: "imp" }));
    cast(game, "hero", "Mocking", ["imp"], 3);
    game.goTo("imp");
    game.act("imp", { kind: "move", count: 2 });
    game.next();
    const sting = song("Sting", [{ kind: "wear", attribute: "passion", base: wear, audience: "allies" }], {
      classes: ["immediate"],
    });
    game.resolve(game.use(null, sting, ["imp"]));
    expect(game.war.casualties).toEqual([]);
    expect(fallenIn(game)).toEqual(fallen);
    game.endWar("war");
    expect(game.value("imp", "passion")).toBe(14 - wear);
  });

  test("include one who is down by a penalty that the end lifts", () => {
    const game = begun(hero(), minion(20, 14, { id: "imp", side: "unholy" }));
    const gloom = song("Gloom", [{ kind: "penalty", attribute: "passion", base: 14 }], { classes: ["immediate"] });
    game.resolve(game.use("hero", gloom, ["imp"]));
    expect(fallenIn(game)).toEqual([["imp", true]]);
  });
});

test("no card is posted for a striker who has gone", () => {
  const game = new WarInMemory([elohim({}, { id: "foe" })]);
  expect(() => game.strike("nobody", "foe")).toThrow("gone");
  expect(game.cards).toEqual([]);
});
