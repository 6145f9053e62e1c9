/** A Turn from the War panel, the fight in the tracker, and a War's end. The rules behind them are in tests/unit. */
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import {
  addCrowd,
  answer,
  button,
  card,
  click,
  close,
  dice,
  edit,
  on,
  openWar,
  panel,
  setSystem,
  sheetOf,
  stat,
  teach,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const FIRST = { attributes: { swiftness: { natural: 30 } } };
const scrollRow = (seat: Seat, name: string) =>
  seat.locator("#combat .combatant", { has: seat.locator(".name", { hasText: name }) });

test(
  "a Turn: a Maneuver with a Bow on a Group, an overspent move taken back, and the rest Carried Over",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    await teach(host, "Herald", "weapons", "Bow", "Hammer");
    await teach(host, "Herald", "features", "Aim");
    await setSystem(host, "Herald", FIRST);
    const sheet = await host.openSheet("Minion 1");
    await edit(sheet);
    await sheet.getByLabel("Group", { exact: true }).selectOption("Group of 3");
    await expect(player1.icons("Minion 1")).toHaveAttribute("alt", "Group of 3");
    await close(sheet);
    await openWar(host, "Herald", "Minion 1");
    await expect(panel(player1)).toContainText("7 AP left");
    await expect(panel(host)).toContainText("Waiting for Player 1.");
    await audit(player1, panel(player1).locator(".window-content"), "a Turn");

    // Six Hits at Force 4, by half and 10% more, and Passion 26 against Resolve 14.
    await player1.target("Minion 1");
    await table.dice(dice("12 12 10 9 6 6 5"));
    await click(panel(player1), "Aim 4 AP");
    for (const step of ["Confirm", "Apply"]) await click(card(player1), step);
    await expect(card(player1)).toContainText("6 × 4 × 60% = 14 (Bow −50%, 12 Effect +10%).");
    await expect(card(player1)).toContainText("1 member falls");
    await expect(player1.icons("Minion 1")).toHaveAttribute("alt", "Group of 2");
    await stat(host, "Minion 1", "endurance.value").toBe(14 - 3);
    await stat(host, "Herald", "exertion").toBe(4);

    await panel(player1).getByLabel("In hand").selectOption("Hammer");
    await click(panel(player1), "Type it");
    await click(panel(player1), /^Move 2″/);
    await expect(button(panel(player1), "End Turn")).toHaveClass(/primary/);
    await click(panel(player1), /^Move 1″/);
    await warned(player1, /Herald has spent 1 Action Point too many/);
    await button(panel(player1), "Take back: Move").first().click();
    await click(panel(player1), "Carry Over 1");
    await click(panel(player1), "End Turn");
    await expect(panel(host)).toContainText("7 AP left");
    await click(panel(host), "End Turn");
    // Speed 11 leaves 4 for Segment A.
    await expect(panel(player1)).toContainText("5 AP left");
  },
);

test(
  "a Minstrel is asked for Songs, each user plays one out with a click, and the War ends in a summary",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open({ generation: 13 });
    await openWar(host, "Herald", "Fallen Minstrel");
    await panel(host).getByLabel("SPP in Sloth").selectOption("3 SPP");
    await table.dice(dice("6 6 6 6 6 6 6"), dice("6 6 6 6 6 6 6"));
    await click(panel(host), "Sing and End Turn");
    await click(panel(host), "Play it out");
    await click(panel(player1), "Apply");
    await expect(panel(player1)).toContainText("3 AP left");
    await expect(scrollRow(host, "Fallen Minstrel")).toContainText("Sings Sloth with 3 SPP");
    await expect(scrollRow(player1, "Herald")).toContainText(/−6 Speed.*Endurance: 15 of 15/s);
    await expect(scrollRow(player1, "Fallen Minstrel").locator(".aom-spoken")).toHaveText([
      "Sings Sloth.",
      "Segment 1: played.",
      "Segment A: still to come.",
    ]);
    await host.evaluate("game.combats.contents[0].nextRound().then(() => {})");
    await expect(panel(host).getByLabel("SPP in Sloth")).toHaveValue("3");

    await setSystem(host, "Herald", { attributes: { resolve: { wear: 25 } } });
    await host.evaluate("game.combats.contents[0].delete().then(() => {})");
    await expect(card(player1).getByRole("group", { name: "Who fell" })).toContainText("HeraldDefeated");
    await expect(card(player1)).not.toContainText("sings Sloth");
    await audit(host, card(host), "a summary");
    await click(card(host), "Stop");
    await stat(host, "Fallen Minstrel", "sustained.filter(({ run }) => run)").toEqual([]);
    await click(card(host), "Recover characters…");
    await answer(host, { Resolve: 10 });
    await stat(host, "Herald", "resolve.value").toBe(5);
    await click(card(host), "Undo");
    await stat(host, "Herald", "resolve.value").toBe(-5);
    await expect(panel(player1)).toHaveCount(0);
  },
);

test("the panel outlasts Escape, stays closed once it is closed, and opens from the token tools", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await openWar(host, "Minion 1", "Minion 2");
  await click(panel(host), "Minion 2 7 AP");
  await click(panel(host), "Defensive Stance");
  await stat(host, "Minion 2", "lasting[0]?.status").toBe("defensiveStance");
  await host.page.keyboard.press("Escape");
  await expect(button(panel(host), "Strike 4 AP")).toBeVisible();
  await close(panel(host));
  await host.evaluate("game.combats.contents[0].nextTurn().then(() => {})");
  await stat(host, "Minion 2", "lasting").toEqual([]);
  await expect(panel(host)).toHaveCount(0);
  await click(host.locator("#scene-controls"), "War panel");
  await expect(panel(host)).toContainText("Segment A");
});

test(
  "the points left and an action's name stay readable, and G leads on to the next Minion",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await teach(host, "Minion 1", "spiritual-effects", "Sanctified Gavel of Judgment", "Sanctified Release Bondage");
    await openWar(host, "Minion 1", "Minion 2");
    const strike = button(panel(host), /^Strike \d/);
    await strike.hover();
    expect(await strike.evaluate((it) => parseFloat(getComputedStyle(it, "::after").top))).toBeGreaterThan(0);
    await click(panel(host), "Stand Ready 7");
    const name = panel(host).locator(".dear .aom-action-name", { hasText: "Gavel" });
    const linesOfFirstWord = await name.evaluate(({ firstChild }) => {
      const word = new Range();
      word.setStart(firstChild, 0);
      word.setEnd(firstChild, "Sanctified".length);
      return word.getClientRects().length;
    });
    expect(linesOfFirstWord).toBe(1);
    await expect(button(panel(host), "On to Minion 2")).toHaveClass(/primary/);
    await host.page.keyboard.press("g");
    await expect(button(panel(host), "Minion 2 7 AP")).toHaveAttribute("aria-pressed", "true");
  },
);

test("a weapon is edited in a form, and Strikes from a drop and from the hotbar", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(`Item.create({ name: "Dart", type: "weapon" }).then(() => {})`);
  const form = await sheetOf(host, "items", "Dart");
  await click(form, "Add a clause");
  await expect(form.locator(".aom-sheet-clause [data-stored]").first()).toBeFocused();
  await form.getByLabel("Kind of clause 1").selectOption("Falter");
  await form.getByLabel("Amount of clause 1").fill("2");
  await form.getByLabel("Reach in inches").fill("1");
  await form.getByLabel("Reach in inches").blur();
  await expect(form).toContainText("Falter:2");
  await audit(host, form.locator(".aom-page"), "a weapon");
  await close(form);

  await host.drag("Dart", "Herald");
  await warned(host, /Select the token that Strikes with Dart/);
  await host.select("Fallen Minstrel");
  await table.dice(dice("12 6 6 6 6 6 6"));
  await host.drag("Dart", "Herald");
  await expect(card(host)).toContainText("Falter:2 12 Effect");
  // The two stand 5 inches apart.
  await warned(host, /Herald is 4″ beyond the reach of Dart/);

  const sheet = await host.openSheet("Psalmist");
  await host.moveWindow(sheet, 0, 0);
  await host.drag(button(sheet, "Strike"), button(host.locator("#hotbar"), "Hotbar slot 1"));
  await close(sheet);
  await host.target("Minion 1");
  await click(host.locator("#hotbar"), "Psalmist: Strike");
  await expect(host.messages.last()).toContainText(/Psalmist.*Against Minion 1/s);
  expect(await on(host, "Psalmist", "actor.system.exertion")).toBe(0);
});

test("the focus stays with what was spent, and never falls on Strike", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await openWar(host, "Herald");
  const press = (name: string | RegExp) => button(panel(host), name).press("Enter");
  await press("Type it");
  await expect(button(panel(host), /^Move 1″/)).toBeFocused();
  await press(/^Move 5″/);
  await expect(button(panel(host), /^Move 1″/)).toBeFocused();
  await press("Carry Over 2");
  await expect(button(panel(host), "Carry Over")).toBeFocused();
  await host.page.keyboard.press("Enter");
  await press("Take back: Move");
  await expect(button(panel(host), "Take back: Carry Over")).toBeFocused();
  await expect(panel(host)).toContainText("5 AP left");
});

test("the panel keeps beside the sidebar as that opens and closes, until it is moved", async ({ table, page }) => {
  const { host } = await table.open({ seats: ["Host"], asLaunched: true });
  await openWar(host, "Herald");
  const gap = async () => {
    const [window, sidebar] = [await panel(host).boundingBox(), await host.locator("#sidebar").boundingBox()];
    return sidebar.x - window.x - window.width;
  };
  const toggleSidebar = async () => {
    await host.locator("#sidebar-toggle").click();
    await host.evaluate(() => Promise.all(document.body.getAnimations().map(({ finished }) => finished)));
  };
  await expect.poll(gap).toBe(12);
  await toggleSidebar();
  await expect.poll(gap).toBe(12);
  await close(panel(host));
  await toggleSidebar();
  await click(host.locator("#scene-controls"), "War panel");
  await expect.poll(gap).toBe(12);

  await panel(host).locator(".window-title").hover();
  await page.mouse.down();
  await page.mouse.move(400, 200);
  await page.mouse.up();
  const moved = await panel(host).boundingBox();
  await toggleSidebar();
  expect((await panel(host).boundingBox()).x).toBe(moved.x);
});

test("with many Minions on a small screen, the panel fits its window and the tracker keeps its place", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 1400, height: 640 });
  const { host } = await table.open({ seats: ["Host"] });
  await host.openTab("Combat");
  await openWar(host, ...(await addCrowd(host, 20)));
  await click(panel(host), "Foe 20 7 AP");
  await click(panel(host), "Type it");
  await click(panel(host), /^Move 2″/);
  await expect(button(panel(host), "Foe 20 5 AP")).toBeInViewport();
  await expect(button(panel(host), "End Turn for all")).toBeInViewport({ ratio: 1 });

  const list = host.locator("#combat .combat-tracker");
  const drawn = () => host.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const end = await list.evaluate((it) => ((it.scrollTop = it.scrollHeight), it.scrollTop));
  expect(end).toBeGreaterThan(200);
  await drawn();
  await host.evaluate("ui.combat.render()");
  await drawn();
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(end);

  await host.evaluate(async () => {
    const [{ id, parent }] = canvas.scene.tokens.filter(({ name }) => name === "Fallen Minstrel");
    await ui.combat.viewed.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: parent.id }]);
    await ui.combat.viewed.nextRound();
  });
  await expect(list.locator(".active", { hasText: "Fallen Minstrel" })).toBeInViewport();
});

test("the gold button shows its key, but not while its dialog is open", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await teach(host, "Herald", "weapons", "Staff");
  await setSystem(host, "Herald", { attributes: { ...FIRST.attributes, passion: { natural: 80 } } });
  await openWar(host, "Herald", "Minion 1");
  await host.target("Minion 1");
  await table.dice(dice("9 9 9 9 6 6 5"));
  await panel(host).locator("[data-action=strike]").first().click();
  const gold = button(panel(host), "Give the figure");
  const tip = () => gold.evaluate((element) => getComputedStyle(element, "::after").content);
  await gold.hover();
  await expect.poll(tip).toMatch(/\bG\b/);
  await gold.click();
  await expect(host.window("Settle Staff")).toBeVisible();
  await gold.hover({ position: { x: 250, y: 20 } });
  expect(await tip()).toBe("none");
});
