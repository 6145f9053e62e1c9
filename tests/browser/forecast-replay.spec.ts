/** One of a forecast's Wars, played again with the same steps and dice on the practice table. */
import { rowsOf } from "../../src/checks/check.ts";
import { seededDice } from "../../src/forecast/dice.ts";
import { asPlayed } from "../../src/forecast/forecast.ts";
import type { Step } from "../../src/forecast/steps.ts";
import { Trial } from "../../src/forecast/trial.ts";
import { cycleReached, turnsInPlay } from "../../src/war/war.ts";
import { encounterIn } from "../unit/support/forecasts.ts";
import { openSampleWar, statesOf } from "../unit/support/sample-war.ts";
import { expect, test, type Seat, type Table } from "./support/index.ts";
import { on, setting } from "./support/play.ts";
import { addSampleWar, expectStates, goOn, listInOrder, rollBest, takeStep, WAR } from "./support/replay.ts";

/** With these dice the War is short, though it runs into a second Cycle and both sides sing. */
const SEED = 42;

/** The sample map's pixels for each inch. */
const INCH = 100;

/** Each step comes with the dice that it led to, and with whose Turn it then was. */
function playInMemory() {
  const encounter = asPlayed(encounterIn(openSampleWar({ hasLesson: false })));
  const throwDice = seededDice(SEED)(0);
  const thrown: number[][] = [];
  const trial = new Trial(encounter, (count) => {
    const dice = throwDice(count);
    thrown.push(dice);
    return dice;
  });
  const steps = [];
  const war = trial.play();
  let cardCount = 0;
  let played = war.next();
  for (; !played.done; played = war.next()) {
    const rolls = played.value.cards.flatMap(({ check }) => {
      const card = cardCount++;
      const rolled = rowsOf(check).filter(([, { checked }]) => checked);
      return rolled.map(([, { roller }]) => ({ card, roller: roller.actor, dice: thrown.shift() }));
    });
    const [now] = trial.game.wars;
    const turn = { cycle: cycleReached(now), acting: turnsInPlay(now).map(({ id }) => id) };
    steps.push({ step: played.value.step, rolls, turn });
  }
  const names = [...encounter.war.combatants.keys()];
  return { names, steps, cardCount, outcome: played.value, game: trial.game };
}

/** A forecast leaves out Inspiration and Obstruction, which the table hands out as a War begins. */
const withoutInspiration = ({ tokens: _tokens, conditions, ...rest }) => ({
  ...rest,
  conditions: conditions.filter((name) => name !== "tokens"),
});

async function drag(host: Seat, name: string, { x, y }) {
  const receipts = () => on(host, name, "actor.system.receipts.length");
  const before = await receipts();
  const corner = `{ x: (${x} - token.width / 2) * ${INCH}, y: (${y} - token.height / 2) * ${INCH} }`;
  await on(host, name, `token.move(${corner}, { method: "dragging" })`);
  await expect.poll(receipts, "the move is charged").not.toBe(before);
}

function takeOnTable(table: Table, step: Step) {
  switch (step.type) {
    case "move":
      return drag(table.host, step.by, step.to);
    case "invest":
      return takeStep(table, { ...step, song: step.song.name });
    case "strike":
      return takeStep(table, step);
    default:
      throw new Error(`The replay cannot take a step of the type "${step.type}". Choose another seed.`);
  }
}

test("a War of the forecast ends on the table as it did in the forecast", async ({ table }) => {
  const { names, steps, cardCount, outcome, game } = playInMemory();
  expect(new Set(steps.map(({ step }) => step.type))).toEqual(new Set(["next", "invest", "move", "strike"]));
  const { host } = await table.open({ seats: ["Host"] });
  await setting(host, "inspirationPool", false);
  await addSampleWar(host);
  await listInOrder(host, names);

  const onThePage = await host.evaluate(`game.system.api
    .forecast(canvas.scene.tokens.contents, { wars: 1, seed: ${SEED} })
    .then(({ holyWins, cycles, defeats }) => ({
      winner: holyWins ? "holy" : "unholy",
      cycles,
      standing: Object.keys(defeats).filter((uuid) => !defeats[uuid]).map((uuid) => foundry.utils.fromUuidSync(uuid).name),
    }))`);
  expect(onThePage).toEqual(outcome);

  let isAfterSongs = false;
  for (const [at, { step, rolls, turn }] of steps.entries()) {
    await test.step(`${at + 1}: ${step.type} ${step.by ?? ""}`, async () => {
      await (step.type === "next" ? goOn(host, turn, isAfterSongs) : takeOnTable(table, step));
      for (const roll of rolls) await rollBest(table, roll);
    });
    if (step.type === "next") isAfterSongs = !turn.acting.length;
  }

  await expectStates(host, statesOf(game), withoutInspiration);
  for (const name of names) {
    const { x, y } = game.pieceOf(name).at;
    const centre = `[token.x / ${INCH} + token.width / 2, token.y / ${INCH} + token.height / 2]`;
    expect(await on(host, name, centre), name).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
  }
  await expect(host.locator("#combat")).toContainText("The unholy side is wholly Defeated.");
  expect(await host.evaluate(`[${WAR}.round, checkCards.length]`)).toEqual([outcome.cycles, cardCount]);
});
