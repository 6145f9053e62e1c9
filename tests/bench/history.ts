/** What a write costs as a character's history, or a War, grows. */
import { expect, type Browser } from "@playwright/test";
import { MOST_RECEIPTS } from "../../src/character/ledger.ts";
import { command, warBetween } from "../browser/support/lasting.ts";
import { addCrowd, card, click, makeUnresisted, on, stat, use } from "../browser/support/play.ts";
import type { Table } from "../browser/support/table.ts";
import { median, ms, onFreshPage, repeat, type Line } from "./support.ts";

const FEW = 5;
const CYCLES = 5;
const ROUND_TRIP_MS = 30;

const bytesOf = (data: unknown) => Buffer.byteLength(JSON.stringify(data));
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** The bytes of every write and socket message that something sends. */
async function sentBy<Result>(table: Table, act: () => Promise<Result>): Promise<{ bytes: number; result: Result }> {
  const total = async () => {
    const { writes, socket } = await table.log();
    return bytesOf([writes, socket]);
  };
  const before = await total();
  const result = await act();
  return { result, bytes: (await total()) - before };
}

export function applyBytes(browser: Browser): Promise<Line[]> {
  return onFreshPage(browser, async (host, table) => {
    // Outside War each result replaces the one before, which its receipt has to keep for Undo.
    await makeUnresisted(host, "Toil", { kind: "exertion", base: 1 }, { kind: "penalty", attribute: "speed", base: 2 });
    const sizes: number[] = [];
    for (let nth = 1; nth <= MOST_RECEIPTS + 20; nth++) {
      await use(host, "Toil", ["Herald"], { from: "Fallen Minstrel" });
      const { bytes } = await sentBy(table, async () => {
        await click(card(host), "Apply");
        await stat(host, "Herald", "exertion").toBe(nth);
      });
      sizes.push(bytes);
    }
    const history = await on(host, "Herald", "actor.system.receipts");
    expect(history).toHaveLength(MOST_RECEIPTS);
    const most = Math.max(...sizes);
    return [
      {
        measure: "An Apply, with a full history",
        figure: kB(most),
        baseline: `the whole history: ${kB(bytesOf(history))}`,
        goal: "15 kB at most",
        met: most <= 15_000,
      },
    ];
  });
}

type Costs = Record<"bytes" | "instant" | "hosted", number>;

function cycleAmong(browser: Browser, combatants: number): Promise<Costs> {
  return onFreshPage(browser, async (host, table) => {
    // Not Minions, who would share their Turns.
    const war = await warBetween(host, ...(await addCrowd(host, combatants, "Fallen Minstrel")));
    await host.openTab("Combat");
    await command(host, war, "nextRound");
    const playCycle = () =>
      host.evaluate<number>(`(async (combat, start = performance.now()) => {
        for (const { round } = combat; combat.round === round; ) await combat.nextTurn();
        return performance.now() - start;
      })(game.combats.get("${war}"))`);
    const cycles = await repeat(CYCLES, () => sentBy(table, playCycle));
    await table.interfere({ on: "write", effect: ROUND_TRIP_MS });
    return {
      bytes: median(cycles.map(({ bytes }) => bytes)),
      instant: median(cycles.map(({ result }) => result)),
      hosted: median(await repeat(CYCLES, playCycle)),
    };
  });
}

export async function cycleCosts(browser: Browser): Promise<Line[]> {
  const [few, many] = [await cycleAmong(browser, FEW), await cycleAmong(browser, 10 * FEW)];
  const line = (measure: string, key: keyof Costs, show: (value: number) => string): Line => ({
    measure: `A Cycle of ${10 * FEW}: ${measure}`,
    figure: `${show(many[key])}, ${(many[key] / few[key]).toFixed(1)}× as much`,
    baseline: `${FEW} combatants: ${show(few[key])}`,
    goal: "15× at most",
    met: many[key] <= 15 * few[key],
  });
  return [
    line("bytes", "bytes", kB),
    line("time, with an instant server", "instant", ms),
    line(`time, with a server ${ROUND_TRIP_MS} ms away`, "hosted", ms),
  ];
}
