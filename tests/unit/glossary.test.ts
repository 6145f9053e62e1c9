import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import words from "../../lang/en.json";
import { GLOSSARY_KEYS } from "../../src/language/glossary-keys.ts";
import { WordFinder } from "../../src/language/word-finder.ts";
import { glossaryPage } from "../../tools/glossary-page.js";

const { game, scoundrel } = words.AOM.Glossary;
const english = new WordFinder(Object.values(game));
const termsIn = (text, names?) => english.find(text, names).map(({ entry }) => entry.term);
const foundIn = (text, ...forms) =>
  new WordFinder(forms.map((each) => ({ forms: each }))).find(text).map(({ start, end }) => text.slice(start, end));

test("the manual's glossary is the language file's: `npm run glossary` makes it so", () => {
  expect(readFileSync("docs/glossary.md", "utf8")).toBe(glossaryPage({ game, scoundrel }));
});

test.each(Object.entries({ game, scoundrel }))("each form in the %s glossary leads to its entry", (name, glossary) => {
  expect(GLOSSARY_KEYS[name].toSorted()).toEqual(Object.keys(glossary).sort());
  const finder = new WordFinder(Object.values(glossary));
  for (const entry of Object.values(glossary)) {
    for (const form of entry.forms.replaceAll("#", "6").split(", ").filter(Boolean))
      expect(finder.find(form)).toEqual([{ entry, start: 0, end: form.length }]);
  }
});

test("every Attribute has a meaning", () => {
  expect(Object.values(words.AOM.Attribute).filter((name) => !termsIn(name).length)).toEqual([]);
});

test("the longest word wins, and capitals count", () => {
  expect(termsIn("A Near Pass, then 2 Passes")).toEqual(["Near Pass", "Pass"]);
  expect(termsIn("12(4) Wear to Passion; Passion Effect")).toEqual(["a(b)", "Wear", "Passion", "Passion Effect"]);
  expect(termsIn("The Warden might turn to Falter:3")).toEqual(["Falter"]);
});

test("a word inside a name is left alone, and the same word beside it is not", () => {
  const text = "Guard of Dawn has Guard 3";
  expect(english.find(text, ["Guard of Dawn"]).map(({ start }) => start)).toEqual([18]);
  expect(termsIn("From Old Guard", ["Old Guard"])).toEqual([]);
  expect(termsIn("A Strike", ["Strike"])).toEqual(["Strike"]);
});

test("other languages give their own forms", () => {
  expect(foundIn("Удар, два Удара, СверхУдар", "Удар*")).toEqual(["Удар", "Удара"]);
  expect(foundIn("l’Élan et Élancé", "Élan")).toEqual(["Élan"]);
  expect(foundIn("この攻撃はSPPを使う", "打撃、攻撃", "SPP")).toEqual(["攻撃", "SPP"]);
  expect(foundIn("a.b axb", "a.b", "", " , ")).toEqual(["a.b"]);
});
