import type { Locator } from "@playwright/test";
import { expect, test, type Seat } from "./support/index.ts";
import { button, card, click, dice, edit, makeItem, on, stat, warned } from "./support/play.ts";

const FAMILY = [
  "Name\tClass\tComplexity\tEffect",
  "Hush\tAffecting Ongoing Resistible\t21\tResisted using Resolve\n-3(1) Guard",
  "Blessed Hush\t\t40\t-6(2) Guard",
].join("\n");

const box = (sheet: Locator) => sheet.getByLabel("Paste a stat line");

async function openItem(seat: Seat, name: string) {
  await seat.show();
  await seat.clickInSidebar(seat.entry(name));
  await edit(seat.window(name));
  return seat.window(name);
}

test("a Host creates an Item, pastes an effect and drags it onto a token", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.clickInSidebar(host.locator('[aria-label="Create Item"]'));
  await host.window("Create Item").getByLabel("Type").selectOption("spiritualEffect");
  await host.window("Create Item").locator("[type=submit]").click();
  const sheet = host.locator(".aom-sheet");
  await box(sheet).fill(
    "Millstone\nAllotment 20. Resisted using Resolve.\n9(3) Passion damage and F:2\nDrops <b>all</b> it holds",
  );

  const preview = sheet.getByRole("group", { name: "Millstone" });
  await expect(preview).toContainText(/Resistible\s+Resisted with Resolve\s+Allotment 20/);
  await expect(preview.getByRole("listitem")).toHaveText([
    "9(3) Wear to Passion",
    /Falter:2 This amount is the same/,
    "Drops <b>all</b> it holds",
  ]);
  await expect(host.entry("Millstone")).toHaveCount(0);
  await click(sheet, "Save to this Item");
  await expect(box(sheet)).toHaveValue("");
  await host.evaluate(`game.items.find(({ name }) => name === "Millstone").sheet.close().then(() => {})`);

  await host.drag("Millstone", "Herald");
  await expect(card(host)).toContainText(/Resolve 20\s+factor 2\s+meets\s+Allotment 20\s+factor 2/);
  await table.dice(dice("9 6 6 6 6 6 6"));
  await click(card(host), /^Roll/);
  await click(card(host), "Apply");
  // One Pass makes 9(3) into 6, off Herald's 26.
  await stat(host, "Herald", "passion.value").toBe(20);
  await stat(host, "Herald", "falter").toBe(2);
  await expect(card(host)).toContainText("Drops <b>all</b> it holds");
});

test("a family table fills the Item, and makes the other Tiers beside it", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"], theme: "light" });
  const sheet = await openItem(host, "Sloth");
  await box(sheet).fill("x".repeat(20_001));
  await expect(sheet).toContainText("20001 characters, and the most is 20000");
  await expect(button(sheet, /^Save/)).toHaveCount(0);
  await box(sheet).fill(FAMILY);
  await expect(sheet).toContainText("Saving replaces: Sloth; Unholy; Resisted with Passion; −6(2) Speed");
  await click(sheet, /^Save 2 rows/);
  await expect(host.entry("Hush")).toHaveCount(1);
  expect(await host.evaluate(`game.items.find(({ name }) => name === "Blessed Hush").toObject().system`)).toMatchObject(
    {
      tier: 2,
      complexity: 40,
      resistWith: "resolve",
      clauses: [{ kind: "penalty", attribute: "guard", base: 6, step: 2 }],
    },
  );

  await player2.show();
  await on(player2, "Psalmist", "actor.items.contents[0].sheet.render({ force: true }).then(() => {})");
  await edit(player2.locator(".aom-sheet"));
  await box(player2.locator(".aom-sheet")).fill(FAMILY);
  await click(player2.locator(".aom-sheet"), /^Save 2 rows/);
  await expect
    .poll(() => on(host, "Psalmist", "actor.items.contents.map(({ name }) => name)"))
    .toEqual(["Hush", "Blessed Hush"]);
});

test("saving again makes no Tier twice, and a partial paste leaves an Item Incomplete", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(`game.items.getName("Sloth").update({ "system.incomplete": "Cost" }).then(() => {})`);
  const sheet = await openItem(host, "Sloth");
  for (let times = 0; times < 2; times++) {
    await box(sheet).fill("Name\tEffect\nSloth\tF:3(1)\nCursed Sloth\tF:6(2)");
    await click(sheet, /^Save 2 rows/);
    await expect(box(sheet)).toHaveValue("");
  }
  expect(await host.evaluate(`[game.items.size, game.items.getName("Sloth").system.incomplete]`)).toEqual([4, "Cost"]);
});

test("a player who may not create Items is told so, and loses nothing", async ({ table }) => {
  const { host, player1 } = await table.open();
  await makeItem(host, "Lent", {});
  await host.evaluate(
    `game.items.find(({ name }) => name === "Lent").update({ ownership: { default: 3 } }).then(() => {})`,
  );
  const sheet = await openItem(player1, "Lent");
  await box(sheet).fill(FAMILY);
  await click(sheet, /^Save 2 rows/);
  await warned(player1, /Nothing was saved/);
  await expect(box(sheet)).toHaveValue(FAMILY);
  await expect(host.entry("Lent")).toHaveCount(1);
});

test("with no clause read, the open Item keeps its own and a new Item borrows none", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(
    `game.items.find(({ name }) => name === "Sloth").update({ "system.incomplete": "Cost" }).then(() => {})`,
  );
  const sheet = await openItem(host, "Sloth");
  await box(sheet).fill("Hush\t21\tgoes quiet\nBlessed Hush\t40\tgoes silent");
  await expect(sheet.getByRole("group", { name: "Hush", exact: true })).toContainText(/are kept.\s*−6\(2\) Speed/);
  await expect(sheet.getByRole("group", { name: "Blessed Hush" })).not.toContainText(/are kept|Speed/);
  await click(sheet, /^Save 2 rows/);
  await expect(host.entry("Blessed Hush")).toHaveCount(1);
  expect(await host.evaluate(`game.items.find(({ name }) => name === "Blessed Hush").toObject().system`)).toMatchObject(
    {
      incomplete: "Nothing of what it does could be read. The paste did not give its Timing.",
      resistWith: "",
      clauses: [{ kind: "note", text: "goes silent" }],
    },
  );
});

test("a paste saves a moment, a formula and uses, and gives the cause of what it leaves", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await makeItem(host, "Gladness", { actsFirst: true }, "song");
  const sheet = await openItem(host, "Gladness");
  await box(sheet).fill("At the start of each Turn, restore 2 x SPP Passion. Usable twice a War. Removes Bound.");
  await expect(sheet).toContainText(/Saving adds:.*2 uses a War.*As each Turn starts: Restore 2 Passion per SPP/);
  await expect(sheet).toContainText("Removes Bound — Name the harms and the highest Tier");
  await click(sheet, "Save to this Item");
  await expect(box(sheet)).toHaveValue("");
  expect(await host.evaluate(`game.items.find(({ name }) => name === "Gladness").system.toObject()`)).toMatchObject({
    actsFirst: true,
    uses: { count: 2, per: "war" },
    clauses: [{ acts: "turnStart", terms: [{ amounts: [2], per: "spp" }] }, { text: "Removes Bound" }],
  });
});
