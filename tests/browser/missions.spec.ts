import { audit } from "./support/access.ts";
import { expect, test } from "./support/index.ts";
import { answer, button, click, dialog, setSystem, sheetOf, stat, warned } from "./support/play.ts";

const NAME = "The Well at Sychar, and What Was Said There in the Heat of the Day";

test("a Host prepares a Mission, plays it, ends it and undoes that, and a player sees only what is told", async ({
  table,
}) => {
  const { host, player1: player } = await table.open();
  await setSystem(host, "Herald", { growth: { seeds: { might: 2, passion: 1 } } });
  const data = { type: "mission", name: NAME, ownership: { default: 3 } };
  await host.evaluate(`Item.create(${JSON.stringify(data)}).then(() => {})`);
  await host.evaluate(`Actor.create({ type: "human", name: "Miriam" }).then(() => {})`);
  const sheet = await sheetOf(host, "items", NAME);
  const field = (label: string) => sheet.getByLabel(label, { exact: true });
  const drop = async (onto: typeof sheet, document: string) => {
    const dragged = String(await host.evaluate(`JSON.stringify(${document}.toDragData())`));
    await onto.evaluate((element, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, dragged);
  };
  await drop(sheet, `game.actors.getName("Miriam")`);
  await expect(button(sheet, "Open")).toBeVisible();
  await sheet.getByRole("tab", { name: "Objectives" }).click();
  await field("Honor for the whole party").fill("120");
  await click(sheet, "Add an Objective");
  await expect(field("Objective (1)")).toBeFocused();
  await field("Objective (1)").fill("Bring her to the well");
  await field("Met by (1)").selectOption("social");
  await field("Total needed (1)").fill("7");
  await field("Total told (1)").uncheck();
  await field("Opportunities (1)").fill("3");
  await click(sheet, "Add an Objective");
  await field("Objective (2)").fill("Unmask the spy");
  await field("Told to players (2)").uncheck();
  await audit(host, sheet, "a Mission being edited");
  await sheet.locator("[data-action=switchMode]").click();
  await button(sheet, "Begin the Mission").dblclick();
  await expect(sheet).toContainText("Yet to act: Herald");
  await button(sheet, "Next Scene").dblclick();
  await expect(sheet.locator(".aom-mission-scene")).toHaveText("Scene 2");
  await host.evaluate(`game.actors.getName("Miriam").update({ "system.acquiescence.total": 3 }).then(() => {})`);
  await expect(sheet).toContainText("3 of 7");

  await host.evaluate(`game.items.getName("${NAME}").update({ "system.story": "<p>A trap</p>" }).then(() => {})`);
  const players = await sheetOf(player, "items", NAME);
  await expect(players.locator(".aom-stat-block")).toHaveText("Bring her to the well · Miriam · 3 Opportunities");
  expect(await players.innerHTML()).not.toMatch(/trap|spy|switchMode/);
  await host.show();
  await sheet.getByRole("checkbox", { name: "Unmask the spy" }).click();
  await host.evaluate(`game.actors.getName("Miriam").update({ "system.acquiescence.total": 7 }).then(() => {})`);
  await expect.poll(() => player.notifications("info")).toEqual(["Objective met: Bring her to the well"]);
  await audit(host, sheet, "a Mission in play");

  await click(sheet, "End the Mission");
  await expect(dialog(host)).toContainText("Herald gains");
  await dialog(host).getByLabel("Seeds that sprout").selectOption("each");
  await dialog(host).getByLabel("Seeds of Herald").selectOption("some");
  await dialog(host).getByLabel("They recover").check();
  await audit(host, dialog(host).locator(".aom-form"), "the ending");
  await answer(host, { "Seeds that sprout": "All", "Recover fully": true });
  await expect(dialog(host)).toContainText("multipliers");
  await answer(host, { Might: 2, Swiftness: 1, Control: 1, Endurance: 1, Resolve: 1, Passion: 1 });
  await stat(host, "Herald", "growth.history.map(({ kind }) => kind)").toEqual(["award", "sprout"]);
  expect(await host.notifications("info")).toContainEqual(expect.stringContaining("has ended"));
  await click(sheet, "Undo the ending");
  await stat(host, "Herald", "growth.seeds.might").toBe(2);
  await expect(sheet.locator(".aom-mission-scene")).toHaveText("Scene 2");

  await drop(await sheetOf(host, "actors", "Herald"), `game.items.getName("${NAME}")`);
  await warned(host, /is a Mission/);
});
