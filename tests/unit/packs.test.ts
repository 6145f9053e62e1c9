import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { documentsOf, manifest } from "../../tools/packs-sources.ts";
import { compilePacks, readPack } from "../../tools/packs.ts";

const ofType = (type) => manifest.packs.filter((pack) => pack.type === type).flatMap(documentsOf);
const items = ofType("Item");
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
  const paths = [...items, ...ofType("Actor")].map(({ img }) => img.replace("systems/allies-of-majesty/", ""));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

function hasGap(type, { modifiers = [], classes, complexity, allotment, resistWith, passion }) {
  if (type === "feature") return modifiers.some((modifier) => modifier.amounts.includes(null));
  if (type === "weapon") return passion.kind === "note";
  const isChecked = classes.some((it) => it === "resistible" || it === "wearing");
  return !(complexity ?? allotment?.base) || (isChecked && !resistWith);
}

test("every Item has its own name and a link to the wiki, and owns up to a gap", () => {
  expect(new Set(items.map(({ name }) => name)).size).toBe(items.length);
  for (const { name, type, system } of items) {
    expect(system.description, name).toMatch(/href="https?:\/\/wiki\.alliesofmajesty\.com\//);
    if (hasGap(type, system)) expect(system.incomplete, name).toBeTruthy();
  }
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
  ["Righteous Tongues of Fire", 3, null, "resolve", ["24(8)", "42(0)"]],
  ["Cry for Aid", 1, 21, "endurance", ["12(4)"]],
])("%s has the wiki's numbers", (name, tier, complexity, resistWith, expected) => {
  expect(item(name)).toMatchObject({ tier, complexity, resistWith });
  expect(amounts(name)).toEqual(expected);
});

test.each(["Awe", "Bind", "Clamoring Bolts", "Fiery Darts", "Lamentation", "Slumber"])(
  "%s says that it has its twin's figures",
  (name) => expect(item(name).incomplete).toContain("twin"),
);

test("Spiritual Effects have an Allotment only where it is known", () => {
  expect(item("Swinging Censer")).toMatchObject({ allotment: { base: 40 }, resistWith: "control", range: 3 });
  expect(item("Sanctified Swinging Censer")).toMatchObject({ allotment: { base: null }, range: 5 });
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
