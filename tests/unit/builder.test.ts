/** What the builder suggests at any Rank, and the history that it leaves. */
import { describe, expect, test } from "vitest";
import { makingOf } from "../../src/builder/career.ts";
import { flawOf, outlineOf } from "../../src/builder/outline.ts";
import { blankPlan, dealFaces, planRank, unrolledOf } from "../../src/builder/plan.ts";
import { changeGrowth } from "../../src/changes/growth.ts";
import { BASIC_ATTRIBUTES, INTERACTION_SCORES, ORDERS } from "../../src/character/attributes.ts";
import { FIGURES } from "../../src/growth/history.ts";
import { honorFor } from "../../src/growth/honor.ts";
import { allAt, knownFigures } from "../../src/growth/orders.ts";
import { offeredOf } from "../../src/library/offers.ts";
import { shippedEntries } from "./support/shipped.ts";

const LIBRARY = offeredOf(shippedEntries());
const uuidOf = (name) => LIBRARY.find((entry) => entry.name === name).uuid;

/** The game's multipliers for a Warrior-Minstrel are not known. These stand for what a Host typed. */
const multipliers = { might: 2, swiftness: 1, control: 1.5, endurance: 1, resolve: 1, passion: 3 };
const TYPED = { ...knownFigures(["warrior", "minstrel"]), multipliers };

const unmade = (figures = {}) => ({
  primary: "",
  secondary: "",
  orders: [],
  history: [],
  owedItems: [],
  figures: { ...Object.fromEntries(FIGURES.map((name) => [name, name.startsWith("natural") ? 12 : 0])), ...figures },
});

const ticked = (...orders) => Object.fromEntries(ORDERS.map((order) => [order, orders.includes(order)]));

const unrolled = (rank, changes = {}) => ({
  ...blankPlan(),
  side: "holy",
  orders: ticked("warrior", "minstrel"),
  primary: "might",
  rank,
  favoured: "focus",
  ...changes,
});

/** Every die shows 4, so each 2d6 is 8 and each rolled Seed goes to Endurance. */
function rolled(rank, changes) {
  const plan = unrolled(rank, changes);
  dealFaces(plan, Array(unrolledOf(plan).count).fill(4));
  return plan;
}

const outlined = (plan, figures = TYPED, start = unmade()) => outlineOf(plan, start, figures, LIBRARY);

const made = (plan, figures = TYPED, start = unmade()) =>
  changeGrowth(
    start,
    makingOf("draft", outlined(plan, figures, start), ({ entry }) => entry.name),
  );

const six = ({ figures }, kind) => BASIC_ATTRIBUTES.map((attribute) => figures[`${kind}.${attribute}`]);
const scores = ({ figures }) => INTERACTION_SCORES.map((score) => figures[`interaction.${score}`]);
const levels = ({ kit }) => kit.flatMap(({ mastery }) => mastery?.level ?? []);
const namesIn = ({ kit }, part) => kit.filter((held) => held.part === part).map(({ entry }) => entry.name);

// Might is Primary and Passion Secondary, so they start at 12 + 3 + 12 + 8 and 12 + 3 + 7 + 8.
const AT_RANK_0 = [35, 23, 23, 27, 23, 30];

/** Plays to a Rank a Mission at a time, with the free Seeds in Primary and Secondary, and buys nothing. */
function played(last) {
  const seedsAt = (rank) => ({
    ...allAt(0),
    ...(rank < 40 ? { might: 4, endurance: 5, passion: 3 } : { might: 14, endurance: 12, passion: 14 }),
  });
  const start = unmade();
  for (const [at, attribute] of BASIC_ATTRIBUTES.entries()) {
    start.figures[`natural.${attribute}`] = AT_RANK_0[at];
    start.figures[`seeds.${attribute}`] = seedsAt(0)[attribute];
  }
  const focus = { primary: "might", secondary: "passion" };
  let character = { ...start, ...focus, orders: ["warrior", "minstrel"] };
  for (let rank = 1; rank <= last; rank++) {
    const choices = {
      ...focus,
      rank,
      faces: Array(rank < 40 ? 5 : 12).fill(4),
      chosen: { ...allAt(0), ...(rank < 40 ? { might: 3, passion: 2 } : { might: 7, passion: 7 }) },
      spiritSeeds: { ...allAt(0), ...(rank === 7 && { might: 4, passion: 3 }) },
    };
    character = [
      { type: "award", id: `award ${rank}`, honor: honorFor(rank) - honorFor(rank - 1), reason: "" },
      { type: "sprout", id: `sprout ${rank}`, sprouting: { seeds: allAt(99), spiritSeeds: allAt(99), multipliers } },
      { type: "rankUp", id: `rank ${rank}`, choices },
    ].reduce(changeGrowth, character);
  }
  return character;
}

// Each Rank below 40 leaves 4 Might, 5 Endurance and 3 Passion Seeds, which sprout to 8, 5 and 9. From 40 they are 14, 12
// and 14, which sprout to 28, 12 and 42. The Spirit Seeds of Rank 7 sprout to 12 Might and 9 Passion.
describe.each([
  [0, 0, AT_RANK_0, [0, 0, 0, 0, 0, 0, 0, 0], 0, [], 0],
  [7, 4700, [105, 23, 23, 62, 23, 100], [1, 1, 1, 1, 1, 1, 1, 0], 0, [2, 2, 1], 0],
  [12, 11_500, [179, 35, 35, 99, 35, 171], [2, 2, 2, 2, 1, 1, 1, 1], 0, [3, 2, 2], 0],
  [24, 50_000, [323, 59, 59, 183, 59, 315], [3, 3, 3, 3, 3, 3, 3, 3], 0, [4, 3, 3], 2],
  [40, 180_000, [488, 59, 59, 263, 59, 477], [4, 4, 4, 4, 4, 4, 4, 4], 0, [5, 4, 4], 5],
  [49, 780_000, [803, 59, 59, 371, 59, 882], [5, 5, 5, 5, 4, 4, 4, 4], 1, [5, 5, 5], 4],
])("a Warrior-Minstrel of Rank %i", (rank, honor, naturals, social, socialPoints, mastery, maneuverPoints) => {
  const outline = outlined(rolled(rank));
  const character = made(rolled(rank));

  test("has the totals that the rules give, and the builder showed them", () => {
    expect(character.figures).toMatchObject({ rank, honor, socialPoints, maneuverPoints });
    expect([six(character, "natural"), scores(character), levels(outline)]).toEqual([naturals, social, mastery]);
    expect(six(character, "seeds")).toEqual(rank < 40 ? [4, 0, 0, 5, 0, 3] : [14, 0, 0, 12, 0, 14]);
    expect(six(character, "spiritSeeds")).toEqual(rank === 7 ? [4, 0, 0, 0, 0, 3] : [0, 0, 0, 0, 0, 0]);
    expect(Object.values(outline.sums).map(({ natural }) => natural)).toEqual(naturals);
    expect(character.owedItems).toEqual([]);
  });

  test("has the awards, sproutings and Ranks of one that was played", () => {
    const withoutIds = (history) => history.map((step) => ({ ...step, id: "" }));
    const unbought = character.history.filter(({ kind }) => kind !== "social" && kind !== "maneuver");
    expect(withoutIds(unbought)).toEqual(withoutIds(played(rank).history));
  });

  test("is undone a step at a time to Rank 0, through states that the rules allow", () => {
    let now = character;
    for (const { id, kind, level, item, changes } of character.history.toReversed()) {
      const at = now.figures.rank;
      if (kind === "rankUp") expect(six(now, "natural")).toEqual(six(played(at), "natural"));
      if (kind === "maneuver") {
        const highest = now.history.filter((step) => step.kind === "maneuver" && step.level === 5).length;
        expect(Math.min(level, 4)).toBeLessThanOrEqual(2 + Number(at >= 12) + Number(at >= 24));
        expect(highest).toBeLessThanOrEqual([40, 43, 47].filter((least) => at >= least).length);
        expect(changes).toEqual([{ to: "maneuverPoints", by: -level }]);
      }
      const before = now;
      now = changeGrowth(now, { type: "undo", id });
      expect(now.history).toEqual(before.history.slice(0, -1));
      if (kind === "maneuver") expect(now.owedItems.at(-1)).toMatchObject({ item, from: level, to: level - 1 });
    }
    expect(now.figures).toEqual(played(0).figures);
  });
});

describe("the dice", () => {
  test("are 12 for the Attributes, 5 a Rank, and 12 a Rank from 40", () =>
    expect([0, 12, 49].map((rank) => unrolledOf(unrolled(rank)).count)).toEqual([17, 77, 332]));

  test("go in order to whatever was not typed, and stay when the Rank is lowered and raised", () => {
    const plan = unrolled(2, { dice: { ...allAt(7), control: null } });
    planRank(plan, 1, { faces: [6, 6, 6, 6, 6] });
    expect(flawOf(outlined(plan))).toEqual({ kind: "dice" });
    dealFaces(plan, [5, 6, 1, 1, 1, 1, 2, 3, 3, 3, 3, 4]);
    expect([plan.dice.control, ...outlined(plan).ranks.map(({ faces }) => faces.join(""))]).toEqual([
      11,
      "11112",
      "66666",
      "33334",
    ]);
    expect([0, 2, 3].map((rank) => unrolledOf({ ...plan, rank }).count)).toEqual([0, 0, 5]);
  });
});

describe("a figure that is not known", () => {
  test("adds nothing: the Seeds wait, and only the Spirit Seeds sprout", () => {
    const warrior = made(rolled(12, { orders: ticked("warrior") }), knownFigures(["warrior"]));
    // Might is 12 + 12 + 8 + 24 + 12 + 4 x 3, and Endurance 12 + 7 + 8 + 12 + 12 + 3 x 3.
    expect(six(warrior, "natural")).toEqual([80, 32, 32, 60, 32, 32]);
    expect(six(warrior, "seeds")).toEqual([13 * 4, 0, 0, 13 * 8, 0, 0]);
  });

  test("that would take an Attribute past its limit is refused", () =>
    expect(flawOf(outlined(rolled(49), { ...TYPED, multipliers: allAt(99) }))).toEqual({
      kind: "tooHigh",
      attribute: "might",
    }));
});

describe("a choice replaces its suggestion", () => {
  test("for Primary or Secondary, and the other gives way", () => {
    const focus = (changes) => {
      const { start } = outlined(rolled(0, { primary: "", ...changes }));
      return `${start.primary} ${start.secondary}`;
    };
    expect([{}, { primary: "might" }, { secondary: "passion" }, { primary: "resolve" }].map(focus)).toEqual([
      "passion might",
      "might passion",
      "might passion",
      "resolve passion",
    ]);
  });

  test("for one Rank's Seeds, and for whether they have sprouted", () => {
    const plan = rolled(2);
    planRank(plan, 1, { chosen: { ...allAt(0), control: 4 } });
    expect(flawOf(outlined(plan))).toMatchObject({ kind: "seeds", choices: { rank: 1 } });
    expect(() => made(plan)).toThrow("cannot be made yet");
    planRank(plan, 1, { chosen: { ...allAt(0), control: 5 } });
    planRank(plan, 0, { sprouts: false });
    // Only Rank 1's Seeds sprout: 1 Might, 5 Control, 5 Endurance and 1 Passion.
    expect(six(made(plan), "natural")).toEqual([35 + 4 + 2, 23, 23 + 7.5, 27 + 5, 23, 30 + 2 + 3]);
    expect(six(made(plan), "seeds")).toEqual([8, 0, 0, 10, 0, 6]);
  });

  test("for where all the free Seeds go", () => {
    const waiting = (favoured) => six(made(rolled(5, { favoured }), { ...TYPED, multipliers: null }), "seeds");
    expect(waiting("resolve")).toEqual([6, 0, 0, 30, 30, 6]);
    expect(waiting("focus")).toEqual([24, 0, 0, 30, 0, 18]);
  });

  test("for Social Points, at a Messenger's prices, and no more can be spent than were earned", () => {
    const none = Object.fromEntries(INTERACTION_SCORES.map((score) => [score, 0]));
    const plan = (orders, notice) => rolled(12, { orders: ticked(orders), raises: { ...none, notice } });
    expect(made(plan("warrior", 7)).figures).toMatchObject({ "interaction.notice": 7, socialPoints: 1 });
    expect(flawOf(outlined(plan("warrior", 8)))).toEqual({ kind: "overspent", points: "socialPoints" });
    expect(made(plan("messenger", 9)).figures).toMatchObject({ "interaction.notice": 9, socialPoints: 1 });
  });

  test("for Maneuvers, of which one from the start pays only for its higher Levels", () => {
    const [aim, charge] = ["Aim", "Charge"].map(uuidOf);
    const plan = rolled(4, { picked: { maneuver: [aim, charge] }, levels: { [aim]: 5, [charge]: 2 } });
    expect(levels(outlined(plan)), "Tier 1 reaches Level 2").toEqual([2, 2]);
    expect(flawOf(outlined(plan))).toEqual({ kind: "overspent", points: "maneuverPoints" });
    const bought = made({ ...plan, fromStart: [aim, charge] }).history.filter(({ kind }) => kind === "maneuver");
    expect(bought.map(({ name, level }) => `${name} ${level}`)).toEqual(["Aim 2", "Charge 2"]);
    expect([levels(outlined({ ...plan, rank: 0 })), made({ ...plan, rank: 0 }).history]).toEqual([[1, 1], []]);
  });

  test("for Items, and what belongs to an Order that was given up is left out", () => {
    const picked = { weapon: [], song: [uuidOf("Impedance")] };
    const outline = outlined(rolled(12, { picked }));
    expect([namesIn(outline, "weapon"), namesIn(outline, "song")]).toEqual([[], ["Impedance"]]);
    expect(namesIn(outlined(rolled(12, { picked, orders: ticked("warrior") })), "song")).toEqual([]);
  });
});

test("Honor and scores that a character had before the builder count", () => {
  const start = changeGrowth(unmade({ "interaction.notice": 3 }), { type: "award", id: "a", honor: 150, reason: "" });
  const { history, figures } = made(rolled(2), TYPED, start);
  expect(history.filter(({ kind }) => kind === "award").map(({ earned }) => earned)).toEqual([150, 150]);
  expect(figures).toMatchObject({ rank: 2, honor: 300, "interaction.notice": 3 });
});

test("Seeds that were typed on the sheet are kept, and wait", () => {
  const start = unmade({ "seeds.control": 9, "seeds.might": 1, "spiritSeeds.control": 2 });
  const character = made(rolled(2), TYPED, start);
  expect([six(character, "seeds"), character.figures["spiritSeeds.control"]]).toEqual([[5, 0, 9, 5, 0, 3], 2]);
  expect(outlined(rolled(2), TYPED, start).sums.control).toMatchObject({ natural: 23, waiting: 11 });
});

test("the free Seeds are spread over all six, unless the user says otherwise", () => {
  const plan = rolled(5, { favoured: blankPlan().favoured });
  // Six Ranks have 30 free Seeds, beside 6 each for Primary and Secondary and 30 rolled for Endurance.
  expect(six(made(plan, { ...TYPED, multipliers: null }), "seeds")).toEqual([11, 5, 5, 35, 5, 11]);
});

test("a Finish that is made again after another takes that one back, and keeps the Host's award", () => {
  const award = { type: "award", id: "a", honor: 50, reason: "" };
  const [high, low] = [12, 2].map((rank) => makingOf(`${rank}`, outlined(rolled(rank)), ({ entry }) => entry.name));
  const crossed = [high, award, low].reduce(changeGrowth, unmade());
  expect(crossed).toEqual([award, low].reduce(changeGrowth, unmade()));
  expect(crossed.figures).toMatchObject({ rank: 2, honor: 350 });
});

test("the one Level 5 of Rank 40 is not given again if a Maneuver on the sheet has it", () => {
  const library = LIBRARY.map((entry) =>
    entry.name === "Charge" ? { ...entry, isOwned: true, feature: { ...entry.feature, mastery: 5 } } : entry,
  );
  const plan = rolled(40, { picked: { maneuver: [uuidOf("Aim")] }, levels: { [uuidOf("Aim")]: 5 } });
  expect(levels(outlineOf(plan, unmade(), TYPED, library))).toEqual([4]);
});
