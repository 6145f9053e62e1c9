import { readFile } from "node:fs/promises";
import { expect, type Browser } from "@playwright/test";
import { transformWithOxc } from "vite";
import type * as rules from "../../src/index.ts";
import type { Seat } from "../browser/support/seat.ts";
import { median, ms, onFreshPage, repeat, spread, type Line } from "./support.ts";

declare const game: { system: { api: typeof rules } };

const PAGES = 5;
const EVERY_COUNT = Array.from({ length: 155 }, (_, at) => at - 77);

const timeOdds = (host: Seat, adjustments: number, times = 1, boon = 0) =>
  host.evaluate(
    (asked) => {
      const start = performance.now();
      for (let turn = 0; turn < asked.times; turn++) game.system.api.checkOdds(asked.odds);
      return (performance.now() - start) / asked.times;
    },
    { odds: { adjustments, boon }, times },
  );

/** Times the unit tests' memoised search, and checks that it counts the same rolls for each net as the system. */
async function timeSearch(host: Seat, adjustments: number) {
  const source = await readFile(new URL("../unit/support/search.ts", import.meta.url), "utf8");
  const { code } = await transformWithOxc(source, "search.ts");
  const { time, searched, computed } = await host.evaluate(
    async (asked) => {
      const url = URL.createObjectURL(new Blob([asked.code], { type: "text/javascript" }));
      const { distinctRolls, exhaustiveSearch, orderings } = await import(url);
      const start = performance.now();
      const search = exhaustiveSearch();
      const byNet = new Map<number, number>();
      for (const roll of distinctRolls()) {
        const net = search(roll, asked.adjustments);
        byNet.set(net, (byNet.get(net) ?? 0) + orderings(roll));
      }
      const end = performance.now();
      const { nets, rolls } = game.system.api.checkOdds({ adjustments: asked.adjustments });
      return {
        time: end - start,
        searched: [...byNet].sort(([a], [b]) => a - b),
        computed: nets.map(({ net, chance }) => [net, Math.round(chance * rolls)]),
      };
    },
    { code, adjustments },
  );
  expect(computed).toEqual(searched);
  return time;
}

export async function firstOdds(browser: Browser): Promise<Line[]> {
  const pages = await repeat(PAGES, () =>
    onFreshPage(browser, async (host) => ({
      first: await timeOdds(host, -5),
      again: await timeOdds(host, -5, 1000),
      search: await timeSearch(host, -5),
    })),
  );
  const first = pages.map((page) => page.first);
  const search = median(pages.map((page) => page.search));
  const again = median(pages.map((page) => page.again));
  const speedUp = search / median(first);
  return [
    {
      measure: "First odds of a page, at -5",
      figure: `${spread(first)}, ${Math.floor(speedUp)}× faster`,
      baseline: `search: ${ms(search)}`,
      goal: "20× faster",
      met: speedUp >= 20,
    },
    { measure: "The same odds again", figure: ms(again), goal: "under 1 ms", met: again < 1 },
  ];
}

export async function slowestOdds(browser: Browser): Promise<Line[]> {
  const sweeps = await repeat(3, () =>
    onFreshPage(browser, async (host) => {
      const times: number[] = [];
      for (const count of EVERY_COUNT) times.push(await timeOdds(host, count));
      return times;
    }),
  );
  const times = EVERY_COUNT.map((_, at) => median(sweeps.map((sweep) => sweep[at]!)));
  const longest = Math.max(...times);
  // The first counts of a sweep pay for compiling, which says nothing of how hard they are.
  const hardest = EVERY_COUNT[times.lastIndexOf(Math.max(...times.slice(5)))]!;
  const cold = await repeat(PAGES, () => onFreshPage(browser, (host) => timeOdds(host, hardest)));
  const goal = "50 ms at most";
  return [
    { measure: "Longest odds, -77 to 77 in turn", figure: ms(longest), goal, met: longest <= 50 },
    { measure: `Hardest count (${hardest}), asked first`, figure: spread(cold), goal, met: median(cold) <= 50 },
  ];
}

/** Every call gets different rolls, the same in each run, and from 1 to 12 Adjustments for either side. */
const timeBestMoves = (host: Seat, batch: number) =>
  host.evaluate((seed) => {
    const d12 = () => ((seed = (seed * 48271) % 2147483647) % 12) + 1;
    const rows = Array.from({ length: 100 }, (_, row) => ({
      natural: Array.from({ length: 7 }, d12),
      adjustments: row % 2 ? d12() : -d12(),
    }));
    const start = performance.now();
    for (const row of rows) game.system.api.bestAdjustments(row);
    return performance.now() - start;
  }, batch + 1);

export async function bestMoves(browser: Browser): Promise<Line[]> {
  let batch = 0;
  const pages = await repeat(PAGES, () =>
    onFreshPage(browser, (host) => repeat(10, () => timeBestMoves(host, batch++))),
  );
  const line = (state: string, times: number[]) => ({
    measure: `Best move for 100 rows, ${state}`,
    figure: spread(times),
    goal: "16 ms at most",
    met: median(times) <= 16,
  });
  const cold = pages.map(([first]) => first!);
  const warm = pages.map((times) => median(times.slice(1)));
  return [line("cold", cold), line("warm", warm)];
}

export async function boonOdds(browser: Browser): Promise<Line[]> {
  const firstWith = (boon: number) => onFreshPage(browser, (host) => timeOdds(host, -5, 1, boon));
  const rounds = await repeat(PAGES, async () => ({
    plain: await firstWith(0),
    boon: await firstWith(7),
    bane: await firstWith(-7),
  }));
  const plain = median(rounds.map((round) => round.plain));
  const slower = Math.max(median(rounds.map(({ boon }) => boon)), median(rounds.map(({ bane }) => bane)));
  return [
    {
      measure: "First odds with Boon:7 or Bane:7",
      figure: `${ms(slower)}, ${(slower / plain).toFixed(1)}× as long`,
      baseline: `plain: ${ms(plain)}`,
      goal: "3× at most",
      met: slower <= 3 * plain,
    },
  ];
}
