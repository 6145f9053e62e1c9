import { fileURLToPath } from "node:url";
import { expect, type Browser } from "@playwright/test";
import { build } from "vite";
import { rowsOf } from "../../src/checks/check.ts";
import { adjustmentsOf, readingOf, termsOf } from "../../src/checks/row.ts";
import { seededDice } from "../../src/forecast/dice.ts";
import { asPlayed } from "../../src/forecast/forecast.ts";
import { Tally } from "../../src/forecast/tally.ts";
import { Trial } from "../../src/forecast/trial.ts";
import { click } from "../browser/support/play.ts";
import { listInOrder } from "../browser/support/replay.ts";
import type { Seat } from "../browser/support/seat.ts";
import { encounterIn } from "../unit/support/forecasts.ts";
import { openSampleWar } from "../unit/support/sample-war.ts";
import { WarInMemory } from "../unit/support/war-in-memory.ts";
import { median, ms, onFreshPage, repeat, spread, type Line } from "./support.ts";

const SEED = 1;
const ROUNDS = 7;
/** The sample map's height in inches, and its pixels for each. */
const [DEPTH, INCH] = [8, 100];

const nameOfCopy = (name: string, nth: number) => (nth ? `${name} (${nth})` : name);

/** So many sample Wars, each on its own stretch of one map, and all in one tracker. */
function sampleTimes(copies: number) {
  const sample = openSampleWar({ hasLesson: false });
  const cast = Array.from({ length: copies }, (_, nth) => nth).flatMap((nth) =>
    [...sample.war.combatants].map(([name, { group }]) => {
      const { at } = sample.pieceOf(name);
      return { name, nth, group, id: nameOfCopy(name, nth), at: { ...at, y: at.y + nth * DEPTH } };
    }),
  );
  const game = new WarInMemory(
    cast.map(({ name, id }) => ({ ...sample.character(name), id })),
    {
      map: {
        pieces: Object.fromEntries(cast.map(({ id, at }) => [id, { at }])),
        edges: { x: 0, y: 0, width: 12, height: copies * DEPTH },
      },
    },
  );
  // Tokens of one Minion's Actor share their Turn.
  const groupOf = ({ name, group }) => group || (sample.character(name).type === "minion" ? name : "");
  const combatants = new Map(cast.map((it) => [it.id, { group: groupOf(it), hasSkull: false }]));
  game.wars = [{ ...game.war, combatants }];
  return { cast, encounter: asPlayed(encounterIn(game)) };
}

/** Plays the Wars in Node, for the terms of every roll in them, and for the figures that the page must agree with. */
function rollsOf(encounter, wars: number) {
  const [diceOf, tally, rollsByWar] = [seededDice(SEED), new Tally([]), []];
  while (tally.wars < wars) {
    const [war, rolls] = [new Trial(encounter, diceOf(tally.wars)).play(), []];
    let played = war.next();
    for (; !played.done; played = war.next()) {
      for (const { check } of played.value.cards) {
        for (const [, row] of rowsOf(check).filter(([, { checked }]) => checked))
          rolls.push({ ...readingOf(check, row), adjustments: adjustmentsOf(check, row), boon: termsOf(row).boon });
      }
    }
    tally.add(played.value);
    rollsByWar.push(rolls);
  }
  const { holyWins, cycles } = tally.figures();
  return { rollsByWar, figures: { holyWins, cycles } };
}

async function layOut(host: Seat, cast) {
  await host.evaluate("game.system.api.addSampleWar()");
  await expect(host.token(cast[0].name)).toBeVisible();
  await host.evaluate(
    async ({ copies, depth }) => {
      await canvas.scene.update({ height: depth * (1 + (copies.at(-1)?.nth ?? 0)) });
      const tokens = copies.map(({ name, id, nth }) => {
        const { _id, ...source } = canvas.scene.tokens.getName(name).toObject();
        return { ...source, name: id, actorLink: false, y: source.y + nth * depth };
      });
      await canvas.scene.createEmbeddedDocuments("Token", tokens);
    },
    { copies: cast.filter(({ nth }) => nth), depth: DEPTH * INCH },
  );
  await listInOrder(
    host,
    cast.map(({ id }) => id),
  );
}

/** The system's own call, with its threads and their messages. */
async function timeForecast(host: Seat, wars: number, expected) {
  const { time, figures } = await host.evaluate(
    async (options) => {
      const start = performance.now();
      const { holyWins, cycles } = await game.system.api.forecast(canvas.scene.tokens.contents, options);
      return { time: performance.now() - start, figures: { holyWins, cycles } };
    },
    { wars, seed: SEED },
  );
  expect(figures, "the page plays the same Wars, and so the same dice").toEqual(expected);
  return time;
}

/** Gives the page the forecast's generator of dice, and the terms of each roll. */
async function prepareDice(host: Seat, rollsByWar) {
  const entry = fileURLToPath(new URL("../../src/forecast/dice.ts", import.meta.url));
  const lib = { entry, formats: ["es"] };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { write: false, lib } });
  await host.evaluate(
    async (given) => {
      window.benchDice = await import(URL.createObjectURL(new Blob([given.code], { type: "text/javascript" })));
      window.benchRolls = JSON.parse(given.rolls);
    },
    { code: output[0].code, rolls: JSON.stringify(rollsByWar) },
  );
}

/** Throws the same dice, makes the best move with each roll's Adjustments, and reads its net. */
const timeDice = (host: Seat) =>
  host.evaluate((seed) => {
    const { keepDice, bestAdjustments, readCheck } = game.system.api;
    const start = performance.now();
    const diceOf = window.benchDice.seededDice(seed);
    window.benchRolls.forEach((rolls, war) => {
      const throwDice = diceOf(war);
      for (const terms of rolls) {
        const thrown = throwDice(7 + Math.abs(terms.boon));
        const natural = terms.boon ? keepDice(thrown, terms.boon) : thrown;
        readCheck({ ...terms, natural, faces: bestAdjustments({ ...terms, natural }) });
      }
    });
    return performance.now() - start;
  }, SEED);

/** The medians of some runs of rounds, all on one page. The browser is still compiling the rules through the first run. */
function timeRuns(browser: Browser, copies: number, wars: number, runs: number) {
  const { cast, encounter } = sampleTimes(copies);
  const { rollsByWar, figures } = rollsOf(encounter, wars);
  return onFreshPage(browser, async (host) => {
    await layOut(host, cast);
    await prepareDice(host, rollsByWar);
    return repeat(runs, async () => {
      const rounds = await repeat(ROUNDS, async () => ({
        forecast: await timeForecast(host, wars, figures),
        dice: await timeDice(host),
      }));
      const forecast = median(rounds.map((round) => round.forecast));
      const dice = median(rounds.map((round) => round.dice));
      return { forecast, dice, eachRoll: (1000 * forecast) / rollsByWar.flat().length };
    });
  });
}

const againstDice = ({ forecast, dice }) => ({
  figure: `${ms(forecast)}, ${(forecast / dice).toFixed(1)}× as long`,
  baseline: `their dice: ${ms(dice)}`,
});

/** Opens the window on a fresh page, and watches it until its Wars are all played. */
const watchWindow = (browser: Browser) =>
  onFreshPage(browser, async (host) => {
    await layOut(host, sampleTimes(1).cast);
    await host.openTab("Combat");
    await host.evaluate(() => {
      const seen = (window.benchSeen = { longestWait: 0 });
      const watch = (before) => {
        const now = performance.now();
        const text = document.querySelector("#aom-forecast")?.textContent ?? "";
        if (seen.firstFigure) seen.longestWait = Math.max(seen.longestWait, now - before);
        if (text.includes("%")) seen.firstFigure ??= now - seen.clicked;
        if (/(?<!of )\b1,000 Wars played/.test(text)) seen.done = now - seen.clicked;
        else requestAnimationFrame(() => watch(now));
      };
      document.addEventListener("click", () => watch((seen.clicked = performance.now())), {
        capture: true,
        once: true,
      });
    });
    await click(host.locator("#combat"), "Forecast");
    await expect.poll(() => host.evaluate("window.benchSeen.done"), { intervals: [1000] }).toBeDefined();
    return host.evaluate("window.benchSeen");
  });

export async function forecastTimes(browser: Browser): Promise<Line[]> {
  const windows = await repeat(3, () => watchWindow(browser));
  const [firsts, waits] = [windows.map((it) => it.firstFigure), windows.map((it) => it.longestWait)];
  const [sample, warm] = await timeRuns(browser, 1, 1000, 2);
  const [tenfold] = await timeRuns(browser, 10, 100, 1);
  const growth = tenfold.eachRoll / sample.eachRoll;
  return [
    { measure: "Forecast: first figure", figure: spread(firsts), goal: "under 1 s", met: median(firsts) < 1000 },
    { measure: "Forecast: 1,000 Wars on a fresh page", figure: spread(windows.map(({ done }) => done)) },
    { measure: "Forecast: longest wait for a frame", figure: spread(waits) },
    {
      measure: "Forecast: 1,000 sample Wars",
      ...againstDice(sample),
      goal: "5× at most",
      met: sample.forecast <= 5 * sample.dice,
    },
    { measure: "Forecast: the same, once warm", ...againstDice(warm) },
    {
      measure: "Forecast: each roll, 60 combatants",
      figure: `${tenfold.eachRoll.toFixed(0)} µs, ${growth.toFixed(1)}× as long`,
      baseline: `6 combatants: ${sample.eachRoll.toFixed(0)} µs`,
      goal: "15× at most",
      met: growth <= 15,
    },
  ];
}
