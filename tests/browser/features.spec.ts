import type { Locator } from "@playwright/test";
import { audit } from "./support/access.ts";
import { expect, test } from "./support/index.ts";
import { button, card, click, editorOf, makeItem, on, setSystem, sheetOf, stat, use, warned } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const field = (sheet: Locator, name: string) => sheet.getByLabel(name, { exact: true });

async function enter(sheet: Locator, name: string, text: string) {
  await field(sheet, name).fill(text);
  await field(sheet, name).press("Enter");
}

const NO_ORDERS = { warrior: false, messenger: false, ministeringSpirit: false, minstrel: false };

test(
  "a Tier 3 Warrior takes the offered +2, in place of a typed one, and is warned of what no longer fits",
  THOROUGH,
  async ({ table }) => {
    const { host, player1: player } = await table.open();
    await setSystem(host, "Herald", { orders: { ...NO_ORDERS, warrior: true }, tierOverride: 3, resistBonus: 2 });
    const sheet = await sheetOf(player, "actors", "Herald");
    await sheet.getByRole("tab", { name: "Features" }).click();
    await expect(sheet.locator(".aom-tab-count")).toHaveText("+3");
    await click(sheet, "Add Strength in Struggle");
    await expect(sheet.locator(".aom-tab-count")).toHaveText("+2");
    const owned = sheet.locator(".aom-feature.draggable");
    await expect(owned).toContainText("Adjustments on your Resist Checks: +2");
    await expect(button(sheet, "Add Strength in Struggle")).toHaveCount(0);
    await expect(sheet).toContainText("Resist bonus of +2 on this sheet is added to Strength in Struggle (+2)");
    await click(player.window("Herald: Resist bonus"), "Replace it");
    await stat(host, "Herald", "resistBonus").toBe(0);
    await setSystem(host, "Herald", { resistBonus: 1 });
    await click(sheet, "Replace it");
    await stat(host, "Herald", "resistBonus").toBe(0);
    await stat(host, "Herald", "inPlay.features.flatMap(({ modifiers }) => modifiers)").toMatchObject([
      { amount: 20 },
      { amount: -20 },
      { amount: 2 },
    ]);

    await setSystem(host, "Herald", { orders: { minstrel: true } });
    await expect(owned).toContainText("This is the single-Order version");
    await expect(button(sheet, "Add Strength in Struggle (multi-Order)")).toBeVisible();
    await expect(sheet).not.toContainText("counted twice");
    await audit(player, sheet.locator(".aom-page"), "the Features tab");

    await host.evaluate(`Item.create({ name: "Relic", type: "feature", ownership: { default: 1 } }).then(() => {})`);
    await player.drag("Relic", sheet);
    await warned(player, /You know Relic by name alone/);
    await expect(owned).toHaveCount(1);
  },
);

test("a modifier is edited in a form, and refused by name outside its limits", async ({ table }) => {
  const { host } = await table.open({ generation: 13, seats: ["Host"] });
  await makeItem(host, "Charm", {}, "feature");
  const charm = `game.items.find(({ name }) => name === "Charm")`;
  const modifiers = () => host.evaluate(`${charm}.toObject().system.modifiers`);
  const boon = JSON.stringify({ modifiers: [{ change: "boon", amounts: [8] }] });
  await host.evaluate(`${charm}.update({ system: ${boon} }).then(() => {})`);
  await warned(host, /Charm was not saved. Amount of modifier 1 \(Boon or Bane\) must be from -7 to 7/);
  await host.evaluate(`Item.create({ name: "Hex", type: "feature", system: ${boon} }).then(() => {})`);
  await warned(host, /Hex was not saved/);
  await host.drag("Charm", "Herald");
  await host.drag("Charm", button(host.locator("#hotbar"), "Hotbar slot 1"));
  await warned(host, /Charm only works from a character’s sheet.*\nCharm only works/);

  const sheet = await sheetOf(host, "items", "Charm");
  await click(sheet, "Add a modifier");
  await enter(sheet, "Amount of modifier 1 (Adjustments)", "+1");
  await field(sheet, "Scale, modifier 1").selectOption("By Tier");
  await enter(sheet, "Tier 3 of modifier 1 (Adjustments)", "100");
  await expect(sheet.getByRole("alert")).toHaveText("Tier 3 of modifier 1 (Adjustments) must be from -99 to 99.");
  await enter(sheet, "Tier 3 of modifier 1 (Adjustments)", "20");
  await expect(sheet).toContainText("Adjustments on your Resist Checks: +1 / ? / +20 / ? by Tier");
  await audit(host, sheet.locator(".aom-page"), "a Feature");
  await field(sheet, "Changes, modifier 1").selectOption("Boon or Bane");
  await expect.poll(modifiers).toMatchObject([{ change: "boon", amounts: [1, null, null] }]);
});

test("the sheet, an open card and the icons follow a Feature as it comes, changes and goes", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", { attributes: { passion: { natural: 26 }, resolve: { natural: 20, wear: 20 } } });
  await expect(host.icons("Herald")).toHaveCount(1);
  const modifiers = ["resolve", "passion"].map((value) => ({ change: "natural", value, amounts: [21] }));
  const item = JSON.stringify({ name: "Hide", type: "feature", system: { modifiers } });
  await on(host, "Herald", `actor.createEmbeddedDocuments("Item", [${item}]).then(() => {})`);
  await stat(host, "Herald", "resolve").toEqual({ value: 21, max: 41 });
  await expect(host.icons("Herald")).toHaveCount(0);

  await use(host, "Sloth", ["Herald"]);
  await expect(card(host)).toContainText("47");
  const hide = `actor.items.find(({ name }) => name === "Hide")`;
  const stronger = JSON.stringify(modifiers.map((modifier) => ({ ...modifier, amounts: [40] })));
  await on(host, "Herald", `${hide}.update({ "system.modifiers": ${stronger} })`);
  await expect(card(host)).toContainText("66");

  const sheet = await editorOf(host, "actors", "Herald");
  await expect(sheet.locator("[data-key=resolve] .aom-shift")).toHaveText("+40 from Hide");
  await enter(sheet, "Notice", "-3");
  await stat(host, "Herald", "interaction.notice").toBe(-3);
  await on(host, "Herald", `${hide}.delete()`);
  await expect(field(sheet, "Current Resolve")).toHaveValue("0");
  await expect(host.icons("Herald")).toHaveCount(1);
});
