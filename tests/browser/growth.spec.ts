/** Making a character, and advancing one. */
import type { Locator } from "@playwright/test";
import { audit, press, tabTo } from "./support/access.ts";
import { clicksToBuild } from "./support/building.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { answer, button, card, click, dialog, on, openWar, setSystem, sheetOf, stat } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const draft = (seat: Seat) => seat.locator(".aom-draft .aom-page");
const field = (seat: Seat, label: string) => draft(seat).getByLabel(label, { exact: true });
const source = (seat: Seat, name: string) => seat.evaluate(`game.actors.getName("${name}")?.toObject()`);
const naturals = async (seat: Seat, name: string) =>
  Object.values((await source(seat, name)).system.attributes).map(({ natural }) => natural);

async function learnAim(seat: Seat, sheet: Locator) {
  await click(sheet, "Learn a Maneuver (1 point)");
  await seat.locator(".aom-picker").getByRole("option", { name: "Aim", exact: true }).click();
}

async function openBuilder(host: Seat, player: Seat) {
  await host.evaluate(`Actor.create({ name: "Novice", type: "elohim", ownership: { default: 3 } }).then(() => {})`);
  await expect.poll(() => source(player, "Novice")).toBeTruthy();
  const sheet = await sheetOf(player, "actors", "Novice");
  await press(player, button(sheet, "Open the builder"));
  await expect(field(player, "Name")).toBeFocused();
  return sheet;
}

async function type(seat: Seat, label: string, text: string) {
  await tabTo(seat, field(seat, label));
  await seat.page.keyboard.type(text);
}

test(
  "a player makes the wiki's Herald by keyboard alone, and nothing is written until the end",
  THOROUGH,
  async ({ table }) => {
    const { host, player1: player } = await table.open();
    const sheet = await openBuilder(host, player);
    const before = await source(host, "Novice");
    const go = (name: string) => press(player, button(draft(player), name));
    const totals = draft(player).locator(".aom-naturals b");
    const part = (name: string) => draft(player).getByRole("group", { name, exact: true });
    const pick = async (name: string, keys: string) => {
      await go(`Change ${name}`);
      await expect(player.getByRole("combobox", { name: "Search" })).toBeFocused();
      await player.page.keyboard.type(keys);
      await expect(player.locator(".aom-picker")).toHaveCount(0);
    };

    await go("Finish");
    await expect(draft(player).getByRole("alert")).toHaveText("Tick at least one Order.");
    await audit(player, draft(player), "the empty builder");
    for (const order of ["Warrior", "Messenger", "Ministering Spirit", "Minstrel"])
      await press(player, field(player, order), "Space");
    await type(player, "Primary", "Con");
    await type(player, "Secondary", "Pas");
    await expect(totals).toHaveText(["15", "15", "27", "15", "15", "19"]);

    await type(player, "2d6 for Might", "5+6");
    await go("Seeds of Rank 0");
    await type(player, "Faces of the 5 dice", "1 2 2 6 6\n");
    await table.dice(1, 1, 2, 2, 3, 3, 4, 4, 6, 1);
    await go("Roll all the dice in chat");
    await expect(totals).toHaveText(["26", "17", "31", "21", "23", "26"]);
    await expect(host.locator("#chat")).toContainText(/Swiftness\s+1 \+ 1 = 2/);

    await expect(part("Seeds")).toContainText("Suggested");
    for (const from of ["Might", "Swiftness", "Control", "Endurance", "Resolve"]) await go(`One Seed fewer in ${from}`);
    for (let left = 5; left > 0; left--) {
      await expect(part("Seeds").getByRole("status")).toContainText(`Place ${left} more`);
      await go("One more Seed in Resolve");
    }
    await expect(part("Seeds").locator("tbody b")).toHaveText(["1", "2", "1", "0", "5", "3"]);
    await expect(part("Seeds")).not.toContainText("Suggested");

    await pick("Weapon", "Bow\n");
    await pick("Songs", "Impedance\n\n");
    await expect(part("Songs")).toContainText("Impedance");
    await audit(player, draft(player), "the builder");
    expect(await source(host, "Novice")).toEqual(before);

    await go("Finish");
    await expect.poll(() => naturals(host, "Novice")).toEqual([26, 17, 31, 21, 23, 26]);
    const { system, items } = await source(host, "Novice");
    expect(system.growth).toMatchObject({
      primary: "control",
      secondary: "passion",
      seeds: { resolve: 5, passion: 3 },
    });
    expect(items.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Bow", "Impedance", "Strength in Struggle (multi-Order)"]),
    );
    await expect(button(sheet, "Open the builder")).toHaveCount(0);
  },
);

test("a Host makes a Rank 12 character in a new world, in at most 20 clicks", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  expect(await clicksToBuild(table)).toBeLessThanOrEqual(20);
  // Every die shows 4. Might is 12 + 12 + 8, 36 from Ranks, 22 Seeds at 2 each, and 1 Spirit Seed.
  await expect.poll(() => naturals(host, "Champion")).toEqual([115, 48, 45, 136, 45, 45]);
  const { items } = await source(host, "Champion");
  expect(items.filter(({ system }) => system.kind === "maneuver").map(({ system }) => system.mastery)).toEqual([
    3, 2, 2,
  ]);
  expect(await host.evaluate("game.messages.size")).toBe(1);
});

test("a suggestion can be changed and taken up again, and Finish says what is amiss", THOROUGH, async ({ table }) => {
  const { host, player1: player } = await table.open();
  await openBuilder(host, player);
  const maneuvers = draft(player).getByRole("group", { name: "Maneuvers" });
  const refusesWith = async (words: string) => {
    await click(draft(player), "Finish");
    await expect(draft(player).getByRole("alert")).toContainText(words);
  };
  await player.show();
  await field(player, "Rank").fill("12");
  await field(player, "Warrior").check();
  await expect(draft(player)).toContainText("Ask your Host to type them");
  await expect(field(player, "Seed multiplier for Might")).toHaveCount(0);
  await refusesWith("Roll the dice");
  await click(draft(player), "Roll all the dice in chat");

  await click(draft(player), "Seeds of Rank 7");
  await click(draft(player), "One Spirit Seed fewer in Might");
  await refusesWith("Rank 7: Place 1 more Spirit Seed.");
  await click(draft(player), "One more Spirit Seed in Control");
  await expect(field(player, "Sprout the Seeds of Rank 12")).toBeDisabled();
  await field(player, "Notice").fill("+3");
  await refusesWith("These scores cost 14 Social Points, and the character has 12.");
  await click(draft(player), "Suggest again: Social Points");
  await maneuvers.getByRole("combobox").last().selectOption("Level 3");
  await refusesWith("These Maneuvers cost 15 Maneuver Points, and the character has 12.");
  await maneuvers
    .getByRole("button", { name: /^Leave out/ })
    .first()
    .click();
  await maneuvers.getByRole("checkbox").first().check();
  await expect(maneuvers).toContainText("8 of 12 points spent");
  await audit(player, draft(player), "the builder at Rank 12");

  await click(draft(player), "Finish");
  await expect
    .poll(() => host.evaluate(`game.actors.getName("Novice").system.growth`))
    .toMatchObject({ honor: 11_500, socialPoints: 0, maneuverPoints: 4 });
});

test(
  "an Order bonus that is not known says so, and the Host's changes reach an open builder",
  THOROUGH,
  async ({ table }) => {
    const { host, player1: player } = await table.open();
    await openBuilder(host, player);
    await press(player, field(player, "Warrior"), "Space");
    await expect(draft(player)).toContainText("The Order bonus of a Warrior is not known.");
    await host.openTab("Settings");
    await host.getByRole("button", { name: "Configure Settings" }).click();
    await host.getByRole("button", { name: "Type the figures" }).click();
    await answer(host, { Orders: "Warrior" });
    await expect(dialog(host)).toContainText("not known for a Warrior");
    await answer(host, { Might: 7 });
    await expect(draft(player).locator(".aom-naturals b").first()).toHaveText("31");
    await expect(draft(player)).not.toContainText("not known");

    await host.evaluate(`game.actors.getName("Novice").createEmbeddedDocuments("Item", [{ name: "Flail", type: "weapon" }])
    .then(() => {})`);
    const weapons = draft(player).getByRole("group", { name: "Weapon" }).getByRole("listitem");
    await expect(weapons).toHaveText([/Flail[^]*Already on the sheet/]);
  },
);

test("a War's Honor, a Rank, Seeds and points, all undone again", THOROUGH, async ({ table }) => {
  const { host, player1: player } = await table.open();
  await setSystem(host, "Fallen Minstrel", { rank: 12 });
  await openWar(host, "Herald", "Psalmist", "Fallen Minstrel", "Minion 1");
  for (const foe of ["Fallen Minstrel", "Minion 1"]) await on(host, foe, `actor.modifyTokenAttribute("resolve", 0)`);
  await host.evaluate("game.combats.contents[0].delete().then(() => {})");
  await click(card(host), "Award Honor");
  const { attributes, interaction, rank, growth } = (await source(host, "Herald")).system;
  // Power 12 is worth 200 and a Minion 2, and War doubles them.
  await expect(dialog(host).getByLabel("Honor in all")).toHaveValue("404");
  await audit(host, dialog(host).locator(".aom-form"), "the award");
  await answer(host, { "Honor in all": 700 });
  await stat(host, "Herald", "growth.honor").toBe(299);
  await expect(card(player)).toContainText("+299 Honor");
  await expect(button(card(host), "Award Honor")).toHaveCount(0);

  const sheet = await sheetOf(player, "actors", "Herald");
  await click(sheet, "Take Rank 1");
  await field(player, "Primary").selectOption("Control");
  await field(player, "Secondary").selectOption("Passion");
  await expect(draft(player)).toContainText("Control 27 → 29");
  await table.dice(3, 3, 1, 1, 1);
  await click(draft(player), "Roll 5d6 in chat");
  await click(draft(player), "Take Rank 1");
  await expect(draft(player).getByRole("alert")).toHaveText("Place 5 more Seeds.");
  await button(draft(player), "One more Seed in Might").click({ clickCount: 5 });
  await audit(player, draft(player), "the Rank-up");
  await button(draft(player), "Take Rank 1").dblclick();
  await sheet.getByRole("tab", { name: "Advancement" }).click();
  await button(sheet, "Raise Notice to 1 for 1 point").dblclick();
  await learnAim(player, sheet);
  await stat(host, "Herald", "inPlay.features.length").toBe(1);
  await stat(host, "Herald", "growth").toMatchObject({
    socialPoints: 0,
    maneuverPoints: 0,
    seeds: { might: 8, control: 3 },
  });

  const hosts = await sheetOf(host, "actors", "Herald");
  await hosts.getByRole("tab", { name: "Advancement" }).click();
  await click(hosts, "Sprout Seeds");
  await answer(host, { Might: 1, Swiftness: 1, Control: "2,5", Endurance: 1, Resolve: 1, Passion: 1 });
  await answer(host, { "Might: 8 held, +1 each": 0 });
  await stat(host, "Herald", "attributes.control.natural").toBe(36.5);
  await expect(button(sheet, /^Undo/)).toHaveCount(0);

  for (const step of ["Seeds sprouted", "Aim learned", "Notice to 1", "Rank 1", "+299 Honor"])
    await click(hosts, `Undo ${step}`);
  await expect.poll(() => source(host, "Herald")).toMatchObject({ system: { attributes, interaction, rank, growth } });
  await stat(host, "Herald", "inPlay.features.length").toBe(0);
});

test("a Maneuver whose Item cannot be written costs nothing", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", { growth: { maneuverPoints: 1 } });
  await host.evaluate(`void Hooks.on("preCreateItem", () => !(globalThis.wasTried = true))`);
  const sheet = await sheetOf(host, "actors", "Herald");
  await sheet.getByRole("tab", { name: "Advancement" }).click();
  await learnAim(host, sheet);
  await expect.poll(() => host.evaluate("globalThis.wasTried")).toBe(true);
  await stat(host, "Herald", "growth").toMatchObject({ maneuverPoints: 1, history: [] });
});

test("the Host awards the party from its sheet", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.openTab("Actors");
  await click(host.locator("#actors"), "Party sheet");
  await click(host.locator("#aom-party"), "Award Honor");
  await answer(host, { "Honor in all": 101 });
  await expect.poll(() => host.notifications("info")).toEqual(["Herald and Psalmist are each awarded 50 Honor."]);
});
