import fc from "fast-check";
import { expect, test } from "vitest";
import { batchPlayerFor } from "../../src/forecast/batches.ts";
import { Dealer } from "../../src/forecast/dealer.ts";
import { seededDice } from "../../src/forecast/dice.ts";
import { Forecast } from "../../src/forecast/forecast.ts";
import { interned } from "../../src/forecast/interned.ts";
import { encounterIn, forecastOf } from "./support/forecasts.ts";
import { openSampleWar } from "./support/sample-war.ts";

const sample = encounterIn(openSampleWar({ hasLesson: false }));
const QUICK = { count: 8, ms: 1 };

function dealAll(dealer, pace = QUICK) {
  const batches = [];
  for (let batch = dealer.deal(pace); batch; batch = dealer.deal(pace)) batches.push(batch);
  return batches;
}

test("the figures are the same however the Wars are shared, and in whatever order they come back", () => {
  const options = { wars: 24, seed: 5 };
  const inOneBatch = forecastOf(sample, options);
  const property = fc.property(fc.integer({ min: 1, max: 4 }), fc.infiniteStream(fc.nat()), (threads, picks) => {
    const forecast = new Forecast(sample, options);
    const players = Array.from({ length: threads }, () => batchPlayerFor(structuredClone(forecast.premise)));
    const dealer = new Dealer(forecast, threads);
    for (const waiting = dealAll(dealer); waiting.length;) {
      const pick = picks.next().value;
      const [batch] = waiting.splice(pick % waiting.length, 1);
      dealer.collect(batch, players[pick % threads](batch));
    }
    expect(forecast.figures()).toEqual(inOneBatch);
  });
  fc.assert(property, { numRuns: 6 });
});

test("a batch that comes early is not counted before its turn, and a stopped forecast goes on from there", () => {
  const forecast = new Forecast(sample, { wars: 6 });
  const play = batchPlayerFor(forecast.premise);
  const stopped = new Dealer(forecast, 2);
  const [first, , third] = [stopped.deal(), stopped.deal(), stopped.deal()];
  for (const batch of [third, first]) stopped.collect(batch, play(batch));
  expect(forecast.figures()).toEqual(forecastOf(sample, { wars: 1 }));
  stopped.stop();
  expect(stopped.deal()).toBeUndefined();

  const resumed = new Dealer(forecast, 2);
  for (const batch of dealAll(resumed)) resumed.collect(batch, play(batch));
  expect(forecast.figures()).toEqual(forecastOf(sample, { wars: 6 }));
});

test.each([
  ["is one War at first", undefined, 1],
  ["at most doubles", { count: 8, ms: 0 }, 16],
  ["shrinks after a slow one", { count: 8, ms: 160 }, 2],
  ["is never empty", { count: 1, ms: 9000 }, 1],
  ["leaves the other thread its half", { count: 80, ms: 1 }, 50],
])("a batch %s", (_, pace, count) => {
  expect(new Dealer(new Forecast(sample, { wars: 100 }), 2).deal(pace)).toEqual({ first: 0, count });
});

test("each War has dice of its own, in whatever order they are asked for", () => {
  const [forwards, backwards] = [seededDice(3), seededDice(3)];
  const thrown = [0, 1, 2, 2].map((war) => forwards(war)(14).join());
  expect([2, 2, 1, 0].map((war) => backwards(war)(14).join()).toReversed()).toEqual(thrown);
  expect(new Set(thrown).size).toBe(3);
});

test("interning changes no text, whatever it is", () => {
  const data = { war: sample.war, texts: ["", "7", "007", "-0", "__proto__", "constructor"], none: [null, undefined] };
  expect(interned(data)).toStrictEqual(data);
});
