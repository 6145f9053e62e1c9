import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { isResisted, timingOf } from "../../src/character/abilities/effect.ts";
import { clauseAt, hasUnknownAmount } from "../../src/character/abilities/terms.ts";
import { toClause, toFeatureClause, toStrikeClause } from "../../src/effects/clause.ts";
import { gapsOf } from "../../src/gaps/filling.ts";
import { asSettled, isSettled, openGapsOf, withGranted } from "../../src/gaps/settlements.ts";
import { withGrantsCopied } from "../../tools/packs-grants.ts";
import { documentsOf, manifest } from "../../tools/packs-sources.ts";
import { compilePacks, readPack } from "../../tools/packs.ts";
import { featureFigures, shippedEffect, shippedWeapon } from "./support/shipped.ts";

const ofType = (type) => manifest.packs.filter((pack) => pack.type === type).flatMap(documentsOf);
const items = ofType("Item").filter(({ type }) => type !== "mission");
const item = (name) => items.find((it) => it.name === name).system;
const amounts = (name) => item(name).clauses.flatMap(({ base, step = 0 }) => (base ? [`${base}(${step})`] : []));

test("every source file survives compiling, with all that it embeds", async () => {
  const root = mkdtempSync(join(tmpdir(), "aom-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  await compilePacks(root);
  expect(new Set(manifest.packs.map(({ name }) => name))).toEqual(new Set(readdirSync("packs")));
  for (const pack of manifest.packs) {
    const compiled = await readPack(root, pack);
    expect(compiled).toHaveLength(readdirSync(pack.path).length);
    for (const source of documentsOf(pack))
      expect(compiled.find(({ _id }) => _id === source._id)).toMatchObject(source);
  }
});

test("every picture exists", () => {
  const paths = [...ofType("Item"), ...ofType("Actor")].map(({ img }) => img.replace("systems/allies-of-majesty/", ""));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

function hasGap(type, { modifiers = [], clauses = [], note = "", classes, complexity, allotment, resistWith }) {
  const lacksAmount = ({ requires, ...clause }) =>
    [1, 2, 3, 4, 5].some(
      (level) => level >= (requires?.leastMastery ?? 1) && hasUnknownAmount(clauseAt(clause, 1, level)),
    );
  if ([note, ...clauses.map(({ text = "" }) => text)].some((text) => text.includes("[?]"))) return true;
  if (clauses.some(lacksAmount) || modifiers.some((modifier) => modifier.amounts.includes(null))) return true;
  if (type === "feature" || type === "weapon") return false;
  return !(complexity ?? allotment?.base) || !timingOf(classes) || (isResisted(classes) && !resistWith);
}

test("every Item has its own name and a link to the wiki", () => {
  expect(new Set(items.map(({ name }) => name)).size).toBe(items.length);
  for (const { name, system } of items)
    expect(system.description, name).toMatch(/href="https?:\/\/wiki\.alliesofmajesty\.com\//);
});

function abilityOf({ name, type, system }) {
  const named = { name, img: "", keys: [name] };
  if (type === "weapon") return { ...named, weapon: shippedWeapon(name) };
  if (type !== "feature") return { ...named, effect: shippedEffect(name) };
  return { ...named, feature: { ...featureFigures(name), clauses: (system.clauses ?? []).map(toFeatureClause) } };
}

const answerTo = ({ choices, limit }) => choices?.[0] ?? (limit ? 1 : "As the book says");

const settling = (ability, isLeftOpen = (_gap) => false) =>
  withGranted(ability).map((one) => ({
    keys: one.keys,
    answers: Object.fromEntries(gapsOf(one).flatMap((gap) => (isLeftOpen(gap) ? [] : [[gap.key, answerTo(gap)]]))),
  }));

test("an Item is Incomplete just when it lacks a figure, and the Host can then settle it", () => {
  const unsettled = [];
  for (const source of items) {
    const { name, type, system } = source;
    const ability = abilityOf(source);
    const isIncomplete = Boolean(system.incomplete);
    expect(hasGap(type, system), name).toBe(isIncomplete);
    expect(openGapsOf(ability, []).length > 0, name).toBe(isIncomplete);
    if (isIncomplete && !isSettled(ability, settling(ability))) unsettled.push(name);
  }
  // Their whole result is not known, and is written on their sheets.
  expect(unsettled.toSorted()).toEqual(["Bind", "Bondage", "Dark Void", "Dirge", "Lamentation"]);
});

test.each(["Piercing Strike", "Righteous True Stones"])(
  "%s stays Incomplete until the blank in its note is settled too",
  (name) => {
    const ability = abilityOf(items.find((it) => it.name === name));
    expect(
      isSettled(
        ability,
        settling(ability, ({ asks }) => asks === "words"),
      ),
    ).toBe(false);
    const settled = JSON.stringify(asSettled(ability, settling(ability)));
    expect(settled).toContain("As the book says");
    expect(settled).not.toContain("[?]");
  },
);

test("every clause keeps all that its file states", () => {
  for (const { name, type, system } of items) {
    const read = { weapon: toStrikeClause, feature: toFeatureClause }[type] ?? toClause;
    for (const clause of system.clauses ?? []) expect(read(clause), name).toMatchObject(clause);
  }
});

describe("a grant", () => {
  const granting = (grant) => ({ name: "Gift", system: { clauses: [{ kind: "grant", grant }] } });

  test("is a copy of the Item that it names, with that Item's UUID", () => {
    const { _id, img, system } = items.find(({ name }) => name === "Staff");
    expect(item("Rod of the Lord").clauses[0].grant).toEqual({
      name: "Staff",
      img,
      source: `Compendium.allies-of-majesty.weapons.Item.${_id}`,
      weapon: { wear: 100, reach: null, guard: 1, clauses: system.clauses },
    });
  });

  test.each([
    ["Trident", "which is in no pack"],
    ["Follow-Up", "which itself grants something"],
    ["Godspeed", "which is neither a weapon nor a Feature"],
  ])("of %s fails the build", (name, cause) => {
    expect(() => withGrantsCopied(granting(name), items)).toThrow(`Gift grants "${name}", ${cause}.`);
  });
});

test.each([
  ["immediate", ["Battle Cry", "Ravenous Howl", "Cry for Aid", "Outburst", "Awe", "Terror", "Tongues of Fire"]],
  ["ongoing", ["Godspeed", "Rejoicing", "Thanksgiving", "Mocking", "Waiting", "Railing", "Flaming Sword"]],
  [undefined, ["Shout", "Wail", "Lullaby", "Slumber", "Lamentation", "Dirge", "Sloth", "Thunderous Bolt"]],
])("the Timing is %s for %j", (timing, names) => {
  expect(names.filter((name) => timingOf(item(name).classes) !== timing)).toEqual([]);
});

test.each([
  ["Impedance", 1, 21, "passion", ["6(2)"]],
  ["Blessed Impedance", 2, 40, "passion", ["9(3)"]],
  ["Righteous Impedance", 3, 80, "passion", ["12(4)"]],
  ["Sloth", 1, null, "passion", ["6(2)"]],
  ["Thunderous Bolt", 1, 40, "", ["30(10)", "6(2)"]],
  ["Dirge", 1, null, "resolve", []],
  ["Corrupt Dread", 3, 80, "passion", ["15(5)", "2(0)"]],
  ["Cursed Terror", 2, null, "resolve", ["15(5)"]],
  ["Drowsiness", 1, 21, "resolve", ["3(1)"]],
  ["Awe", 1, 40, "resolve", ["12(4)"]],
  ["Corrupt Outburst", 3, 80, "endurance", ["12(4)"]],
  ["Ravenous Howl", 1, 12, "", []],
  ["Cursed Wail", 2, null, "resolve", ["18(6)"]],
  ["Righteous Tongues of Fire", 3, null, "resolve", ["27(9)", "42(0)"]],
  ["Cry for Aid", 1, 21, "endurance", ["12(4)"]],
])("%s has the wiki's numbers", (name, tier, complexity, resistWith, expected) => {
  expect(item(name)).toMatchObject({ tier, complexity, resistWith });
  expect(amounts(name)).toEqual(expected);
});

test.each([
  "Awe",
  "Bind",
  "Clamoring Bolts",
  "Fiery Darts",
  "Lamentation",
  "Slumber",
  "Release Bondage",
  "Gavel of Judgment",
])("%s says that it has its twin's figures", (name) => expect(item(name).description).toContain("twin"));

test("Spiritual Effects have an Allotment only where it is known", () => {
  expect(item("Swinging Censer")).toMatchObject({
    allotment: { base: 40 },
    resistWith: "control",
    range: 7,
    radius: 3,
  });
  expect(item("Sanctified Swinging Censer")).toMatchObject({
    allotment: { base: null },
    range: 7,
    radius: 5,
    fullWithin: 3,
  });
  expect(item("Dark Void")).toMatchObject({ allotment: { base: null }, resistWith: "resolve" });
  expect(amounts("Dark Void")).toEqual([]);
});

test("Herald has the wiki's numbers, and every other character is named a sample", () => {
  const [herald, ...others] = ofType("Actor").filter(({ name }) => !name.startsWith("Sample "));
  expect(others).toEqual([]);
  expect(herald.system.attributes).toMatchObject({
    might: { natural: 26 },
    resolve: { natural: 20 },
    passion: { natural: 26 },
  });
});
