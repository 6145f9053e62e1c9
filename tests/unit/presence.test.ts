import { describe, expect, test } from "vitest";
import { rowsOf } from "../../src/checks/check.ts";
import { switchesFor } from "../../src/checks/modifiers.ts";
import { adjustmentsOf, termsOf } from "../../src/checks/row.ts";
import { areaLevelOf } from "../../src/effects/presence.ts";
import { partyNamed } from "../../src/play/game-in-memory.ts";
import { plainSetup } from "../../src/play/setup.ts";
import { findWar } from "../../src/war/world.ts";
import { elohim, sloth, song } from "./support/builders.ts";
import { champion, foe, spot, standing } from "./support/map.ts";
import { shippedFeature, shippedWeapon } from "./support/shipped.ts";
import { NET, rowIdOf, WarInMemory } from "./support/war-in-memory.ts";

const rowOf = ({ check }) => rowsOf(check)[0][1];
const namedIn = (card) => termsOf(rowOf(card)).named.map(({ name, influence, amount }) => [influence ?? name, amount]);

describe("Melee Influence", () => {
  const PLACES = { hero: [2, 0], friend: [0, 3], foe: [0, 0], helper: [9, 0] };

  function setUp({ friend = {}, striker = {}, helper = {}, places = {}, hidden = [], ...opening } = {}) {
    const characters = [
      champion("hero", striker),
      elohim({}, { id: "friend", ...friend }),
      foe(),
      foe("helper", helper),
    ];
    return new WarInMemory(characters, { map: standing({ ...PLACES, ...places }, { hidden }), ...opening }).begin();
  }
  const countedIn = (changes) => namedIn(setUp(changes).strike("hero", "foe"));

  test("is 1 Adjustment for a lead of 1, and 2 for a lead of 7", () => {
    expect(countedIn()).toEqual([["melee", 1]]);
    expect(countedIn({ friend: { tier: 3 } })).toEqual([["melee", 2]]);
  });

  test.each([
    ["a duel", { places: { friend: [0, 3.25] } }],
    ["even numbers", { places: { helper: [-3, 0] } }],
    ["a hidden friend", { hidden: ["friend"] }],
    ["a duel with a hidden defender", { hidden: ["foe"], places: { friend: [0, 3.25] } }],
    ["a world without it", { countsInfluence: false }],
    ["no map", { map: null }],
    ["a ranged Strike", { striker: { weapons: [shippedWeapon("Bow")] } }],
  ])("is nothing with %s", (_what, changes) => expect(countedIn(changes)).toEqual([]));

  test("leaves out the Defeated, and is read as the dice are rolled", () => {
    const game = setUp();
    const card = game.strike("hero", "foe");
    game.wear("friend", "endurance", 30);
    game.roll(card, "hero", NET[0]);
    expect(namedIn(card)).toEqual([]);
  });

  test("is not suffered beside a Guardian, whose aura counts instead", () => {
    const guarded = {
      friend: { tier: 3 },
      helper: { features: [shippedFeature("Familiar")] },
      places: { helper: [-3, 0] },
    };
    expect(countedIn(guarded)).toEqual([["Familiar", -1]]);
  });

  test("can be left out of one card by the Host, and counted again", () => {
    const game = setUp();
    const card = game.strike("hero", "foe");
    const adjustmentsWith = (withoutInfluence) => {
      game.decide(card, rowIdOf(card, "hero"), {
        type: "correct",
        corrections: { ...rowOf(card).corrections, withoutInfluence },
      });
      return adjustmentsOf(card.check, rowOf(card));
    };
    expect([adjustmentsWith(true), adjustmentsWith(false)]).toEqual([0, 1]);
  });
});

describe("a Guardian's aura", () => {
  const JEER = song("Jeer", [{ kind: "wear", attribute: "resolve", base: 1 }]);
  const guardian = (id) => elohim({}, { id, features: [shippedFeature("Guardian")] });

  function resisting(map, target = "hero", features = []) {
    const game = new WarInMemory([champion("hero", { features }), guardian("guardian"), guardian("second"), foe()], {
      map,
    });
    return rowOf(game.use(null, JEER, [target])).terms.bonus;
  }
  const at = (x, more) => standing({ guardian: [x, 0], second: [40, 0] }, more);

  test("gives an ally +1 on a Resist Check at 2.5 inches, and none at 3.5", () =>
    expect([resisting(at(2.5)), resisting(at(3.5))]).toEqual([1, 0]));

  test("is not for an enemy, for the Guardian itself twice, from the hidden, or from two at once", () => {
    expect(resisting(at(1), "foe")).toBe(0);
    expect(resisting(at(1), "guardian")).toBe(1);
    expect(resisting(at(1, { hidden: ["guardian"] }))).toBe(0);
    expect(resisting(standing({ guardian: [1, 0], second: [0, 1] }))).toBe(1);
  });

  test("takes the place of the switch, which is offered only with no map", () => {
    const ally = champion("hero", { features: [shippedFeature("Guardian Nearby")] });
    expect([true, false].map((isOnMap) => switchesFor(sloth(), "roller", ally, undefined, isOnMap).length)).toEqual([
      0, 1,
    ]);
  });
});

test("a modifier for standing still is lost by a move, also in the Turns of others", () => {
  const [modifier] = shippedFeature("Guardian").modifiers;
  const steady = { ...modifier, amount: -1, requires: { roll: "strike", against: true, still: true } };
  const features = [{ ...shippedFeature("Guardian"), modifiers: [steady] }];
  const game = new WarInMemory([champion("hero", { features }), foe()], { map: standing({}) }).begin();
  const bonus = () => rowOf(game.strike("foe", "hero")).terms.bonus;
  const before = bonus();
  game.drag("hero", [spot([1, 0])]);
  game.next();
  const moved = bonus();
  game.goTo("hero");
  expect([before, moved, bonus()]).toEqual([-1, 0, -1]);
});

describe("Area Influence", () => {
  const minions = (count) => Array.from({ length: count }, (_, nth) => foe(`minion${nth}`));
  const warWith = (others, rest = {}, more = {}) =>
    new WarInMemory([champion("hero", rest), ...others], { players: ["hero"], map: standing({}, more) }).begin();
  const inspirationWith = (...given) => warWith(...given).character("hero").tokens;

  test("is 1 starting Inspiration more or fewer for each level", () => {
    expect([3, 4, 8].map((count) => inspirationWith(minions(count)))).toEqual([3, 2, 1]);
    expect(inspirationWith([foe(), elohim({}, { id: "ally", tier: 2 })])).toBe(4);
  });

  test("leaves out one who has the skull in that War, whatever it does in a later one", () => {
    const game = warWith(minions(4));
    game.setWar({ ...game.war, id: "later", began: game.war.began + 1 });
    game.setWar({
      ...findWar(game, "war"),
      combatants: new Map(game.war.combatants).set("minion0", { hasSkull: true }),
    });
    expect(["war", "later"].map((id) => areaLevelOf(game, "holy", findWar(game, id)))).toEqual([0, -1]);
  });

  test("leaves out the hidden, and is 1 higher for a Cherub", () => {
    expect(inspirationWith(minions(4), {}, { hidden: ["minion0"] })).toBe(3);
    expect(inspirationWith(minions(4), { features: [shippedFeature("Cherub")] })).toBe(3);
  });

  test("counts on a human alone, by those in the War or else on the scene", () => {
    const socially = (game, isOnHuman) => {
      const setup = { ...plainSetup("social", { name: "", img: "" }), declared: { motive: "excite", isOnHuman } };
      return namedIn(game.run({ type: "check", setup, rollers: [partyNamed("hero")] })[0]);
    };
    const crowd = minions(8);
    const opening = { map: standing({}), outside: crowd.slice(4).map(({ id }) => id) };
    const game = new WarInMemory([champion(), ...crowd], opening);
    expect([socially(game, true), socially(game, false)]).toEqual([[["area", -2]], []]);
    expect(socially(game.begin(), true)).toEqual([["area", -1]]);
  });
});
