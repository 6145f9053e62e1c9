import fc from "fast-check";
import { DEFAULT_RANGE } from "../../../src/character/abilities/effect.ts";
import { BASIC_ATTRIBUTES, INTERACTION_SCORES, WAR_ATTRIBUTES } from "../../../src/character/attributes.ts";
import { BY_HAND } from "../../../src/character/character.ts";
import { CONDITION_NAMES, COUNTERS } from "../../../src/character/conditions.ts";
import { changeOf } from "../../../src/character/modifiers.ts";
import { advance } from "../../../src/checks/advance.ts";
import { newRow, undeclared } from "../../../src/checks/check.ts";
import { readTerms } from "../../../src/checks/terms.ts";
import { DEFAULT_RULINGS } from "../../../src/dice/rulings.ts";
import { applyEffect } from "../../../src/effects/apply.ts";
import { toClause } from "../../../src/effects/clause.ts";
import { unbegunWar } from "../../../src/war/war.ts";

fc.configureGlobal({ seed: 712, numRuns: 300 });

export const dice = (text) => text.split(" ").map(Number);
export const anyRoll = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 7, maxLength: 7 });
export const anyRulings = fc.record({
  scale: fc.constantFrom("table", "everyFive"),
  twelveWorth: fc.constantFrom(1, 2),
  epicLock: fc.constantFrom("uncancelled", "natural"),
});

const score = (natural) => ({ natural, increase: 0, wear: 0 });

const LABELS = Object.fromEntries([...CONDITION_NAMES, "group"].map((name) => [name, name]));

/** Every Attribute is 30 unless given. That is Force 5, Guard 2, Precision 2, Speed 11, Stamina 6 and 1 SPP. */
export function elohim(naturals = {}, rest = {}) {
  const { features = [], weapons = [], effects = [] } = rest;
  return {
    id: "herald",
    type: "elohim",
    side: "holy",
    rank: 0,
    tier: 1,
    archon: false,
    attributes: Object.fromEntries(BASIC_ATTRIBUTES.map((name) => [name, score(naturals[name] ?? 30)])),
    war: Object.fromEntries(WAR_ATTRIBUTES.map((name) => [name, { bonus: 0, override: null }])),
    interaction: Object.fromEntries(INTERACTION_SCORES.map((name) => [name, 0])),
    acquiescence: { total: 0, owedTo: "", lingers: "" },
    approaches: [],
    corrections: {},
    ...Object.fromEntries(COUNTERS.map((counter) => [counter, 0])),
    groupSize: 1,
    fallen: [],
    lasting: [],
    countersIn: "",
    sustained: [],
    spentUses: [],
    inHand: "",
    receipts: [],
    prunedUpTo: 0,
    costsPrunedUpTo: 0,
    features,
    weapons,
    effects,
    itemIds: [...features, ...weapons, ...effects].map(({ id }) => id),
    otherModifiers: [],
    labels: LABELS,
    ...rest,
  };
}

export const minion = (body, spirit, rest = {}) =>
  elohim({}, { type: "minion", side: "unholy", attributes: { body: score(body), spirit: score(spirit) }, ...rest });

/** A modifier that is typed on a sheet, and always holds. */
export const modifier = (name, value, amount, floor = null) => ({
  from: "sheet",
  source: name,
  name,
  ...changeOf(value, amount),
  floor,
});

export const resistBonus = (amount) => ({
  ...modifier("Resist bonus", "might", amount),
  change: "adjustments",
  value: "",
  requires: { roll: "resist" },
});

/** An Ongoing Song that is Resisted with Passion, unless changed. Its name is its id. */
export const song = (name, clauses, more = {}) => ({
  kind: "song",
  id: name,
  name,
  img: "",
  family: "",
  tier: 1,
  side: "holy",
  classes: ["ongoing", "resistible"],
  resistWith: "passion",
  range: DEFAULT_RANGE,
  affects: "enemies",
  cycles: 1,
  actsFirst: false,
  repeatCost: null,
  uses: null,
  incomplete: "",
  complexity: null,
  allotment: null,
  ...more,
  clauses: clauses.map(toClause),
});

/** An Ongoing Spiritual Effect, with a Fixed Allotment of 10 unless changed. */
export const spiritualEffect = (name, clauses, { allotment = {}, ...more } = {}) =>
  song(name, clauses, {
    kind: "spiritualEffect",
    allotment: { kind: "fixed", base: 10, each: 0, max: null, ...allotment },
    ...more,
  });

export const origin = (effect = "Sloth", source = "singer") => ({
  effect,
  name: effect,
  img: "",
  source,
  sourceName: source,
});

/** Applies clauses at their base amounts. */
export function suffer(character, key, clauses, more = {}) {
  const impacts = clauses.map((fields) => ({ clause: toClause(fields), amount: fields.base ?? 0 }));
  return applyEffect(character, { key, posted: 1, origin: origin(), ending: BY_HAND, impacts, ...more });
}

export const party = (name) => ({ actor: name, token: name, name, img: "", hidden: false });

/** Sloth at 3 SPP on Herald, in row "a", unless changed. */
export function sloth(changes = {}, roller = elohim({ passion: 26 }), opponent) {
  const setup = {
    kind: "resist",
    origin: origin(),
    opponent: party("singer"),
    allegiance: "unholy",
    resisted: true,
    attribute: "passion",
    investment: { kind: "spp", value: 3 },
    declared: undeclared(),
    tier: 1,
    family: "",
    clauses: [toClause({ kind: "penalty", attribute: "speed", base: 6, step: 2 })],
    ending: BY_HAND,
    war: "",
    cycle: 0,
    turn: "",
    cost: "",
    eachTarget: 0,
    isRecheck: false,
    rulings: DEFAULT_RULINGS,
    mode: "public",
    ...changes,
  };
  const row = newRow({
    order: 0,
    roller: party("herald"),
    audience: "enemies",
    checked: true,
    terms: readTerms(setup, roller, opponent),
  });
  return { ...setup, rows: { a: row } };
}

/** The circumstances of a sender who is the Host, or who owns the named character. */
export function from(who, more = {}) {
  return {
    seat: { host: who === "host", author: false, owns: ({ actor }) => actor === who },
    isHidden: ({ hidden }) => hidden,
    isApplied: () => false,
    readTerms: (row) => row.terms,
    inspirationOf: () => ({ left: 9, archon: false }),
    poolSideOf: () => undefined,
    ...more,
  };
}

export const roll = (text) => ({ type: "roll", natural: dice(text) });
export const move = (die, direction) => ({ type: "move", die, direction });

/** Plays intents on row "a", each as [sender, intent], and gives the check or the first refusal. */
export function play(check, ...turns) {
  for (const [who, intent, more] of turns) {
    const row = advance(check, "a", intent, from(who, more));
    if (typeof row === "string") return row;
    check = { ...check, rows: { ...check.rows, a: row } };
  }
  return check;
}

/** A War that is yet to begin. */
export const warOf = (ids, more = {}) => ({
  ...unbegunWar("war"),
  combatants: new Map(ids.map((id) => [id, { group: "", hasSkull: false }])),
  ...more,
});

/** A War of the singer and Herald, in which the singer's Turn has just begun. */
export function warAt(cycle, segment = 1) {
  const turn = { id: "singer", cycle, segment, precedence: 5, step: 1, points: 6, first: true, skipped: false };
  return warOf(["singer", "herald"], { log: [{ ...turn, carried: 0, wasted: 0, passed: false }], shown: 1, began: 1 });
}

export const worldOf = (characters, wars = [], unreadable = []) => ({
  character: (id) => characters.find((character) => character.id === id),
  isUnreadable: (id) => unreadable.includes(id),
  wars,
  pieceOf: () => undefined,
});

/** The start of a Turn with so many Action Points. */
export const turnStart = (points) => ({
  war: "war",
  turn: { cycle: 1, segment: 1 },
  points,
  ended: [],
  posted: 2,
  chargesExertion: true,
});

export const human = (rest = {}) => elohim({}, { id: "human", type: "human", tier: 0, attributes: {}, ...rest });
