/** An action, or a resource, counts once. */
import { expect, test } from "./support/index.ts";
import { effectsTab, SNARE, teach, useOn } from "./support/lasting.ts";
import {
  answer,
  button,
  card,
  click,
  dice,
  edit,
  editorOf,
  on,
  setSystem,
  sheetOf,
  stat,
  use,
  warned,
} from "./support/play.ts";

test("a double click on Use starts one hold, and one penalty", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await teach(host, "Psalmist", "Snare", "spiritualEffect", SNARE);
  await host.target("Minion 1");
  const sheet = await effectsTab(host, "Psalmist");
  // An ordinary round trip to a hosted server.
  await table.interfere({ on: "write", effect: 150 });
  await button(sheet, "Use Snare").dblclick({ delay: 50 });
  await expect(button(host.locator(".chat-log"), "Apply").first()).toBeVisible();
  // A second use would be one round trip behind the first, so it has landed once the first has been applied.
  await button(card(host), "Apply").dispatchEvent("click");
  await expect(button(card(host), "Undo")).toBeVisible();
  await on(host, "Herald", `actor.update({ name: "After all those" })`);
  await expect(button(host.locator(".chat-log"), /^(Apply|Undo)$/)).toHaveText(["Undo"]);
  expect({
    holds: await button(sheet, "Release Snare").count(),
    exertionOffers: await button(host.locator(".chat-log"), /Take \d Exertion/).count(),
    penalties: await on(host, "Minion 1", "actor.system.lasting.length"),
  }).toEqual({ holds: 1, exertionOffers: 1, penalties: 1 });
});

test("a Use whose card could not be saved costs nothing", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  table.allowErrors(/could not save/);
  await teach(host, "Psalmist", "Snare", "spiritualEffect", SNARE);
  await host.target("Minion 1");
  const sheet = await effectsTab(host, "Psalmist");
  await table.interfere({ on: "write", effect: "lose", times: 1, when: ({ data }) => data[0]?.type === "check" });
  await click(sheet, "Use Snare");
  await warned(host, /could not save/);
  await click(sheet, "Use Snare");
  await expect(button(card(host), "Apply")).toBeVisible();
  await expect(button(host.locator(".chat-log"), /Take \d Exertion/)).toHaveText(["Take 2 Exertion"]);
});

test("with another module's effect on Wear, -3 in the token bar takes 3", async ({ table }) => {
  const { host } = await table.open({ generation: 13, seats: ["Host"] });
  const changes = [{ key: "system.attributes.endurance.wear", mode: 2, value: "5" }];
  await on(
    host,
    "Herald",
    `actor.createEmbeddedDocuments("ActiveEffect", ${JSON.stringify([{ name: "Poison", changes }])}).then(() => {})`,
  );
  await stat(host, "Herald", "endurance.value").toBe(10);
  await on(host, "Herald", `actor.modifyTokenAttribute("endurance", -3, true, true)`);
  await stat(host, "Herald", "endurance.value").toBe(7);
});

async function state(host, name: string, level: number) {
  const sheet = await sheetOf(host, "actors", "Scoundrel");
  await click(sheet, "State a consequence");
  await answer(host, { Name: name, "Level, ticks or severity": level });
  await sheet.locator("[data-action=close]").click();
}

test("one Armor box does not soften two consequences", async ({ table }) => {
  const { host, player1 } = await table.open();
  await state(host, "Cut", 2);
  await state(host, "Burn", 2);
  await table.interfere({ on: "write", effect: 150 });
  for (const message of await player1.messages.all()) await button(message, "Mark Armor").dispatchEvent("click");
  await expect(host.messages.filter({ hasText: "Level 1 Harm" }).first()).toBeVisible();
  // The second click's writes, if it makes any, come within a few round trips.
  await table.page.waitForTimeout(6 * 150);
  const boxes = await host.evaluate(() => {
    const { armor, heavy } = game.actors.getName("Scoundrel").system;
    return Number(armor) + Number(heavy);
  });
  await expect(
    host.messages.filter({ hasText: "Level 1 Harm" }),
    "consequences softened, against boxes marked",
  ).toHaveCount(boxes);
});

test("a double click on a sheet's button or on a link counts once", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const sheet = await effectsTab(host, "Psalmist");
  const before = await on(host, "Psalmist", "actor.items.size");
  await edit(sheet);
  await sheet.locator("[data-action=createItem]").first().dblclick();
  await expect.poll(() => on(host, "Psalmist", "actor.items.size")).toBe(Number(before) + 1);
  await host.evaluate("[...foundry.applications.instances.values()].forEach((open) => open.document && open.close())");

  await host.select("Herald");
  await host.evaluate(`ChatMessage.create({ content: "[[/resist passion spp=3]]" }).then(() => {})`);
  const link = host.locator("#chat .aom-link");
  for (const detail of [1, 2]) await link.dispatchEvent("click", { detail });
  await click(card(host), "Roll 7d12");
  await expect(host.locator("#chat .aom-card")).toHaveCount(1);
  expect(await on(host, "Psalmist", "actor.items.size")).toBe(Number(before) + 1);
});

test("a double click on the hotbar, on a clause's Remove, or on the ninth Stress box counts once", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const twice = async (control, isLanded) => {
    await control.dispatchEvent("click", { detail: 1 });
    await isLanded();
    await control.dispatchEvent("click", { detail: 2 });
  };
  await host.evaluate(`Macro.create({ name: "Saved", command: 'game.system.api.runShortcut({"uuid":"Actor.Herald0000000000","attribute":"might"})' })
    .then((macro) => game.user.assignHotbarMacro(macro, 1))`);
  await twice(button(host.locator("#hotbar"), "Saved"), () => expect(host.locator(".aom-dialog")).toHaveCount(1));

  const clauses = `game.items.getName("Sloth").system.clauses.length`;
  await host.evaluate(`game.items.getName("Sloth").update({ system: { clauses: [{}, {}] } }).then(() => {})`);
  const remove = (await editorOf(host, "items", "Sloth")).locator("[data-action=removeClause]").first();
  await twice(remove, () => expect.poll(() => host.evaluate(clauses)).toBe(1));

  const marks = `(({ stress, trauma }) => [stress, trauma])(game.actors.getName("Scoundrel").system)`;
  const ninth = (await sheetOf(host, "actors", "Scoundrel")).locator("[data-track=stress][data-box='9']");
  await twice(ninth, () => expect.poll(() => host.evaluate(marks)).toEqual([0, 1]));

  await on(host, "Herald", `actor.update({ name: "After all those" })`);
  expect([await host.evaluate(clauses), await host.evaluate(marks)]).toEqual([1, [0, 1]]);
  await expect(host.locator(".aom-dialog")).toHaveCount(1);
});

test("a Song whose card could not be saved is not being sung", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await table.interfere({ on: "write", effect: "lose", times: 1, when: ({ type }) => type === "ChatMessage" });
  await expect(useOn(host, "Psalmist", "Impedance", ["Herald"], { amount: 2 })).rejects.toThrow(/could not save/);
  await stat(host, "Psalmist", "sustained.filter(({ run }) => run)").toEqual([]);
});

test("another module's effect is listed on the sheet, and a Defeat that it brings shows on the token", async ({
  table,
}) => {
  const { host } = await table.open({ generation: 13, seats: ["Host"] });
  const changes = [{ key: "system.attributes.endurance.wear", mode: 2, value: "15" }];
  await on(
    host,
    "Herald",
    `actor.createEmbeddedDocuments("ActiveEffect", ${JSON.stringify([{ name: "Poison", changes }])}).then(() => {})`,
  );
  await expect(host.icons("Herald")).toHaveAttribute("alt", "Defeated");
  await expect((await sheetOf(host, "actors", "Herald")).locator(".aom-sheet-row:not(.aom-feature)")).toHaveText(
    /Poison from Foundry or a module/,
  );
  await on(host, "Herald", `actor.effects.getName("Poison").delete()`);
  await expect(host.icons("Herald")).toHaveCount(0);
  await stat(host, "Herald", "_source.attributes.endurance.wear").toBe(0);
});

test("a last Inspiration that is spent on two cards at once pays for only one", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", { tokens: 1 });
  for (let cards = 0; cards < 2; cards++) {
    await table.dice(dice("9 8 8 6 6 6 6"));
    await use(host, "Sloth", ["Herald"]);
    await click(card(host), "Roll 7d12");
    await click(card(host), "Confirm");
  }
  const offers = host.locator(".chat-log [data-action=token][data-side=roller]");
  await expect(offers).toHaveCount(2);
  await table.interfere({ on: "write", effect: 150 });
  await offers.evaluateAll((buttons) => buttons.forEach((offer) => offer.click()));
  await expect.poll(() => host.notifications("warn")).toHaveLength(1);
  await stat(host, "Herald", "tokens").toBe(0);
  await expect(host.messages.filter({ hasText: "spent 1 Inspiration" })).toHaveCount(1);
});
