import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setStatus } from "../../src/character/lasting.ts";
import { startTurn, wastedPoints } from "../../src/effects/turn-start.ts";
import { turnsOfCycle } from "../../src/index.ts";
import { startingInspiration } from "../../src/war/inspiration.ts";
import { inListOrder } from "../../src/war/list-order.ts";
import { segmentName } from "../../src/war/segments.ts";
import { begin, isAfter, lastSungIn, neighbourStep, nextEntry, pointReached } from "../../src/war/war.ts";
import { elohim, turnStart } from "./support/builders.ts";

const fighter = (id, swiftness, speed, more = {}) => ({
  id,
  swiftness,
  speed,
  holy: true,
  group: "",
  defeated: false,
  ...more,
});
const told = (turns) => turns.map(({ id, segment, actionPoints }) => `${segment}:${id}${actionPoints}`).join(" ");

const step = (war, fighters) =>
  begin(
    war,
    nextEntry(war, fighters).map((turn) => ({ ...turn, wasted: 0 })),
  );
const steps = (count, fighters, war = { log: [], aware: [], humans: [], shown: 0 }) =>
  count ? steps(count - 1, fighters, step(war, fighters)) : war;
const played = ({ log }, cycle = 1) =>
  told(
    log
      .filter((turn) => turn.cycle === cycle)
      .map((turn) => ({ ...turn, segment: segmentName(turn.segment), actionPoints: turn.points })),
  );

describe("a Cycle", () => {
  test("Speeds 17, 16, 12 and 11 play Segments 1, 2 and then A", () => {
    const four = [fighter("c", 40, 12), fighter("a", 90, 17), fighter("d", 30, 11), fighter("b", 80, 16)];
    expect(told(turnsOfCycle(four))).toBe("1:a7 1:b7 1:c7 1:d7 2:a3 2:b2 A:a7 A:b7 A:c5 A:d4");
  });

  test("the pattern goes on past Segment 4", () => {
    expect(told(turnsOfCycle([fighter("a", 1, 58)]))).toBe("1:a7 2:a7 3:a7 4:a7 5:a2 A:a7 B:a7 C:a7 D:a7");
  });

  test("ties go to the holy side, and half a point of Swiftness outweighs that", () => {
    const three = [fighter("u", 20, 7, { holy: false }), fighter("h", 20, 7), fighter("q", 20.5, 7, { holy: false })];
    expect(told(turnsOfCycle(three))).toBe("1:q7 1:h7 1:u7");
  });

  test("a bad argument is named", () =>
    expect(() => turnsOfCycle([fighter("a", 1, -1)])).toThrow(/^combatants\[0\]\.speed /));

  test("stepping through a War gives the same Turns, Cycle after Cycle", () => {
    const anyFighter = fc.record({ swiftness: fc.nat(5), speed: fc.integer({ min: 1, max: 40 }), holy: fc.boolean() });
    fc.assert(
      fc.property(fc.array(anyFighter, { minLength: 1, maxLength: 5 }), (drawn) => {
        const fighters = drawn.map(({ swiftness, speed, holy }, at) =>
          fighter("abcde"[at], swiftness, speed, { holy }),
        );
        const turns = turnsOfCycle(fighters);
        const war = steps(2 * turns.length, fighters);
        expect([played(war, 1), played(war, 2)]).toEqual([told(turns), told(turns)]);
      }),
    );
  });
});

describe("changes in mid-Cycle", () => {
  const pair = (speed) => [fighter("a", 50, speed), fighter("b", 10, 8)];

  test.each([
    [13, "1:a7 1:b7 A:a6 A:b1"],
    [5, "1:a7 1:b7 A:b1"],
    [24, "1:a7 1:b7 2:a7 A:a7 A:b1 B:a3"],
  ])("Speed 17 becomes %i after the first Turn", (speed, turns) =>
    expect(played(steps(5, pair(speed), steps(1, pair(17))))).toBe(turns),
  );

  test("a newcomer gets its whole Speed, and nobody repeats", () => {
    expect(played(steps(5, [...pair(9), fighter("c", 99, 9)], steps(2, pair(9))))).toBe(
      "1:a7 1:b7 1:c7 A:c2 A:a2 A:b1",
    );
  });

  test("removing the one whose Turn it is loses nobody else's", () => {
    expect(played(steps(2, pair(9).slice(1), steps(1, pair(9))))).toBe("1:a7 1:b7 A:b1");
  });

  test("Minions share a step, and the Defeated and the motionless are skipped", () => {
    const crowd = [
      fighter("m", 9, 7, { group: "g" }),
      fighter("n", 9, 7, { group: "g", defeated: true }),
      fighter("z", 1, 0),
    ];
    expect(steps(2, crowd).log.map(({ id, step, skipped }) => [id, step, skipped])).toEqual([
      ["m", 1, false],
      ["n", 1, true],
      ["z", 2, true],
    ]);
  });

  test("undoing a Defeat gives back the Turn that was skipped for it", () => {
    const others = [fighter("b", 20, 7), fighter("c", 10, 7)];
    const skipped = steps(2, [fighter("a", 30, 9, { defeated: true }), ...others]);
    expect(played(steps(3, [fighter("a", 30, 9), ...others], skipped))).toBe("1:a7 1:b7 1:a7 1:c7 A:a2");
  });

  test("stepping back moves only what is shown", () => {
    const war = steps(3, pair(9));
    const back = { ...war, shown: neighbourStep(war, -1) };
    expect([back.shown, neighbourStep(back, 1), neighbourStep(war, 1), pointReached(back)]).toEqual([
      2,
      3,
      undefined,
      pointReached(war),
    ]);
  });

  test("a singer has sung once their first Turn is left behind", () => {
    expect([1, 2, 5, 6].map((count) => lastSungIn(steps(count, pair(9)), "a"))).toEqual([0, 1, 1, 2]);
  });

  test("what lasts a Cycle ends just after the same point of the next", () => {
    const until = { ...pointReached(steps(2, pair(9))), cycle: 2 };
    expect([5, 6, 7].map((count) => isAfter(pointReached(steps(count, pair(9))), until))).toEqual([false, false, true]);
  });
});

test("Falter is served once, and no faster than points come", () => {
  const served = startTurn(startTurn(elohim({}, { falter: 6 }), turnStart(2)), turnStart(2));
  expect([served.falter, wastedPoints(served, turnStart(2))]).toEqual([4, 2]);
  const stunned = startTurn(setStatus(elohim({}, { falter: 3 }), "falterCycle", true), turnStart(7));
  expect([stunned.falter, wastedPoints(stunned, turnStart(7))]).toEqual([3, 7]);
});

test("Inspiration starts at 3, 4, 5 or 7 by Tier", () =>
  expect([0, 1, 2, 3, 4].map(startingInspiration)).toEqual([0, 3, 4, 5, 7]));

test("the tracker lists Minions who share a Turn by name, and all others as they play", () => {
  const imps = ["Imp 10", "Imp 1", "Imp 2"].map((name) => fighter(name, 20, 7, { group: "imp" }));
  const slowed = fighter("Imp 0", 19, 7, { group: "imp" });
  const fighters = [
    slowed,
    imps[0],
    fighter("Zed", 20, 7),
    imps[1],
    fighter("Abe", 20, 7),
    imps[2],
    fighter("Uriel", 21, 7),
  ];
  expect(inListOrder(fighters, (id) => id, "en").join()).toBe("Uriel,Imp 1,Imp 2,Imp 10,Zed,Abe,Imp 0");
});
