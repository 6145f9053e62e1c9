import { audit, focused, tabTo } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { button, card, makeUnresisted, on, setSystem, sheetOf, use } from "./support/play.ts";

const tip = (seat: Seat) => seat.locator("#tooltip");

test("game words explain themselves from one Tab stop, through a redraw, and names are left alone", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const { keyboard } = table.page;
  await on(host, "Herald", `actor.update({ name: "Old Guard" })`);
  const sheet = await sheetOf(host, "actors", "Old Guard");
  await expect(sheet.locator("aom-word")).toHaveCount(0);
  await button(sheet, "Edit sheet").focus();
  await expect(sheet.locator("aom-word[tabindex='0']")).toHaveText(["Messenger"]);
  await expect(sheet.locator(":is(button, label, .aom-sheet-name, .window-header) aom-word")).toHaveCount(0);
  await expect(sheet.locator(".aom-interactions aom-word").first()).toHaveText("Excite");
  await keyboard.press("Tab");
  await expect(tip(host)).toContainText("Order: What kind of elohim");
  await keyboard.press("ArrowRight");
  await expect(tip(host)).toContainText("Rank: How far");
  await setSystem(host, "Old Guard", { archon: true });
  await expect(sheet.locator(".aom-subtitle")).toContainText("Archon");
  await expect(focused(host)).toHaveText("Rank");
  await keyboard.press("Escape");
  await expect(tip(host)).toHaveCount(0);
  await expect(focused(host)).toHaveAccessibleDescription(/^Rank: /);
  await tabTo(host, sheet.getByRole("textbox", { name: "Falter" }));
  await expect(tip(host)).toContainText("Falter: Lost time");
  await sheet.getByText("Force", { exact: true }).hover();
  await expect(tip(host)).toHaveText("Force: The Wear that each net Hit of your Strike deals.");
  await keyboard.press("Escape");
  await expect(tip(host)).toHaveCount(0);
  await audit(host, sheet.locator(".aom-page"), "a sheet with its words marked");

  await on(host, "Psalmist", `token.update({ name: "Swift Strike" })`);
  await makeUnresisted(host, "Song of Force", { kind: "exertion", base: 2 });
  await use(host, "Song of Force", ["Swift Strike"], { from: "Swift Strike" });
  await card(host).locator(".primary").focus();
  const exertion = card(host).locator("aom-word", { hasText: "Exertion" }).first();
  await expect(card(host).locator("aom-word", { hasText: /Strike|Force/ })).toHaveCount(0);
  await exertion.focus();
  await card(host).locator(".primary").dispatchEvent("click");
  await expect(button(card(host), "Undo")).toBeVisible();
  await expect(focused(host)).toHaveText("Exertion");
  await audit(host, card(host), "a card with its words marked");
});
