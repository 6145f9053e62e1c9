/** The shipped Features, played through the rules. */
import { describe, expect, test } from "vitest";
import { featureAt, isStandingResistBonus, suitsOrders, withinLimits } from "../../src/character/abilities/feature.ts";
import { amountsInUse, SCALES } from "../../src/character/abilities/scale.ts";
import { ORDERS } from "../../src/character/attributes.ts";
import { checkValue, currentValue, naturalValue } from "../../src/character/current.ts";
import { setStatus } from "../../src/character/lasting.ts";
import { wearForCurrent } from "../../src/character/tallies.ts";
import { undeclared } from "../../src/checks/check.ts";
import { impactsOf } from "../../src/checks/impacts.ts";
import { switchesFor } from "../../src/checks/modifiers.ts";
import { readTerms } from "../../src/checks/terms.ts";
import { toClause } from "../../src/effects/clause.ts";
import { elohim, party, play, roll, sloth } from "./support/builders.ts";
import { featureFigures, shippedFeature, shippedItems } from "./support/shipped.ts";

const FEATURES = shippedItems("feature").map(({ name }) => ({ name, ...featureFigures(name) }));

const held = (name, tier) => shippedFeature(name, tier).modifiers;
const having = (name, tier = 1, naturals = {}) => elohim(naturals, { features: [shippedFeature(name, tier)] });

const against = (kind, declared = {}) => ({
  kind,
  attribute: kind === "attribute" ? "might" : "",
  clauses: [],
  opponent: party("foe"),
  declared: { ...undeclared(), ...declared },
});
const STRIKE = against("strike", { against: "endurance" });

function amounts(check, natural) {
  const rolled = play(check, ["herald", roll(natural)]);
  return impactsOf(rolled, rolled.rows.a).flatMap(({ lines }) => lines.map(({ amount }) => amount));
}

describe("Resist Checks", () => {
  test.each([
    ["Strength in Struggle", [0, 0, 1, 2, 3]],
    ["Strength in Struggle (multi-Order)", [0, 0, 0, 1, 1]],
    ["Guardian", [1, 1, 1, 1, 1]],
  ])("%s adds Adjustments at Tiers 0 to 4", (name, expected) => {
    expect([0, 1, 2, 3, 4].map((tier) => sloth({}, having(name, tier)).rows.a.terms.bonus)).toEqual(expected);
  });

  test("a Tier 3 Warrior's +2 is named, and is for Resist Checks alone", () => {
    const warrior = having("Strength in Struggle", 3);
    expect(sloth({}, warrior).rows.a.terms.named).toMatchObject([{ name: "Strength in Struggle", amount: 2 }]);
    expect(sloth(against("attribute"), warrior, elohim()).rows.a.terms.bonus).toBe(0);
    expect(held("Strength in Struggle", 3).filter(isStandingResistBonus)).toHaveLength(1);
    expect(held("Guardian Nearby", 3).filter(isStandingResistBonus)).toEqual([]);
  });

  test("a Ministering Spirit ignores 1 Falter of a whole result", () => {
    const clauses = [toClause({ kind: "falter", base: 3 }), toClause({ kind: "falter", base: 2 })];
    expect(amounts(sloth({ clauses }, elohim()), "6 6 6 6 6 6 6")).toEqual([3, 2]);
    expect(amounts(sloth({ clauses }, having("Resolute Stability")), "6 6 6 6 6 6 6")).toEqual([2, 2]);
  });

  test.each([
    ["Fear", -1],
    ["verity", -1],
    ["Speed", 0],
    ["", 0],
  ])("a Herald's Song of the Family '%s' gives %i", (family, bonus) => {
    expect(sloth({ family }, elohim(), having("Herald")).rows.a.terms.bonus).toBe(bonus);
    expect(sloth({ family }, having("Herald"), elohim()).rows.a.terms.bonus).toBe(0);
  });
});

describe("Strikes", () => {
  const withForce = (character, override) => ({
    ...character,
    war: { ...character.war, force: { bonus: 0, override } },
  });

  test.each([
    ["Martial Mastery", "Martial Mastery", 14],
    ["Strength in Struggle", "Martial Mastery", 16],
    ["Strength in Struggle (multi-Order)", "Martial Mastery", 15],
    ["Martial Mastery", "Resolute Stability", 11],
    ["Martial Mastery", "Resolute Stability (multi-Order)", 12],
    ["Strength in Struggle", "Resolute Stability", 14],
  ])("two Hits of Force 7, by %s on %s, deal %i", (striker, defender, wear) => {
    const check = sloth(STRIKE, withForce(having(striker), 7), having(defender));
    expect(amounts(check, "9 9 6 6 6 6 6")).toEqual([wear]);
  });

  test("a Ministering Spirit ignores one Defensive Hit", () => {
    const strikeBy = (striker) => sloth(STRIKE, striker, withForce(elohim(), 6));
    expect(amounts(strikeBy(elohim()), "2 2 2 2 6 6 6")).toEqual([12]);
    expect(amounts(strikeBy(having("Resolute Stability")), "2 2 2 2 6 6 6")).toEqual([6]);
  });
});

describe("switches", () => {
  const NEARBY = "Guardian Nearby";

  test("Guardian Nearby counts only when switched on, for the side that has it", () => {
    const ally = having(NEARBY);
    const on = (side) => [{ side, feature: NEARBY }];
    const [resist, strike] = [sloth(), sloth(STRIKE, elohim(), ally)];
    expect(readTerms(resist, ally).bonus).toBe(0);
    expect(readTerms(resist, ally, undefined, { switches: on("roller") }).bonus).toBe(1);
    expect(readTerms(strike, elohim(), ally, { switches: on("opposing") }).bonus).toBe(-1);
    expect(readTerms(strike, elohim(), ally, { switches: on("roller") }).bonus).toBe(0);
    expect(switchesFor(strike, "roller", ally)).toEqual([]);
  });

  test("a Sure Item is offered only to a striker", () => {
    const bearer = having("Sure Item");
    expect(switchesFor(sloth(), "roller", bearer)).toEqual([]);
    expect(switchesFor(sloth(STRIKE, bearer, elohim()), "roller", bearer)).toMatchObject([{ amount: 3 }]);
    expect(currentValue(bearer, "precision")).toBe(2);
  });

  test("a Guardian's +2 needs none, and is only to Affirm an ally", () => {
    const guardian = having("Guardian");
    const skill = (motive, side) => readTerms(against("social", { motive }), guardian, elohim({}, { side })).own;
    expect([skill("affirm", "holy"), skill("affirm", "unholy"), skill("excite", "holy")]).toEqual([2, 0, 0]);
    expect(currentValue(guardian, "affirmSkill")).toBe(0);
  });
});

describe("values", () => {
  test("a Tier 2 Pig's Natural values are what Wear starts from and Weakened halves", () => {
    const pig = having("Pig", 2);
    expect([naturalValue(pig, "resolve"), naturalValue(pig, "endurance")]).toEqual([51, 70]);
    expect(wearForCurrent(pig, "endurance", 60)).toBe(10);
    expect(checkValue(setStatus(pig, "weakened", true), "endurance")).toBe(35);
    expect([currentValue(pig, "notice"), currentValue(pig, "sootheComposure")]).toEqual([-4, 1]);
  });

  test("a Locust's Might reaches its War Attributes", () => {
    expect(currentValue(having("Locust", 4), "force")).toBe(
      currentValue(elohim({ might: 110, swiftness: 110 }), "force"),
    );
  });

  test("an amount follows the Mastery Level, and one that is not known counts as nothing", () => {
    const modifiers = [{ change: "war", scale: "mastery", amounts: [3, 6, 9, 14, 19] }];
    expect(featureAt({ id: "a", name: "a" }, { mastery: 4, modifiers, clauses: [] }, 1).modifiers).toMatchObject([
      { value: "force", amount: 14 },
    ]);
    expect(shippedFeature("Disarm", 1, { mastery: 3 }).modifiers).toMatchObject([{ change: "wearDealt" }]);
  });

  test("an amount outside the limits of its change is not known", () => {
    const modifier = { change: "boon", scale: "tier", amounts: [7, 8, 1.5] };
    expect(amountsInUse(withinLimits(modifier))).toEqual([7, null, null, null]);
  });
});

describe("what the card names", () => {
  const named = (check, roller) => readTerms(check, roller).named.map(({ value }) => value);

  test("all that changes the value which a Minion's Attribute shares", () => {
    const check = { ...against("attribute"), attribute: "control" };
    const locust = having("Locust");
    const score = { natural: 20, increase: 0, wear: 0 };
    expect(named(check, locust)).toEqual([]);
    expect(named(check, { ...locust, attributes: { body: score, spirit: score } })).toEqual(["might", "swiftness"]);
  });

  test("the Composure of one who is their own target", () => {
    const social = (relation) => against("social", { motive: "excite", relation });
    expect(named(social("other"), having("Pig"))).toEqual([]);
    expect(named(social("self"), having("Pig"))).toEqual(["exciteComposure"]);
  });
});

describe("the pack", () => {
  test("every modifier has all its amounts, within their limits", () => {
    for (const modifier of FEATURES.flatMap(({ modifiers }) => modifiers)) {
      expect(withinLimits(modifier)).toEqual(modifier);
      expect(modifier.amounts).toHaveLength(SCALES[modifier.scale]);
    }
  });

  test.each([
    [[], []],
    [["warrior"], ["Martial Mastery", "Martial Mobility", "Strength in Struggle"]],
    [["messenger"], ["Situational Awareness", "Trained Eye"]],
    [
      ["minstrel", "ministeringSpirit"],
      ["Boundless Spark (multi-Order)", "Resolute Stability (multi-Order)"],
    ],
  ])("the Orders %j are offered %j", (ticked, expected) => {
    const orders = Object.fromEntries(ORDERS.map((order) => [order, ticked.includes(order)]));
    const offered = FEATURES.filter((feature) => suitsOrders(feature, orders));
    expect(offered.map(({ name }) => String(name)).sort()).toEqual(expected);
  });
});
