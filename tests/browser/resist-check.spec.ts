import { expect, test } from "./support/index.ts";
import {
  answer,
  button,
  card,
  click,
  dialog,
  dice,
  faces,
  makeItem,
  nudge,
  on,
  setSystem,
  setting,
  stat,
  use,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");
/** Net 0: every amount is at its base. */
const BLANK = dice("6 6 6 6 6 6 6");

test("the Host's Sloth on Herald, from the drop and its odds to Undo", async ({ table }) => {
  const { host, player1 } = await table.open({ generation: 13 });
  await host.select("Fallen Minstrel");
  await host.drag("Sloth", "Herald");
  const shares = /10%\s+Pass\s+22%\s+Near Pass\s+51%\s+Failure\s+18%\s+Superb Failure/;
  await expect(dialog(host)).toContainText(/25%\s+Pass\s+31%\s+Near Pass/);
  await dialog(host).getByLabel("SPP invested").fill("3");
  await expect(dialog(host)).toContainText(shares);
  await expect(dialog(host)).toContainText("4 SPP would gain an Adjustment");
  await answer(host);
  await expect(card(player1)).toContainText(shares);
  await expect(card(player1)).toContainText(/Passion 26\s+factor 2\s+meets\s+3 SPP\s+factor 6/);
  await expect(card(player1)).toContainText("2 Adjustments for Fallen Minstrel");

  await table.dice(STORY);
  await click(card(player1), "Roll 7d12");
  await expect(card(player1)).toContainText("Waiting for the Host to adjust");
  await expect(button(card(player1), /^Lower/)).toHaveCount(0);
  await nudge(card(host), "Lower", 3);
  await nudge(card(host), "Lower", 2);
  await click(card(host), "Confirm");
  for (const seat of [host, player1]) {
    await expect(faces(card(seat))).toHaveText(["11", "10", "8", "7", "5", "5", "1"]);
    await expect(card(seat).locator(".aom-result")).toHaveText(/^\s*Near Pass\s+1 Pass\s*$/);
  }
  await expect(player1.locator("#aom-announcer")).toHaveText("Herald: Near Pass, 1 Pass.");

  // Swiftness 15 gives Speed 9.
  const speed = (await player1.openSheet("Herald")).locator('[data-key="speed"] b');
  await expect(button(card(host), "Apply")).toBeVisible();
  await click(card(player1), "Apply");
  await expect(speed).toHaveText("5");
  await expect(host.icons("Herald")).toHaveAttribute("alt", "Sloth, from Fallen Minstrel, until the Song is stopped");

  await click(card(player1), "Undo");
  await expect(speed).toHaveText("9");
  await expect(host.icons("Herald")).toHaveCount(0);
  await expect(button(card(host), "Confirm")).toBeVisible();
  await expect(faces(card(host))).toHaveText(["11", "10", "8", "7", "5", "5", "1"]);
});

test(
  "a player's Song on the Host's Minion, and dragged from their sheet onto a token that they do not own",
  THOROUGH,
  async ({ table }) => {
    const { host, player2 } = await table.open({ generation: 13, seats: ["Host", "Player 2"] });
    await table.dice(STORY);
    await player2.target("Minion 1");
    const sheet = await player2.openSheet("Psalmist");
    await sheet.getByRole("tab", { name: /Songs/ }).click();
    await click(sheet, "Sing Impedance");
    await answer(player2, { "SPP invested": 3 });
    // Factor 1 against 6 is a gap of 5.
    await expect(card(player2)).toContainText("2 Adjustments for Psalmist");
    await nudge(card(player2), "Lower", 3);
    await nudge(card(player2), "Lower", 1);
    await click(card(player2), "Take back");
    await expect(faces(card(host))).toHaveText(["11", "11", "8", "7", "5", "5", "1"]);
    await click(card(player2), "Confirm and apply");
    await stat(host, "Minion 1", "lasting[0]?.amount").toBe(4);
    await expect(player2.icons("Minion 1")).toHaveAttribute(
      "alt",
      "Impedance, from Psalmist, until the Song is stopped",
    );
    await stat(host, "Minion 2", "lasting").toEqual([]);

    await player2.moveWindow(sheet, 0, 0);
    await player2.drag(sheet.locator(".draggable").first(), "Fallen Minstrel");
    await answer(player2);
    await expect(card(player2)).toContainText("Fallen Minstrel Resists Psalmist");
  },
);

test("an Attribute on the sheet Resists a typed Allotment, and bad input keeps the form", async ({ table }) => {
  const { player1 } = await table.open({ seats: ["Player 1"] });
  await (await player1.openSheet("Herald")).getByRole("button", { name: /Resist with Resolve/ }).click();
  await answer(player1, { Against: "A Spiritual Effect", Allotment: "sixty" });
  await expect(dialog(player1).getByRole("alert")).toHaveText("Allotment must be a number.");
  await answer(player1, { Allotment: " 60 " });
  await expect(card(player1)).toContainText("2 Adjustments for the Host");
});

test("locked dice say why, and the writer refuses to move them", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await use(host, "Sloth", ["Herald"]);
  await table.dice(dice("12 12 7 6 5 3 2"));
  await click(card(host), "Roll 7d12");
  await expect(card(host).getByRole("img", { name: /locked by the Epic Check/ })).toHaveCount(2);
  await button(card(host), /^Lower die 1/).press("Enter");
  await warned(host, /locked, because the natural roll was Epic/);
  await expect(faces(card(host)).first()).toHaveText("12");
});

test("the Host acts for an absent player, corrects the terms, edits an amount and skips a clause", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const clauses = [
    { kind: "wear", attribute: "resolve", base: 12, step: 4 },
    { kind: "falter", base: 6, step: 2 },
  ];
  await makeItem(host, "Jeer", { clauses });
  await use(host, "Jeer", ["Herald"]);
  await click(card(host), "Correct…");
  await answer(host, { "Roller’s bonus Adjustments": "+3", Difficulty: 1 });
  await expect(card(host)).toContainText("No Adjustments");
  await table.dice(BLANK);
  await click(card(host), "Roll 7d12");
  await click(card(host), "Edit result…");
  await answer(host, { "Amount of “12 Wear to Resolve”": 11, "Skip “Falter:6”": true });
  await expect(card(host)).toContainText("edited from 12");
  await click(card(host), "Apply");
  await stat(host, "Herald", "resolve.value").toBe(9);
  await stat(host, "Herald", "falter").toBe(0);
});

test("every kind of clause applies, and is undone", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", { attributes: { endurance: { wear: 4 } } });
  const stored = () => on(host, "Herald", "({ ...actor.system.toObject(), journals: null, shelf: null })");
  const before = await stored();
  const clauses = [
    { kind: "wear", attribute: "passion", base: 30 },
    { kind: "falter", base: 8 },
    { kind: "exertion", base: 3 },
    { kind: "penalty", attribute: "guard", base: 1 },
    { kind: "bonus", attribute: "resolve", base: 7 },
    { kind: "restore", attribute: "endurance", base: 9 },
    { kind: "knockBack", base: 12 },
    { kind: "status", status: "surprised" },
    { kind: "note", text: "<b>Flee</b>" },
  ];
  await makeItem(host, "Everything", { classes: [], clauses });
  await use(host, "Everything", ["Herald"]);
  // With no source, there is nothing to be pushed away from.
  await expect(card(host).locator(".aom-impacts")).toContainText(
    /Knock Back 12″ the Host may ask for a Control Check to avoid Falter · left to the table\s+Surprised\s+<b>Flee<\/b>/,
  );
  await click(card(host), "Apply");
  await stat(host, "Herald", "passion.value").toBe(26 - 30 - 3);
  const after = "[s.resolve.value, s.endurance.value, s.falter, s.exertion]";
  expect(await on(host, "Herald", `((s) => ${after})(actor.system)`)).toEqual([20 - 3 + 7, 15, 7, 3]);
  await expect
    .poll(() => on(host, "Herald", "[...actor.statuses].sort()"))
    .toEqual(["bonus", "defeated", "falter", "penalty", "surprised"]);
  await click(card(host), "Undo");
  await expect.poll(stored).toEqual(before);
  await expect(host.icons("Herald")).toHaveCount(0);
});

test("a drop asks for a Variable Allotment and an unknown Attribute, from a compendium too", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const system = { classes: ["resistible"], allotment: { kind: "variable", base: 20, max: 60 } };
  const documents = [{ _id: "darkVoid00000000", name: "Void", type: "spiritualEffect", system }];
  await table.addPack({ id: "world.extra", label: "Extra", type: "Item", documents });
  await host.drag(host.entry("Void", "world.extra"), "Herald");
  await answer(host, { "Which Attribute Resists it?": "Resolve" });
  await answer(host, { Allotment: 70 });
  await expect(dialog(host).getByRole("alert")).toHaveText("Allotment must be from 20 to 60.");
  await answer(host, { Allotment: 60 });
  await expect(card(host)).toContainText(/Resolve 20\s+factor 2\s+meets\s+Allotment 60\s+factor 6/);
});

test("a check keeps the rulings that it was posted under", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setting(host, "twelveWorth", "1");
  await use(host, "Sloth", ["Herald"]);
  await setting(host, "twelveWorth", "2");
  await table.dice(dice("12 9 8 7 6 5 4"));
  await click(card(host), "Roll 7d12");
  await expect(card(host).locator(".aom-result")).toContainText("2 Passes");
});

test("a ResistRoll from the built bundle comes back from JSON as itself", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await table.dice(dice("12 9 9 9 1 1 1"));
  const revived = await host.evaluate(async () => {
    const { ResistRoll } = game.system.api;
    const saved = JSON.stringify(await new ResistRoll(undefined, {}, { reading: { defeated: true } }).evaluate());
    const roll = Roll.fromJSON(saved);
    return [JSON.parse(saved).class, roll instanceof ResistRoll, roll.natural, roll.reading.net];
  });
  expect(revived).toEqual(["ResistRoll", true, dice("12 9 9 9 1 1 1"), -3]);
});
