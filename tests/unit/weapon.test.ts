/** The shipped weapons and Maneuvers, in a Strike at Force 5 with no Adjustments. */
import { expect, test } from "vitest";
import { setStatus } from "../../src/character/lasting.ts";
import { playBest } from "../../src/checks/best-play.ts";
import { undeclared } from "../../src/checks/check.ts";
import { switchesFor } from "../../src/checks/modifiers.ts";
import { impactsOf } from "../../src/checks/impacts.ts";
import { facesOf } from "../../src/checks/row.ts";
import { rowsFor } from "../../src/checks/targets.ts";
import { dice, elohim, party, sloth, worldOf } from "./support/builders.ts";
import { shippedFeature, shippedWeapon } from "./support/shipped.ts";

const CHECK = sloth({
  kind: "strike",
  attribute: "",
  clauses: [],
  turn: "now",
  declared: { ...undeclared(), against: "endurance" },
});

function strike(name, faces, { passion = 30, striker, defender, switches, check = CHECK } = {}) {
  const roller = elohim({ passion }, { weapons: [shippedWeapon(name)], ...striker });
  const world = worldOf([roller, elohim({}, { ...defender, id: "singer", tier: 2 })]);
  const [row] = Object.values(rowsFor(world, { ...check, rows: {} }, [party("herald")], { switches }));
  return { ...row, natural: dice(faces) };
}

const told = (row, check = CHECK) =>
  impactsOf(check, row).flatMap(({ recipient, lines }) =>
    lines.map(
      ({ clause, amount }) =>
        `${recipient.name === "herald" ? "own " : ""}${clause.attribute ?? clause.kind} ${amount}`,
    ),
  );

/** Three Hits, with a 12 and without. */
const TWELVE = "12 9 6 6 6 6 6";
const PLAIN = "9 9 9 6 6 6 6";

test.each([
  ["Sword", TWELVE, 30, ["endurance 15", "own actionPoints 1"]],
  ["Sword", PLAIN, 31, ["endurance 16"]],
  ["Sword", PLAIN, 69, ["endurance 16"]],
  ["Sword", PLAIN, 70, ["endurance 18"]],
  ["Sword", PLAIN, 110, ["endurance 19"]],
  ["Sword", PLAIN, 500, ["endurance 19"]],
  ["Axe", TWELVE, 30, ["endurance 15", "endurance 14"]],
  ["Hammer", "12 12 12 6 6 6 6", 70, ["endurance 30", "falter 2", "exertion 4"]],
  ["Spear", TWELVE, 31, ["endurance 16", "falter 1"]],
  ["Sling", TWELVE, 30, ["endurance 7", "falter 1"]],
  ["Bow", TWELVE, 70, ["endurance 9", "resolve 6"]],
  ["Hammer", "12 1 9 6 6 6 6", 30, ["endurance 5"]],
  ["Hammer", "12 2 2 6 6 6 6", 110, ["falter 2"]],
  ["Hammer", "12 2 2 2 2 6 6", 110, ["falter 2", "own endurance 5"]],
  ["Hammer", "12 1 6 6 6 6 6", 110, []],
  ["Axe", "12 2 2 6 6 6 6", 110, []],
])("a %s that rolls %s, with Passion %i against Resolve 30", (name, faces, passion, expected) => {
  expect(told(strike(name, faces, { passion }))).toEqual(expected);
});

test("Falter from a Passion Effect needs only any Hit, even one that a Stop cancels", () => {
  const sling = shippedWeapon("Sling");
  const weapons = [{ ...sling, clauses: [{ ...sling.clauses[0], requires: { trigger: "passion", leastHits: 1 } }] }];
  const dealt = (faces) => told(strike("Sling", faces, { passion: 70, striker: { weapons } }));
  expect(["9 2 6 6 6 6 6", "8 2 6 6 6 6 6"].map(dealt)).toEqual([["falter 2"], []]);
});

test("a Spear reaches 7 inches, and a Sword is for Melee", () => {
  expect(["Spear", "Sword"].map((name) => shippedWeapon(name).reach)).toEqual([7, null]);
});

test("against a Surprised target an 11 triggers the 12 Effect", () => {
  const defender = setStatus(elohim(), "surprised", true);
  expect(told(strike("Spear", "11 6 6 6 6 6 6", { defender }))).toEqual(["endurance 10", "falter 1"]);
});

test("a Sword gives its point twice a Turn, and never outside War", () => {
  const gained = (length) => ({
    receipts: Array.from({ length }, () => ({ changes: [], replaced: [], action: { kind: "gain", turn: "now" } })),
  });
  const inPeace = { ...CHECK, turn: "" };
  expect(told(strike("Sword", TWELVE, { striker: gained(1) }))).toHaveLength(2);
  expect(told(strike("Sword", TWELVE, { striker: gained(2) }))).toEqual(["endurance 15"]);
  expect(told(strike("Sword", TWELVE, { check: inPeace }), inPeace)).toEqual(["endurance 15"]);
});

test("of two moves to the same net, the best is the one that makes a 12", () => {
  const best = (name) => {
    const row = strike(name, "8 11 6 6 6 6 6");
    return facesOf(playBest(CHECK, { ...row, terms: { ...row.terms, bonus: 1 } }, "roller"));
  };
  expect(best("Hammer")).toEqual(dice("8 12 6 6 6 6 6"));
});

test("a Maneuver counts only in its own Strike, and its percentage adds to the weapon's", () => {
  const striker = { features: [shippedFeature("Quick Strike", 1, { mastery: 2 })] };
  const switches = [{ side: "roller", feature: "Quick Strike" }];
  const quick = strike("Bow", TWELVE, { striker, switches });
  // 15 at 100% less 50, less 30, and 10 more.
  expect([told(quick), quick.terms.own]).toEqual([["endurance 4"], 2 - 1]);
  expect(told(strike("Bow", TWELVE, { striker }))).toEqual(["endurance 9"]);
  expect(switchesFor(CHECK, "roller", elohim({}, striker))).toEqual([]);
});
