/** What a card and the panel's waiting card say at a glance, and what their one gold button does. */
import { expect, test } from "./support/index.ts";
import {
  button,
  card,
  click,
  dice,
  makeItem,
  on,
  openWar,
  panel,
  row,
  setSystem,
  stat,
  teach,
  use,
} from "./support/play.ts";

/** A net of 0 after two Adjustments against it. One Inspiration then makes a Pass of the 8. */
const STORY = dice("11 11 9 7 5 5 1");
const SLOWING = { kind: "penalty", attribute: "speed", base: 16, floor: 3 };

test("an open Strike with a Sword's effect and Inspiration on offer is at most 380 px, and its dice stay put", async ({
  table,
}) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await teach(host, "Herald", "weapons", "Sword");
  await setSystem(host, "Herald", { war: { precision: { bonus: 6 } } });
  await openWar(host, "Herald", "Minion 1");
  await host.evaluate("game.combats.contents[0].nextTurn().then(() => {})");
  await player1.target("Minion 1");
  await table.dice(dice("11 10 8 8 8 5 2"));
  await on(player1, "Herald", "game.system.api.strike(actor)");
  const raise = button(card(player1), /^Raise die 1,/);
  const heightOf = async (part) => (await part.boundingBox()).y - (await card(player1).boundingBox()).y;
  const before = await heightOf(raise);
  await click(card(player1), /^Raise die 1,/);
  await expect(card(player1).locator(".aom-band")).toContainText("Herald: +1 AP");
  await expect(button(card(player1), /Spend Inspiration/)).toBeVisible();
  await expect(card(player1).locator(".primary")).toHaveCount(1);
  expect((await card(player1).boundingBox()).height).toBeLessThanOrEqual(380);
  expect(await heightOf(raise)).toBe(before);
});

test("long names leave a Strike within 380 px, and Defeated is said of the one who fell", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  const name = "Zerachiel-Adonai the Unwearied, Keeper of the Seventh Golden Gate";
  await teach(host, "Herald", "weapons", "Sword");
  await setSystem(host, "Herald", { war: { precision: { bonus: 6 } } });
  await setSystem(host, "Minion 1", { attributes: { spirit: { natural: 1 } } });
  await openWar(host, "Herald", "Minion 1");
  await host.evaluate("game.combats.contents[0].nextTurn().then(() => {})");
  await on(host, "Herald", `actor.update({ name: "${name}" })`);
  await player1.target("Minion 1");
  await table.dice(dice("12 10 8 8 8 5 5"));
  await on(player1, name, "game.system.api.strike(actor)");
  await expect(button(card(player1), /^Spend Inspiration/)).toBeVisible();
  expect((await card(player1).boundingBox()).height).toBeLessThanOrEqual(380);
  await card(player1).locator(".primary").click();
  await expect(card(player1).locator(".aom-folded p")).toHaveText(/Minion 1: .*Defeated,\s+Zerachiel.*: \+1 AP\s*$/s);
});

test("an Epic Strike at an Exposed target, with its notes, is still at most 380 px", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await teach(host, "Herald", "weapons", "Sword");
  await setSystem(host, "Herald", { war: { precision: { bonus: 6 } } });
  await openWar(host, "Herald", "Minion 1");
  await on(host, "Minion 1", `actor.toggleStatusEffect("exposed")`);
  await host.evaluate("game.combats.contents[0].nextTurn().then(() => {})");
  await player1.target("Minion 1");
  await table.dice(dice("12 12 12 8 8 8 7"));
  await on(player1, "Herald", "game.system.api.strike(actor)");
  await expect(card(player1).locator(".aom-tags")).toContainText("Exposed · Epic Strike");
  await expect(button(card(player1), /pend Inspiration/)).toBeVisible();
  expect((await card(player1).boundingBox()).height).toBeLessThanOrEqual(380);
});

test("a finished card tells how far a floor let Speed fall, to those who may know", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await makeItem(host, "Mire", { classes: ["ongoing"], clauses: [SLOWING] });
  await setSystem(host, "Fallen Minstrel", { attributes: { swiftness: { natural: 15 } } });
  await use(host, "Mire", ["Fallen Minstrel"]);
  await click(card(host), "Apply");
  // Swiftness 15 gives Speed 9.
  await expect(card(host).locator(".aom-folded")).toContainText("Fallen Minstrel: −6 Speed");
  await expect(card(player1).locator(".aom-folded")).toContainText("Fallen Minstrel: up to −16 Speed");
});

test("in War dice roll themselves, and no other user's click takes a chance to spend Inspiration", async ({
  table,
}) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await openWar(host, "Herald", "Fallen Minstrel");
  await table.dice(STORY, STORY);
  await use(host, "Sloth", ["Herald", "Psalmist"], { from: "Fallen Minstrel" });
  await expect(row(host, "Herald")).toContainText("to adjust");
  await click(card(host), "Play it out");
  await expect(button(row(player1, "Herald"), /Spend Inspiration/)).toBeVisible();
  await expect(panel(player1)).toContainText(/Herald Resists Fallen Minstrel.*Your Inspiration could change this/s);
  await stat(host, "Herald", "lasting").toEqual([]);
});

test("a player's gold button leaves the Host time to answer for an Archon", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await setSystem(host, "Herald", { war: { precision: { bonus: 6 } } });
  await player1.target("Fallen Minstrel");
  await table.dice(dice("11 10 8 8 8 5 5"));
  await on(player1, "Herald", "game.system.api.strike(actor)");
  await expect(button(card(player1), "Best move and apply")).toBeVisible();
  await setSystem(host, "Fallen Minstrel", { archon: true });
  await click(card(player1), "Best move and confirm");
  await expect(button(card(host), "Apply")).toBeVisible();
  await stat(host, "Fallen Minstrel", "attributes.endurance.wear").toBe(0);
});

test("the panel shows one card, offers no roll while the Host is away, and keeps a card put aside", async ({
  table,
}) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await use(host, "Sloth", ["Herald"]);
  await use(host, "Impedance", ["Herald"]);
  await expect(panel(player1)).toContainText(/Sloth.*Herald Resists 3 SPP.*1 more card waits for you/s);
  await click(panel(player1), "Put Sloth aside");
  await expect(panel(player1)).toContainText("Impedance");
  await table.reload();
  await expect(panel(player1)).toContainText("Impedance");
  await expect(panel(player1)).not.toContainText("more card");
  await table.disconnect(host);
  await expect(panel(player1)).toContainText("The Host is away");
  await expect(player1.locator(".aom-card .primary")).toHaveCount(0);
});
