import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import words from "../../lang/en.json";
import manifest from "../../module.json";
import { AFFECTED, ALLOTMENT_KINDS, EFFECT_CLASSES } from "../../src/character/abilities/effect.ts";
import { ATTRIBUTES, INTERACTION_SCORES, MINION_SCORES } from "../../src/character/attributes.ts";
import { ENDINGS } from "../../src/character/character.ts";
import { DERIVED_STATUSES, STATUSES } from "../../src/character/conditions.ts";
import { MODES } from "../../src/checks/check.ts";
import { OUTCOMES } from "../../src/dice/read.ts";
import { pluralForm } from "../../src/language/plurals.ts";

const read = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));
const SOURCE = ["src", "module", "templates"].flatMap(read).join("\n");
const found = (pattern, text = SOURCE) => [...text.matchAll(pattern)].map(([, match]) => match);

/** A singular and its plural are one key. */
const isLeaf = (node) => typeof node === "string" || /^(exactlyOne,)?one,other$/.test(Object.keys(node).join());
const leaves = (node, path = []) =>
  isLeaf(node) ? [path.join(".")] : Object.entries(node).flatMap(([key, child]) => leaves(child, [...path, key]));
const KEYS = new Set(leaves(words.AOM));
const SECTIONS = Object.keys(words.AOM).join("|");

const under = (section, names) => names.map((name) => `${section}.${name}`);

test("no key that the system asks for is missing", () => {
  const reasons = found(/type (?:Inspiration|Rule)?Reason =([^;]+);/g).flatMap((union) => found(/"(\w+)"/g, union));
  const asked = [
    ...found(/\b(?:t|counted)\(\s*"([\w.]+)"/g),
    ...found(/"AOM\.([\w.]+)"/g),
    ...under("Refusal", [...found(/(?:Refusal\(|refused: )"([\w.]+)"/g), ...reasons]),
    ...under("Action", found(/\bbutton\("(\w+)"/g)),
    ...under("Attribute", [...ATTRIBUTES, ...MINION_SCORES]),
    ...under("Status", [...STATUSES, ...DERIVED_STATUSES]),
    // What is sustained is worded by how it is sustained.
    ...under("Ending", [...ENDINGS.filter((on) => on !== "sustained"), "song", "release", "stop"]),
    ...under("Outcome", OUTCOMES),
    ...under("Mode", MODES),
    ...under("Sheet.Class", EFFECT_CLASSES),
    ...under("Sheet.Affects", AFFECTED),
    ...under("Sheet.Cost", ALLOTMENT_KINDS),
  ];
  // The practice table fails any browser test that asks for another.
  expect(asked.length).toBeGreaterThan(300);
  expect(asked.filter((key) => !KEYS.has(key))).toEqual([]);
  for (const [kind, types] of Object.entries(manifest.documentTypes))
    expect(Object.keys(words.TYPES[kind]).sort()).toEqual(Object.keys(types).sort());
});

test("no key is unused", () => {
  const strings = new Set(found(/"(?:AOM\.)?([\w.]+)"/g));
  const names = new Set([...found(/(\w+)/g), ...INTERACTION_SCORES]);
  const templates = [
    ...found(new RegExp(`\`(?:AOM\\.)?((?:${SECTIONS})\\.[^\`]*)\``, "g")),
    ...found(/`\${diceWords\(check\)}([^`]*)`/g).map((rest) => `Dice.\${}${rest}`),
    ...found(/optionsOf\([^)]*"([\w.]+)"\)/g).map((prefix) => `${prefix}.\${}`),
  ];
  const patterns = templates.map(
    (template) => new RegExp(`^${template.replaceAll(".", "\\.").replaceAll(/\${[^}]*}/g, "([\\w.]+?)")}$`),
  );
  /** A key that is put together counts as used if each of its parts is a name in the source. */
  const isBuilt = (key) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((part) => part.split(".").every((name) => names.has(name))),
    );
  expect([...KEYS].filter((key) => !strings.has(key) && !isBuilt(key))).toEqual([]);
});

test("a singular has the blanks of its plural and no 1 of its own, as other languages use it for 0 or 21", () => {
  const blanks = (text) =>
    found(/{(\w+)}/g, text)
      .sort()
      .join();
  const unfit = [...KEYS].filter((key) => {
    const { one, other } = key.split(".").reduce((section, part) => section[part], words.AOM);
    return one && (blanks(one) !== blanks(other) || found(/\b(1)\b/g, one).length > found(/\b(1)\b/g, other).length);
  });
  expect(unfit).toEqual([]);
});

describe("a count takes the form that the language gives it", () => {
  /** As in Foundry, English stands behind the translation. */
  const formsFor = (counts, language, own, english = ["one", "other"]) =>
    counts.map((count) =>
      pluralForm(count, language, (form, orInEnglish) => own.includes(form) || (orInEnglish && english.includes(form))),
    );

  test.each([
    ["en", ["one", "other"], [0, 1, 1.5, 21], ["other", "one", "other", "other"]],
    ["fr", ["one", "other"], [0, 1, 2], ["one", "one", "other"]],
    ["ru", ["one", "few", "many", "other"], [1, 3, 11, 21, 1.5], ["one", "few", "many", "one", "other"]],
    ["ar", ["zero", "one", "two", "other"], [0, 1, 2], ["zero", "one", "two"]],
    ["ja", ["other"], [1, 2], ["other", "other"]],
  ])("%s", (language, own, counts, forms) => expect(formsFor(counts, language, own)).toEqual(forms));

  test("a form that a translation lacks gives way to its own plural, and not to English", () => {
    expect(formsFor([1, 3], "ru", ["other"], ["exactlyOne", "one", "other"])).toEqual(["other", "other"]);
  });

  test("a text that is not translated follows the English rules", () => {
    expect(formsFor([1, 3, 21], "ru", [])).toEqual(["one", "other", "other"]);
    expect(formsFor([1], "ja", [], ["exactlyOne", "one", "other"])).toEqual(["exactlyOne"]);
  });

  test("a wording for exactly one is not used for 21", () => {
    expect(formsFor([1, 21], "ru", ["exactlyOne", "one", "other"])).toEqual(["exactlyOne", "one"]);
  });
});
