import { describe, expect, test } from "vitest";
import { BY_HAND } from "../../src/character/character.ts";
import { currentValue } from "../../src/character/current.ts";
import { markOf, setStatus } from "../../src/character/lasting.ts";
import { undo } from "../../src/character/ledger.ts";
import { impactsOf } from "../../src/checks/impacts.ts";
import { toClause } from "../../src/effects/clause.ts";
import { endingAfter, endingWithRun } from "../../src/effects/endings.ts";
import { settled } from "../../src/effects/settling.ts";
import { factsOf } from "../../src/effects/sustaining.ts";
import { GameInMemory } from "../../src/play/game-in-memory.ts";
import { paused } from "../../src/war/war.ts";
import {
  elohim,
  origin,
  play,
  roll,
  sloth,
  song,
  spiritualEffect,
  suffer,
  warAt,
  warOf,
  worldOf,
} from "./support/builders.ts";

const SLOWING = [{ kind: "penalty", attribute: "speed", base: 2 }];
const DAZE = [{ kind: "status", status: "falterCycle" }];
const ENDINGS = {
  hand: BY_HAND,
  cycles: endingAfter(1, warAt(1)),
  song: endingWithRun("run", warAt(1)),
  peacetime: endingWithRun("run"),
  release: endingWithRun("hold"),
};
const [SLOTH, WEIGHT] = [song("Sloth", SLOWING), spiritualEffect("Weight", SLOWING)];
const sustaining = (effect, id, run) => ({
  ...factsOf(effect, id),
  source: "singer",
  run,
  investment: 3,
  uses: [],
  dropped: [],
});

function singer({ run = "run", isHolding = true, effects = [SLOTH, WEIGHT], naturals = {} } = {}) {
  const sustained = [sustaining(SLOTH, "Sloth", run), ...(isHolding ? [sustaining(WEIGHT, "hold", "hold")] : [])];
  return elohim(naturals, { id: "singer", effects, sustained });
}

const keeping = [singer()];
const among = (war, ...ids) => ({ ...war, combatants: warOf(ids).combatants });
const laterWar = (...ids) => among({ ...warAt(1), id: "later", began: 2 }, ...ids);
const slowedUntil = (ending) =>
  suffer(elohim(), "a", SLOWING, { ending, origin: origin(ending === ENDINGS.release ? "hold" : "Sloth") });
const mended = (character, wars) => settled(worldOf(keeping, wars), character);
const OPENING = warAt(1);

test("what has run out stays over, though a combatant who regains Swiftness then acts at an earlier point", () => {
  const until = { cycle: 2, segment: 1, precedence: 100 };
  const slowed = slowedUntil({ ...ENDINGS.cycles, until });
  const after = (...precedences) => {
    const log = precedences.map((precedence, at) => ({ ...OPENING.log[0], ...until, precedence, step: at + 1 }));
    return mended(slowed, [{ ...OPENING, log, shown: log.length }]).lasting;
  };
  expect(after(110, 100)).toHaveLength(1);
  expect(after(100, 90)).toEqual([]);
  expect(after(100, 90, 110)).toEqual([]);
});

test.each([
  ["nothing has changed", worldOf(keeping, [OPENING]), []],
  ["the singer's first Turn is over", worldOf(keeping, [paused(warAt(1))]), ["peacetime"]],
  ["the singer is yet to sing in the next Cycle", worldOf(keeping, [warAt(2)]), []],
  ["the singer has sung in the next Cycle", worldOf(keeping, [paused(warAt(2))]), ["song", "peacetime"]],
  ["the next Cycle has gone past that point", worldOf(keeping, [warAt(2, 2)]), ["cycles"]],
  ["the War is over", worldOf(keeping, []), ["cycles", "song"]],
  ["the source has left the War", worldOf(keeping, [among(OPENING, "herald")]), ["song"]],
  ["a later War has begun with the source", worldOf(keeping, [laterWar("singer"), OPENING]), ["song"]],
  ["a later War has begun with the bearer", worldOf(keeping, [OPENING, laterWar("herald")]), ["cycles", "song"]],
  ["a later War has begun with others", worldOf(keeping, [OPENING, laterWar("stranger")]), []],
  ["the hold is released", worldOf([singer({ isHolding: false })], [OPENING]), ["release"]],
  ["the Song is stopped", worldOf([singer({ run: "" })], [OPENING]), ["peacetime"]],
  ["the Song is stopped and taken up again", worldOf([singer({ run: "new" })], [OPENING]), ["peacetime"]],
  ["the Song is deleted", worldOf([singer({ effects: [WEIGHT] })], [OPENING]), ["song", "peacetime"]],
  ["the Spiritual Effect is deleted", worldOf([singer({ effects: [SLOTH] })], [OPENING]), ["release"]],
  ["the source is Defeated", worldOf([singer({ naturals: { resolve: 0 } })], [OPENING]), ["peacetime", "release"]],
  ["the source is gone", worldOf([], [OPENING]), ["song", "peacetime", "release"]],
  ["the source cannot be read", worldOf([], [among(OPENING)], ["singer"]), []],
  ["the War cannot be read", worldOf(keeping, [], ["war"]), []],
])("what is over when %s", (_, world, ended) => {
  const isLifted = (ending) => !settled(world, slowedUntil(ending)).lasting.length;
  expect(Object.keys(ENDINGS).filter((name) => isLifted(ENDINGS[name]))).toEqual(ended);
});

test("a second pass changes nothing, and no Undo brings back what has ended", () => {
  const once = mended(suffer(slowedUntil(ENDINGS.song), "b", SLOWING, { ending: ENDINGS.song }), []);
  expect(mended(once, [])).toBe(once);
  expect(undo(once, "b").lasting).toEqual([]);
});

test("a Song's card is due until the Song is stopped, its singer leaves, or sings again", () => {
  const owed = [{ singer: "singer", song: "Sloth", run: "run", spp: 3, cycle: 1 }];
  const dueIn = (war, source) => {
    const characters = [source, elohim({}, { side: "unholy" })];
    const game = new GameInMemory({ characters, wars: [{ ...paused(war), owed }] });
    return game.run({ type: "singOwed", war: "war" }).length;
  };
  expect(dueIn(warAt(1), singer())).toBe(1);
  expect(dueIn(warAt(1), singer({ run: "" }))).toBe(0);
  expect(dueIn(among(warAt(1), "herald"), singer())).toBe(0);
  expect(dueIn(warAt(2), singer())).toBe(0);
});

describe("Falter", () => {
  test.each(["hand", "song", "release"])("1 Cycle lasts one Cycle, though its effect ends by %s", (on) => {
    const { lasting } = suffer(elohim(), "a", [...DAZE, ...SLOWING], { ending: ENDINGS[on], oneCycle: ENDINGS.cycles });
    expect(lasting.map(({ ending }) => ending)).toEqual([ENDINGS.cycles, ENDINGS[on]]);
  });

  test("1 Cycle that was set outside War stays, and then wastes one Cycle of the next", () => {
    const dazed = mended(mended(setStatus(elohim(), "falterCycle", true), []), [OPENING]);
    const lastsAt = (war) => mended(dazed, [war]).lasting.length;
    expect([warAt(1, 2), warAt(2), warAt(2, 2)].map(lastsAt)).toEqual([1, 1, 0]);
    expect(mended(dazed, []).lasting).toEqual([]);
  });

  test("1 Cycle that wasted a War's opening Turn does not waste that Turn of the next Cycle too", () => {
    const war = warAt(1);
    Object.assign(war.log[0], { id: "herald", wasted: 6 });
    const dazed = mended(setStatus(elohim(), "falterCycle", true), [war]);
    expect([warAt(1, 2), warAt(2)].map((later) => mended(dazed, [later]).lasting.length)).toEqual([1, 0]);
  });

  test("that is unserved goes with its War, and waits for one if it came outside War", () => {
    const faltering = elohim({}, { falter: 4 });
    expect(mended(faltering, []).falter).toBe(4);
    const atWar = mended(faltering, [OPENING]);
    expect([[OPENING], [], [OPENING, laterWar("herald")]].map((wars) => mended(atWar, wars).falter)).toEqual([4, 0, 0]);
  });

  test("follows a character who leaves its War for an earlier one, and so does Falter:1 Cycle", () => {
    const inLater = mended(suffer(elohim({}, { falter: 4 }), "a", DAZE), [OPENING, laterWar("herald")]);
    const back = mended(inLater, [OPENING, laterWar("stranger")]);
    const afterIt = mended(back, [laterWar("stranger")]);
    expect([back.falter, back.lasting.length, afterIt.falter, afterIt.lasting.length]).toEqual([4, 1, 0, 0]);
  });

  test("that is applied after its War leaves only the Wear of its overflow", () => {
    const late = suffer(elohim({}, { falter: 6 }), "a", [{ kind: "falter", base: 9 }], { isWarOver: true });
    expect([late.falter, currentValue(late, "resolve"), late.receipts[0].lapsed]).toEqual([6, 30 - 2 * 3, [0]]);
  });
});

describe("a late result", () => {
  const WEAR = { kind: "wear", attribute: "resolve", base: 5 };

  test("deals its Wear, and records what had ended", () => {
    const late = suffer(elohim(), "a", [WEAR, ...SLOWING], { ending: null });
    expect([currentValue(late, "resolve"), late.lasting, late.receipts[0].lapsed]).toEqual([25, [], [1]]);
  });

  test("leaves a later check's penalty as it is, and still adds its Falter:1 Cycle", () => {
    const stronger = [{ ...SLOWING[0], base: 6 }, ...DAZE];
    const { lasting } = suffer(slowedUntil(BY_HAND), "older", stronger, { isOvertaken: true });
    expect(lasting.map(({ amount, status }) => status || amount)).toEqual([2, "falterCycle"]);
  });
});

test("the check after a lowered Allotment only rescales what still lasts", () => {
  const clauses = [
    { kind: "wear", attribute: "resolve", base: 5 },
    { kind: "falter", base: 2 },
    { kind: "penalty", attribute: "guard", base: 1 },
    { kind: "penalty", attribute: "speed", base: 6, step: 2 },
  ].map(toClause);
  const check = sloth({ clauses });
  check.rows.a.rescales = slowedUntil(BY_HAND).lasting.map(markOf);
  const rolled = play(check, ["herald", roll("11 6 6 6 6 6 6")]);
  const [{ lines }] = impactsOf(rolled, rolled.rows.a);
  expect(lines.map(({ clause, amount }) => [clause.attribute, amount])).toEqual([["speed", 4]]);
});
