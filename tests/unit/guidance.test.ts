import { expect, test } from "vitest";
import { guidanceFor } from "../../table/shell/guidance.ts";

const unrolled = { decided: false, applied: false, dice: null, effects: [] };
const rolled = { ...unrolled, dice: {} };
const resisted = { ...rolled, decided: true };
const failed = { ...resisted, effects: [{}] };
const applied = { ...failed, applied: true };

const stepOf = (checks, isAsking = false) => Number(/step (\d)/.exec(guidanceFor({ checks, isAsking }).title)[1]);

test("each state of a row has its step", () => {
  expect([stepOf([]), stepOf([], true)]).toEqual([1, 2]);
  expect([unrolled, rolled, failed, applied, resisted].map((row) => stepOf([[row]]))).toEqual([3, 4, 5, 6, 6]);
});

test("a card goes by its least advanced row, an empty card counts for nothing, and a finished check stays the end", () => {
  expect(stepOf([[applied, rolled]])).toBe(4);
  expect(stepOf([[failed], []])).toBe(5);
  expect(stepOf([[resisted], [unrolled]], true)).toBe(6);
});

test("Undo is named only if there is something to undo", () => {
  const texts = [applied, resisted].map((row) => guidanceFor({ checks: [[row]], isAsking: false }).text);
  expect(texts.map((text) => text.includes("Undo"))).toEqual([true, false]);
});

test("the guide names the seat to play on", () => {
  const textOf = (checks) => guidanceFor({ checks, isAsking: false, hasPlayer: true, isHostHidden: true }).text;
  expect(textOf([])).toContain("On the Host’s seat");
  for (const row of [unrolled, failed]) expect(textOf([[row]])).toContain("On Player 1’s seat");
});

test("a Mission is guided before, in and after its War", () => {
  const at = (sampleWar) => guidanceFor({ checks: [], isAsking: false, sampleWar, missionScene: 2 });
  expect(at("ready").title).toContain("Scene 2");
  expect(["ready", "begun", "over"].map((war) => /Next Scene|War panel|End the Mission/.exec(at(war).text)[0])).toEqual(
    ["Next Scene", "War panel", "End the Mission"],
  );
});
