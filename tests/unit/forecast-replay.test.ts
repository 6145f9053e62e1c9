/** A forecast skips what only users need. These Wars are played again as users would play them, with every check made. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { BASIC_ATTRIBUTES } from "../../src/character/attributes.ts";
import { rowsOf } from "../../src/checks/check.ts";
import { toFeatureClause } from "../../src/effects/clause.ts";
import { settled } from "../../src/effects/settling.ts";
import { seededDice } from "../../src/forecast/dice.ts";
import { asPlayed } from "../../src/forecast/forecast.ts";
import { takeStep } from "../../src/forecast/steps.ts";
import { Trial } from "../../src/forecast/trial.ts";
import { GameInMemory } from "../../src/play/game-in-memory.ts";
import { withWars } from "../../src/war/world.ts";
import { elohim, minion, modifier } from "./support/builders.ts";
import { encounterIn } from "./support/forecasts.ts";
import { stateOf } from "./support/sample-war.ts";
import { shippedEffect, shippedFeature, shippedItems, shippedWeapon } from "./support/shipped.ts";
import { WarInMemory } from "./support/war-in-memory.ts";

const some = (type, read, maxLength) =>
  fc
    .shuffledSubarray(
      shippedItems(type).map(({ name }) => name),
      { maxLength },
    )
    .map((names) => names.map((name) => read(name)));

const WEARY = {
  modifiers: [modifier("Weary", "precision", -1), modifier("Weary", "speed", -2)],
  clauses: [toFeatureClause({ kind: "wear", attribute: "resolve", base: 1 })],
};

const anyFighter = fc.record({
  naturals: fc.record(Object.fromEntries(BASIC_ATTRIBUTES.map((name) => [name, fc.integer({ min: 30, max: 90 })]))),
  groupSize: fc.constantFrom(0, 0, 0, 1, 3),
  fortitude: fc.constantFrom(null, null, 2),
  songs: some("song", shippedEffect, 4),
  spiritualEffects: some("spiritualEffect", shippedEffect, 2),
  weapons: some("weapon", shippedWeapon, 1),
  features: some("feature", shippedFeature, 4),
  at: fc.record({ x: fc.integer({ min: 2, max: 18 }), y: fc.integer({ min: 2, max: 10 }), z: fc.constant(0) }),
});

function encounterOf(fighters, hasWeary) {
  const characters = fighters.map(
    ({ naturals, groupSize, fortitude, songs, spiritualEffects, weapons, features }, nth) => {
      const rest = {
        id: `fighter ${nth}`,
        side: nth % 2 ? "unholy" : "holy",
        effects: [...songs, ...spiritualEffects],
        weapons,
        features,
        war: { ...elohim().war, fortitude: { bonus: 0, override: fortitude } },
        weary: hasWeary ? WEARY : undefined,
      };
      return groupSize ? minion(naturals.might, naturals.endurance, { ...rest, groupSize }) : elohim(naturals, rest);
    },
  );
  const pieces = Object.fromEntries(fighters.map(({ at }, nth) => [`fighter ${nth}`, { at }]));
  const map = { pieces, walls: [[10, 0, 10, 6]], edges: { x: 0, y: 0, width: 20, height: 12 } };
  return encounterIn(new WarInMemory(characters, { map }));
}

function playByHand(game, card, played) {
  for (const [rowId, { checked, natural, thrown }] of rowsOf(played.check)) {
    if (checked)
      expect(game.decide(card, rowId, { type: "roll", natural: thrown.length ? thrown : natural })).toBeUndefined();
    if (card.check.rows[rowId].adjusting)
      expect(game.decide(card, rowId, { type: "best" }, { type: "confirm" })).toBeUndefined();
  }
  game.run({ type: "apply", card, rows: Object.keys(card.check.rows) });
}

test("any War of shipped abilities goes the same way by hand, step by step, and breaks no rule", () => {
  const stepsSeen = new Set();
  const anyWar = [fc.array(anyFighter, { minLength: 2, maxLength: 6 }), fc.boolean(), fc.nat()];
  const property = fc.property(...anyWar, (fighters, hasWeary, seed) => {
    const encounter = asPlayed(encounterOf(fighters, hasWeary));
    const trial = new Trial(encounter, seededDice(seed)(0));
    const byHand = new GameInMemory({ ...encounter, wars: [encounter.war] });
    const statesIn = (game) =>
      JSON.stringify(encounter.characters.map(({ id }) => [stateOf(game.character(id)), game.pieceOf(id).at]));

    for (const { step, cards } of trial.play()) {
      stepsSeen.add(step.type);
      const posted = takeStep(byHand, step);
      expect(posted).toHaveLength(cards.length);
      posted.forEach((card, nth) => playByHand(byHand, card, cards[nth]));
      expect(statesIn(trial.game)).toBe(statesIn(byHand));
      // A game in memory keeps track of who is settled, which a plain view of it does not take on trust.
      const plain = withWars(trial.game, trial.game.wars);
      expect(
        encounter.characters.filter(({ id }) => settled(plain, plain.character(id)) !== plain.character(id)),
      ).toEqual([]);
    }
    expect(byHand.notices.filter(({ of }) => ["overspent", "outOfTurn", "outOfReach"].includes(of))).toEqual([]);
  });
  fc.assert(property, { numRuns: 40 });
  expect(stepsSeen).toEqual(new Set(["fortitude", "invest", "move", "next", "rest", "strike", "use"]));
});
