/** Choosing Items from the world and the compendia. */
import { audit } from "./support/access.ts";
import { expect, test } from "./support/index.ts";
import { button, click, sheetOf, warned } from "./support/play.ts";

test("a player adds Songs by typing their names, and is shown none that is secret", async ({ table, page }) => {
  const { host, player1: player } = await table.open();
  await host.evaluate(`Item.createDocuments([
    { name: "Dawn’s <b>Échos</b>", type: "song", system: { side: "holy" }, ownership: { default: 2 } },
    { name: "Dawn’s Secret", type: "song", system: { side: "holy" }, ownership: { default: 1 } },
  ]).then(() => {})`);
  const sheet = await sheetOf(player, "actors", "Herald");
  await sheet.getByRole("tab", { name: "Songs and Effects" }).click();
  await click(sheet, "Add Songs");
  const picker = player.locator(".aom-picker .aom-page");
  const rows = picker.getByRole("listbox").getByRole("option");
  const search = picker.getByRole("combobox", { name: "Search" });
  await expect(search).toBeFocused();
  await page.keyboard.type("dawn's");
  await expect(rows.locator("b")).toHaveText(["Dawn’s <b>Échos</b>"]);
  await page.keyboard.type(" echos\ncry battle\nrailing");
  await expect(picker.getByRole("status")).toContainText("Nothing was found. The filters hide 3 more.");
  await click(picker, "Clear the filters");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await picker.getByLabel("Family").selectOption("Sleep");
  await picker.getByLabel("Tier", { exact: true }).selectOption("Tier 1");
  await expect(rows).toHaveText([/Drowsiness/, /Lullaby[^]*Incomplete/]);
  await audit(player, picker, "the picker");
  await search.press("Enter");
  await warned(player, /Herald now has Dawn’s .*Échos.*, Battle Cry, and \w+ Railing/);
  await expect(button(sheet, "Add Songs")).toBeFocused();

  await page.keyboard.press("Enter");
  await search.fill("battle cry");
  await expect(rows.first()).toContainText("Already on the sheet");
  await page.keyboard.press("Escape");
  await expect(picker).toHaveCount(0);
  await expect(sheet).toBeVisible();
});
