import type { Page } from "@playwright/test";
import type { Rule, Traffic } from "../../../table/server/interference.ts";
import type { Pack } from "../../../table/common/protocol.ts";
import type { Table as TablePage } from "../../../table/shell/table.ts";
import { Seat } from "./seat.ts";

declare const practiceTable: TablePage;

export interface Opening {
  generation?: 13 | 14;
  theme?: "light" | "dark";
  /** Who connects. Each seat costs time, so name only those needed. */
  seats?: ("Host" | "Player 1" | "Player 2")[];
  /** Leaves the table as Foundry starts a world: paused, and with every sidebar collapsed. */
  asLaunched?: boolean;
}

declare const ui: { sidebar: { expand(): void } };

/** What users do first, in every frame that is ever loaded: the game is unpaused, and each sidebar opened. */
function settleIn() {
  addEventListener("DOMContentLoaded", () => "practiceTable" in window && practiceTable.server.setPaused(false));
  addEventListener("seat-ready", () => {
    ui.sidebar.expand();
    for (const slide of document.body.getAnimations()) slide.finish();
  });
}

/** The practice table, as a test drives it. */
export class Table {
  readonly host: Seat;
  readonly player1: Seat;
  readonly player2: Seat;
  readonly #errors: string[] = [];
  readonly #allowed: RegExp[] = [];
  readonly #scripts: { dispose(): Promise<void> }[] = [];
  #settlesIn = false;

  constructor(readonly page: Page) {
    this.host = new Seat(page, "Host");
    this.player1 = new Seat(page, "Player 1");
    this.player2 = new Seat(page, "Player 2");
    page.on("pageerror", (error) => this.#errors.push(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  get unexpectedErrors(): string[] {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  /** Any other page error or console error fails the test. */
  allowErrors(...patterns: RegExp[]) {
    this.#allowed.push(...patterns);
  }

  /** Runs in every frame that this test loads from now on. A script given to the page itself would outlast the test. */
  async beforeEachLoad(script: () => void) {
    this.#scripts.push(await this.page.addInitScript(script));
  }

  async leave() {
    for (const script of this.#scripts.splice(0)) await script.dispose();
  }

  /** Opening again keeps the world, as a reload does. */
  async open({
    generation = 14,
    theme = "dark",
    seats = ["Host", "Player 1"],
    asLaunched,
  }: Opening = {}): Promise<this> {
    if (!asLaunched && !this.#settlesIn) await this.beforeEachLoad(settleIn);
    this.#settlesIn ||= !asLaunched;
    const query = new URLSearchParams({ generation: String(generation), theme, seats: seats.join(), view: "column" });
    await this.page.goto(`${process.env.TABLE_URL}?${query}`);
    await this.ready();
    return this;
  }

  async ready() {
    await this.page.evaluate(() => practiceTable.ready);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** A new player, a new GM, or another tab of a seated user. */
  async addSeat(name: string, { gm, tabOf }: { gm?: boolean; tabOf?: Seat } = {}): Promise<Seat> {
    await this.page.evaluate((seat) => practiceTable.addSeat(seat.name, seat), { name, gm, tabOf: tabOf?.name });
    return new Seat(this.page, name);
  }

  async connect({ name }: Seat) {
    await this.page.evaluate((seat) => practiceTable.seat(seat).connect(), name);
  }

  async disconnect({ name }: Seat) {
    await this.page.evaluate((seat) => practiceTable.seat(seat).disconnect(), name);
  }

  /** Adds to the dice that come next, in any seat. */
  async dice(...faces: (number | number[])[]) {
    await this.page.evaluate((more) => {
      const { dice } = practiceTable.server;
      dice.typed = [...dice.typed, ...more];
    }, faces.flat());
  }

  /** Each document needs an `_id` of 16 letters or digits. */
  async addPack(pack: Pack) {
    await this.page.evaluate((it) => practiceTable.server.addPack(it), pack);
  }

  /** The writes saved, the socket messages sent and the dice rolled, each with its user's name. */
  log() {
    return this.page.evaluate(() => practiceTable.server.log);
  }

  /** Leaves out each tab's claim to act for its user. */
  async writes() {
    return (await this.log()).writes.filter(({ type, data }) => type !== "User" || !data[0]?.flags);
  }

  /** Loses, holds or delays socket messages or writes. `when` runs in the page, so it can use no outer variable. */
  async interfere<Kind extends keyof Traffic>({ when, ...rule }: Rule<Kind>) {
    await this.page.evaluate(
      `practiceTable.server.interference.add({ ...${JSON.stringify(rule)}, when: ${String(when)} })`,
    );
  }

  /** How many messages and writes are being held. */
  held(): Promise<number> {
    return this.page.evaluate(() => practiceTable.server.interference.held.length);
  }

  /** Ends all interference, and delivers what was held. */
  async release() {
    await this.page.evaluate(() => practiceTable.server.interference.release());
  }
}
