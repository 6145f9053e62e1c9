import { describe, expect, test } from "vitest";
import { finestPoints, isWorthShowing, LEAST_WARS, marginToShow } from "../../src/forecast/precision.ts";
import { nextNumberFor, unnumbered } from "../../src/enemy/numbering.ts";
import { numberInRow, stepped, type Numbers } from "../../src/forecast/rows.ts";
import { marginOf } from "../../src/forecast/tally.ts";
import { allAt } from "../../src/growth/orders.ts";
import { hasSeedBacklog } from "../../src/growth/seeds.ts";
import { openSeats } from "./support/seats.ts";

describe("a row's number", () => {
  const imps = ["a", "b", "c"];
  const after = (...steps: number[]) => steps.reduce<Numbers>((now, by) => stepped(now, imps, by), new Map([["z", 4]]));

  test.each([
    [[1, 1], { a: 1, b: 1, c: 3 }],
    [[-1, -1], { a: 1, b: 0, c: 0 }],
    [[-1, -1, 1], { a: 1, b: 1, c: 0 }],
    [[1, -1], { a: 1, b: 1, c: 1 }],
    [[-1, -1, -1, -1, 1], { a: 1, b: 0, c: 0 }],
  ])("after %j, nobody is copied while another is left out", (steps, expected) => {
    expect(Object.fromEntries(after(...steps))).toEqual({ ...expected, z: 4 });
  });

  test("counts one of each who has not been tried", () => expect(numberInRow(new Map([["b", 3]]), imps)).toBe(5));
});

test("a copy is numbered after its namesakes", () => {
  expect(["Imp 12", "Imp (3)", "Imp", "7", "Imp 2 Horns"].map(unnumbered)).toEqual([
    "Imp",
    "Imp",
    "Imp",
    "7",
    "Imp 2 Horns",
  ]);
  expect(nextNumberFor("Moloch", ["Imp 4"])).toBe(1);
  expect(nextNumberFor("Moloch", ["Moloch", "Imp 4"])).toBe(2);
  expect(nextNumberFor("Legion 7", ["Legion 7", "Legion 7 2", "Legion 9"])).toBe(3);
  expect(nextNumberFor("Imp", ["Imp", "Imp (10)", "Imp 9", "Imp King 40"])).toBe(11);
});

describe("the margin that is shown", () => {
  const shown = (wins: number, wars: number) =>
    marginToShow({ holyWins: wins / wars, margin: marginOf(wins / wars, wars) });

  // After n wins in n Wars, Wilson's interval begins at n / (n + 1.96²).
  test("has one end only after a run of wins or of losses", () => {
    expect(shown(20, 20)).toEqual({ kind: "atLeast", points: 83 });
    expect(shown(0, 20)).toEqual({ kind: "atMost", points: 17 });
    expect(shown(1000, 1000)).toEqual({ kind: "atLeast", points: 99 });
    expect(shown(500, 1000)).toEqual({ kind: "either", points: 4 });
  });

  test.each([LEAST_WARS, 21, 57, 1000])("of %i Wars is under 25 points, and never reaches 0 or 100", (wars) => {
    for (let wins = 0; wins <= wars; wins++) {
      const { kind, points } = shown(wins, wars);
      const chance = Math.round((100 * wins) / wars);
      const ends = kind === "either" ? [chance - points, chance + points] : [points];
      expect(ends.filter((end) => end <= 0 || end >= 100 || Math.abs(end - chance) >= 25)).toEqual([]);
    }
  });

  test("claims no finer a chance than one War makes", () =>
    expect([20, 60, 100, 1000].map(finestPoints)).toEqual([5, 2, 1, 1]));
});

test("Seeds are behind once more wait than a Rank gives: 12, or 40 from Rank 40", () => {
  const isBehind = (rank: number, might: number) => hasSeedBacklog(rank, { ...allAt(1), might: might - 5 });
  expect([isBehind(12, 12), isBehind(12, 13), isBehind(40, 40), isBehind(40, 41)]).toEqual([false, true, false, true]);
});

test("a first figure waits for 20 Wars, but after half a second makes do with 4", () => {
  const shownAt = (playedForMs) => [3, 4, 19, 20].map((wars) => isWorthShowing(wars, playedForMs));
  expect(shownAt(100)).toEqual([false, false, false, true]);
  expect(shownAt(500)).toEqual([false, true, true, true]);
});

test("Wars in which both sides fell have a line, and a part in the plot, only if there were any", async () => {
  const { resultView, plotView } = (await openSeats()).host.system;
  function shown(fell: number) {
    const endings = { holyWins: 1 - fell / 1000, unholyWins: 0, bothFall: fell / 1000 };
    const figures = {
      ...endings,
      wars: 1000,
      margin: 0.03,
      stopped: 0,
      cycles: 1,
      byCycle: [{ cycle: 1, ...endings }],
    };
    const { key, description } = plotView(figures);
    return [...resultView(figures).oddEndings, key.at(-1).label, description];
  }
  expect(shown(0)).toEqual(["Unholy side wins", "1 Cycle: Holy side wins >99%."]);
  expect(shown(1)[0]).toBe("In 1 War, the last of both sides fell together.");
  expect(shown(250)).toEqual([
    "In 250 Wars, the last of both sides fell together.",
    "Both fall",
    "1 Cycle: Holy side wins 75%, Both fall 25%.",
  ]);
});
