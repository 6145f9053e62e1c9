/** The War Scroll, as core's tracker draws it. Its grid is tested in tests/unit/scroll.test.ts. */
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { addCrowd, on, openWar, setSystem } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

/** Foundry's own header and footer are taller than the practice table's. */
const SPARE_PIXELS = 70;
const LONG_NAME = "Zerachiel of the Seventh Watch, Keeper of the Eastern Gate of Dawn";

const rowOf = (seat: Seat, name: string) =>
  seat.locator("#combat .combatant", { has: seat.locator(".name", { hasText: name }) });

test(
  "twelve combatants fit at 1366 × 768, and the keyboard is told what a row shows",
  THOROUGH,
  async ({ table, page }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    const { host } = await table.open({ seats: ["Host"] });
    const crowd = await addCrowd(host, 9);
    await setSystem(host, "Psalmist", {
      war: { speed: { override: 52 } },
      attributes: { endurance: { natural: 130, wear: 6.5 } },
    });
    for (const status of ["weakened", "exposed", "entangled", "bound", "defensiveStance"])
      await on(host, "Psalmist", `actor.toggleStatusEffect("${status}").then(() => {})`);
    await on(host, "Psalmist", `token.update({ name: "${LONG_NAME}" })`);
    await setSystem(host, "Herald", { falter: 2 });
    await host.openTab("Combat");
    await openWar(host, "Herald", LONG_NAME, "Fallen Minstrel", ...crowd);
    await expect(host.locator("#combat .aom-scroll-cell[data-state=now]")).toHaveCount(1);
    await expect(host.locator("#combat .aom-turn")).toBeVisible();
    await expect(host.locator("#combat .combatant")).toHaveCount(12);

    const room = await host.locator("#combat").evaluate((tracker) => {
      const boxes = (selector: string) =>
        [...tracker.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
      const parts = tracker.querySelectorAll(".combat-tracker, .token-name, .aom-scroll-bar");
      return {
        spare: innerHeight - boxes(".combat-controls")[0].bottom,
        tallest: Math.max(...boxes(".combatant").map(({ height }) => height)),
        overflowing: [...parts].filter((it) => it.scrollWidth > it.clientWidth).length,
        columnEdges: new Set(boxes(".aom-scroll-cell").map(({ left }) => Math.round(left))).size,
      };
    });
    expect(room).toMatchObject({ overflowing: 0, columnEdges: 5 });
    expect(room.spare).toBeGreaterThanOrEqual(SPARE_PIXELS);
    expect(room.tallest).toBeLessThanOrEqual(36);

    // Herald's Speed of 9 is 7 and 2, and Falter takes the first 2.
    const turns = rowOf(host, "Herald").getByRole("group", { name: "Turns this Cycle" });
    await rowOf(host, "Herald").getByRole("group", { name: "How it fares" }).focus();
    await expect(host.locator("#tooltip")).toContainText(/Endurance: 15 of 15.*Falter/);
    await page.keyboard.press("Tab");
    await expect(host.locator("#tooltip")).toHaveText(
      "Segment 1: 5 AP (2 lost to Falter) to come. Segment A: 2 AP to come.",
    );
    await host.evaluate("ui.combat.render()");
    await expect(turns).toBeFocused();

    await rowOf(host, LONG_NAME).locator(".aom-scroll-mark").last().hover();
    await expect(host.locator("#tooltip")).toContainText(/Bound.*Defensive Stance/);
    await audit(host, host.locator("#combat .combat-tracker"), "the War Scroll");
  },
);

test("a player sees how a member of the party fares without its sheet, and nothing of an enemy's numbers", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  await on(host, "Psalmist", `actor.update({ "ownership.default": 0 })`);
  await setSystem(host, "Psalmist", { attributes: { endurance: { wear: 2 } } });
  await openWar(host, "Herald", "Psalmist", "Fallen Minstrel");
  expect(await on(player1, "Psalmist", `actor.testUserPermission(game.user, "OBSERVER")`)).toBe(false);
  await expect(rowOf(player1, "Psalmist")).toContainText("Endurance: 20 of 22.");
  await expect(rowOf(player1, "Psalmist")).toContainText("Segment A: still to come.");
  await expect(rowOf(player1, "Fallen Minstrel")).toContainText("Segment 1: playing now.");
  await expect(rowOf(player1, "Fallen Minstrel")).not.toContainText(/Endurance|AP/);
});
