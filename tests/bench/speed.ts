/** `npm run bench`. A missed goal is printed, and only a wrong answer or an error fails the run. */
import { readdirSync, statSync } from "node:fs";
import { availableParallelism, cpus, loadavg, type } from "node:os";
import { test, type Browser } from "@playwright/test";
import { cardTimes, resolveWrites } from "./card.ts";
import { clicksOfBuilder, clicksOfCycle } from "./clicks.ts";
import { bestMoves, boonOdds, firstOdds, slowestOdds } from "./dice.ts";
import { forecastTimes } from "./forecast.ts";
import { applyBytes, cycleCosts } from "./history.ts";
import { mapTimes } from "./map.ts";
import { pasteTimes } from "./pastes.ts";
import { tableOf, type Line } from "./support.ts";
import { worldCosts } from "./world.ts";

function scriptSize(): Line {
  const dist = new URL("../../dist/", import.meta.url);
  const scripts = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((file) => /\.m?js$/.test(file));
  const kB = scripts.reduce((sum, file) => sum + statSync(new URL(file, dist)).size, 0) / 1000;
  return { measure: "Minified JavaScript", figure: `${kB.toFixed(1)} kB` };
}

const lines: Line[] = [];
const measure = (name: string, linesOf: (browser: Browser) => Promise<Line[]> | Line[]) =>
  test(name, async ({ browser }) => void lines.push(...(await linesOf(browser))));

measure("pastes", pasteTimes);
measure("first odds", firstOdds);
measure("odds with Boon", boonOdds);
measure("slowest odds", slowestOdds);
measure("best moves", bestMoves);
for (const targets of [24, 100]) measure(`writes for ${targets} targets`, (browser) => resolveWrites(browser, targets));
measure("card times", cardTimes);
measure("bytes of an Apply", applyBytes);
measure("costs of a Cycle", cycleCosts);
measure("costs in a large world", worldCosts);
measure("a crowded map", mapTimes);
measure("forecast", forecastTimes);
measure("clicks", clicksOfCycle);
measure("clicks of the builder", clicksOfBuilder);
measure("script size", () => [scriptSize()]);

test.afterAll(({ browser }) => {
  const machine = `${type()}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;
  const load = `load average ${loadavg()[1]?.toFixed(1)}`;
  console.log(`\nChromium ${browser.version()} on ${machine}, ${load}.\n\n${tableOf(lines)}\n`);
});
