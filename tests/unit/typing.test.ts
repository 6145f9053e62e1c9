import { expect, test } from "vitest";
import { currentValue } from "../../src/character/current.ts";
import { changeCurrent, setCurrent } from "../../src/character/tallies.ts";
import { LIMITS } from "../../src/limits.ts";
import { readTypedFaces } from "../../src/parse/typed-faces.ts";
import { readTypedNumber } from "../../src/parse/typed-number.ts";
import { elohim } from "./support/builders.ts";

test.each([
  ["20", { value: 20 }],
  ["+2", { value: 44 }],
  ["− 3", { value: 39 }],
  ["=-3", { value: -3 }],
  ["= −3", { value: -3 }],
  ["12+19+6", { value: 37 }],
  ["12 + 19,5 - 6", { value: 25.5 }],
  ["-3-4", { value: 35 }],
  ["＋２", { value: 44 }],
  ["-83", { problem: "outOfRange" }],
  ...["12+", "1 2", "--3", "=", "2*3", "3=4", "1+".repeat(200) + "1"].map((text) => [text, { problem: "notNumber" }]),
])("%j typed over 42 reads as %j", (text, read) => expect(readTypedNumber(text, LIMITS.current, 42)).toEqual(read));

test.each(["en", "de", "fr", "es", "pt-BR", "pl", "de-CH", "hi", "fa", "ja"])(
  "Honor is read as a sheet prints it in %s",
  (language) => {
    for (const value of [999, 2000, 11_500, 1_234_567])
      expect(readTypedNumber(value.toLocaleString(language), LIMITS.honor, 0, language)).toEqual({ value });
  },
);

test.each([
  ["en", "+1,000", { value: 1042 }],
  ["en", "1,000 + 2,500", { value: 3500 }],
  ["en", "1,000.5", { value: 1000.5 }],
  ["de", "1.000,5", { value: 1000.5 }],
  ["fr", "2 000", { value: 2000 }],
  ["es", "2.000", { value: 2000 }],
  ["en", "2.000", { problem: "ambiguous" }],
  ["en", "0,500", { problem: "ambiguous" }],
  ["de", "2,000", { problem: "ambiguous" }],
  ["fr", "2,000", { problem: "ambiguous" }],
  ["en", "1,000,00", { problem: "notNumber" }],
  ["de", "1.500.5", { problem: "notNumber" }],
  ["en", "2,0000", { problem: "notNumber" }],
  ["en", "1,00,000", { problem: "notNumber" }],
  ["en", "1,5,000", { problem: "notNumber" }],
])("at a table that speaks %s, %j typed over 42 reads as %j", (language, text, read) =>
  expect(readTypedNumber(text, LIMITS.current, 42, language)).toEqual(read),
);

const scored = (passion, rest) => elohim({}, { attributes: { ...elohim().attributes, passion }, ...rest });

test("retyping a Current value mends a slip exactly, and leaves a real Increase", () => {
  const slip = setCurrent(scored({ natural: 26, increase: 5, wear: 11 }), "passion", 200);
  expect(slip.attributes.passion).toEqual({ natural: 26, increase: 174, wear: 0 });
  expect(setCurrent(slip, "passion", 20).attributes.passion).toEqual({ natural: 26, increase: 5, wear: 11 });
});

test.each([
  [-3, 7],
  [100, 26],
  [-999, -40],
])("a change of %i takes Current 10 of 26 to %i", (by, current) =>
  expect(currentValue(changeCurrent(scored({ natural: 26, increase: 0, wear: 16 }), "passion", by), "passion")).toBe(
    current,
  ),
);

test("a change to a Group carries over from member to member", () => {
  const group = changeCurrent(scored({ natural: 14, increase: 0, wear: 0 }, { groupSize: 3 }), "passion", -35);
  expect([group.fallen.length, currentValue(group, "passion")]).toEqual([2, 7]);
});

test("faces are read however they are parted, and only if they are all there", () => {
  for (const text of ["1 2 6 6 3", "1,2, 6,6,3.", "12663", "１ ２ ６ ６ ３"])
    expect(readTypedFaces(text, 5)).toEqual([1, 2, 6, 6, 3]);
  for (const text of ["1 2 6 6", "1 2 6 6 7", "1 2 6 6 3 3", "three"]) expect(readTypedFaces(text, 5)).toBeUndefined();
});
