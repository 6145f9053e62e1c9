/** The enemies that Make an enemy suggests, and where their tokens go. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENEMY_KINDS, freshEnemy, tickOrder } from "../../src/enemy/draft.ts";
import { enemyFrom } from "../../src/enemy/enemy.ts";
import { mostForGroup } from "../../src/enemy/guidelines.ts";
import { focusOf } from "../../src/growth/creation.ts";
import { allAt, COMBINATIONS, knownFigures } from "../../src/growth/orders.ts";
import { offeredOf } from "../../src/library/offers.ts";
import { crowdingOf, freePlaces, placesBeside } from "../../src/map/free-places.ts";
import { sumOf } from "../../src/values.ts";
import { shippedEntries } from "./support/shipped.ts";

const library = offeredOf(shippedEntries());
const POWERS = Array.from({ length: 50 }, (_, power) => power);
const names = (entries) => entries.map(({ name }) => name);

function enemyWith(said, setting = {}) {
  const draft = { ...freshEnemy(), ...said };
  return enemyFrom(draft, { partyRanks: [], figures: knownFigures(draft.orders), library, ...setting });
}

const LEAST_SPP = { 1: 1, 2: 2, 3: 4, 4: 7 };
const MAY_USE = {
  Sword: ["warrior", "messenger", "ministeringSpirit"],
  Spear: ["warrior", "messenger"],
  Staff: ["warrior", "messenger", "ministeringSpirit", "minstrel"],
};

function maneuverPointsOf(power, orders) {
  const martial = orders.filter((order) => ["warrior", "messenger"].includes(order)).length;
  if (orders.length < 3) return martial ? power : 0;
  return orders.length === 3 && martial === 2 ? power - Math.floor(power / 3) : Math.ceil(power / 2);
}

/** The rules that an elohim's outfit breaks, worked out from the rules and not with the code that chose it. */
function faultsOf({ rank, orders, scores, slots, levels, abilities, growing }) {
  const { control, resolve, passion } = Object.fromEntries(scores.map(({ key, natural }) => [key, natural]));
  const tier = [0, 12, 24, 40].filter((first) => rank >= first).length;
  const [songs, held] = [slots.song, slots.spiritualEffect].map((entries) => entries.map(({ effect }) => effect));
  const spent = sumOf(levels.map((level) => [1, 3, 6, 10, 15][level - 1]));
  const isMartial = orders.includes("warrior") || orders.includes("messenger");
  const kept = {
    weapon: slots.weapon.length === 1 && MAY_USE[slots.weapon[0].name].some((order) => orders.includes(order)),
    abilities: orders.every((order) => abilities.some((ability) => ability.orders.includes(order))),
    sings: songs.length > 0 === orders.includes("minstrel") && songs.length <= 3,
    spp: sumOf(songs.map((song) => LEAST_SPP[song.tier])) <= Math.floor(passion / 20),
    complexity: sumOf(songs.map(({ complexity }) => complexity ?? Infinity)) <= control,
    holds: held.length > 0 === orders.includes("ministeringSpirit"),
    allotment: sumOf(held.map(({ allotment }) => allotment.base ?? Infinity)) <= resolve,
    sideAndTier: [...songs, ...held].every((effect) => effect.side === "unholy" && effect.tier <= tier),
    maneuvers: slots.maneuver.length > 0 === (isMartial && rank > 0) && levels.length === slots.maneuver.length,
    points: spent + growing.figures.maneuverPoints === maneuverPointsOf(rank, orders),
    levels: levels.every((level) => level <= tier + 1),
    fifthLevels: levels.filter((level) => level === 5).length <= [40, 43, 47].filter((least) => rank >= least).length,
    noQuestion: [...slots.song, ...slots.spiritualEffect, ...slots.maneuver].every(({ asksHost }) => !asksHost),
  };
  return Object.keys(kept).filter((rule) => !kept[rule]);
}

describe("a suggested enemy", () => {
  test.each([
    ["elohim", "known"],
    ["group", "known"],
    ["archon", "typed"],
  ])(
    "of the kind %s, with %s figures, keeps every budget at each Power and with any Orders",
    (kind, source) => {
      const setting = source === "typed" ? { figures: { bonus: allAt(3), multipliers: allAt(2.5) } } : {};
      const faults = COMBINATIONS.flatMap((orders) =>
        POWERS.flatMap((power) =>
          faultsOf(enemyWith({ kind, power, orders }, setting)).map((rule) => `${orders.join()} ${power}: ${rule}`),
        ),
      );
      expect(faults).toEqual([]);
    },
    30_000,
  );

  test("keeps the budgets of whatever Attributes the Host types", () => {
    const score = fc.integer({ min: 0, max: 400 });
    const said = fc.record({
      power: fc.nat(49),
      orders: fc.constantFrom(...COMBINATIONS),
      typedScores: fc.record({ control: score, resolve: score, passion: score }),
    });
    const mayLack = ["sings", "holds"];
    fc.assert(fc.property(said, (it) => faultsOf(enemyWith(it)).every((rule) => mayLack.includes(rule))));
  });

  test.each(["minions", "minionGroup"])("of the kind %s has a Level, two values, a weapon and no Order", (kind) => {
    const enemies = POWERS.map((power) => enemyWith({ kind, power, orders: ["warrior", "minstrel"] }));
    expect([...new Set(enemies.map(({ rank }) => rank))]).toEqual([0, 3, 7, 12, 18, 24, 40]);
    for (const { orders, scores, abilities, slots } of enemies) {
      expect([orders, abilities, scores.map(({ key }) => key)]).toEqual([[], [], ["body", "spirit"]]);
      expect(names(Object.values(slots).flat())).toEqual(["Sword"]);
    }
    // An elohim of Power 0 has 6 x 19, 12 and 7 for Primary and Secondary, and 12 Seeds: 145 in all.
    expect(enemies[0].scores[0].natural).toBe(Math.floor(145 / 6 / 2));
  });

  test("is Tier 0 only as Minions of Level 0, who are Unclean Spirits", () => {
    const tiers = (kind) => [0, 2, 3, 12].map((power) => enemyWith({ kind, power }).tier);
    expect(["minions", "minionGroup", "elohim"].map(tiers)).toEqual([
      [0, 0, 1, 2],
      [0, 0, 1, 2],
      [1, 1, 1, 2],
    ]);
  });

  test("has a token for each Minion, and one for a Group", () => {
    const made = Object.keys(ENEMY_KINDS).map((kind) => enemyWith({ kind, count: 5, groupSize: 7 }));
    expect(made.map(({ tokens, groupSize, archon }) => `${tokens} ${groupSize} ${archon}`)).toEqual([
      "1 1 false",
      "1 1 true",
      "5 1 false",
      "1 7 false",
      "1 7 false",
    ]);
  });

  test("is as strong as the party's Ranks allow", () => {
    const power = (kind, groupSize) => enemyWith({ kind, groupSize }, { partyRanks: [24, 26, 35] }).rank;
    expect([power("archon"), power("minions"), ...[3, 7, 12].map((size) => power("group", size))]).toEqual([
      28, 24, 14, 7, 0,
    ]);
    expect([mostForGroup(3, 6), mostForGroup(7, 17), mostForGroup(7, 18)]).toEqual([
      undefined,
      undefined,
      "uncleanSpirits",
    ]);
  });
});

describe("what the Host chooses", () => {
  test("stands, whatever the budgets, and waits while its Order is given up", () => {
    const picks = { song: ["Cursed Terror", "gone"], maneuver: ["Aim", "Charge"] };
    const enemy = enemyWith({ orders: ["warrior", "minstrel"], power: 1, picks });
    expect([names(enemy.slots.song), enemy.levels, enemy.growing.figures.maneuverPoints]).toEqual([
      ["Cursed Terror"],
      [1, 1],
      0,
    ]);
    expect(enemyWith({ picks }).slots.song).toEqual([]);
  });

  test("never leaves Primary and Secondary the same", () => {
    expect(focusOf({ primary: "", secondary: "might" }, ["warrior"])).toEqual({
      primary: "endurance",
      secondary: "might",
    });
    expect(focusOf({ primary: "passion", secondary: "" }, ["minstrel"])).toEqual({
      primary: "passion",
      secondary: "control",
    });
  });
});

describe("new tokens", () => {
  const box = (x, y, side = 1) => ({ x, y, width: side, height: side });
  const gapBetween = (a, b) =>
    Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
  const ground = (edges, foes = [], allies = []) => ({
    edges,
    square: 1,
    gap: 3,
    foes,
    allies,
    taken: [...foes, ...allies],
  });

  test("stand on the scene, clear of each other, and out of Melee with their foes", () => {
    const someone = fc.tuple(fc.nat(70), fc.nat(70)).map(([x, y]) => box(x, y, 1.5));
    const others = fc.array(someone, { maxLength: 6 });
    const standWell = (count, side, foes, allies) => {
      const places = freePlaces(count, side, ground(box(10, 10, 50), foes, allies));
      expect(places).toHaveLength(count);
      for (const [at, place] of places.entries()) {
        expect(Math.min(place.x, place.y) >= 10 && Math.max(place.x, place.y) + side <= 60).toBe(true);
        expect([...allies, ...places.slice(0, at)].filter((other) => gapBetween(place, other) < 0)).toEqual([]);
        expect(foes.filter((foe) => gapBetween(place, foe) < 3)).toEqual([]);
      }
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 40 }), fc.constantFrom(1.5, 2, 3.5), others, others, standWell), {
      numRuns: 30,
    });
  });

  test("stand beside an ally on a vast scene, or else in its middle", () => {
    const vast = box(0, 0, 100_001);
    expect(freePlaces(1, 1, ground(vast))).toEqual([box(50_000, 50_000)]);
    expect(gapBetween(freePlaces(1, 1, ground(vast, [], [box(7, 9)]))[0], box(7, 9))).toBe(0);
  });

  const placed = (count, side, scene) => {
    const places = freePlaces(count, side, scene);
    return { places, crowding: crowdingOf(places, scene) };
  };

  test("stand beside a wall and not across it, whichever way it runs", () => {
    const upright = { ...ground({ x: 0, y: 0, width: 6, height: 2 }), walls: [[3, 0, 3, 2]] };
    expect(placed(2, 2, upright)).toEqual({ places: [box(1, 0, 2), box(3, 0, 2)], crowding: undefined });
    const slanting = { ...ground(box(0, 0, 4)), walls: [[0, 0, 4, 4]] };
    expect(placed(2, 2, slanting)).toEqual({ places: [box(2, 0, 2), box(0, 2, 2)], crowding: undefined });
  });

  test("give up distance first, then the walls, and lie over others last, and say which", () => {
    const corridor = { ...ground({ x: 0, y: 0, width: 7, height: 1 }, [box(0, 0)]), walls: [[6.5, 0, 6.5, 1]] };
    const outcomes = [2, 3, 6, 7].map((count) => placed(count, 1, corridor));
    expect(outcomes.map(({ places, crowding }) => [places.map(({ x }) => x).sort((a, b) => a - b), crowding])).toEqual([
      [[4, 5], undefined],
      [[3, 4, 5], "nearFoes"],
      [[1, 2, 3, 4, 5, 6], "onWalls"],
      [[1, 2, 3, 4, 5, 6, 6], "overlapping"],
    ]);
  });

  test("are packed in rows where gathering in the middle would leave no room", () => {
    expect(placed(4, 2, ground(box(0, 0, 4))).crowding).toBeUndefined();
  });

  describe("that are copies", () => {
    const original = box(5, 5);
    const copiesAmong = (count, foes, more = {}) =>
      placesBeside(original, count, { ...ground(box(0, 0, 11), foes, [original]), ...more });

    test.each([
      ["left", box(2, 5), ({ x }) => x >= 5],
      ["right", box(8, 5), ({ x }) => x <= 5],
      ["top", box(5, 2), ({ y }) => y >= 5],
      ["bottom", box(5, 8), ({ y }) => y <= 5],
    ])("stand next to their original, and no nearer to a foe at the %s", (_where, foe, isNoNearer) => {
      const places = copiesAmong(5, [foe]);
      expect(places.map((place) => [gapBetween(place, original), isNoNearer(place)])).toEqual(Array(5).fill([0, true]));
    });

    test("come nearer to the foe before they leave their original, or go behind a wall", () => {
      expect(copiesAmong(8, [box(2, 5)]).map((place) => gapBetween(place, original))).toEqual(Array(8).fill(0));
      const backToWall = copiesAmong(5, [box(2, 5)], { walls: [[6, 0, 6, 11]] });
      expect(backToWall.map(({ x }) => x)).toEqual([5, 5, 4, 4, 4]);
    });
  });

  test("all get a place on a scene that is too small for them", () => {
    expect(freePlaces(3, 3.5, ground(box(0, 0, 2), [box(0, 0)]))).toEqual([
      box(0, 0, 3.5),
      box(0, 0, 3.5),
      box(0, 0, 3.5),
    ]);
  });
});

test.each([
  ["the first replaces the suggestion", ["minstrel"], ["minstrel"]],
  ["the second is added", ["minstrel", "messenger"], ["messenger", "minstrel"]],
  ["the suggestion can be chosen, and added to", ["warrior", "minstrel"], ["warrior", "minstrel"]],
  ["the last one stays", ["minstrel", "minstrel"], ["minstrel"]],
])("of the Orders that are clicked, %s", (_, clicks, orders) => {
  const draft = freshEnemy();
  for (const order of clicks) tickOrder(draft, order, !draft.orders.includes(order));
  expect(draft.orders).toEqual(orders);
});
