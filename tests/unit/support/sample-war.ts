/**
 * The sample War, played to its end with src/ alone. Its steps are plain data and name each character by its token, so
 * the same commands and dice can be played on the practice table.
 */
import { maneuversOf } from "../../../src/character/abilities/granted.ts";
import { ATTRIBUTES } from "../../../src/character/attributes.ts";
import { conditionsOf, currentValue, isDefeated } from "../../../src/character/current.ts";
import { membersOf } from "../../../src/character/scores.ts";
import { allotmentOf, holdsOf, songsSungBy } from "../../../src/character/sustained.ts";
import { rowsOf } from "../../../src/checks/check.ts";
import { DICE } from "../../../src/dice/dice.ts";
import { occasionOf } from "../../../src/play/acting.ts";
import { whollyDefeated } from "../../../src/play/roster.ts";
import { fightersOf } from "../../../src/play/turns.ts";
import { recordOf } from "../../../src/values.ts";
import { priceOf } from "../../../src/war/actions.ts";
import { turnsInPlay } from "../../../src/war/war.ts";
import { shippedCharacter, shippedEffect } from "./shipped.ts";
import { WarInMemory } from "./war-in-memory.ts";

export type Step =
  /** Begins the War, ends a Turn, or goes on after Songs. `acting` are those whose Turn it then is, in `cycle`. */
  | { type: "next"; cycle?: number; acting?: string[] }
  | { type: "invest"; by: string; song: string; spp: number }
  | { type: "use"; by: string; effect: string; on: string[]; amount: number }
  | { type: "release"; by: string; effect: string }
  | { type: "strike"; by: string; at: string; maneuver?: string }
  | { type: "rest"; by: string; points: number }
  /**
   * Rolls a row. The side with Adjustments makes its best move and confirms, and the result is applied if there is one.
   * Check cards and their rows are counted from 0.
   */
  | { type: "roll"; card: number; row: number; roller: string; dice: number[] };

export const [WARRIOR, MINSTREL, ARCHON, GROUP, MINION_1, MINION_2] = [
  "Sample Warrior",
  "Sample Minstrel",
  "Sample Archon",
  "Sample Group",
  "Sample Minion 1",
  "Sample Minion 2",
];

/** The column and row of each token, as in module/welcome/sample-characters.ts. A square is an inch. */
const SQUARES = {
  [WARRIOR]: [3, 3],
  [MINSTREL]: [1, 4],
  [ARCHON]: [8, 3],
  [GROUP]: [5, 2],
  [MINION_1]: [5, 5],
  [MINION_2]: [7, 6],
};

/** All of them are of Tier 1. */
const RADIUS = 0.75;

/** Nobody in the sample knows a Spiritual Effect, so one is taught first. */
export const LESSON = { pupil: WARRIOR, item: "Swinging Censer" };

const actorOf = (token) => token.replace(/ \d$/, "");

export function openSampleWar({ hasLesson = true } = {}) {
  const tokens = Object.keys(SQUARES);
  const taughtTo = (id) => (hasLesson && id === LESSON.pupil ? [shippedEffect(LESSON.item)] : []);
  const characters = tokens.map((id) => shippedCharacter(actorOf(id), { id, taught: taughtTo(id) }));
  const centreOf = (id) => ({ x: SQUARES[id][0] + RADIUS, y: SQUARES[id][1] + RADIUS, z: 0 });
  const game = new WarInMemory(characters, {
    players: [WARRIOR, MINSTREL],
    members: [WARRIOR, MINSTREL],
    map: { pieces: recordOf(tokens, (id) => ({ at: centreOf(id) })), edges: { x: 0, y: 0, width: 12, height: 8 } },
  });
  // The tokens of one Minion share their Turn.
  const combatants = new Map(
    tokens.map((id) => [id, { group: id === actorOf(id) ? "" : actorOf(id), hasSkull: false }]),
  );
  game.wars = [{ ...game.war, combatants }];
  return game;
}

function rollBest(game, { card: nth, row, dice }) {
  const card = game.cards[nth];
  const [rowId] = rowsOf(card.check)[row];
  const decide = (...intents) => {
    const refusal = game.decide(card, rowId, ...intents);
    if (refusal) throw new Error(`Row ${row} of card ${nth} is refused: ${refusal}`);
  };
  decide({ type: "roll", natural: dice });
  if (card.check.rows[rowId].adjusting) decide({ type: "best" }, { type: "confirm" });
  game.run({ type: "apply", card, rows: [rowId] });
}

export function takeStep(game, step: Step) {
  const called = (items, name) => items.find((item) => item.name === name);
  const character = "by" in step && game.character(step.by);
  switch (step.type) {
    case "next":
      return game.next();
    case "invest":
      return game.invest(step.by, called(character.effects, step.song), step.spp);
    case "use":
      return game.use(step.by, called(character.effects, step.effect), step.on, step.amount);
    case "release":
      return game.run({ type: "release", character: step.by, hold: called(holdsOf(character), step.effect).id });
    case "strike":
      return game.strike(step.by, step.at, called(maneuversOf(character), step.maneuver));
    case "rest":
      return game.act(step.by, { kind: "rest", count: step.points });
    case "roll":
      return rollBest(game, step);
  }
}

/** What play has made of a character, with no id or serial that would differ on another table. */
export const stateOf = (character) => ({
  ...recordOf(ATTRIBUTES, (attribute) => currentValue(character, attribute)),
  falter: character.falter,
  exertion: character.exertion,
  tokens: character.tokens,
  members: membersOf(character),
  conditions: conditionsOf(character).toSorted(),
  lasting: character.lasting
    .map(({ origin, status, attribute, amount }) => `${origin.name}: ${status || attribute} ${amount}`)
    .toSorted(),
  songs: songsSungBy(character).map(({ name, investment }) => `${name} ${investment}`),
  holds: holdsOf(character).map((hold) => `${hold.name} ${allotmentOf(hold)}`),
});

export const statesOf = (game) => recordOf(Object.keys(SQUARES), (id) => stateOf(game.character(id)));

const beatenSide = (game) =>
  whollyDefeated(
    game.war,
    fightersOf(game.war, (id) => game.character(id)),
  );

/** What each character does first in a Cycle, by the Cycle's number. */
const PLANS: Record<number, Step[]> = {
  1: [
    { type: "use", by: WARRIOR, effect: LESSON.item, on: [GROUP, MINION_1], amount: 40 },
    { type: "invest", by: MINSTREL, song: "Impedance", spp: 2 },
    { type: "invest", by: MINSTREL, song: "Fear of the Lord", spp: 1 },
    { type: "invest", by: ARCHON, song: "Dread", spp: 1 },
  ],
  2: [{ type: "release", by: WARRIOR, effect: LESSON.item }],
};

/** Each Strikes the first of its enemies who still stands, as often as it can. The Minstrel only sings, and heroes Rest. */
function* stepsOfTurn(game, { id, cycle, first }): Generator<Step> {
  const stands = (character) => !isDefeated(game.character(character));
  if (first) yield* (PLANS[cycle] ?? []).filter(({ by }) => by === id);
  const enemies = game.isPlayers(id) ? [GROUP, MINION_1, MINION_2, ARCHON] : [WARRIOR, MINSTREL];
  const canStrike = () =>
    game.pointsLeft(id) >= priceOf(game.character(id), { kind: "strike" }, occasionOf(game, id)).points;
  while (id !== MINSTREL && stands(id) && enemies.some(stands) && canStrike()) {
    const isCharge = id === WARRIOR && cycle === 1 && first;
    yield { type: "strike", by: id, at: enemies.find(stands), ...(isCharge && { maneuver: "Charge" }) };
  }
  const points = Math.min(game.pointsLeft(id), game.exertion(id));
  if (game.isPlayers(id) && points > 0 && !beatenSide(game)) yield { type: "rest", by: id, points };
}

/** The Park-Miller generator, which gives the same faces everywhere. */
function seededDice(seed) {
  let state = seed;
  const face = () => ((state = (state * 48_271) % 2_147_483_647) % 12) + 1;
  return () => Array.from({ length: DICE }, face);
}

/** With these dice the War takes three Cycles, the Group falls one member at a time, and both sides Falter. */
const SEED = 372_193;
const MOST_CYCLES = 12;

/** Plays until one side is wholly Defeated. The War is left standing, so `final` is the state before it is ended. */
export function playSampleWar(seed = SEED) {
  const game = openSampleWar();
  const throwDice = seededDice(seed);
  const steps: Step[] = [];

  function take(step: Step) {
    const cardsBefore = game.cards.length;
    takeStep(game, step);
    steps.push(step.type === "next" ? { ...step, cycle: game.cycle, acting: game.acting } : step);
    for (let card = cardsBefore; card < game.cards.length && step.type !== "roll"; card++) {
      for (const [row, [, { roller }]] of rowsOf(game.cards[card].check).entries())
        take({ type: "roll", card, row, roller: roller.name, dice: throwDice() });
    }
  }

  while (!beatenSide(game) && game.cycle <= MOST_CYCLES) {
    take({ type: "next" });
    for (const turn of turnsInPlay(game.war)) for (const step of stepsOfTurn(game, turn)) take(step);
  }
  return { steps, final: statesOf(game), beaten: beatenSide(game), cycles: game.cycle };
}
