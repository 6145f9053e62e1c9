import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { answer, button, card, click, dialog, row, setting, warned } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const SCOUNDREL = 'game.actors.get("Scoundrel0000000")';
const stored = (seat: Seat, path = "") => expect.poll(() => seat.evaluate(`${SCOUNDREL}.system.toObject()${path}`));
const set = (seat: Seat, system: object) =>
  seat.evaluate(`${SCOUNDREL}.update(${JSON.stringify({ system })}).then(() => {})`);

async function openSheet(seat: Seat) {
  await seat.show();
  await seat.clickInSidebar(seat.entry("Scoundrel", "Actor"));
  return seat.locator(".application.sheet").last();
}

async function state(host: Seat, name: string, level: number) {
  await click(await openSheet(host), "State a consequence");
  await answer(host, { Name: name, "Level, ticks or severity": level });
  await host.evaluate(`${SCOUNDREL}.sheet.close().then(() => {})`);
}

test("Harm through armor, and a clock resisted apart", async ({ table }) => {
  const { host, player1 } = await table.open({ generation: 13 });
  await state(host, "Shattered Shoulder", 3);
  await click(card(host), "Add a consequence");
  await answer(host, {
    Kind: "Ticks on a clock",
    Name: "War",
    "Level, ticks or severity": 2,
    "Resisted with": "Insight",
  });

  const harm = row(player1, "Level 3 Harm: Shattered Shoulder");
  await click(harm, "Mark Armor");
  await click(harm, "Mark Heavy Armor");
  await click(harm, "Rename the Harm");
  await audit(player1, dialog(player1).locator(".aom-form"), "renaming");
  await answer(player1, { Name: "Bruised Shoulder" });
  await expect(harm).toContainText("Level 1 Harm: Bruised Shoulder");
  await click(harm, "Accept");

  const clock = row(player1, "2 ticks on War");
  await expect(clock.getByRole("cell")).toHaveText(Array.from({ length: 6 }, () => "17%"));
  await click(clock, "Resist…");
  await table.dice(4);
  await answer(player1);
  await expect(row(host, "2 ticks on War")).toContainText(/Costs 2 Stress\s+1 tick on War/);
  await expect(button(clock, "Resist…")).toHaveCount(0);
  await stored(host).toMatchObject({ stress: 2, armor: true, heavy: true, harm: { lesser1: "Bruised Shoulder" } });

  const sheet = await openSheet(player1);
  await expect(sheet.getByLabel("Armor", { exact: true })).toBeDisabled();
  await click(sheet, "Choose Load for the next Score");
  await answer(player1, { Load: "Light" });
  await stored(host).toMatchObject({ armor: false, heavy: false, load: "light" });
  await click(row(host, "2 ticks on War"), "Undo");
  await stored(host, ".stress").toBe(0);
});

test(
  "a killing blow says so first, and the GM confirms it and hands over a new scoundrel",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    await set(host, { harm: { severe: "Impaled" } });
    await state(host, "Shot", 3);
    await expect(card(player1)).toContainText("Accepting this would kill.");
    await click(card(host), "Set the reduction");
    await audit(host, dialog(host).locator(".aom-form"), "the reduction");
    await answer(host, { "Resisting takes off": 3 });
    await expect(card(player1)).toContainText("Resist with Prowess: avoided entirely");
    await click(card(player1), "Accept");
    await click(card(host), "Confirm the death");
    await stored(host, ".dead").toBe(true);
    await click(card(host), "Hand over a scoundrel");
    await audit(host, dialog(host).locator(".aom-form"), "handing over");
    await answer(host, { Name: "Heir" });
    await expect
      .poll(() => player1.evaluate(() => [game.user.character.name, game.user.character.isOwner]))
      .toEqual(["Heir", true]);
    await expect(card(player1)).toContainText("Player 1 now plays Heir.");
    await expect(button(card(host), "Hand over a scoundrel")).toHaveCount(0);
    await expect(player1.evaluate(`${SCOUNDREL}.rollResistance("prowess")`)).rejects.toThrow("cannot roll");

    await click(card(host), "Undo");
    await warned(host, /Player 1 plays Herald again/);
    await expect.poll(() => player1.evaluate(() => game.user.character.name)).toBe("Herald");
  },
);

test("an attribute on the sheet rolls with no GM, by the zero-dice rule, into a Trauma", async ({ table }) => {
  const { player1 } = await table.open({ seats: ["Player 1"] });
  const sheet = await openSheet(player1);
  await click(sheet, "Stress 8");
  for (const [faces, stress, trauma] of [
    [[6, 6], 8, 0],
    [[6, 5], 0, 1],
  ] as const) {
    await click(sheet, "Resist with Resolve");
    await expect(dialog(player1)).toContainText("Trauma 97%");
    await table.dice(...faces);
    await answer(player1);
    await expect(card(player1)).toContainText(`the lower counts. Costs ${6 - faces[1]} Stress`);
    await stored(player1).toMatchObject({ stress, trauma });
  }
  const revived = await player1.evaluate(
    async () => Roll.fromJSON(JSON.stringify(await game.system.api.StressRoll.forPool(0).evaluate())).pool,
  );
  expect(revived).toBe(0);
});

test("a sheet that missed a write can be brought up to date, once", async ({ table }) => {
  const { host, player1 } = await table.open();
  await state(host, "Cut", 1);
  await table.interfere({ on: "write", effect: "lose", when: ({ type }) => type === "Actor", times: 1 });
  await click(card(player1), "Accept");
  await click(card(player1), "Update the sheet");
  await stored(host, ".harm").toMatchObject({ lesser1: "Cut", lesser2: "" });
  await expect(button(card(player1), "Update the sheet")).toHaveCount(0);
});

test("a Song dropped on a scoundrel, or on its sheet, explains why nothing happens", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.drag(host.entry("Scoundrel", "Actor"), { x: 150, y: 150 });
  await host.drag("Sloth", "Scoundrel");
  await warned(host, /Nothing happens to Scoundrel/);
  await host.drag("Sloth", await openSheet(host));
  await expect.poll(() => host.notifications("warn")).toHaveLength(2);
  expect(await host.evaluate(`[${SCOUNDREL}.items.size, game.messages.size]`)).toEqual([0, 0]);
});

test("with the setting off, as by default, no scoundrel is listed or offered, and none is lost", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setting(host, "resistanceRoll", null);
  await table.reload();
  await expect(host.entry("Scoundrel", "Actor")).toHaveCount(0);
  await host.openTab("Actors");
  await host.getByRole("button", { name: "Create Actor" }).click();
  await expect(host.window("Create Actor").locator("option")).toHaveText(["Elohim", "Minion", "Human"]);
  await stored(host, ".ratings.prowess").toBe(2);
});
