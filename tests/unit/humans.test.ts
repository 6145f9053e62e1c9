import { describe, expect, test } from "vitest";
import { openApproaches } from "../../src/character/approaches.ts";
import { isDefeated } from "../../src/character/current.ts";
import { rowsOf } from "../../src/checks/check.ts";
import { poolSideOf } from "../../src/checks/pool.ts";
import { adjustmentsOf } from "../../src/checks/row.ts";
import { poolGain } from "../../src/dice/pool.ts";
import { budgetsOfSinger, nextSinging } from "../../src/effects/budgets.ts";
import { partyNamed } from "../../src/play/game-in-memory.ts";
import { watchSetup } from "../../src/play/setup.ts";
import { listenersOf } from "../../src/play/singing.ts";
import { socialTimeIn } from "../../src/play/social.ts";
import { limitBroken } from "../../src/war/humans.ts";
import { actionsInScene } from "../../src/war/scenes.ts";
import { latestWarOf } from "../../src/war/world.ts";
import { dice, elohim, human, song } from "./support/builders.ts";
import { foe, standing } from "./support/map.ts";
import { NET, rollersOn, rowIdOf, WarInMemory } from "./support/war-in-memory.ts";

const DIRGE = song("Dirge", [{ kind: "wear", attribute: "passion", base: 5 }], { complexity: 21 });

/** The hero is the swifter, and has 3 SPP and Control 40. Both fighters have a Turn in Segments 1 and A. */
function withHuman({ others = [], mortal = {}, ...opening } = {}) {
  const hero = elohim({ swiftness: 40, passion: 60, control: 40 }, { id: "hero", effects: [DIRGE] });
  return new WarInMemory([hero, foe(), human(mortal), ...others], opening);
}

function inScene(number, game = withHuman({ players: ["hero"] })) {
  game.missionScene = { mission: "mission", number };
  return game;
}

const rowOf = ({ check }) => rowsOf(check)[0][1];
const limitFor = (game, side, approaches = game.character("human").approaches) =>
  limitBroken(approaches, side, socialTimeIn(game, latestWarOf(game, "hero")));
const approach = (game, by, faces = NET[0], more?) => game.resolve(game.speak(by, "human", {}, more), faces);

describe("a human", () => {
  test("is never Defeated, and is passed by Songs and Strikes", () => {
    const game = withHuman().begin();
    game.setStatus("human", "weakened");
    expect(isDefeated(game.character("human"))).toBe(false);
    expect(() => game.strike("foe", "human")).toThrow("human");
    expect(() => game.strike("human", "foe")).toThrow("human");
    expect(() => game.use("hero", DIRGE, ["human"], 1)).toThrow("human");
    const everyone = { ...DIRGE, affects: "everyone" };
    expect(listenersOf(game, everyone, partyNamed("hero")).map(({ actor }) => actor)).toEqual(["hero", "foe"]);
  });

  test("has its moment as each Segment 1 ends, with the other humans", () => {
    const game = withHuman({ others: [human({ id: "other" })] });
    const order = Array.from({ length: 8 }, () => (game.next(), game.acting.join("+")));
    expect(order).toEqual(["hero", "foe", "human+other", "hero", "foe", "hero", "foe", "human+other"]);
  });

  test("keeps no War going, and gets nothing from one", () => {
    const game = withHuman({ players: ["hero", "human"] }).begin();
    expect([game.war.roster.map(({ id }) => id), game.character("human").receipts]).toEqual([["hero", "foe"], []]);
  });

  test("has a Composure that applies even to what it welcomes", () => {
    const game = withHuman({ mortal: { interaction: { ...elohim().interaction, exciteComposure: 2 } } });
    const card = game.speak("hero", "human", { relation: "welcome" });
    expect(adjustmentsOf(card.check, rowOf(card))).toBe(-2);
  });

  test("is influenced with Area Influence unless the roller is revealed, and gives none", () => {
    const others = ["a", "b", "c"].map((id) => foe(id));
    const game = withHuman({ others, map: standing({}) }).begin();
    const adjustments = [{}, { isOnHuman: false }].map((declared) => game.speak("hero", "human", declared));
    expect(adjustments.map((card) => adjustmentsOf(card.check, rowOf(card)))).toEqual([-1, 0]);
  });

  test.each([
    [3, {}, []],
    [5, {}, [2]],
    [5, { isOnHuman: false }, []],
    [12, { songSpp: 1 }, []],
    [14, { songSpp: 1 }, [2]],
  ])("at %i inches, with %j, is short by %j", (inches, declared, short) => {
    const game = withHuman({ map: standing({ human: [inches, 0] }) });
    game.speak("hero", "human", declared);
    expect(game.noticesOf("outOfReach").map(({ shortfalls }) => shortfalls[0].inches)).toEqual(short);
  });
});

describe("the limit of one roll from each side", () => {
  test("holds for a Scene, once the dice are rolled", () => {
    const game = inScene(1);
    const card = game.speak("hero", "human");
    expect(limitFor(game, "holy")).toBeUndefined();
    game.resolve(card);
    expect([limitFor(game, "holy"), limitFor(game, "unholy")]).toEqual(["approached", undefined]);
    expect(limitFor(inScene(2, game), "holy")).toBeUndefined();
  });

  test("holds in War from the end of one Segment 1 to the end of the next", () => {
    const game = withHuman().begin();
    approach(game, "hero");
    game.goTo("human");
    expect(limitFor(game, "holy")).toBe("approached");
    game.next();
    expect(limitFor(game, "holy")).toBeUndefined();
    approach(game, "hero");
    game.goTo("hero", 2);
    expect(limitFor(game, "holy")).toBe("approached");
  });

  test("stands after Undo and a cleared chat, and goes when the action is taken back", () => {
    const game = inScene(1);
    const card = approach(game, "hero", NET[3]);
    game.undo(card);
    game.cards.length = 0;
    expect(limitFor(game, "holy")).toBe("approached");
    game.takeBack("hero", card.check.cost);
    game.run({ type: "report", card });
    expect(limitFor(game, "holy")).toBeUndefined();
  });

  test("stands while its Acquiescence is kept, though the action is taken back", () => {
    const game = inScene(1);
    const card = approach(game, "hero", NET[3]);
    game.takeBack("hero", card.check.cost);
    game.run({ type: "report", card });
    expect(limitFor(game, "holy")).toBe("approached");
  });

  test("stands however many actions follow, though the old costs are forgotten", () => {
    const game = inScene(1);
    const card = approach(game, "hero");
    for (let number = 2; number < 30; number++) {
      inScene(number, game).run({ type: "actInScene", character: "hero" });
      game.run({ type: "report", card });
      expect(game.character("human").approaches).toHaveLength(1);
    }
  });

  test("cannot be judged with no Scene and no War", () => {
    const game = withHuman();
    approach(game, "hero", NET[-3]);
    expect(limitFor(game, "holy")).toBeUndefined();
  });
});

describe("three net Fails close a human to that side", () => {
  test("through the next Scene", () => {
    const game = inScene(1);
    approach(game, "hero", NET[-3]);
    expect([2, 3].map((number) => limitFor(inScene(number, game), "holy"))).toEqual(["closed", undefined]);
  });

  test("for a Cycle in War", () => {
    const game = withHuman().begin();
    approach(game, "hero", NET[-3]);
    game.goTo("hero", 2);
    expect([limitFor(game, "holy"), limitFor(game, "unholy")]).toEqual(["closed", undefined]);
    game.goTo("human");
    game.next();
    expect(limitFor(game, "holy")).toBeUndefined();
  });

  test("which a player is not told of a blind roll, nor anything of a secret one", () => {
    const game = inScene(1);
    approach(game, "hero", NET[-3], { mode: "blind" });
    approach(game, "foe", NET[-3], { mode: "gm" });
    const known = openApproaches(game.character("human").approaches);
    expect(["holy", "unholy"].map((side) => limitFor(game, side, known))).toEqual(["approached", undefined]);
  });
});

describe("a Situational Song", () => {
  const exceeded = (game) =>
    game.noticesOf("breaches").flatMap(({ breaches }) => breaches.map(({ kind, used }) => `${kind} ${used}`));

  test("adds its SPP to the Skill, for 1 Action Point and as much Exertion", () => {
    const game = withHuman().begin();
    const card = game.speak("hero", "human", { songSpp: 3 });
    expect([adjustmentsOf(card.check, rowOf(card)), game.pointsLeft("hero"), game.exertion("hero")]).toEqual([3, 6, 3]);
    expect(exceeded(game)).toEqual([]);
  });

  test("counts beside the War Songs in the budgets, until its singer's next Turn", () => {
    const game = withHuman().begin();
    game.invest("hero", DIRGE, 2);
    game.speak("hero", "human", { songSpp: 2 });
    expect(exceeded(game)).toEqual(["spp 4", "complexity 42"]);
    const used = () => budgetsOfSinger(game.character("hero"), nextSinging(game, "hero")).budgets.map((it) => it.used);
    game.next();
    expect(used()).toEqual([4, 2, 42]);
    game.goTo("hero");
    expect(used()).toEqual([2, 1, 21]);
  });

  test("has its Exertion offered outside War, unless the roll is secret", () => {
    const game = withHuman();
    game.speak("hero", "human", { songSpp: 3 }, { mode: "secret" });
    game.speak("hero", "human", { songSpp: 2 });
    expect(game.offers).toMatchObject([{ kind: "exertion", rows: [{ amount: 2 }] }]);
  });
});

describe("who has acted in a Scene", () => {
  const hasActed = (game, id) => actionsInScene(game.character(id), game.missionScene).length > 0;

  test("is whoever has made a Social roll, used an effect or said so, and not one who has only looked", () => {
    const game = inScene(1, withHuman({ others: ["ally", "scout"].map((id) => elohim({}, { id })) }));
    expect(rollersOn(game.speak("foe", "human"))).toEqual(["foe"]);
    game.use("hero", DIRGE, ["foe"], 1);
    game.run({ type: "actInScene", character: "ally" });
    game.run({
      type: "check",
      setup: watchSetup({ name: "", img: "" }, partyNamed("foe")),
      rollers: [partyNamed("scout")],
    });
    expect(["foe", "hero", "ally", "scout"].map((id) => hasActed(game, id))).toEqual([true, true, true, false]);
    expect(hasActed(inScene(2, game), "hero")).toBe(false);
  });
});

describe("the Inspiration Pool's share of a roll", () => {
  test.each([
    ["12 6 6 6 6 6 6", 1, 0],
    ["12 12 6 6 6 6 6", 3, 0],
    ["12 12 12 12 1 6 6", 7, 0],
    ["12 12 12 12 12 12 6", 12, 0],
    ["12 1 11 6 6 6 6", 0, 0],
    ["1 1 1 12 6 6 6", 0, 3],
    ["1 1 1 1 6 6 6", 0, 12],
  ])("%s is %i for the holy and %i for the unholy", (faces, ...gains) => {
    expect(["holy", "unholy"].map((side) => poolGain(dice(faces), side))).toEqual(gains);
  });

  test("names a bad argument", () => {
    expect(() => poolGain([12], "holy")).toThrow("natural");
    expect(() => poolGain(dice(NET[0]), "good")).toThrow("side");
  });

  function gainOf(game, by, faces, more?) {
    const card = game.speak(by, "human", { bonus: 3 }, more);
    game.decide(card, rowIdOf(card, by), { type: "roll", natural: dice(faces) }, { type: "best" });
    return rowOf(card).pool ?? 0;
  }

  test("is read from the natural dice", () => {
    expect(gainOf(withHuman(), "hero", "12 11 11 6 6 6 6")).toBe(1);
  });

  test("is that of the holy, for one who is disguised as a friend", () => {
    const game = withHuman();
    const { check } = game.speak("foe", "human");
    const sideAs = (look) => {
      const row = rowOf({ check });
      return poolSideOf(game, check, { ...row, roller: { ...row.roller, ...look } }, () => false);
    };
    const looks = [{ name: "Angel", friendly: true }, { name: "Shadow" }, { friendly: true }];
    expect(looks.map(sideAs)).toEqual(["holy", "unholy", "unholy"]);
  });

  test("is nothing for dice that players cannot see, nor for the 12s of the Defeated", () => {
    const game = withHuman({ map: standing({}, { hidden: ["foe"] }) });
    const unseen = ["gm", "blind", "self", "secret"].map((mode) => gainOf(game, "hero", "12 12 6 6 6 6 6", { mode }));
    game.wear("hero", "resolve", 30);
    expect([...unseen, gainOf(game, "foe", "1 1 6 6 6 6 6"), gainOf(game, "hero", "12 12 6 6 6 6 6")]).toEqual([
      0, 0, 0, 0, 0, 0,
    ]);
  });
});
