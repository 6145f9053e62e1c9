/** Every click that the table makes in a Cycle and in the builder, with default settings. A choice of target counts as one. */
import { expect, type Browser, type Locator } from "@playwright/test";
import { clicksToBuild } from "../browser/support/building.ts";
import { sing } from "../browser/support/lasting.ts";
import { button, dialog, dice, on, openWar, panel, setSystem, setting, stat, teach } from "../browser/support/play.ts";
import type { Seat } from "../browser/support/seat.ts";
import { Table } from "../browser/support/table.ts";
import type { Line } from "./support.ts";

/** No side's Adjustments can turn these into a result with nothing to apply, which would save a click. */
const HITS = dice("10 10 10 10 6 6 6");
const FAILS = dice("6 6 6 6 6 6 2");
const SETTLING_MS = 700;
const STURDY = { natural: 400 };

const nextStepOf = (seat: Seat) => panel(seat).locator(".aom-waiting .aom-steps button");

class Clicks {
  readonly bySeat: Record<string, number> = {};

  constructor(readonly table: Table) {}

  get total() {
    return Object.values(this.bySeat).reduce((sum, count) => sum + count, 0);
  }

  #count({ name }: Seat) {
    this.bySeat[name] = (this.bySeat[name] ?? 0) + 1;
  }

  async press(seat: Seat, control: Locator) {
    await seat.show();
    await control.click();
    this.#count(seat);
    await seat.page.waitForTimeout(SETTLING_MS);
  }

  async target(seat: Seat, name: string) {
    await on(seat, name, "token.object.setTarget(true)");
    this.#count(seat);
  }

  /** Whoever is offered a step in their panel takes it, until nobody is. The one who acted looks first. */
  async playCards(first: Seat) {
    const { host, player1, player2 } = this.table;
    for (;;) {
      const seats = [...new Set([first, player1, player2, host])];
      const counts = await Promise.all(seats.map((seat) => nextStepOf(seat).count()));
      const seat = seats.find((_, at) => counts[at]);
      if (!seat) return;
      await this.press(seat, nextStepOf(seat).first());
    }
  }

  /** The clicks of each seat during something. */
  async during(act: () => Promise<unknown>): Promise<number[]> {
    const before = { ...this.bySeat };
    await act();
    return Object.entries(this.bySeat).map(([name, count]) => count - (before[name] ?? 0));
  }
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** Five characters with two Turns each, whom nothing slows or Defeats. */
async function prepare({ host }: Table) {
  const wearing = [{ kind: "wear", attribute: "resolve", base: 6, step: 2 }];
  for (const singer of ["Fallen Minstrel", "Psalmist"]) {
    await on(host, singer, `actor.items.contents[0].update({ "system.clauses": ${JSON.stringify(wearing)} })`);
    await sing(host, singer, 3);
  }
  for (const name of ["Herald", "Psalmist", "Fallen Minstrel"])
    await setSystem(host, name, { attributes: { endurance: STURDY }, war: { precision: { bonus: 3 } } });
  for (const name of ["Minion 1", "Minion 2"]) await setSystem(host, name, { attributes: { spirit: STURDY } });
  await on(host, "Minion 3", "token.delete()");
  await on(
    host,
    "Herald",
    'actor.createEmbeddedDocuments("Item", [game.items.getName("Swinging Censer").toObject()]).then(() => {})',
  );
  await on(host, "Herald", `actor.items.contents[0].update({ "system.clauses": ${JSON.stringify(wearing)} })`);
  await teach(host, "Herald", "weapons", "Sword");
  await openWar(host, "Herald", "Psalmist", "Fallen Minstrel", "Minion 1", "Minion 2");
  await host.evaluate("game.combats.contents[0].update({ system: { minionsApart: true } }).then(() => {})");
}

type Counts = Record<"strike" | "effect" | "song" | "cycle", number>;

/** The long way targets before each action, takes each Strike through its dialog, and clicks each roll. */
async function playCycle(browser: Browser, isLongWay: boolean): Promise<Counts> {
  const page = await browser.newPage();
  const table = await new Table(page).open({ seats: ["Host", "Player 1", "Player 2"] });
  const { host, player1, player2 } = table;
  await prepare(table);
  if (isLongWay) for (const seat of [host, player1, player2]) await setting(seat, "rollForMe", "minions");
  // Their Inspiration leaves the players able to turn a result.
  await stat(host, "Psalmist", "tokens").toBe(3);

  const clicks = new Clicks(table);
  const [strikes, songs, effects]: number[][] = [[], [], []];
  const throwing = (faces: number[]) =>
    page.evaluate((typed) => void (practiceTable.server.dice.typed = typed), Array(8).fill(faces).flat());
  const act = async (seat: Seat, name: string | RegExp, target: string, faces: number[]) => {
    await throwing(faces);
    const counts = await clicks.during(async () => {
      if (isLongWay) await clicks.target(seat, target);
      await clicks.press(seat, button(panel(seat), name));
      if (name === "Strike with…") await clicks.press(seat, dialog(seat).locator("[type=submit]"));
      await clicks.playCards(seat);
    });
    const results = await host.evaluate("game.system.api.resultsOf(game.messages.contents.at(-1))");
    expect(results).toMatchObject([{ applied: true, effects: { 0: { actor: await on(host, target, "actor.uuid") } } }]);
    return sum(counts);
  };
  const strike = async (seat: Seat, target: string) =>
    strikes.push(await act(seat, isLongWay ? "Strike with…" : `Strike ${target}`, target, HITS));
  const endTurn = (seat: Seat) => clicks.press(seat, button(panel(seat), /End Turn$/));
  const singOut = async (seat: Seat) => {
    await throwing(FAILS);
    await endTurn(seat);
    songs.push(...(await clicks.during(() => clicks.playCards(seat))));
  };

  await strike(host, "Herald");
  await singOut(host);
  await strike(player2, "Fallen Minstrel");
  await singOut(player2);
  for (const target of ["Herald", "Psalmist"]) {
    await strike(host, target);
    await endTurn(host);
  }
  await strike(player1, "Fallen Minstrel");
  effects.push(await act(player1, /^Swinging Censer/, "Fallen Minstrel", FAILS));
  await endTurn(player1);
  await strike(host, "Psalmist");
  for (const seat of [host, player2, host, host, player1]) await endTurn(seat);
  await expect(panel(host)).toContainText("Cycle 2 · Segment 1");
  expect(table.unexpectedErrors, "errors in the page").toEqual([]);
  await page.close();
  return { strike: Math.max(...strikes), effect: Math.max(...effects), song: Math.max(...songs), cycle: clicks.total };
}

export async function clicksOfCycle(browser: Browser): Promise<Line[]> {
  const [short, long] = [await playCycle(browser, false), await playCycle(browser, true)];
  const line = (measure: string, key: keyof Counts, most: number): Line => ({
    measure: `Clicks: ${measure}`,
    figure: String(short[key]),
    baseline: `the long way: ${long[key]}`,
    goal: `${most} at most`,
    met: short[key] <= most,
  });
  return [
    line("a Strike", "strike", 4),
    line("a Spiritual Effect", "effect", 5),
    line("a sustained Song, for one user", "song", 1),
    line("a Cycle of 10 Turns", "cycle", 30),
  ];
}

export async function clicksOfBuilder(browser: Browser): Promise<Line[]> {
  const page = await browser.newPage();
  const clicks = await clicksToBuild(await new Table(page).open({ seats: ["Host"] }));
  await page.close();
  return [{ measure: "Clicks: a Rank 12 character", figure: String(clicks), goal: "20 at most", met: clicks <= 20 }];
}
