import type { Locator } from "@playwright/test";
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { edit, makeItem, sheetOf } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const field = (sheet: Locator, name: string) => sheet.getByLabel(name, { exact: true });
const button = (sheet: Locator, name: string) => sheet.getByRole("button", { name, exact: true });
const showTab = (sheet: Locator, name: string) => sheet.getByRole("tab", { name }).click();

async function enter(sheet: Locator, name: string, text: string) {
  await field(sheet, name).fill(text);
  await field(sheet, name).press("Enter");
}

const OWNERSHIP = { limited: 1, observer: 2, owner: 3 };

/** Makes a document as the Host, with the same access for every player. */
const create = (host: Seat, kind: string, data: object, access: keyof typeof OWNERSHIP = "owner"): Promise<string> =>
  host.evaluate(
    `${kind}.create(${JSON.stringify({ ...data, ownership: { default: OWNERSHIP[access] } })}).then(({ uuid }) => uuid)`,
  );

const stored = (seat: Seat, uuid: string, path: string) => () =>
  seat.evaluate(`foundry.utils.fromUuidSync("${uuid}")?.toObject().${path}`);

async function openSheet(seat: Seat, uuid: string) {
  await expect.poll(stored(seat, uuid, "name")).toBeTruthy();
  const id = await seat.evaluate(
    `foundry.utils.fromUuidSync("${uuid}").sheet.render({ force: true }).then(({ id }) => id)`,
  );
  await seat.page.locator(`iframe[name="${seat.name}"]`).evaluate((frame) => frame.scrollIntoView());
  return seat.locator(`[id="${String(id)}"] .aom-page`);
}

async function openEditor(seat: Seat, uuid: string) {
  const sheet = await openSheet(seat, uuid);
  await edit(sheet);
  return sheet;
}

const WATCHER = { name: "Watcher", type: "elohim", system: { attributes: { passion: { natural: 26 } } } };
const DIRGE = {
  name: "Dirge",
  type: "song",
  system: { classes: ["resistible"], resistWith: "resolve", clauses: [{ kind: "falter", base: 6, step: 2 }] },
};

test("quick tabbing saves every field, and a refusal loses nothing", async ({ table }) => {
  const { host, player1: player } = await table.open();
  const uuid = await create(host, "Actor", WATCHER);
  const sheet = await openEditor(player, uuid);

  await enter(sheet, "Rank", "50");
  await expect(sheet.getByRole("alert")).toHaveText("Rank must be from 0 to 49.");
  await field(sheet, "Natural Might").selectText();
  for (const text of ["40,5", "3", "2"]) {
    await table.page.keyboard.type(text);
    await table.page.keyboard.press("Tab");
  }
  await expect.poll(stored(host, uuid, "system.attributes.might")).toEqual({ natural: 40.5, increase: 3, wear: 2 });
  await expect(field(sheet, "Current Might")).toHaveValue("41.5");
  await expect(field(sheet, "Natural Might")).toHaveValue("40.5");

  await field(sheet, "Exertion").fill("1");
  await host.evaluate(`foundry.utils.fromUuidSync("${uuid}").update({ "system.falter": 3 }).then(() => {})`);
  await expect(field(sheet, "Falter")).toHaveValue("3");
  await table.page.keyboard.type("2");
  await table.page.keyboard.press("Enter");
  await expect.poll(stored(host, uuid, "system.exertion")).toBe(12);
  await expect(field(sheet, "Rank")).toHaveValue("50");
  await expect(field(sheet, "Rank")).toHaveAttribute("aria-invalid", "true");
  await expect.poll(stored(host, uuid, "system.rank")).toBe(0);

  await enter(sheet, "Rank", "24");
  await expect(sheet.locator("[role=alert]")).toBeEmpty();
  await expect(sheet).toContainText(/Magnitude\s*7/);
});

test("a dropped Song is taught, and is deleted only when confirmed", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const uuid = await create(host, "Actor", WATCHER);
  const song = await create(host, "Item", DIRGE);
  const sheet = await openEditor(host, uuid);
  const dataTransfer = await host.frame.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", text);
      return transfer;
    },
    JSON.stringify({ type: "Item", uuid: song }),
  );
  await sheet.dispatchEvent("drop", { dataTransfer });
  await showTab(sheet, "Songs and Effects");
  const row = sheet.getByRole("listitem").filter({ hasText: "Dirge" });
  await expect(row).toContainText("Falter:6(2)");

  await row.dispatchEvent("dragstart", { dataTransfer });
  expect(await dataTransfer.evaluate((transfer) => transfer.getData("text/plain"))).toContain(`${uuid}.Item.`);

  await button(sheet, "Delete Dirge").click();
  await host.getByRole("button", { name: "No", exact: true }).click();
  await button(sheet, "Delete Dirge").click();
  await host.getByRole("button", { name: "Yes", exact: true }).click();
  await expect(row).toHaveCount(0);
  await expect.poll(stored(host, uuid, "items")).toEqual([]);
});

test("an observer reads every tab and changes nothing; Limited shows the name alone", async ({ table }) => {
  const { host, player1: player } = await table.open();
  const noted = { ...WATCHER, system: { notes: "<p>Keeps the gate.</p>" } };
  const sheet = await openSheet(player, await create(host, "Actor", noted, "observer"));
  await expect(field(sheet, "Current Passion")).toBeDisabled();
  await expect(sheet.locator(":is(input, select, button:not([role=tab])):enabled")).toHaveCount(0);
  await showTab(sheet, "Notes");
  await expect(sheet.getByText("Keeps the gate.")).toBeVisible();
  await expect(await openSheet(player, await create(host, "Actor", noted, "limited"))).toHaveText("Watcher");
});

test("Current sets Wear, Weakened and Defeated follow, and what is blank or unreadable changes nothing", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const uuid = await create(host, "Actor", WATCHER);
  const sheet = await openEditor(host, uuid);
  const factor = sheet.locator("[data-key=passion] .aom-sheet-factor");
  await expect(factor).toHaveText("2");
  await field(sheet, "Weakened").check();
  await expect(factor).toHaveText("1");
  await button(sheet, "Done editing").click();
  await button(sheet, "End Weakened").click();
  await expect(field(sheet, "Weakened")).not.toBeChecked();
  await enter(sheet, "Current Passion", "=-4");
  await edit(sheet);
  await expect(field(sheet, "Wear to Passion")).toHaveValue("30");
  await expect(sheet.getByRole("status")).toContainText("Defeated");

  await enter(sheet, "Name", " ");
  await enter(sheet, "Natural Passion", "");
  await enter(sheet, "Speed bonus", "fast");
  await expect(sheet.getByRole("alert").locator("p")).toHaveText([
    "“Name” cannot be left blank.",
    "Speed bonus must be a number.",
  ]);
  await expect.poll(stored(host, uuid, "name")).toBe("Watcher");
  await expect.poll(stored(host, uuid, "system.attributes.passion.natural")).toBe(26);
});

test("clauses are edited in a form, and a row keeps its typing when another goes", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const uuid = await create(host, "Item", DIRGE);
  const sheet = await openEditor(host, uuid);
  await button(sheet, "Add a clause").click();
  await field(sheet, "Kind of clause 2").selectOption("Penalty");
  await field(sheet, "Attribute of clause 2").selectOption("Speed");
  await enter(sheet, "Amount of clause 2", "4");
  await button(sheet, "Add to clause 2").click();
  await button(sheet, "A floor").click();
  await enter(sheet, "Floor of clause 2", "7");
  await expect(sheet.locator("ol b")).toHaveText(["Falter:6(2)", "−4 Speed, to no less than 7"]);

  await button(sheet, "Add to clause 2").click();
  await button(sheet, "A step for each net Fail").click();
  await enter(sheet, "Step of clause 2", "two");
  await button(sheet, "Remove clause 1").click();
  await expect(sheet.getByRole("alert")).toHaveText("Step of clause 1 must be a number.");
  await expect(field(sheet, "Step of clause 1")).toHaveValue("two");
  await expect
    .poll(stored(host, uuid, "system.clauses"))
    .toMatchObject([{ kind: "penalty", attribute: "speed", base: 4, step: 1, floor: 7 }]);

  await field(sheet, "Timing").selectOption("Ongoing");
  await field(sheet, "Wearing").check();
  await expect.poll(stored(host, uuid, "system.classes")).toEqual(["ongoing", "resistible", "wearing"]);
});

test("every tab of every sheet passes axe in both modes and both themes", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  for (const [kind, data] of [
    ["Actor", { ...WATCHER, items: [DIRGE] }],
    ["Actor", { name: "Imp", type: "minion" }],
    ["Item", DIRGE],
    ["Item", { ...DIRGE, type: "spiritualEffect", system: { ...DIRGE.system, side: "unholy" } }],
  ] as const) {
    const uuid = await create(host, kind, data);
    const sheet = await openSheet(host, uuid);
    for (const isEditing of [false, true]) {
      if (isEditing) await edit(sheet);
      if (isEditing && kind === "Item")
        await field(sheet, "Paste a stat line").fill("Resisted using Might. 9 WearP. Drops all it holds");
      const tabs = await sheet.getByRole("tab").all();
      if (!tabs.length) await audit(host, sheet, `${data.type} in play`);
      for (const tab of tabs) {
        await tab.press("Enter");
        await expect(tab).toHaveAttribute("aria-selected", "true");
        await audit(host, sheet, `${data.type}: ${await tab.textContent()}`);
      }
    }
    await host.evaluate(`foundry.utils.fromUuidSync("${uuid}").sheet.close().then(() => {})`);
  }
});

test("notes being written outlast an update, and are saved", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const uuid = await create(host, "Actor", WATCHER);
  const sheet = await openEditor(host, uuid);
  await showTab(sheet, "Notes");
  await sheet.locator("prose-mirror").getByRole("textbox").fill("Keeps the gate.");
  await host.evaluate(`foundry.utils.fromUuidSync("${uuid}").update({ "system.rank": 3 }).then(() => {})`);
  await expect(field(sheet, "Rank")).toHaveValue("3");
  await button(sheet, "Save").click();
  await expect.poll(stored(host, uuid, "system.notes")).toContain("Keeps the gate.");
});

test("a Minion has a Level, and each of a list of distances has its inch mark", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await expect(await sheetOf(host, "actors", "Minion")).toContainText("Unholy Minion · Level 0");
  await makeItem(host, "Lunge", { modifiers: [{ change: "reach", scale: "tier", amounts: [1, 2, 3, 4] }] }, "feature");
  await expect(await sheetOf(host, "items", "Lunge")).toContainText("1″ / 2″ / 3″ / 4″ by Tier");
});
