/** Aiming from the War panel, and its keys. Who is a candidate is tested in tests/unit/targeting.test.ts. */
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { button, card, click, close, dice, on, openWar, panel, setSystem, stat } from "./support/play.ts";

const FIRST = { attributes: { swiftness: { natural: 30 } } };
const targets = (seat: Seat) => seat.evaluate("Array.from(game.user.targets, ({ name }) => name)");
const choosing = (seat: Seat) => panel(seat).getByRole("group", { name: /^Choose/ });
const enemies = (seat: Seat) => panel(seat).locator(".aom-enemies button");
const giveCenser = (host: Seat) =>
  on(
    host,
    "Herald",
    'actor.createEmbeddedDocuments("Item", [game.items.getName("Swinging Censer").toObject()]).then(() => {})',
  );

test("one click Strikes an enemy and targets it, and a player is shown no hidden token and no odds", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  await setSystem(host, "Herald", FIRST);
  await giveCenser(host);
  await openWar(host, "Herald", "Fallen Minstrel");
  await expect(enemies(player1)).toHaveText([/Minion 2/, /Minion 1/, /Fallen Minstrel\s+2″ short/]);
  await on(host, "Minion 2", "token.update({ hidden: true })");
  await expect(enemies(player1)).toHaveText([/Minion 1/, /Fallen Minstrel/, /Minion 3/]);
  await click(panel(host), "Act for them");
  await expect(button(panel(host), "Strike Fallen Minstrel")).toContainText(/\d%/);
  expect(await panel(player1).innerHTML()).not.toMatch(/\d%|Minion ?2/);

  await click(panel(player1), "Strike Fallen Minstrel");
  await expect(panel(player1)).toContainText("4 AP left");
  expect(await targets(player1)).toEqual(["Fallen Minstrel"]);
  await click(panel(player1), /^Swinging Censer/);
  await expect(card(player1)).toContainText(/Swinging Censer.*Fallen Minstrel/s);
});

test("an action asks for its target, which comes from the list or the map, and Escape spends nothing", async ({
  table,
  page,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  await giveCenser(host);
  await openWar(host, "Herald");
  const begin = async (action: RegExp) => {
    await host.evaluate("game.user.targets.forEach((token) => token.setTarget(false))");
    await button(panel(host), action).press("Enter");
    await expect(button(choosing(host), "Cancel")).toBeFocused();
  };
  await begin(/^Strike \d/);
  await audit(host, panel(host).locator(".window-content"), "choosing a target");
  await page.keyboard.press("Escape");
  await expect(button(panel(host), /^Strike \d/)).toBeFocused();
  await expect(panel(host)).toContainText("7 AP left");

  await begin(/^Swinging Censer/);
  await click(choosing(host), "Add Minion 1 to the targets");
  await host.locator(".token", { hasText: "Minion 2" }).click({ modifiers: ["Shift"] });
  await click(choosing(host), "Use it on 2 targets");
  await expect(card(host)).toContainText(/Swinging Censer.*Minion 1.*Minion 2/s);
  await click(panel(host), /^Take back/);

  await begin(/^Strike \d/);
  await host.locator(".token", { hasText: "Minion 1" }).click();
  await expect(panel(host)).toContainText("4 AP left");
  expect(await targets(host)).toEqual(["Minion 1"]);

  await begin(/^Strike \d/);
  await host.target("Minion 2");
  await expect(panel(host)).toContainText("1 AP left");

  await begin(/^Strike \d/);
  await click(panel(host), "End Turn");
  await expect(choosing(host)).toHaveCount(0);
});

test("keys open the panel, Strike a sole enemy in reach, play its card and end the Turn", async ({ table, page }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await on(host, "Minion 2", "token.update({ x: token.x - canvas.scene.grid.size })");
  await openWar(host, "Herald");
  await close(panel(host));
  await page.keyboard.press("p");
  await expect(button(panel(host), /^Strike \d/)).toHaveAccessibleDescription(/It goes at Minion 2\..*Key: X\./);
  await expect(button(panel(host), "End Turn")).toHaveAccessibleDescription("Key: Shift+N.");

  const chat = host.locator("[placeholder^=Say]");
  await chat.pressSequentially("xN");
  await chat.blur();
  await table.dice(dice("10 10 6 6 6 6 6"));
  await page.keyboard.down("x");
  await expect(panel(host)).toContainText("4 AP left");
  // A second keydown with no keyup is a repeat.
  await page.keyboard.down("x");
  await page.keyboard.up("x");
  await expect(panel(host).locator(".aom-waiting .primary")).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("g");
    await expect(panel(host).locator(".aom-waiting")).toHaveCount(0, { timeout: 400 });
  }).toPass();
  // Two Hits at Force 4.
  await stat(host, "Minion 2", "endurance.value").toBe(14 - 8);
  await expect(panel(host)).toContainText(/Segment 1.*4 AP left/s);
  await page.keyboard.press("Shift+N");
  await expect(panel(host)).not.toContainText("Cycle 1 · Segment 1");
});
