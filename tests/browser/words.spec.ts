/** Typed words are never lost. How two texts are merged is in tests/unit/merge.test.ts. */
import type { Locator } from "@playwright/test";
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { click, close, dialog, editorOf, makeItem, setSystem, sheetOf, stat, warned } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true });
const editorIn = (sheet: Locator) => sheet.locator("prose-mirror").getByRole("textbox");
const ofActors = ({ type }) => type === "Actor";

async function notesOf(seat: Seat) {
  const sheet = await editorOf(seat, "actors", "Herald");
  await sheet.getByRole("tab", { name: "Notes" }).click();
  return sheet;
}

async function enter(sheet: Locator, label: string, text: string) {
  await field(sheet, label).fill(text);
  await field(sheet, label).press("Enter");
}

test("two users' words are both kept, also when their saves cross", THOROUGH, async ({ table }) => {
  const { host, player1 } = await table.open();
  const [hosts, players] = [await notesOf(host), await notesOf(player1)];
  const cross = async (...saves: (() => Promise<unknown>)[]) => {
    await table.interfere({ on: "write", effect: "hold", when: ({ type }) => type !== "User" });
    for (const [earlier, save] of saves.entries()) {
      await save();
      await expect.poll(() => table.held()).toBe(earlier + 1);
    }
    await table.release();
  };
  const write = (sheet: Locator, text: string) => () =>
    editorIn(sheet)
      .fill(text)
      .then(() => click(sheet, "Done"));

  await cross(write(hosts, "Sent east."), write(players, "Keeps the gate."));
  await expect(hosts.locator(".aom-prose p")).toHaveText(["Sent east.", "Keeps the gate."]);
  await warned(player1, /Someone else saved Notes of Herald at the same time/);

  // The editor rewrites bare text as it opens, which is not typing.
  await setSystem(player1, "Herald", { notes: "Bare" });
  await expect(hosts.locator(".aom-prose")).toHaveText("Bare");
  await click(hosts, "Edit");
  await expect(editorIn(hosts)).toHaveText("Bare");
  await editorIn(hosts).click();
  await setSystem(player1, "Herald", { notes: "<p>Newer</p>" });
  await stat(host, "Herald", "notes").toBe("<p>Newer</p>");
  await click(hosts, "Done");
  await expect(hosts.locator(".aom-prose")).toHaveText("Newer");

  await cross(
    () => enter(hosts, "Name", "Gatekeeper"),
    () => enter(players, "Name", "Envoy"),
  );
  await expect(field(hosts, "Name")).toHaveValue("Envoy");
  await expect(hosts.getByRole("alert")).toContainText(/Name: two of you changed it at once.*Gatekeeper/s);
  await audit(host, hosts.locator(".aom-page"), "replaced words");
  await click(hosts, "Put it back");
  await expect(field(players, "Name")).toHaveValue("Gatekeeper");
  await expect(hosts.locator(".aom-refused")).toBeEmpty();

  await makeItem(host, "Hex", { clauses: [1, 2].map((base) => ({ kind: "note", text: `Note ${base}` })) });
  await host.evaluate(`game.items.getName("Hex").update({ ownership: { default: 3 } }).then(() => {})`);
  const [first, second] = [await editorOf(host, "items", "Hex"), await editorOf(player1, "items", "Hex")];
  await cross(
    () => enter(first, "Text of clause 1", "Drops its sword"),
    () => enter(second, "Text of clause 2", "Cannot sing"),
  );
  await expect(second.locator("ol b")).toHaveText(["Drops its sword", "Cannot sing"]);
});

test("words outlast a failed write, a closed window and a reload", async ({ table, page }) => {
  table.allowErrors(/could not save/);
  const { host } = await table.open({ seats: ["Host"] });
  const sheet = await notesOf(host);
  await table.interfere({ on: "write", effect: "lose", when: ofActors });
  await editorIn(sheet).fill("A page of history.");
  await click(sheet, "Done");
  await expect(sheet.getByRole("alert")).toContainText("Notes: this is not saved yet.");
  await expect(editorIn(sheet)).toHaveText("A page of history.");
  await close(sheet);

  const askHuman = async () => {
    await host.openTab("Actors");
    await host.getByRole("button", { name: "Make a human" }).click();
    return field(dialog(host), "Name");
  };
  const name = await askHuman();
  await name.fill("Lament");
  await name.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await click(dialog(host), "Make the human");
  await expect(dialog(host)).toHaveCount(0);
  await expect.poll(async () => (await host.notifications("error")).length).toBeGreaterThan(0);

  await field(await editorOf(host, "actors", "Psalmist"), "Name").fill("Cantor");
  await table.reload();
  await warned(host, /What you last typed on Herald and Psalmist is not saved yet/);
  await setSystem(host, "Herald", { notes: "<p>Meanwhile.</p>" });
  await close(await sheetOf(host, "actors", "Psalmist"));
  await expect.poll(() => host.evaluate(`game.actors.some(({ name }) => name === "Cantor")`)).toBe(true);
  await close(await sheetOf(host, "actors", "Herald"));
  await stat(host, "Herald", "notes").toBe("<p>Meanwhile.</p><p>A page of history.</p>");

  await expect(await askHuman()).toHaveValue("Lament");
  await page.keyboard.press("Enter");
  await close(host.locator(".aom-sheet"));
  await expect(await askHuman()).not.toHaveValue("Lament");
});
