/** What the panel, the tracker, the sheet and the settings show of a War's rules. The rules are in tests/unit. */
import type { Locator } from "@playwright/test";
import { expect, test } from "./support/index.ts";
import { command, effectsTab, lasting, SNARE, teach, useOn, warBetween } from "./support/lasting.ts";
import {
  answer,
  button,
  card,
  click,
  close,
  dialog,
  edit,
  on,
  panel,
  setSystem,
  stat,
  tracker,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const FIRST = { attributes: { swiftness: { natural: 90 } } };

async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

test("a Song that a player drags from Items with no token selected comes from their character in the War", async ({
  table,
}) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await host.evaluate(
    "game.system.api.addSampleWar().then(() => game.combats.contents[0].startCombat()).then(() => {})",
  );
  await expect(panel(player2)).toBeVisible();
  expect(await player2.evaluate("[game.user.character.name, canvas.tokens.controlled.length]")).toEqual([
    "Psalmist",
    0,
  ]);
  await player2.show();
  await close(panel(player2));
  await player2.drag("Impedance", "Sample Minion 1");
  await answer(player2, { "SPP invested": 2 });
  await expect(card(player2)).toContainText("Sample Minion 1 Resists Sample Minstrel");
  await stat(host, "Sample Minstrel", "exertion").toBe(3);
  expect(await host.evaluate(`game.actors.getName("Psalmist").system.sustained`)).toEqual([]);
});

test("a forced Stance cannot be left, a target is taken off its hold, and an earlier Turn only shows", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  // As with Dread, the Stance gives 2 Guard.
  const clauses = [
    { kind: "status", status: "defensiveStance" },
    { kind: "bonus", attribute: "guard", base: 2 },
  ];
  const allotment = { kind: "compounding", base: 10, each: 5 };
  await teach(host, "Psalmist", "Cow", "spiritualEffect", { ...SNARE, allotment, clauses });
  await setSystem(host, "Psalmist", FIRST);
  const war = await warBetween(host, "Psalmist", "Herald");
  await useOn(host, "Psalmist", "Cow", ["Herald", "Minion 1"]);
  await click(card(host), "Apply all");
  await lasting(host, "Herald").toEqual(["Cow"]);
  await command(host, war, "nextTurn");
  const stance = button(panel(host), "Defensive Stance");
  const posture = () =>
    on(host, "Herald", `[actor.statuses.has("defensiveStance"), actor.getRollData().current.guard]`);

  await test.step("neither the panel's button nor the token's ends the Stance, or adds to it", async () => {
    await expect(stance).toHaveAttribute("aria-pressed", "true");
    await expect(stance).toBeDisabled();
    // Herald's own Guard is 1.
    await expect.poll(posture).toEqual([true, 1 + 2]);
    await stance.dispatchEvent("click");
    await click(await host.openHud("Herald"), "Defensive Stance");
    await expect
      .poll(async () => (await host.notifications("warn")).at(-1))
      .toMatch(/An effect is forcing Defensive Stance/);
    expect(await posture()).toEqual([true, 1 + 2]);
    await lasting(host, "Herald").toEqual(["Cow"]);
  });

  await test.step("taking one target off frees that one alone, and shrinks the Allotment", async () => {
    const sheet = await effectsTab(host, "Psalmist");
    await expect(sheet).toContainText("Allotments held 15 of 34");
    await click(sheet, "Take Herald off Cow");
    await expect(sheet).toContainText("Allotments held 10 of 34");
    await expect.poll(posture).toEqual([false, 1]);
    await lasting(host, "Minion 1").toEqual(["Cow"]);
    await close(sheet);
    await expect(stance).toBeEnabled();
  });

  await test.step("a Turn that is stepped back to has nothing to press but the way forward", async () => {
    await command(host, war, "previousTurn");
    const turn = panel(host).getByRole("region", { name: "This Turn" });
    await expect(turn).toContainText(/Psalmist.*can only be looked at/s);
    await expect(turn.getByRole("button")).toHaveText(["Step forward"]);
    await expect(turn.getByRole("combobox")).toHaveCount(0);
    await click(turn, "Step forward");
    await expect(stance).toBeVisible();
  });
});

test("the tracker says that a side is wholly Defeated, and Recover reaches a hero who was taken off it", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const war = await warBetween(host, "Herald", "Psalmist", "Fallen Minstrel");
  await host.popOut("Combat");
  await setSystem(host, "Herald", { attributes: { resolve: { wear: 25 } } });
  await click(tracker(host), "Remove Herald");
  await expect(button(tracker(host), "Remove Herald")).toHaveCount(0);
  await expect(tracker(host)).not.toContainText("wholly Defeated");
  await setSystem(host, "Fallen Minstrel", { attributes: { resolve: { wear: 32 } } });
  await expect(tracker(host)).toContainText("The unholy side is wholly Defeated.");

  await command(host, war, "delete");
  await click(card(host), "Recover characters…");
  await expect(dialog(host).getByLabel("Herald")).toBeChecked();
  await answer(host, { Resolve: 10 });
  await stat(host, "Herald", "resolve.value").toBe(20 - 25 + 10);
});

test(
  "what the Host says that Weary does acts on a player's Weary character, and shows in the panel",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    await setSystem(host, "Psalmist", FIRST);
    await setSystem(host, "Herald", { exertion: 30 });
    const war = await warBetween(host, "Psalmist", "Herald");
    const precision = (name: string) => expect.poll(() => on(player1, name, "actor.getRollData().current.precision"));
    await precision("Herald").toBe(1);

    await host.openTab("Settings");
    await click(host.locator("#settings"), "Configure Settings");
    await click(host.window("Settings"), "Say what Weary does");
    const sheet = host.window("Weary");
    await edit(sheet);
    await click(sheet, "Add a modifier");
    await sheet.getByLabel("Changes, modifier 1").selectOption("War Attribute");
    await sheet.getByLabel("Which, modifier 1").selectOption("Precision");
    await enter(sheet.getByLabel("Amount of modifier 1"), "-1");
    await expect(sheet).toContainText("Precision: −1");
    await click(sheet, "Add a clause");
    await sheet.getByLabel("Kind of clause 1").selectOption("Wear");
    await sheet.getByLabel("Attribute of clause 1").selectOption("Resolve");
    await enter(sheet.getByLabel("Amount of clause 1"), "2");
    await expect(sheet).toContainText("2 Wear to Resolve");
    await precision("Herald").toBe(1 - 1);

    await command(host, war, "nextTurn");
    await stat(player1, "Herald", "resolve.value").toBe(20 - 2);
    await expect(panel(player1).getByRole("list", { name: "Spent this Turn" })).toContainText("Weary");
    await command(host, war, "nextRound");
    await stat(player1, "Psalmist", "resolve.value").toBe(34);
  },
);
