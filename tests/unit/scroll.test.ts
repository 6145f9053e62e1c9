/** The War Scroll's grid. Speeds 17, 16, 12 and 11 are the rules' own example of how Segments fill. */
import { describe, expect, test } from "vitest";
import { withFalterAhead } from "../../src/effects/turn-start.ts";
import { fightersOf } from "../../src/play/turns.ts";
import { pointsLeft } from "../../src/war/actions.ts";
import { layOutScroll, MOST_COLUMNS } from "../../src/war/scroll.ts";
import { segmentName } from "../../src/war/segments.ts";
import { cycleReached, cycleShown, paused, turnsToCome } from "../../src/war/war.ts";
import { elohim, human } from "./support/builders.ts";
import { WarInMemory } from "./support/war-in-memory.ts";

function fighter(id, swiftness, speed, rest = {}) {
  const character = elohim({ swiftness }, { id, ...rest });
  return { ...character, war: { ...character.war, speed: { bonus: 0, override: speed } } };
}

const four = () => new WarInMemory([17, 16, 12, 11].map((speed, at) => fighter("abcd"[at], 40 - at, speed)));

/** The headings, with a star on the current one, and each row's cells as their states and points. */
function read(game, reader = {}, war = game.war) {
  const characterOf = (id) => game.character(id);
  const cycle = cycleShown(war) || 1;
  const turns = cycle < cycleReached(war) ? [] : turnsToCome(war, fightersOf(war, characterOf), cycle);
  const scroll = layOutScroll(war, withFalterAhead(turns, characterOf), {
    sees: () => true,
    knowsPointsOf: () => true,
    pointsIn: (turn) => ({ left: pointsLeft(characterOf(turn.id), war.id, turn), wasted: turn.wasted }),
    ...reader,
  });
  const cellText = ({ state = "", points }) =>
    [state, points?.left, points?.wasted ? `less ${points.wasted}` : undefined]
      .filter((part) => part !== undefined)
      .join(" ");
  return {
    headings: scroll.columns.map(
      ({ segments, isCurrent }) => segments.map(segmentName).join() + (isCurrent ? "*" : ""),
    ),
    row: (id) => scroll.rowOf(id).map(cellText),
    cells: (id) => scroll.rowOf(id),
  };
}

describe("the grid", () => {
  test("has the numbered Segments before the lettered ones, each cell with its Turn's points", () => {
    const { headings, row } = read(four());
    expect(headings).toEqual(["1", "2", "A"]);
    expect(["a", "b", "c", "d"].map(row)).toEqual([
      ["toCome 7", "toCome 3", "toCome 7"],
      ["toCome 7", "toCome 2", "toCome 7"],
      ["toCome 7", "", "toCome 5"],
      ["toCome 7", "", "toCome 4"],
    ]);
  });

  test("marks what is done, and what is left of the Turn in play", () => {
    const game = four().begin();
    game.goTo("a");
    game.act("a", { kind: "rest", count: 1 });
    const { headings, row } = read(game);
    expect(headings).toEqual(["1", "2*", "A"]);
    expect([row("a"), row("d")]).toEqual([
      ["done", "now 2", "toCome 7"],
      ["done", "", "toCome 4"],
    ]);
  });

  test("has no Turn in play while Songs take effect", () => {
    const game = four().begin();
    expect(read(game, {}, paused(game.war)).row("a")).toEqual(["done", "toCome 3", "toCome 7"]);
  });

  test("shows Falter taking the next points, across Turns", () => {
    const game = new WarInMemory([fighter("a", 40, 9), fighter("b", 30, 17, { falter: 5 })]).begin();
    expect(read(game).row("b")).toEqual(["toCome 2 less 5", "toCome 3", "toCome 7"]);
    game.next();
    expect(read(game).row("b")).toEqual(["now 2 less 5", "toCome 3", "toCome 7"]);
  });

  test("skips the Defeated, and gives a Turn back in the same cell when the Defeat is undone", () => {
    const game = four().begin();
    game.setCombatant("b", { hasSkull: true });
    game.next();
    expect(read(game).row("b")).toEqual(["skipped", "skipped", "skipped"]);
    game.setCombatant("b");
    expect(read(game).row("b")).toEqual(["toCome 7", "toCome 2", "toCome 7"]);
  });

  test("has Minions who share a Turn play at once", () => {
    const game = four();
    for (const id of ["a", "b"]) game.setCombatant(id, { group: "imps" });
    const { row } = read(game.begin());
    expect(["a", "b", "c"].map((id) => row(id)[0])).toEqual(["now 7", "now 7", "toCome 7"]);
  });

  test("puts a Surprise Segment first, with 7 points for the aware alone", () => {
    const game = four();
    game.setWar({ ...game.war, aware: ["d"] });
    const { headings, row } = read(game.begin());
    expect([headings, row("d"), row("c")[0]]).toEqual([
      ["0*", "1", "2", "A"],
      ["now 7", "toCome 7", "", "toCome 4"],
      "",
    ]);
  });

  test("gives a human a moment in Segment 1, with no points", () => {
    const { row, cells } = read(new WarInMemory([fighter("a", 40, 9), human()]).begin());
    expect([row("human"), cells("human")[0].turns[0].isHumans]).toEqual([["toCome", ""], true]);
  });
});

describe("stepping back", () => {
  test("marks the Turn that is looked at, and still the one in play", () => {
    const game = four().begin();
    game.goTo("c");
    game.run({ type: "back", war: "war" });
    const { row } = read(game);
    expect(["a", "b", "c", "d"].map((id) => row(id)[0])).toEqual(["done", "revisited 7", "now 7", "toCome 7"]);
  });

  test("into the Cycle before shows that Cycle", () => {
    const game = four().begin();
    game.goTo("a", 2);
    game.run({ type: "back", war: "war" });
    const { headings, row } = read(game);
    expect([headings, row("a"), row("d")]).toEqual([
      ["1", "2", "A*"],
      ["done", "done", "done"],
      ["done", "", "revisited 4"],
    ]);
  });
});

describe("a long Cycle", () => {
  const swift = () => new WarInMemory([fighter("a", 40, 52)]).begin();

  test("folds its far Segments into one column, with their points added up", () => {
    const { headings, row } = read(swift());
    expect(headings).toEqual(["1*", "2", "3", "4", "A,B,C,D"]);
    expect(row("a")).toEqual(["now 7", "toCome 7", "toCome 7", "toCome 7", "toCome 24"]);
  });

  test("keeps a column for the current Segment alone, and loses no Turn", () => {
    const game = swift();
    for (const segment of "1234ABCD") {
      const { headings, cells } = read(game);
      expect(headings).toHaveLength(MOST_COLUMNS);
      expect(headings.filter((heading) => heading.endsWith("*"))).toEqual([`${segment}*`]);
      expect(cells("a").flatMap(({ turns }) => turns)).toHaveLength(8);
      game.next();
    }
  });
});

describe("a reader", () => {
  test("gets no column, no mark and no cell from those whom they do not see", () => {
    const game = four().begin();
    const { headings, row } = read(game, { sees: (id) => id === "c" || id === "d" });
    expect([headings, row("a")]).toEqual([
      ["1", "A"],
      ["", ""],
    ]);
  });

  test("who may not know the points is told only when a character acts", () => {
    const game = new WarInMemory([fighter("a", 40, 17, { falter: 2 })]).begin();
    const { row, cells } = read(game, { knowsPointsOf: () => false });
    expect(row("a")).toEqual(["now", "toCome", "toCome"]);
    expect(JSON.stringify(cells("a"))).not.toMatch(/left|wasted/);
  });
});
