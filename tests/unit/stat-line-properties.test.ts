import fc from "fast-check";
import { expect, test, vi } from "vitest";
import en from "../../lang/en.json" with { type: "json" };
import { clauseText } from "../../module/ui/wording/sentences.ts";
import { AUDIENCES, CLAUSE_ATTRIBUTES, HARMS, WHENS } from "../../src/character/abilities/clause.ts";
import { countsUnit } from "../../src/character/abilities/terms.ts";
import { STATUSES } from "../../src/character/conditions.ts";
import { toClause } from "../../src/effects/clause.ts";
import { parseFamily, parseStatLine } from "../../src/index.ts";
import { printStatLine } from "./support/print-stat-line.ts";

const SEEDED = { seed: 712, numRuns: 500 };

const KINDS = ["wear", "falter", "exertion", "penalty", "bonus", "restore", "knockBack", "status"];

const amount = fc.oneof(fc.constant(0), fc.nat(9999));
const clause = fc
  .record({
    kind: fc.constantFrom(...KINDS),
    when: fc.constantFrom(...WHENS),
    audience: fc.constantFrom(...AUDIENCES),
    attribute: fc.constantFrom(...CLAUSE_ATTRIBUTES),
    status: fc.constantFrom(...STATUSES),
    base: amount,
    step: amount,
    perLevel: amount,
    floor: fc.option(amount),
  })
  .map(toClause);

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const some = fc.integer({ min: 1, max: 99 });
const unit = fc.constantFrom("level", "spp", "point", "pointSpent");
const term = fc
  .record({ amount: some, per: unit, times: optional(unit), every: optional(fc.integer({ min: 2, max: 99 })) })
  .map(({ amount: figure, ...counted }) => ({ scale: "fixed", amounts: [figure], ...counted }));
/** A plain term for each Level of Effect is written just as `perLevel` is. */
const furtherTerm = term.filter(({ per, times, every }) => per !== "level" || Boolean(times ?? every));
const qualifiers = fc.record({
  acts: optional(fc.constantFrom("turnStart", "turnEnd")),
  requires: fc.record({ leastSpp: optional(some), leastLevel: optional(some) }),
});
const amounts = fc.record({
  terms: fc.uniqueArray(furtherTerm, { maxLength: 2, selector: ({ per }) => per }),
  cap: optional(term),
  overflow: optional(some),
  revives: fc.boolean(),
});
const overcoming = fc.record({
  kind: fc.constantFrom("remove", "ward"),
  when: fc.constantFrom(...WHENS),
  harms: fc.shuffledSubarray([...HARMS], { minLength: 1 }),
  base: fc.nat(4),
});
/** A Turn's points are counted only in a Turn, and those that were spent only at its end. */
function withItsMoment(one) {
  if (countsUnit(one, "pointSpent") || countsUnit(one, "point")) return { ...one, acts: "turnEnd" };
  return one;
}
const withAmounts = fc.tuple(clause, amounts).map(([plain, more]) => ({ ...plain, ...more }));
const qualified = fc
  .tuple(fc.oneof(withAmounts, withAmounts, overcoming), qualifiers)
  .map(([one, more]) => withItsMoment(toClause({ ...one, ...more })));

test("printed clauses read back the same", () => {
  const property = fc.property(fc.array(clause), (clauses) => {
    expect(parseStatLine(printStatLine(clauses))).toEqual({ classes: [], clauses, unread: [] });
  });
  fc.assert(property, SEEDED);
});

test("a sheet's words read back, but for whom they are for, which they do not say", () => {
  const textAt = (key) => key.split(".").reduce((section, part) => section[part], en);
  const format = (key, words) => textAt(key).replaceAll(/{(\w+)}/g, (_, name) => words[name]);
  vi.stubGlobal("game", { i18n: { format, has: (key) => Boolean(textAt(key)), lang: "en" } });
  const property = fc.property(fc.array(fc.oneof(clause, qualified)), (clauses) => {
    const read = parseStatLine(clauses.map((one) => clauseText(one)).join("\n"));
    expect(read.clauses).toEqual(clauses.map((one) => ({ ...one, audience: expect.any(String) })));
  });
  fc.assert(property, SEEDED);
});

const WORDS =
  "# # # #(#) -# +# F:# WearP Speed Exertion Bound Cx Allotment Fixed Name Class Effect Hush Blessed Ongoing allies instead not if and , . : / ( ) [ ] | \t \n \n".split(
    " ",
  );
const piece = fc.constantFrom(
  ...WORDS,
  "On 3 Fails",
  "per LoE",
  "Name\tCx\tEffect\n",
  "| Name | Effect |\n",
  "Class\nCx\nEffect\n",
  "to no less than #",
  "# WearR",
  "-# Speed",
  "for # Cycles",
  "each Turn",
  "per SPP",
  "# x SPP",
  "up to #",
  "from # SPP",
  "Restore # Passion",
  "then Increase by up to #",
);

test("every number is either read or unread", () => {
  const property = fc.property(fc.array(piece, { maxLength: 14, size: "max" }), (pieces) => {
    let next = 100;
    const text = pieces.join(" ").replaceAll("#", () => String(next++));
    for (const read of [parseStatLine(text), parseFamily(text)])
      for (let number = 100; number < next; number++) expect(JSON.stringify(read)).toContain(String(number));
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test("no text makes it throw", () => {
  const property = fc.property(fc.array(fc.oneof(piece, fc.string({ unit: "binary" }), fc.string())), (pieces) => {
    expect(parseFamily(pieces.join("")).length).toBeGreaterThan(0);
  });
  fc.assert(property, SEEDED);
});
