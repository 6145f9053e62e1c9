import { describe, expect, test } from "vitest";
import { droppedFaces, resultOf } from "../../src/checks/row.ts";
import { bestAdjustments, checkOdds, keepDice, readCheck } from "../../src/index.ts";
import { readResistCommand } from "../../src/parse/resist-command.ts";
import { undeclared } from "../../src/checks/check.ts";
import { dice, move, play, roll, sloth } from "./support/builders.ts";

const EXAMPLE = "12 10 9 6 6 5 3 2 2";

test.each([
  [EXAMPLE, 2, "12 10 9 6 6 5 3"],
  [EXAMPLE, -2, "12 6 6 5 3 2 2"],
  ["1 4 9 4 9 1 9 9", 1, "1 4 9 9 1 9 9"],
  ["1 1 1 1 1 1 1 1 12", 2, "1 1 1 1 1 1 1"],
  ["12 3 12 12 12 12 12 12 12", -2, "12 12 12 12 12 12 12"],
  ["1 2 3 4 5 6 7", 0, "1 2 3 4 5 6 7"],
])("%s with Boon %i keeps %s", (rolled, boon, kept) => expect(keepDice(dice(rolled), boon)).toEqual(dice(kept)));

test("the wiki's example nets +3 with Boon:2 and -1 with Bane:2", () =>
  expect([2, -2].map((boon) => readCheck({ natural: keepDice(dice(EXAMPLE), boon) }).net)).toEqual([3, -1]));

test("a bad argument is named", () => {
  expect(() => keepDice(dice(EXAMPLE), 8)).toThrow(/^boon must be a whole number from -7 to 7/);
  expect(() => keepDice(dice(EXAMPLE), 1)).toThrow(/^rolled must be 8 whole numbers/);
  expect(() => checkOdds({ adjustments: 0, boon: 0.5 })).toThrow(/^boon/);
});

describe("the odds", () => {
  test.each([
    [1, 0, [162062760, 141038344, 111187123, 15693469]],
    [-1, 0, [74434688, 108326118, 189158101, 58062789]],
    [2, -2, [1276799290, 1724607159, 1865278976, 293094927]],
    [-3, 1, [9727600981, 13960070520, 28541038049, 9688654674]],
  ])("with Boon %i and %i Adjustments", (boon, adjustments, counts) =>
    expect(Object.values(checkOdds({ boon, adjustments }).counts)).toEqual(counts),
  );

  test.each([{}, { defeated: true }, { surprised: true }, { exposed: true }])(
    "count every roll once, for %j",
    (reading) => {
      for (const boon of [-7, -3, 4, 7]) {
        const { counts, rolls } = checkOdds({ ...reading, boon, adjustments: -2 });
        expect([Object.values(counts).reduce((sum, count) => sum + count), rolls]).toEqual(
          Array(2).fill(12 ** (7 + Math.abs(boon))),
        );
      }
    },
  );

  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  function* ascending(length, from, to) {
    if (!length) yield [];
    else
      for (let face = from; face <= to; face++)
        for (const rest of ascending(length - 1, face, to)) yield [face, ...rest];
  }

  /** Where 11s count as 12s, their order decides which lock. So every order of those is played, and of no other dice. */
  const moreCases = [
    [1, -1, 0],
    [-1, -2, 2],
    [-1, 2, 3],
    [1, -3, 1],
  ];
  test.each([[-1, -1, 0], [1, 1, 2], ...(process.env.EXHAUSTIVE ? moreCases : [])])(
    "against a Surprised target equal a count of every roll, with Boon %i, %i Adjustments and %i Stops ignored",
    (boon, adjustments, stopsIgnored) => {
      const reading = { surprised: true, adjustments, stopsIgnored };
      const byNet = new Map();
      for (let high = 0; high <= 8; high++) {
        for (const low of ascending(8 - high, 1, 10)) {
          const repeats = [...new Set(low)].map((face) => low.filter((other) => other === face).length);
          const orderings = [high, ...repeats].reduce((ways, count) => ways / factorial(count), factorial(8));
          for (let order = 0; order < 2 ** high; order++) {
            const highs = Array.from({ length: high }, (_, die) => 11 + ((order >> die) & 1));
            const natural = keepDice([...highs, ...low], boon);
            const { net } = readCheck({ ...reading, natural, faces: bestAdjustments({ ...reading, natural }) });
            byNet.set(net, (byNet.get(net) ?? 0) + orderings);
          }
        }
      }
      const { nets, rolls } = checkOdds({ ...reading, boon });
      expect(new Map(nets.map(({ net, chance }) => [net, Math.round(chance * rolls)]))).toEqual(byNet);
    },
  );
});

describe("on a card", () => {
  const withBoon = (boon) => sloth({ declared: { ...undeclared(), boon } });
  const correct = (boon, extra) => [
    "host",
    { type: "correct", corrections: { ...sloth().rows.a.corrections, boon }, extra },
  ];
  const told = (check) => [droppedFaces(check.rows.a), resultOf(check, check.rows.a).net];

  test("too few dice are refused", () =>
    expect(play(withBoon(2), ["herald", roll("6 6 6 6 6 6 6")])).toBe("boonChanged"));

  test("the Host can give Boon after the roll, and take it away, and no die is thrown twice", () => {
    const plain = play(withBoon(0), ["herald", roll("12 10 9 6 6 5 3")], ["singer", move(2, "down")]);
    const baned = play(plain, correct(-2, [2, 2]));
    expect([told(baned), baned.rows.a.steps]).toEqual([[[10, 9], -1], []]);
    expect(told(play(baned, correct(null)))).toEqual([[], 3]);
    expect(told(play(baned, correct(null), correct(2)))).toEqual([[2, 2], 3]);
  });
});

test.each([
  ["passion spp=3 boon=2", { investment: { kind: "spp", value: 3 }, boon: 2 }],
  ["Bane:1 Passion, 3 SPP", { investment: { kind: "spp", value: 3 }, boon: -1 }],
  ["passion boon=-1", { boon: -1 }],
  ["passion boon 3 bane 1", { boon: 2 }],
  ["passion boon=8", { problem: "outOfRange", kind: "boon" }],
  ["passion boon", { problem: "blank", kind: "boon" }],
])("/resist %s", (text, command) => expect(readResistCommand(text)).toMatchObject(command));
