import { describe, expect, test } from "vitest";
import { setStatus } from "../../src/character/lasting.ts";
import { canChangeResult, playBest } from "../../src/checks/best-play.ts";
import { undeclared } from "../../src/checks/check.ts";
import { impactsOf } from "../../src/checks/impacts.ts";
import { bandOf } from "../../src/checks/kinds/index.ts";
import { adjustmentsOf, facesOf, readingOf, resultOf } from "../../src/checks/row.ts";
import { ignoredStops } from "../../src/dice/read.ts";
import { readCheck } from "../../src/index.ts";
import { dice, elohim, party, play, resistBonus, roll, sloth } from "./support/builders.ts";

const checkOf = (kind, attribute) => (declared, roller, opponent) =>
  sloth(
    {
      kind,
      attribute,
      clauses: [],
      opponent: opponent ? party("foe") : null,
      declared: { ...undeclared(), ...declared },
    },
    roller,
    opponent,
  );
const check = checkOf("attribute", "might");

/** Precision 7 and Force 7, against Guard 3 and Force 6. */
const STRIKER = elohim({ control: 98, might: 56 }, { otherModifiers: [resistBonus(5)] });
const DEFENDER = elohim({ might: 45, control: 30 });
const strike = (declared = {}, defender = DEFENDER, striker = STRIKER) =>
  checkOf("strike", "")({ against: "endurance", ...declared }, striker, defender);

const adjustments = (check) => adjustmentsOf(check, check.rows.a);
const rolled = (check, natural, ...turns) => play(check, ["herald", roll(natural)], ...turns);
const wear = (check) =>
  impactsOf(check, check.rows.a).flatMap(({ recipient, lines }) =>
    lines.map(({ clause, amount }) => `${recipient.name} ${clause.attribute} ${amount}`),
  );

describe("ignored Stops", () => {
  const ignoring = (amount) => ({ ...resistBonus(amount), change: "stopsIgnored", requires: {} });
  const momentous = (...amounts) =>
    strike({}, DEFENDER, elohim({ control: 98, might: 56 }, { otherModifiers: amounts.map(ignoring) }));

  test("two of three leave four Hits a net of 3", () => {
    const struck = rolled(momentous(2), "9 9 10 11 3 2 1");
    const result = resultOf(struck, struck.rows.a);
    expect([result.net, ignoredStops(result, readingOf(struck, struck.rows.a))]).toEqual([3, [4, 5]]);
  });

  test("a 1 that cancels a 12 is no Stop to ignore", () => {
    const reading = { stopsIgnored: 2 };
    expect(ignoredStops(readCheck({ natural: dice("12 1 1 9 5 5 5"), ...reading }), reading)).toEqual([1]);
  });

  test.each([
    ["the striker lowers a 12 that a 1 would cancel", "roller", "12 1 1 5 5 5 5", "11 1 1 5 5 5 5"],
    ["the defender raises a Hit to be cancelled by a 1", "opposing", "11 1 7 7 7 7 7", "12 1 7 7 7 7 7"],
  ])("%s", (_, side, natural, faces) => {
    const struck = momentous(2);
    const row = { ...struck.rows.a, natural: dice(natural) };
    const terms = { ...row.terms, own: 0, opposing: 0, bonus: side === "roller" ? 1 : -1 };
    const best = playBest(struck, { ...row, terms }, side);
    expect([facesOf(best), best.steps.length]).toEqual([dice(faces), 1]);
  });

  test("more than there are dice ignore every Stop", () => {
    const struck = rolled(momentous(7, 2), "2 2 2 2 3 3 3");
    expect(resultOf(struck, struck.rows.a).net).toBe(0);
  });

  test("a bad count is named", () =>
    expect(() => readCheck({ natural: dice("5 5 5 5 5 5 5"), stopsIgnored: -1 })).toThrow(/^stopsIgnored /));
});

describe("a Strike's dice", () => {
  test.each([
    ["11 11 9 5 5 2 1", {}, 1],
    ["11 11 9 5 5 2 1", { surprised: true }, 2],
    ["11 11 9 5 5 2 1", { exposed: true }, 5],
    ["11 11 9 5 5 2 1", { exposed: true, defeated: true }, 0],
    ["1 1 1 9 9 9 9", {}, 1],
    ["9 9 10 11 3 2 1", { stopsIgnored: 2 }, 3],
    ["9 9 5 5 5 5 2", { stopsIgnored: 4 }, 2],
    ["12 1 9 5 5 5 5", { stopsIgnored: 1 }, 1],
    ["12 12 12 2 2 2 2", {}, 2],
  ])("%s under %j is %i", (natural, reading, net) =>
    expect(readCheck({ natural: dice(natural), strike: true, ...reading })).toMatchObject({ net, automatic: null }),
  );

  test("three Epic dice lock, and threaten Status only in a Strike", () => {
    const natural = dice("11 12 11 5 5 5 5");
    const { locked, threatensStatus } = readCheck({ natural, surprised: true });
    expect([locked.filter(Boolean).length, threatensStatus]).toEqual([3, true]);
    expect(readCheck({ natural: dice("12 12 5 5 5 5 5"), strike: true }).threatensStatus).toBe(false);
    expect(readCheck({ natural: dice("12 12 12 5 5 5 5") }).threatensStatus).toBe(false);
  });
});

describe("a Strike", () => {
  test("puts the raw gap through the scale, with the typed bonus and no Resist bonus", () => {
    expect([adjustments(strike()), adjustments(strike({ bonus: -3 }))]).toEqual([2, -1]);
  });

  test.each([
    ["Exposed", setStatus(DEFENDER, "exposed", true)],
    ["Defeated", elohim({ might: 45, resolve: 0 })],
  ])("meets Guard 0 and no Stops in someone %s", (_, defender) => {
    expect(adjustments(strike({}, defender))).toBe(3);
    expect(wear(rolled(strike({}, defender), "11 3 2 1 1 5 5"))).toEqual(["foe endurance 14"]);
  });

  test.each([
    ["12 9 5 5 5 5 5", ["foe passion 27"]],
    ["9 2 5 5 5 5 5", []],
    ["2 5 5 5 5 5 5", []],
    ["2 2 5 5 5 5 5", ["herald endurance 6"]],
    ["2 2 2 5 5 5 5", ["herald endurance 6"]],
    ["2 2 3 3 1 5 5", ["herald endurance 12"]],
  ])("%s with 2 bonus Force against Passion deals %j", (natural, dealt) =>
    expect(wear(rolled(strike({ against: "passion", force: 2 }), natural))).toEqual(dealt),
  );

  test("lets the Host edit a Defensive Hit, which leaves Hits as they are", () => {
    const edit = ["host", { type: "edit", edits: [{ clause: 1, by: -5, skip: false }] }];
    expect(wear(rolled(strike(), "2 2 5 5 5 5 5", edit))).toEqual(["herald endurance 1"]);
    expect(wear(rolled(strike(), "9 5 5 5 5 5 5", edit))).toEqual(["foe endurance 7"]);
  });

  test("has bands that part where the Wear changes sides", () => {
    const bands = [3, 2, 1, 0, -1, -2].map((net) => bandOf("strike", net));
    expect(bands).toEqual(["pass", "nearPass", "nearPass", "failure", "failure", "superbFailure"]);
  });
});

describe("an Attribute Check", () => {
  const roller = elohim({ might: 89 }, { otherModifiers: [resistBonus(5)] });
  const opponent = elohim({ control: 50 });

  test.each([
    ["8 against 5", roller, opponent, 2],
    ["Weakened, 4 against 5", setStatus(roller, "weakened", true), opponent, -1],
    ["8 against a Weakened 2", roller, setStatus(opponent, "weakened", true), 3],
    ["8 against a Defeated 0", roller, elohim({ control: 50, passion: 0 }), 3],
    ["Defeated, 0 against 5", elohim({ might: 89, passion: 0 }), opponent, -2],
  ])("opposed: %s", (_, own, other, count) =>
    expect(adjustments(check({ against: "control" }, own, other))).toBe(count),
  );

  test("unopposed, has the typed Adjustments less the Difficulty", () => {
    expect(adjustments(checkOf("attribute", "")({ bonus: 2, difficulty: 3 }, roller))).toBe(-1);
  });

  test("succeeds on three net Passes, and counts no lesser gain as a change", () => {
    const short = rolled(check({ against: "control" }, roller, opponent), "8 8 5 5 5 5 5");
    expect(canChangeResult(short, short.rows.a, "roller")).toBe(false);
    const best = rolled(check({ against: "control" }, roller, opponent), "9 8 8 5 5 5 5", ["herald", { type: "best" }]);
    expect([bandOf("attribute", resultOf(best, best.rows.a).net), bandOf("attribute", 2)]).toEqual(["pass", "failure"]);
    expect(wear(best)).toEqual([]);
  });
});
