import { describe, expect, test } from "vitest";
import { NO_ACQUIESCENCE } from "../../src/character/acquiescence.ts";
import { toClause } from "../../src/effects/clause.ts";
import { encounterOf, idOfCopy, MOST_COMBATANTS, withNumbers } from "../../src/forecast/encounter.ts";
import { Forecast } from "../../src/forecast/forecast.ts";
import { marginOf } from "../../src/forecast/tally.ts";
import { MOST_CYCLES } from "../../src/forecast/trial.ts";
import { elohim, minion, song, spiritualEffect } from "./support/builders.ts";
import { encounterIn, forecastOf, stepsOfTrial } from "./support/forecasts.ts";
import { ARCHON, GROUP, MINION_1, MINION_2, MINSTREL, openSampleWar, WARRIOR } from "./support/sample-war.ts";
import { shippedEffect, shippedFeature, shippedWeapon } from "./support/shipped.ts";
import { WarInMemory } from "./support/war-in-memory.ts";

const at = (x, y = 0) => ({ at: { x, y, z: 0 } });
const encounterWith = (characters, opening = {}) => encounterIn(new WarInMemory(characters, opening));
const typed = (figures) => ({
  war: {
    ...elohim().war,
    ...Object.fromEntries(Object.entries(figures).map(([name, override]) => [name, { bonus: 0, override }])),
  },
});
const sample = () => encounterIn(openSampleWar({ hasLesson: false }));

describe("mirrored sides", () => {
  /** Half a point of Swiftness decides who goes first, and changes nothing else. */
  function mirrored(first) {
    const sideOf = (side) => {
      const swiftness = side === first ? 31.5 : 31;
      const effects = [shippedEffect("Fear of the Lord"), shippedEffect("Impedance")];
      return [
        elohim(
          { swiftness: swiftness + 2, control: 45 },
          { id: `${side} warrior`, side, weapons: [shippedWeapon("Sword")] },
        ),
        elohim({ swiftness, control: 50, passion: 60 }, { id: `${side} singer`, side, effects }),
      ];
    };
    const pieces = {
      "holy warrior": at(-3),
      "holy singer": at(-6, 2),
      "unholy warrior": at(3),
      "unholy singer": at(6, 2),
    };
    return encounterWith([...sideOf("holy"), ...sideOf("unholy")], { map: { pieces } });
  }

  test("that take turns to go first win equally, within the margin", () => {
    const [holyFirst, unholyFirst] = ["holy", "unholy"].map((first, seed) =>
      forecastOf(mirrored(first), { wars: 500, seed }),
    );
    const holyWins = (holyFirst.holyWins + unholyFirst.holyWins) / 2;
    const unholyWins = (holyFirst.unholyWins + unholyFirst.unholyWins) / 2;
    expect(holyWins + unholyWins).toBeCloseTo(1);
    expect(Math.abs(holyWins - 0.5)).toBeLessThan(marginOf(0.5, 1000));
  });
});

describe("a duel that can be worked out exactly", () => {
  /** The chance of each net of 7d12 that nobody adjusts, from the rules alone: 9 to 12 Hit, 1 to 3 Stop, and an uncancelled 12 is two Hits. */
  function chanceOfEachNet() {
    const faces = [
      { chance: 1 / 12, surplus: 1, balance: 0 },
      { chance: 3 / 12, surplus: 0, balance: 1 },
      { chance: 5 / 12, surplus: 0, balance: 0 },
      { chance: 2 / 12, surplus: 0, balance: -1 },
      { chance: 1 / 12, surplus: -1, balance: 0 },
    ];
    const chances = new Map();
    function roll(dice, chance, surplus, balance) {
      const net = balance + (surplus > 0 ? 2 * surplus : surplus);
      if (!dice) chances.set(net, (chances.get(net) ?? 0) + chance);
      else
        for (const face of faces) roll(dice - 1, chance * face.chance, surplus + face.surplus, balance + face.balance);
    }
    roll(7, 1, 0, 0);
    return chances;
  }

  /** Each has two Strikes a Cycle, the holy one first. Every net Hit Wears by the striker's Force, and two net Stops by the defender's. */
  function solveDuel(holy, unholy) {
    const nets = chanceOfEachNet();
    const result = { holyWins: 0, cycles: 0 };
    let open = new Map([[`${holy.endurance} ${unholy.endurance}`, 1]]);
    for (let strike = 0; strike < 4 * MOST_CYCLES; strike++) {
      const isHolys = strike % 4 < 2;
      const next = new Map();
      for (const [state, soFar] of open) {
        for (const [net, chance] of nets) {
          const [hits, defensiveHits] = [Math.max(0, net), Math.floor(Math.max(0, -net) / 2)];
          const [holyHas, unholyHas] = state.split(" ").map(Number);
          const holyLeft = holyHas - unholy.force * (isHolys ? defensiveHits : hits);
          const unholyLeft = unholyHas - holy.force * (isHolys ? hits : defensiveHits);
          const key = `${holyLeft} ${unholyLeft}`;
          if (holyLeft > 0 && unholyLeft > 0) next.set(key, (next.get(key) ?? 0) + soFar * chance);
          else result.cycles += soFar * chance * (Math.floor(strike / 4) + 1);
          if (unholyLeft <= 0) result.holyWins += soFar * chance;
        }
      }
      open = next;
    }
    return result;
  }

  test("agrees with the forecast", () => {
    const [holy, unholy] = [
      { endurance: 18, force: 4 },
      { endurance: 22, force: 5 },
    ];
    const duellist = (side, { endurance, force }) =>
      elohim({ endurance }, { id: side, side, ...typed({ force, speed: 7, precision: 2, guard: 2 }) });
    const exact = solveDuel(holy, unholy);
    const figures = forecastOf(encounterWith([duellist("holy", holy), duellist("unholy", unholy)]), { wars: 3000 });

    expect(exact.holyWins).toBeGreaterThan(0.2);
    // One seed in 20 falls outside the margin, and one in 300 outside half as much again.
    expect(Math.abs(figures.holyWins - exact.holyWins)).toBeLessThan(1.5 * figures.margin);
    expect(Math.abs(figures.cycles - exact.cycles)).toBeLessThan(0.05);
    expect(figures.defeats).toEqual({ holy: figures.unholyWins, unholy: figures.holyWins });
  });
});

describe("the figures", () => {
  test("repeat by their seed, and differ by another", () => {
    const [once, again, other] = [7, 7, 8].map((seed) => forecastOf(sample(), { wars: 50, seed }));
    expect(again).toEqual(once);
    expect(other).not.toEqual(once);
  });

  test("count every War once, in the plot too", () => {
    const { holyWins, unholyWins, bothFall, stopped, byCycle } = forecastOf(
      withNumbers(sample(), new Map([[ARCHON, 3]])),
      { wars: 60 },
    );
    expect(Math.min(holyWins, unholyWins)).toBeGreaterThan(0);
    expect(holyWins + unholyWins + bothFall + stopped).toBeCloseTo(1);
    expect(byCycle.reduce((sum, bar) => sum + bar.holyWins, 0)).toBeCloseTo(holyWins);
    expect(byCycle.reduce((sum, bar) => sum + bar.unholyWins, 0)).toBeCloseTo(unholyWins);
  });

  test("count a War for neither side if the last of both fall together", () => {
    // Every Strike fells both its defender and its striker, whatever the dice.
    const clauses = ["enemies", "allies"].map((audience) =>
      toClause({ kind: "wear", attribute: "endurance", base: 999, acts: "strike", audience }),
    );
    const weapons = [{ ...shippedWeapon("Sword"), clauses }];
    const pair = ["holy", "unholy"].map((side) => elohim({}, { id: side, side, weapons }));
    expect(forecastOf(encounterWith(pair), { wars: 3 })).toMatchObject({
      bothFall: 1,
      byCycle: [{ cycle: 1, holyWins: 0, unholyWins: 0, bothFall: 1 }],
      defeats: { holy: 1, unholy: 1 },
    });
  });

  test("have Wilson's margin, which a run of wins does not bring to 0", () => {
    // Wilson's 95% intervals are 0.4690 to 0.5310 for 500 of 1,000, and 0.7225 to 1 for 10 of 10.
    expect(marginOf(0.5, 1000)).toBeCloseTo(0.031, 3);
    expect(marginOf(1, 10)).toBeCloseTo(0.2775, 3);
  });

  test.each([
    ["with no Force", { force: 0 }],
    ["with no Speed", { speed: 0 }],
  ])("report a War that cannot end as stopped: %s", (_, figures) => {
    const pair = ["holy", "unholy"].map((side) => elohim({}, { id: side, side, ...typed(figures) }));
    expect(forecastOf(encounterWith(pair), { wars: 3 })).toMatchObject({
      holyWins: 0,
      unholyWins: 0,
      stopped: 1,
      cycles: 0,
      byCycle: [],
      defeats: { holy: 0, unholy: 0 },
    });
  });
});

describe("an encounter", () => {
  test("is never changed by its forecast, and neither is its game", () => {
    const game = openSampleWar();
    const encounter = encounterIn(game);
    const before = structuredClone(encounter);
    forecastOf(encounter, { wars: 20 });
    expect(encounter).toEqual(before);
    expect([game.cards, game.war.log, game.character(WARRIOR).receipts]).toEqual([[], [], []]);
  });

  test("is played from the real positions", () => {
    const pair = [elohim({}, { id: "holy" }), elohim({}, { id: "unholy", side: "unholy" })];
    const firstSteps = (inches) =>
      stepsOfTrial(encounterWith(pair, { map: { pieces: { unholy: at(inches) } } })).slice(1, 4);
    // Melee is 3 inches. A Turn has 7 points, and a Strike costs 3, with 2 inches in it.
    expect(firstSteps(3)).toMatchObject([{ type: "strike" }, { type: "strike" }, { type: "next" }]);
    expect(firstSteps(6)).toMatchObject([{ type: "move", to: { x: 3 } }, { type: "strike" }, { type: "strike" }]);
    expect(firstSteps(9)).toMatchObject([{ type: "move", to: { x: 6 } }, { type: "strike" }, { type: "next" }]);
    expect(firstSteps(10)).toMatchObject([{ type: "move", to: { x: 7 } }, { type: "next" }, { type: "strike" }]);
  });

  test("goes the same from any spot that allows the same Strikes, and whatever walls are in the way", () => {
    const pair = [elohim({}, { id: "holy" }), elohim({}, { id: "unholy", side: "unholy" })];
    const figuresAt = (inches, walls = []) =>
      forecastOf(encounterWith(pair, { map: { pieces: { unholy: at(inches) }, walls } }), { wars: 20 });
    // From 6 inches and from 4, the first to act closes in and Strikes twice. From 10 it does not Strike.
    expect(figuresAt(6)).toEqual(figuresAt(4));
    expect(figuresAt(6)).not.toEqual(figuresAt(10));
    expect(
      figuresAt(
        6,
        [1, 4, 5].map((x) => [x, -9, x, 9]),
      ),
    ).toEqual(figuresAt(6));
  });

  test("is played on from the middle of a War, with the points that are left", () => {
    const game = openSampleWar({ hasLesson: false }).begin();
    game.act(WARRIOR, { kind: "rest", count: 5 });
    for (const id of [GROUP, MINION_1, MINION_2]) game.wear(id, "spirit", 99);
    const steps = stepsOfTrial(encounterIn(game));
    expect(
      steps.slice(
        0,
        steps.findIndex(({ type }) => type === "next"),
      ),
    ).not.toContainEqual(expect.objectContaining({ type: "strike" }));
    expect(forecastOf(encounterIn(game), { wars: 20 }).defeats).toMatchObject({ [GROUP]: 1, [MINION_1]: 1 });
  });

  test("goes on when the one whose Turn it is has been taken out", () => {
    const encounter = withNumbers(encounterIn(openSampleWar().begin()), new Map([[WARRIOR, 0]]));
    expect(Object.keys(forecastOf(encounter, { wars: 5 }).defeats)).not.toContain(WARRIOR);
  });

  test("ends what is sustained by someone who has been taken out", () => {
    const rot = spiritualEffect("Rot", [{ kind: "wear", attribute: "endurance", base: 99, acts: "turnStart" }], {
      classes: ["ongoing"],
    });
    const boss = elohim({ swiftness: 60 }, { id: "boss", side: "unholy", effects: [rot] });
    const game = new WarInMemory([elohim(), boss, minion(10, 5, { id: "imp", ...typed({ force: 0 }) })]).begin();
    game.resolve(game.use("boss", rot, ["herald"]));
    const winsWith = (bosses) =>
      forecastOf(withNumbers(encounterIn(game), new Map([["boss", bosses]])), { wars: 5 }).holyWins;
    expect([winsWith(1), winsWith(0)]).toEqual([0, 1]);
    const unlisted = encounterOf(
      game,
      ["herald", "imp"].map((id) => ({ id, token: id, group: "" })),
      game.war,
    );
    expect(forecastOf(unlisted, { wars: 5 }).holyWins).toBe(1);
  });

  test("takes in a copy unhurt, and as aware as its original", () => {
    const game = openSampleWar();
    game.wars = [{ ...game.war, aware: [ARCHON] }];
    game.wear(ARCHON, "endurance", 35);
    game.setStatus(ARCHON, "exposed");
    const { characters, war } = withNumbers(encounterIn(game), new Map([[ARCHON, 2]]));
    const copy = characters.find(({ id }) => id === idOfCopy(ARCHON, 1));
    expect([copy.attributes.endurance.wear, copy.lasting]).toEqual([0, []]);
    expect(war.aware).toEqual([ARCHON, copy.id]);
  });

  test.each([
    ["turnEnd", 1],
    ["turnStart", 2],
  ])("ends in the Cycle in which its last enemy falls to what acts at %s", (acts, cycles) => {
    const burning = song("Burning", [{ kind: "wear", attribute: "endurance", base: 30, acts }], {
      classes: ["ongoing"],
    });
    // The singer goes first in one case, so that the foe burns in that Cycle's last Turn, and last in the other.
    const unarmed = typed({ force: 0, speed: 7 });
    const singer = elohim({ swiftness: acts === "turnEnd" ? 40 : 20 }, { effects: [burning], ...unarmed });
    const foe = elohim({}, { id: "foe", side: "unholy", ...unarmed });
    expect(forecastOf(encounterWith([singer, foe]), { wars: 1 })).toMatchObject({ holyWins: 1, cycles });
  });

  test("gets harder with each enemy that is added", () => {
    const chances = [1, 3, 5].map((archons) =>
      forecastOf(withNumbers(sample(), new Map([[ARCHON, archons]])), { wars: 60 }),
    );
    expect(chances[0].holyWins).toBeGreaterThan(chances[1].holyWins);
    expect(chances[1].holyWins).toBeGreaterThan(chances[2].holyWins);
    expect(chances[1].defeats).toHaveProperty([idOfCopy(ARCHON, 2)]);
  });

  test("passes humans by, and has no map unless everyone stands on one", () => {
    const human = elohim({}, { id: "Tamar", type: "human", attributes: {}, acquiescence: NO_ACQUIESCENCE });
    const game = new WarInMemory([elohim(), minion(10, 10, { id: "imp" }), human], { map: {} });
    const contenders = ["herald", "imp", "Tamar"].map((id) => ({ id, token: id === "imp" ? "" : id, group: "" }));
    const encounter = encounterOf(game, contenders);
    expect([...encounter.war.combatants.keys()]).toEqual(["herald", "imp"]);
    expect(encounter.map).toBeNull();
    expect(forecastOf(encounter, { wars: 20 }).stopped).toBe(0);
  });

  test("is refused past its limit, with one side only, or with bad options", () => {
    const numbered = (...numbers) => withNumbers(sample(), new Map(numbers));
    expect(() => numbered([MINION_1, MOST_COMBATANTS - 5])).not.toThrow();
    expect(() => numbered([MINION_1, MOST_COMBATANTS - 4])).toThrow("tooManyToForecast");
    expect(() => new Forecast(numbered([WARRIOR, 0], [MINSTREL, 0]))).toThrow("noHolyToForecast");
    expect(() => new Forecast(sample(), { wars: 10_001 })).toThrow("wars must be a whole number from 1 to 10000");
    expect(() => new Forecast(sample(), { seed: 1.5 })).toThrow("seed must be");
    expect(() => new Forecast(sample(), { war: 10 })).toThrow("each key of options must be");
  });
});

describe("the way of playing", () => {
  const target = () =>
    elohim({ endurance: 300, passion: 300 }, { id: "foe", side: "unholy", ...typed({ speed: 0, force: 0 }) });
  const wearing = [{ kind: "wear", attribute: "passion", base: 1 }];
  const stepsOf = (type, hero, ...others) =>
    stepsOfTrial(encounterWith([hero, ...others, target()])).filter((step) => step.type === type);

  test("shares SPP among the highest Songs that Control allows", () => {
    const effects = [
      song("Low", wearing, { complexity: 12 }),
      song("Too hard", wearing, { tier: 2, complexity: 61 }),
      song("High", wearing, { tier: 2, complexity: 40 }),
      song("One too many", wearing, { complexity: 12 }),
    ];
    // Passion 120 gives 6 SPP. The two take their least of 2 and 1, and the other 3 go round them.
    const invested = stepsOf("invest", elohim({ passion: 120, control: 60 }, { effects }));
    expect(invested.map((step) => `${step.song.name} ${step.spp}`)).toEqual(["Low 2", "High 4"]);
  });

  test("sings an Immediate Song only in every other Cycle", () => {
    const effects = [song("Cry", wearing, { classes: ["immediate", "resistible"] })];
    expect(stepsOf("invest", elohim({}, { effects, ...typed({ force: 0 }) }))).toHaveLength(MOST_CYCLES / 2);
  });

  test("holds a Spiritual Effect only if Resolve can, and Restores only the Worn", () => {
    const costing = (base) => [
      spiritualEffect("Blade", [{ kind: "bonus", audience: "allies", attribute: "force", base: 1 }], {
        classes: ["ongoing", "self"],
        allotment: { base },
      }),
    ];
    expect(stepsOf("use", elohim({}, { effects: costing(30) }))).toMatchObject([{ on: "herald", amount: 30 }]);
    expect(stepsOf("use", elohim({}, { effects: costing(31) }))).toEqual([]);

    const mending = [{ kind: "restore", audience: "allies", attribute: "resolve", base: 5 }];
    const healer = elohim({}, { effects: [spiritualEffect("Hands", mending, { classes: ["immediate"] })] });
    const hurt = elohim({}, { id: "hurt" });
    hurt.attributes.resolve.wear = 10;
    expect(stepsOf("use", healer, hurt)).toMatchObject([{ on: "hurt" }, { on: "hurt" }]);
  });

  test("puts on an enemy what harms it later, though nobody Resists it", () => {
    const rot = spiritualEffect("Rot", [{ kind: "wear", attribute: "resolve", base: 1, acts: "turnStart" }], {
      classes: ["ongoing"],
    });
    expect(stepsOf("use", elohim({}, { effects: [rot] }))).toMatchObject([{ on: "foe" }]);
  });

  test("names a granted Maneuver, and whatever lacks a figure or would never be chosen", () => {
    const effects = [
      shippedEffect("Gavel of Judgment"),
      song("No Complexity", wearing),
      spiritualEffect("No least", wearing, { allotment: { kind: "variable", base: null, max: 40 } }),
      spiritualEffect("Breather", [{ kind: "restore", audience: "allies", attribute: "exertion", base: 3 }], {
        classes: ["immediate"],
      }),
    ];
    const features = [
      shippedFeature("Guardian", 1, {
        modifiers: [{ change: "war", value: "guard", scale: "fixed", amounts: [null] }],
        note: "",
      }),
    ];
    expect(new Forecast(encounterWith([elohim({}, { effects, features }), target()])).leftOut).toMatchObject({
      choice: ["Momentous Strike", "Breather"],
      gap: ["No Complexity", "No least", "Guardian"],
    });
  });

  test("names what it leaves out, and plays without it", () => {
    const hero = elohim(
      { control: 200, passion: 200, resolve: 200 },
      {
        features: [shippedFeature("Charge")],
        effects: ["Lamentation", "Shout", "Fear of the Lord", "Release Bondage"].map((name) => shippedEffect(name)),
      },
    );
    expect(new Forecast(encounterWith([hero, target()])).leftOut).toEqual({
      choice: ["Release Bondage", "Charge"],
      note: ["Lamentation", "Fear of the Lord"],
      gap: ["Shout"],
    });
    expect(new Set(stepsOf("invest", hero).map((step) => step.song.name))).toEqual(new Set(["Fear of the Lord"]));
    expect(stepsOf("use", hero)).toEqual([]);
  });
});
