/** What of the map needs a browser: dragging, pointing and drawing. Its rules are in tests/unit. */
import { expect, test, type Seat } from "./support/index.ts";
import {
  answer,
  button,
  card,
  click,
  makeUnresisted,
  on,
  openWar,
  panel,
  setSystem,
  stat,
  teach,
  use,
} from "./support/play.ts";
import type { Point } from "./support/seat.ts";
import { THOROUGH } from "./support/thorough.ts";

const FIRST = { attributes: { swiftness: { natural: 30 } } };

/** The centre of a square. Herald starts in (3, 3). */
const square = (column: number, row: number): Point => ({ x: column * 100 + 50, y: row * 100 + 50 });
const centre = (seat: Seat, name: string) => expect.poll(() => on(seat, name, "token.object.center"));
const ring = (seat: Seat, point: Point) => expect.poll(() => seat.isPainted("primary", point));
const label = (seat: Seat) => seat.locator(".ruler .waypoint-label").last();
const changeScene = (host: Seat, changes: object) =>
  host.evaluate(`canvas.scene.update(${JSON.stringify(changes)}).then(() => {})`);

test("a drag shows its price and is charged once, through a wall, and is taken back by a click or Ctrl+Z", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  const { keyboard, mouse } = table.page;
  await host.evaluate(`canvas.scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 800] }]).then(() => {})`);
  await setSystem(host, "Herald", FIRST);
  await openWar(host, "Herald", "Minion 1");
  await expect(panel(player1)).toContainText("7 AP left");

  await player1.lift("Herald", square(10, 7));
  await expect(label(player1)).toHaveText(/8″\s+8 AP\s+Points run out at 7″/);
  await expect(player1.locator(".ruler line")).toHaveAttribute("stroke", "#f3a093");
  await expect(player1.locator(".ruler .square").first()).toHaveCSS("background-color", "rgb(226, 189, 103)");
  await expect(player1.locator(".ruler .square").last()).toHaveCSS("background-color", "rgb(243, 160, 147)");
  await player1.pointAt(square(7, 0));
  await expect(label(player1)).toHaveText(/5″\s+5 AP\s+2 AP left/);
  await mouse.up();
  await expect(panel(player1)).toContainText("2 AP left");
  await centre(host, "Herald").toEqual(square(7, 0));
  await click(panel(player1), /^Take back: Move/);
  await expect(panel(player1)).toContainText("7 AP left");
  await centre(player1, "Herald").toEqual(square(3, 3));

  // Two inches up the map, a bend, and then three across while it climbs four.
  await player1.lift("Herald", square(3, 1));
  await keyboard.press("f");
  await player1.pointAt(square(0, 1));
  for (const key of "eeee") await keyboard.press(key);
  await expect(label(player1)).toHaveText(/7″\s+Height 4 in\s+7 AP/);
  await mouse.up();
  await expect(panel(player1)).toContainText("0 AP left");
  await keyboard.press("Control+z");
  await expect(panel(player1)).toContainText("5 AP left");
  await keyboard.press("Control+z");
  await expect(panel(player1)).toContainText("7 AP left");
  await centre(host, "Herald").toEqual(square(3, 3));

  // The Host moves a connected player's token for nothing, and the player pays for a climb that is typed.
  await host.moveToken("Herald", square(3, 2));
  await centre(player1, "Herald").toEqual(square(3, 2));
  await player1.show();
  await (await player1.openHud("Herald")).getByLabel("Elevation").fill("2");
  await keyboard.press("Enter");
  await expect(panel(player1).locator(".aom-spent li")).toHaveText([/Move 2″ 2 AP/]);
  await keyboard.press("Escape");

  await click(panel(player1), "End Turn");
  await host.moveToken("Minion 1", square(6, 2));
  await expect(panel(host)).toContainText("6 AP left");
  await click(host.locator("#scene-controls"), "Move tokens for free");
  await host.lift("Minion 1", square(4, 2));
  await expect(label(host)).toHaveText(/^\s*2″\s*$/);
  await mouse.up();
  await centre(player1, "Minion 1").toEqual(square(4, 2));
  await expect(panel(host).locator(".aom-spent li")).toHaveCount(1);

  // What is no character walks, and so stops at the wall.
  await host.evaluate(`canvas.scene.createEmbeddedDocuments("Token", [{ name: "Cart", x: 200, y: 0 }]).then(() => {})`);
  await host.moveToken("Cart", square(8, 0));
  await centre(host, "Cart").toEqual(square(4, 0));
});

test("pointing draws a reach, a Song shows its ring, and a newcomer is added from the panel", async ({ table }) => {
  const { host } = await table.open({ generation: 13, seats: ["Host"] });
  await changeScene(host, { width: 2400, height: 1600 });
  await on(host, "Psalmist", "token.update({ x: 2200, y: 300 })");
  await openWar(host, "Herald", "Psalmist", "Fallen Minstrel");

  // The Fallen Minstrel is in (8, 3), and a Song reaches 12 inches.
  await ring(host, square(19, 3)).toBe(false);
  await panel(host).getByLabel("SPP in Sloth").hover();
  await ring(host, square(19, 3)).toBe(true);
  await ring(host, square(21, 3)).toBe(false);
  await panel(host).locator(".window-title").hover();
  await ring(host, square(19, 3)).toBe(false);

  await panel(host).getByLabel("SPP in Sloth").selectOption("3 SPP");
  await click(panel(host), "Sing and End Turn");
  await expect(card(host)).toContainText("Herald");
  await expect(card(host)).not.toContainText("Psalmist");
  await ring(host, square(19, 3)).toBe(true);
  await on(host, "Psalmist", "token.update({ x: 1800 })");
  await click(panel(host), "Add Psalmist to Sloth");
  await expect(card(host)).toContainText("Psalmist");
  await expect(button(panel(host), "Add Psalmist to Sloth")).toHaveCount(0);

  // The offer stands in for the party's line until it is dismissed.
  await host.evaluate(`canvas.scene.createEmbeddedDocuments("Token", [
    { name: "Pilgrim", actorId: game.actors.getName("Herald").id, actorLink: false, x: 900, y: 500 }]).then(() => {})`);
  await click(panel(host), "Leave them out until the next singing");
  await expect(button(panel(host), "Party sheet")).toBeVisible();
  await expect(card(host)).not.toContainText("Pilgrim");
});

test("Knock Back moves a token and Undo returns it, with no grid, in feet, and with the Host elsewhere", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  await changeScene(host, { width: 1400, height: 1200, grid: { type: 0, distance: 5, units: "ft" } });
  await makeUnresisted(host, "Gust", { kind: "knockBack", base: 5 });
  await on(host, "Minion 2", "token.update({ x: 700, y: 600 })");
  await host.evaluate(`game.scenes.getName("Gatehouse").view()`);
  await expect(host.locator(".walls line")).toHaveCount(2);

  // It stands 4 inches across and 3 down from Herald, and goes on along that line.
  await use(player1, "Gust", ["Minion 2"], { from: "Herald" });
  await click(card(player1), "Apply");
  await centre(player1, "Minion 2").toEqual(square(7 + 4, 6 + 3));
  await click(card(player1), "Undo");
  await centre(player1, "Minion 2").toEqual(square(7, 6));
});

test("the Censer is thrown by a click, and a fault in drawing stops no move and no Strike", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await teach(host, "Herald", "spiritual-effects", "Swinging Censer");
  const throwCenser = () =>
    on(host, "Herald", `void game.system.api.useEffect(actor.items.getName("Swinging Censer"))`);
  await throwCenser();
  await expect(host.locator("body")).toHaveClass(/aom-throwing/);
  await host.token("Herald").press("Escape");
  await expect(host.locator("body")).not.toHaveClass(/aom-throwing/);
  await throwCenser();
  await host.pointAt(square(8, 5));
  await table.page.mouse.down();
  await table.page.mouse.up();
  await expect(card(host)).toContainText(/Fallen Minstrel.*Minion 2.*Minion 3/s);
  await expect(card(host)).not.toContainText("Minion 1");

  await host.evaluate(`void (PIXI.Graphics.prototype.clear = () => { throw new Error("Lost context"); })`);
  const fault = table.page.waitForEvent("console", (message) => message.text().includes("Lost context"));
  await openWar(host, "Minion 1");
  await host.moveToken("Minion 1", square(5, 1));
  await expect(panel(host)).toContainText("6 AP left");
  await host.target("Herald");
  await click(panel(host), /^Strike \d AP/);
  await expect(host.messages.last()).toContainText(/Minion 1.*Against Herald/s);
  await fault;
});

test("a token shows a third bar and floating numbers, but nothing that its viewer may not know", async ({ table }) => {
  const { host, player1 } = await table.open();
  const thirdBar = (seat: Seat, column: number, row: number) =>
    expect.poll(() => seat.isPainted("over-tokens", { x: column * 100 + 20, y: row * 100 + 12 }));
  await thirdBar(player1, 3, 3).toBe(true);
  await thirdBar(host, 8, 3).toBe(true);
  await thirdBar(player1, 8, 3).toBe(false);

  await on(host, "Psalmist", "token.update({ displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS })");
  await thirdBar(player1, 2, 5).toBe(true);
  await on(host, "Psalmist", "token.update({ hidden: true })");
  await thirdBar(player1, 2, 5).toBe(false);

  for (const [name, wear] of Object.entries({ Psalmist: 7, "Fallen Minstrel": 8, Herald: 9 }))
    await setSystem(host, name, { attributes: { passion: { wear } } });
  await expect.poll(() => player1.floated()).toEqual(["−9 Passion"]);
  expect(await host.floated()).toEqual(["−7 Passion", "−8 Passion", "−9 Passion"]);

  await openWar(host, "Fallen Minstrel");
  await panel(host).getByLabel("SPP in Sloth").selectOption("3 SPP");
  await click(panel(host), "Sing and End Turn");
  await ring(player1, square(8, 5)).toBe(true);
  await on(host, "Fallen Minstrel", "token.update({ hidden: true })");
  await ring(player1, square(8, 5)).toBe(false);
});

test("a token's numbers rise one after another, and a Minion's are bare", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  for (const wear of [2, 5]) await setSystem(host, "Minion 1", { attributes: { spirit: { wear } } });
  await expect.poll(() => host.floated(), { intervals: [50] }).toEqual(["−2", "−3"]);
  const [upper, lower] = await host
    .locator(".scrolling-text")
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  expect(upper.bottom).toBeLessThanOrEqual(lower.top);
});

test("a player sees how allies fare, and that a blow has landed on an enemy", async ({ table }) => {
  const { host, player1 } = await table.open();
  const gauge = (column: number, row: number) =>
    expect.poll(() => player1.isPainted("primary", { x: column * 100 + 50, y: row * 100 + 109 }));
  await gauge(2, 5).toBe(true);
  await gauge(8, 3).toBe(false);
  await on(host, "Psalmist", "token.update({ hidden: true })");
  await gauge(2, 5).toBe(false);

  await makeUnresisted(host, "Blow", { kind: "wear", attribute: "passion", base: 4 });
  await use(host, "Blow", ["Fallen Minstrel"]);
  await click(card(host), "Apply");
  await expect.poll(() => player1.floated()).toEqual(["Worn"]);
  expect(await host.floated()).toEqual(["−4 Passion"]);
});

test("the Surprise Segment, Stand Ready and Full Stance are played from the panel", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", FIRST);
  await host.select("Herald", "Minion 1");
  await host.popOut("Combat");
  await click(host.locator("#combat-popout"), "Add to combat");
  await click(host.locator("#scene-controls"), "War panel");
  await click(panel(host), "Begin with a Surprise Segment");
  await answer(host, { "Minion 1": false });
  await expect(panel(host)).toContainText("7 AP left");
  await expect(host.icons("Minion 1")).toHaveAttribute("alt", /Surprised/);
  await click(panel(host), "End Turn");

  await expect(host.icons("Minion 1")).toHaveCount(0);
  await click(panel(host), "Full Stance");
  await stat(host, "Herald", "lasting.map(({ status }) => status)").toContain("fullStance");
  await click(panel(host), "Stand Ready 7");
  await click(panel(host), "End Turn");
  await click(panel(host), "Herald Ready");
  await expect(panel(host)).toContainText("7 AP held");
  // Held points move it out of Turn, at half the pace for the Stance.
  await host.moveToken("Herald", square(3, 4));
  await expect(panel(host)).toContainText("5 AP held");
});
