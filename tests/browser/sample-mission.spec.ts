import { expect, test } from "./support/index.ts";
import { answer, card, click, dialog, dice, on, panel, setSystem, stat } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const COUNTS = "[game.actors, game.items, game.scenes, game.combats, canvas.scene.tokens].map(({ size }) => size)";

test(
  "the sample Mission is played from the welcome to its War, and then starts afresh",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    await host.evaluate("Promise.all([...game.actors, ...game.items].map((it) => it.delete())).then(() => {})");
    await table.reload();
    await click(host.locator("#aom-greeting"), "Add the sample Mission");
    const party = host.locator("#aom-party");
    const lamp = party.getByRole("listitem").filter({ hasText: "Move Tamar" });
    await expect(lamp).toContainText("0 of 3");
    await expect(party.getByRole("rowheader")).toHaveCount(4);
    const counts = await host.evaluate(COUNTS);

    const soothe = async (faces: string) => {
      await on(player1, "Sample Messenger", `void actor.rollCheck("social")`);
      await answer(player1, { Motive: "Soothe or Subdue" });
      await table.dice(dice(faces));
      await click(card(player1), "Roll 7d12");
      await click(card(player1), "Confirm");
      await click(card(player1), "Apply");
    };
    await player1.target("Tamar");
    // Three Passes are a Success, which gives 1.
    await soothe("9 9 9 6 6 6 6");
    await expect(lamp).toContainText(/1 of 3.*3 of 4 Opportunities/);
    await click(party, "Next Scene");
    // Seven Passes are a Superb Success, which gives 3.
    await soothe("9 9 9 9 9 9 9");
    await expect(lamp).toHaveClass(/met/);

    await host.show();
    await host.openTab("Combat");
    await host.getByRole("button", { name: "Begin Combat" }).click();
    await expect(panel(host)).toContainText("Cycle 1");
    await setSystem(host, "Sample Warrior", { exertion: 5 });

    await host.evaluate("void game.system.api.addSampleMission()");
    await host.getByRole("button", { name: "Yes" }).click();
    await expect(party.locator(".aom-mission-scene")).toHaveText("Scene 1");
    await expect(lamp).toContainText(/0 of 3.*4 of 4 Opportunities/);
    await stat(host, "Sample Warrior", "exertion").toBe(0);
    expect(await host.evaluate("game.combats.map((war) => [war.started, war.combatants.size])")).toEqual([[false, 9]]);
    expect(await host.evaluate(COUNTS)).toEqual(counts);
  },
);

test(
  "the party sheet and the ending of six members need no scrolling at 1366 by 768",
  THOROUGH,
  async ({ table, page }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    const { host } = await table.open({ seats: ["Host"] });
    await page.getByRole("button", { name: "Host", exact: true }).click();
    await host.evaluate("game.system.api.addSampleMission()");
    await click(host.locator("#scene-controls"), "Party sheet");
    const party = host.locator("#aom-party");
    await expect(party.getByRole("rowheader")).toHaveCount(6);
    await click(party, "End the Mission");
    await dialog(host).getByLabel("They recover").check();
    for (const window of [party, dialog(host)])
      expect(await window.locator(".window-content").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  },
);
