import { describe, expect, test } from "vitest";
import { rowsOf } from "../../src/checks/check.ts";
import { chanceToLand } from "../../src/checks/prospect.ts";
import { draftCheck } from "../../src/play/checking.ts";
import { partyNamed } from "../../src/play/game-in-memory.ts";
import { plainSetup, strikeSetup } from "../../src/play/setup.ts";
import {
  effectTargeting,
  Lookout,
  shortlistOf,
  strikeTargeting,
  targetsMeant,
  WATCH_TARGETING,
} from "../../src/play/targeting.ts";
import { elohim, human, song } from "./support/builders.ts";
import { champion, foe, standing } from "./support/map.ts";
import { WarInMemory } from "./support/war-in-memory.ts";

const CAST = { ally: champion("ally"), human: human({ id: "human" }) };
const EFFECT = { ...song("Gavel", []), kind: "spiritualEffect", range: 6, affects: "enemies" };

/** The hero stands at the origin, and the others so many inches from it. Anyone but the ally and the human is a foe,
 * and the tokens of the human and the merchant are Neutral.
 */
function scene(distances, { hidden = [], targeted = [], isHost = true, friendly = ["hero", "ally"] } = {}) {
  const others = Object.keys(distances).map((id) => CAST[id] ?? foe(id));
  const places = Object.fromEntries(Object.entries({ hero: 0, ...distances }).map(([id, x]) => [id, [x, 0]]));
  const game = new WarInMemory([champion(), ...others], { map: standing(places, { hidden }) }).begin();
  const partyAt = game.partyAt.bind(game);
  game.partyAt = (piece) => ({ ...partyAt(piece), friendly: friendly.includes(piece.actor) });
  const viewer = {
    sees: (party) => !party.hidden,
    knowsSideOf: () => isHost,
    isHostile: ({ actor }) => !["human", "merchant"].includes(actor),
    targeted: targeted.map((id) => partyNamed(id).token),
  };
  const hero = game.character("hero");
  const candidates = (targeting = strikeTargeting(game, hero), most?) =>
    new Lookout(game, game.pieceOf(partyNamed("hero").token), viewer).candidatesFor(targeting, most);
  const meant = (targeting = strikeTargeting(game, hero)) => ids(targetsMeant(candidates(targeting), targeting));
  return { game, candidates, meant, effect: (more = {}) => effectTargeting(hero, { ...EFFECT, ...more }) };
}

const ids = (candidates) => candidates.map(({ party }) => party.actor);

describe("the candidates", () => {
  test("of a Strike are the seen enemies, nearest first, with the inches that Melee's 3 fall short", () => {
    const { candidates } = scene({ far: 8, ally: 1, human: 2, lurker: 2, near: 3 }, { hidden: ["lurker"] });
    expect(candidates().map(({ party, short }) => [party.actor, short])).toEqual([
      ["near", 0],
      ["far", 5],
    ]);
  });

  test.each([
    [[], ["near"], ["near"]],
    [["fallen"], ["fallen", "near"], []],
    [["human"], ["human", "near"], []],
  ])(
    "have a Defeated enemy or a human only if targeted, and then no other is struck: %j",
    (targeted, listed, struck) => {
      const { game, candidates, meant } = scene({ fallen: 1, human: 2, near: 3 }, { targeted });
      game.wear("fallen", "resolve", 999);
      expect([ids(candidates()), meant()]).toEqual([listed, struck]);
    },
  );

  test("do not tell a player a Neutral elohim from a human, though either can be targeted", () => {
    const seen = (targeted) => scene({ merchant: 1, human: 2, far: 8 }, { isHost: false, targeted });
    expect(ids(seen([]).candidates())).toEqual(["far"]);
    expect([seen(["merchant"]).meant(), seen(["human"]).meant()]).toEqual([["merchant"], ["human"]]);
  });

  test("keep a disguise from a player, and not from the Host", () => {
    const disguised = (isHost) => scene({ spy: 2, far: 8 }, { friendly: ["hero", "spy"], isHost });
    expect(ids(disguised(true).candidates())).toEqual(["spy", "far"]);
    const { candidates, effect } = disguised(false);
    expect([ids(candidates()), ids(candidates(effect({ affects: "allies" })))]).toEqual([["far"], ["hero", "spy"]]);
  });

  test("are cut to the nearest, but never lose the one who is targeted", () => {
    const { candidates } = scene({ a: 4, b: 5, c: 6, d: 7, e: 8 }, { targeted: ["e"] });
    expect(ids(shortlistOf(candidates(undefined, 3), 3))).toEqual(["a", "b", "e"]);
  });

  test("are not asked for by a Song, a thrown effect or one for its user alone", () => {
    const { effect } = scene({});
    for (const own of [{ kind: "song" }, { radius: 2 }, { classes: ["self"] }]) expect(effect(own)).toBeUndefined();
  });
});

describe("an action goes unasked", () => {
  test("at a sole enemy within its own reach", () => {
    const { meant, effect } = scene({ near: 3, far: 6 });
    expect([meant(), meant(effect()), meant(WATCH_TARGETING)]).toEqual([["near"], [], []]);
    expect(scene({ far: 4 }).meant()).toEqual([]);
  });

  test("the same whether or not a hidden enemy is in reach", () => {
    expect(scene({ near: 3, lurker: 1 }, { hidden: ["lurker"] }).meant()).toEqual(["near"]);
    expect(scene({ lurker: 1 }, { hidden: ["lurker"] }).meant()).toEqual([]);
  });

  test("at a target however far, and at several only if it takes several", () => {
    expect(scene({ near: 3, far: 20 }, { targeted: ["far"] }).meant()).toEqual(["far"]);
    const { meant, effect } = scene({ near: 3, far: 20 }, { targeted: ["near", "far"] });
    expect([meant(), meant(effect())]).toEqual([[], ["near", "far"]]);
  });

  test("never at a target of the wrong side, and help never at its user for want of anyone else", () => {
    expect(scene({ ally: 2, near: 3 }, { targeted: ["ally"] }).meant()).toEqual([]);
    for (const targeted of [["near"], []]) {
      const { meant, effect } = scene({ near: 3 }, { targeted });
      expect(meant(effect({ affects: "allies" }))).toEqual([]);
    }
  });
});

describe("the chance to land, with no Adjustments", () => {
  /** 9 to 11 is a Pass, and 2 or 3 a Fail. 12s and 1s cancel in pairs, and then a 12 is two Passes and a 1 one Fail. */
  function chanceOfNet(isWanted, dice = 7, net = 0, twelves = 0) {
    if (!dice) return Number(isWanted(net + (twelves > 0 ? 2 * twelves : twelves), twelves));
    const after = (passes, more) => chanceOfNet(isWanted, dice - 1, net + passes, twelves + more);
    return (after(0, 1) + 3 * after(1, 0) + 5 * after(0, 0) + 2 * after(-1, 0) + after(0, -1)) / 12;
  }

  function chanceOf(setup) {
    const check = draftCheck(new WarInMemory([elohim({}, { id: "hero" }), foe()]), setup, [partyNamed("hero")]);
    const [[, row]] = rowsOf(check);
    return chanceToLand(check, { ...row, terms: { ...row.terms, own: 3, opposing: 3 } });
  }

  test("is for a Strike that of a Hit or more", () => {
    const strike = strikeSetup({ name: "Strike", img: "" }, partyNamed("foe"));
    expect(chanceOf(strike)).toBeCloseTo(
      chanceOfNet((net) => net >= 1),
      10,
    );
  });

  test("is for an effect that of fewer than three Passes, and no Epic Success", () => {
    const resist = { ...plainSetup("resist", { name: "Gavel", img: "" }), attribute: "control" };
    expect(chanceOf(resist)).toBeCloseTo(
      chanceOfNet((net, twelves) => net < 3 && twelves < 3),
      10,
    );
  });
});
