/** What the builder and Make an enemy say of what they suggest and roll. */
import { expect, test } from "vitest";
import { blankPlan, dealFaces, unrolledOf } from "../../src/builder/plan.ts";
import { readThrow } from "../../src/growth/throws.ts";
import { sharesOf } from "../../src/library/recipients.ts";
import { shippedEntries } from "./support/shipped.ts";

const entryNamed = (name) => shippedEntries().find((entry) => entry.name === name);
const kindsByRecipient = (effect) =>
  sharesOf(effect).map(({ to, clauses }) => [to, ...clauses.map(({ kind }) => kind)]);

test("whatever would ask the Host for a figure is incomplete", () => {
  expect([entryNamed("Staff").isIncomplete, entryNamed("Sword").isIncomplete]).toEqual([true, false]);
  expect(shippedEntries().filter(({ asksHost, isIncomplete }) => asksHost && !isIncomplete)).toEqual([]);
});

test("a summary parts what enemies get from what allies get", () => {
  expect(kindsByRecipient(entryNamed("Tongues of Fire").effect)).toEqual([
    ["enemies", "wear"],
    ["allies", "bonus"],
  ]);
  expect(kindsByRecipient(entryNamed("Swinging Censer").effect)).toEqual([["enemies", "falter"]]);
});

test("Wear in a Strike goes with the ally who strikes, and an effect for its user says so", () => {
  const clauses = [
    { kind: "grant", audience: "allies" },
    { kind: "wear", audience: "enemies", acts: "strike" },
  ];
  expect(kindsByRecipient({ clauses, classes: [], affects: "allies" })).toEqual([["allies", "grant", "wear"]]);
  expect(kindsByRecipient({ clauses, classes: ["self"], affects: "allies" })).toEqual([["self", "grant", "wear"]]);
});

test("the chat reads a throw as the builder deals it", () => {
  const plan = blankPlan();
  Object.assign(plan.dice, { might: 7, control: 7, endurance: 7, resolve: 7 });
  const faces = [2, 3, 6, 4, 1, 1, 6, 2, 1];
  const given = readThrow(unrolledOf(plan).attributes, faces);
  dealFaces(plan, faces);
  expect(given).toMatchObject({
    might: { pair: [], seeds: 3 },
    swiftness: { pair: [2, 3], seeds: 1 },
    control: { pair: [], seeds: 0 },
    passion: { pair: [6, 4], seeds: 1 },
  });
  expect([plan.dice.swiftness, plan.dice.passion, plan.ranks[0].faces]).toEqual([5, 10, [1, 1, 6, 2, 1]]);
});
