/** What the picker finds. */
import { describe, expect, test } from "vitest";
import { familiesOf, Search } from "../../src/library/search.ts";
import { shippedEntries } from "./support/shipped.ts";

const SHIPPED = shippedEntries();
const named = (name, more = {}) => ({ name, kind: "gear", orders: [], ...more });
const found = (entries, typed, filters) =>
  new Search(entries, ({ text = "" }) => text).find(typed, filters).map(({ name }) => name);

describe("a search", () => {
  test.each([
    "lamb's cafe",
    "  LAMB’S   Café ",
    "cafe\u0301 lambs",
    "“Lamb‘s”\u00a0caf",
    "ｃａｆｅ",
    "amb",
    "(cafe) [lamb*",
  ])("for %j finds the name, however it is typed", (typed) => {
    expect(found([named("Dread"), named("The Lamb’s Café")], typed)).toEqual(["The Lamb’s Café"]);
  });

  test("needs every word, and works in any script", () => {
    const entries = [named("Страх Господень"), named("畏れの歌")];
    expect(found(entries, "господень СТРАХ")).toEqual(["Страх Господень"]);
    expect(found(entries, "の歌")).toEqual(["畏れの歌"]);
    expect(found(entries, "страх ужас")).toEqual([]);
  });

  test("puts the very name first, and what only its text mentions last", () => {
    const entries = [
      named("Awe", { text: "Dread Family" }),
      ...["Undreaded", "Cursed Dread", "Dreadful", "Dread"].map((it) => named(it)),
    ];
    expect(found(entries, "dread")).toEqual(["Dread", "Dreadful", "Cursed Dread", "Undreaded", "Awe"]);
  });

  test("words each of thousands of Items once, and none until it has to", () => {
    let wordings = 0;
    const entries = Array.from({ length: 5000 }, (_, at) => named(`Relic ${at}`));
    const search = new Search(entries, () => {
      wordings++;
      return "";
    });
    expect([search.find("  ").length, wordings]).toEqual([5000, 0]);
    expect([search.prepare(3000), wordings]).toEqual([true, 3000]);
    for (const typed of ["r", "re", "relic 49"]) search.find(typed);
    expect([search.find("4999 relic").length, wordings]).toEqual([1, 5000]);
  });
});

describe("the filters", () => {
  test("narrow Songs by side, Family and Tier", () => {
    expect(found(SHIPPED, "", { side: "unholy", family: " dread", tier: 2 })).toEqual([
      "Cursed Dread",
      "Cursed Terror",
    ]);
    expect(found(SHIPPED, "awe", { mostTier: 2 })).toEqual(["Awe", "Blessed Awe"]);
    expect(found(SHIPPED, "awe", { side: "unholy" })).toEqual([]);
  });

  test("leave a Minstrel the Staff alone of the weapons, and no Maneuver or Spiritual Effect", () => {
    const forMinstrel = (kind) => found(SHIPPED, "", { kind, order: "minstrel", side: "holy", mostTier: 1 });
    expect(["weapon", "maneuver", "spiritualEffect"].map(forMinstrel)).toEqual([["Staff"], [], []]);
  });

  test("list a Family once, however it is spelt", () => {
    const entries = ["Fear", "cry", " fear ", "", "Cry"].map((family) => named("", { effect: { family } }));
    expect(familiesOf(entries)).toEqual(["cry", "Fear"]);
  });
});
