/** Plays the evening that the guides describe, and takes their pictures on the way. */
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, test } from "../browser/support/index.ts";
import { answer, button, card, click, close, dialog, dice, on, panel, sheetOf } from "../browser/support/play.ts";

const picture = (subject: Locator, name: string) =>
  subject.screenshot({ path: `docs/pictures/${name}.png`, animations: "disabled" });

test("a first evening", async ({ table, page }) => {
  const { host, player1: player } = await table.open();
  await host.evaluate(
    "Promise.all([...game.scenes, ...game.actors, ...game.items].map((it) => it.delete())).then(() => {})",
  );
  await table.reload();
  await page.addStyleTag({ content: "#hint { display: none }" });
  for (const seat of [host, player])
    await seat.frame.addStyleTag({ content: "#notifications, #tooltip { display: none }" });
  await picture(host.locator("#aom-greeting"), "welcome");
  await click(host.locator("#aom-greeting"), "Add the sample War");

  await host.openTab("Items");
  await host.getByRole("button", { name: "Import from the wiki" }).click();
  const importer = host.locator("#aom-importer");
  await importer.getByRole("textbox").fill(readFileSync("tests/pastes/venom.txt", "utf8"));
  await expect(importer.locator("h2")).toHaveCount(3);
  await picture(importer, "import");
  await click(importer, "Import 3 Items");

  await host.evaluate(`Actor.create({ name: "New Elohim", type: "elohim", ownership: { default: 3 } }).then(() => {})`);
  await expect.poll(() => player.evaluate("game.actors.size")).toBe(6);
  const novice = await sheetOf(player, "actors", "New Elohim");
  await click(novice, "Open the builder");
  const draft = player.locator(".aom-draft");
  await draft.getByLabel("Minstrel", { exact: true }).check();
  await draft.getByLabel("Rank", { exact: true }).fill("12");
  await table.dice(Array(7).fill(dice("5 4 3 3 6 2 4 1 5 6 1")).flat());
  await click(draft, "Roll all the dice in chat");
  await expect(button(draft, "Roll all the dice in chat")).toHaveCount(0);
  await picture(draft, "builder");
  await click(draft, "Finish");
  await expect(draft).toHaveCount(0);
  await close(novice);

  await host.show();
  await host.openTab("Combat");
  await host.evaluate("Promise.all(game.messages.map((message) => message.delete())).then(() => {})");
  await host.getByRole("button", { name: "Begin Combat" }).click();
  await expect(host.locator("#combat")).toContainText("Cycle 1");
  await picture(host.locator("#combat .combat-tracker"), "scroll");
  await player.show();
  await player.target("Sample Group");
  await table.dice(dice("12 10 9 8 6 5 2"));
  await click(panel(player), /^Strike \d/);
  await page.mouse.move(0, 0);
  await expect(card(player).locator(".aom-die")).toHaveCount(7);
  await picture(page.locator('iframe[name="Player 1"]'), "war");
  await click(panel(player), /^Best move/);
  await expect(button(card(player), "Undo")).toBeVisible();
  await picture(panel(player), "panel");

  await table.dice(dice("11 11 9 7 5 5 1"));
  await on(
    host,
    "Sample Archon",
    `actor.items.getName("Dread").use({ amount: 4, targets: [game.actors.getName("Sample Warrior")] })`,
  );
  await expect(card(host).locator(".aom-die")).toHaveCount(7);
  await host.show();
  await host.openTab("Chat");
  await picture(card(host), "check");
  await click(panel(host), /^Best move/);
  await click(card(player), "Apply");
  await expect(button(card(player), "Undo")).toBeVisible();
  const sheet = await sheetOf(player, "actors", "Sample Warrior");
  await picture(sheet, "sheet");
  await close(sheet);

  for (const foe of ["Sample Archon", "Sample Group", "Sample Minion 1", "Sample Minion 2"])
    await on(host, foe, `actor.modifyTokenAttribute("endurance", -99, true)`);
  await host.evaluate("game.combats.contents[0].delete().then(() => {})");
  await host.show();
  await expect(card(host)).toContainText("Who fell");
  await picture(card(host), "summary");
  await click(card(host), "Award Honor");
  await expect(dialog(host)).toContainText("Suggested");
  await answer(host, { "Honor in all": 200 });

  await click(await sheetOf(player, "actors", "Sample Warrior"), "Take Rank 1");
  await draft.getByLabel("Primary", { exact: true }).selectOption("Might");
  await draft.getByLabel("Secondary", { exact: true }).selectOption("Endurance");
  await table.dice(dice("1 4 4 5 2"));
  await click(draft, /^Roll/);
  await button(draft, "One more Seed in Control").click({ clickCount: 5 });
  await expect(draft).toContainText("All Seeds are placed.");
  await picture(draft, "rank-up");
  await click(draft, "Take Rank 1");
  await expect(draft).toHaveCount(0);

  await table.reload();
  await expect(await sheetOf(player, "actors", "Sample Warrior")).toContainText("Rank 1");
});

test("a forecast", async ({ table, page }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.frame.addStyleTag({ content: "#notifications, #tooltip { display: none }" });
  await host.evaluate("game.system.api.addSampleWar()");
  await host.openTab("Combat");
  await click(host.locator("#combat"), "Forecast");
  const forecast = host.locator("#aom-forecast");
  await button(forecast, "Try one more of Sample Archon").click({ clickCount: 3 });
  await button(forecast, "Try one more of Sample Group").click({ clickCount: 2 });
  await expect(forecast.getByRole("status")).toContainText("of 1,000 Wars", { timeout: 120_000 });
  await forecast.locator(":focus").blur();
  await page.mouse.move(0, 0);
  await picture(forecast, "forecast");
});
