/** Opens the system's screens one by one. Nothing is found by its English words, so any language will do. */
import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import words from "../../../lang/en.json" with { type: "json" };
import { begin, card, dialog, dice, on, openWar, panel, setSystem, sheetOf, teach, use } from "./play.ts";
import type { Seat } from "./seat.ts";
import type { Table } from "./table.ts";

export type Visit = (what: string, screen: Locator) => Promise<void>;

const { AOM } = words;

/** Works on a control that another window covers. */
const act = (within: Locator, action: string) =>
  within.locator(`[data-action=${action}]`).first().dispatchEvent("click");

async function shut(window: Locator) {
  const element = await window.elementHandle();
  await act(window, "close");
  await element!.waitForElementState("hidden");
}

export class Tour {
  readonly #host: Seat;

  /** `translated` gives an English text as the table shows it. */
  constructor(
    readonly table: Table,
    readonly visit: Visit,
    readonly translated: (english: string) => string,
  ) {
    this.#host = table.host;
  }

  async characterSheets() {
    const host = this.#host;
    await teach(host, "Herald", "weapons", "Sword", "Bow");
    await teach(host, "Herald", "features", "Aim");
    await setSystem(host, "Herald", {
      attributes: { resolve: { natural: 126.5, wear: 3 } },
      falter: 2,
      resistBonus: 1,
    });
    await host.evaluate(`Actor.create({ name: "Tamar", type: "human" }).then(() => {})`);
    for (const name of ["Herald", "Psalmist", "Minion", "Scoundrel", "Tamar"])
      await this.#sheet(name, await sheetOf(host, "actors", name));
  }

  async itemSheets() {
    const items = { "unholy-songs": "Sloth", "spiritual-effects": "", features: "Aim", weapons: "Sword", missions: "" };
    for (const [pack, wanted] of Object.entries(items)) {
      const name = await this.#host.evaluate(`game.packs.get("allies-of-majesty.${pack}").getDocuments()
        .then((all) => all.find(({ name }) => name.startsWith("${wanted}")).toObject())
        .then((data) => Item.create({ ...data, name: "Copy of " + data.name })).then(({ name }) => name)`);
      await this.#sheet(pack, await sheetOf(this.#host, "items", String(name)));
    }
    await this.#host.evaluate(
      `Item.create({ name: "Ring", type: "feature", system: { kind: "gear" } }).then(() => {})`,
    );
    await this.#sheet("gear", await sheetOf(this.#host, "items", "Ring"));
  }

  async dialogs() {
    const host = this.#host;
    await host.target("Fallen Minstrel");
    for (const kind of ["strike", "attribute", "social", "perception"])
      await this.#dialog(kind, () => on(host, "Herald", `void actor.rollCheck("${kind}")`));
    await this.#dialog("a Song", () => host.drag("Sloth", "Herald"));
    await setSystem(host, "Herald", { attributes: { resolve: { wear: 3 } }, growth: { seeds: { might: 2 } } });
    const sheets = {
      Herald: ["resist", "restore", "increase", "award", "sprout"],
      Scoundrel: ["load", "state", "resist"],
    };
    for (const [name, actions] of Object.entries(sheets)) {
      const sheet = await sheetOf(host, "actors", name);
      for (const action of actions) await this.#dialog(`${name}: ${action}`, () => act(sheet, action));
      await shut(sheet);
    }
    await this.#dialog("a human", () => this.#fromSidebar("Human.make"));
  }

  async windows() {
    const host = this.#host;
    await this.#fromSidebar("Import.title");
    const importer = host.locator("#aom-importer");
    await importer.locator("textarea").fill(readFileSync("tests/pastes/speed-family-whole.txt", "utf8"));
    await importer.locator(".aom-paste-row").first().waitFor();
    await this.#window("the importer", importer);

    await this.#fromSidebar("Enemy.title");
    const enemyMaker = host.locator("#aom-enemy");
    for (const order of ["messenger", "ministeringSpirit", "minstrel"])
      await enemyMaker.locator(`[name=${order}]`).check();
    await enemyMaker.locator("[data-slot=song]").dispatchEvent("click");
    await host.locator(".aom-picker :focus").waitFor();
    await this.#window("the picker", host.locator(".aom-picker"));
    await this.#window("the enemy maker", enemyMaker);

    await host.evaluate(`Actor.create({ name: "Novice", type: "elohim" }).then(() => {})`);
    const novice = await sheetOf(host, "actors", "Novice");
    await this.#atBothWidths("a new character", novice);
    await act(novice, "build");
    await this.#builder(host.locator(".aom-draft"));
    await shut(novice);

    await setSystem(host, "Herald", { growth: { honor: 100_000 } });
    const herald = await sheetOf(host, "actors", "Herald");
    await act(herald, "rankUp");
    await this.#window("taking a Rank", host.locator(".aom-draft"));
    await shut(herald);

    await host.openTab("Settings");
    await host.locator("#settings").getByRole("button", { name: "Configure Settings" }).click();
    const settings = host.window("Settings");
    const open = (label: string) =>
      settings.getByRole("button", { name: this.translated(label) }).dispatchEvent("click");
    await this.#dialog("Order figures", () => open(AOM.Growth.Figures.label));
    const windows = {
      "#aom-greeting": AOM.Welcome.label,
      "#aom-self-test": AOM.SelfTest.label,
      "#aom-gaps": AOM.Gaps.label,
    };
    for (const [selector, label] of Object.entries(windows)) {
      await open(label);
      await this.#window(selector, host.locator(selector));
    }
    await shut(settings);

    await host.evaluate("game.system.api.addSampleMission().then(() => {})");
    await this.#fromSidebar("Party.open");
    const party = host.locator("#aom-party");
    await party.locator(".aom-objective-words").first().waitFor();
    for (const action of ["askCheck", "award", "recover", "endMission"])
      await this.#dialog(`the party: ${action}`, () => act(party, action));
    await this.#window("the party", party);
  }

  async cardsAndWar() {
    const host = this.#host;
    await this.table.dice(dice("11 11 9 7 5 5 1"), dice("12 9 9 6 6 6 2"));
    await use(host, "Sloth", ["Herald"]);
    await this.#playCard("a Song");
    await host.target("Fallen Minstrel");
    await begin(host, "Herald", "askStrike");
    await dialog(host).locator("[type=submit]").click();
    await expect(host.locator("#chat .aom-card")).toHaveCount(2);
    await this.#playCard("a Strike");
    await use(host, "Sloth", ["Herald", "Minion 1", "Minion 2"]);
    await this.visit("a crowd", card(host));

    await openWar(host, "Herald", "Psalmist", "Fallen Minstrel", "Minion 1", "Minion 2");
    await panel(host).locator(".aom-own-turn").waitFor();
    await this.visit("the panel", panel(host));
    await host.openTab("Combat");
    await this.visit("the tracker", host.locator("#combat .aom-card"));
  }

  async forecast() {
    const host = this.#host;
    await host.evaluate("game.system.api.addSampleWar()");
    await on(
      host,
      "Sample Archon",
      `token.update({ name: "${"Archon of the Ninefold Dread ".repeat(3).slice(0, 65)}" })`,
    );
    await host.openTab("Combat");
    await act(host.locator("#combat"), "forecast");
    const forecast = host.locator("#aom-forecast");
    await forecast.locator(".aom-army.unholy [data-by='1']").first().click({ clickCount: 3 });
    await forecast.locator(".aom-page:not(.out-of-date) .aom-plot[role=img]").waitFor();
    for (const action of ["stopOrGo", "details"]) await act(forecast, action);
    await forecast.locator(".aom-method ul").waitFor();
    await this.#window("the forecast", forecast);
  }

  /** Presses the gold button for as long as there is one. */
  async #playCard(what: string) {
    const next = card(this.#host).locator(".primary");
    for (let step = 1; ; step++) {
      await this.visit(`${what}, step ${step}`, card(this.#host));
      if (!(await next.count())) return;
      const before = await card(this.#host).textContent();
      await next.first().click();
      await expect(card(this.#host)).not.toHaveText(before!);
      await expect(card(this.#host).locator("[aria-busy]")).toHaveCount(0);
    }
  }

  async #builder(builder: Locator) {
    await this.#atBothWidths("the builder: empty", builder);
    for (const order of ["warrior", "ministeringSpirit", "minstrel"]) await builder.locator(`[name=${order}]`).check();
    await builder.locator("[name=rank]").fill("7");
    await act(builder, "rollDice");
    await builder.locator("[data-action=openRank]").last().click();
    await builder.locator("[data-action=placeSeed]").first().click();
    await builder.locator("[data-part=seeds]").waitFor();
    await this.#window("the builder", builder);
  }

  #fromSidebar(key: string) {
    return this.#host.locator(`[data-aom="${key}"]`).dispatchEvent("click");
  }

  async #dialog(what: string, open: () => Promise<unknown>) {
    await open();
    await dialog(this.#host).locator(":focus").waitFor();
    await this.visit(`the dialog for ${what}`, dialog(this.#host));
    await shut(dialog(this.#host));
  }

  async #window(what: string, window: Locator) {
    await this.#atBothWidths(what, window);
    await shut(window);
  }

  /** As it opens, and as narrow as the user can make it. */
  async #atBothWidths(what: string, window: Locator) {
    await this.visit(what, window);
    if (!(await window.evaluate((frame) => frame.matches(".aom-sheet")))) return;
    const width = await window.evaluate(({ style }) => style.width);
    await window.evaluate(({ style }) => (style.width = "0"));
    await this.visit(`${what}, at its narrowest`, window);
    await window.evaluate(({ style }, before) => (style.width = before), width);
  }

  /** Each tab, in play and while editing. */
  async #sheet(what: string, sheet: Locator) {
    const mode = sheet.locator("[data-action=switchMode]");
    for (const round of [1, 2]) {
      const tabs = await sheet.getByRole("tab").all();
      if (!tabs.length) await this.#atBothWidths(what, sheet);
      for (const [at, tab] of tabs.slice(0, -1).entries()) {
        await tab.dispatchEvent("click");
        await this.#atBothWidths(`${what}, mode ${round}, tab ${at + 1}`, sheet);
      }
      const before = await mode.textContent();
      await mode.dispatchEvent("click");
      await expect(mode).not.toHaveText(before!);
    }
    await shut(sheet);
  }
}
