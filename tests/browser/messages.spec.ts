/** A card as one of Foundry's messages: its speaker, its sound, its text, and core's menu. */
import { readFileSync } from "node:fs";
import { expect, test, type Seat } from "./support/index.ts";
import {
  answer,
  sheetOf,
  beginWar,
  button,
  card,
  click,
  dice,
  faces,
  on,
  setting,
  stat,
  use,
  warned,
} from "./support/play.ts";
import { watchTimers } from "./support/timers.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");

const sender = (seat: Seat) => seat.messages.last().locator(".message-sender");
const exported = (seat: Seat) => seat.evaluate<string>("game.messages.contents.at(-1).export()");
const stored = (seat: Seat) =>
  seat.evaluate<string>(
    "JSON.stringify((({ content, speaker }) => ({ content, speaker }))(game.messages.contents.at(-1)))",
  );

/** Stands in for Dice So Nice. Its dice land when they are told to. */
const installDice = (seat: Seat) =>
  seat.evaluate(`void (game.dice3d = { showForRoll: () => new Promise((land) => (window.land = land)) })`);

test("a card has a speaker, a sound for its dice, and words in an exported log", async ({ table, page }) => {
  const { host, player1 } = await table.open();
  await use(host, "Sloth", ["Herald"], { from: "Fallen Minstrel" });
  await expect(sender(player1)).toHaveText("Fallen Minstrel");
  expect(await player1.sounds()).toEqual([]);
  await table.dice(STORY);
  await click(card(player1), "Roll 7d12");
  await click(card(host), "Best move and confirm");
  await click(card(player1), "Apply");
  await expect(button(card(host), "Undo")).toBeVisible();
  for (const seat of [host, player1]) expect(await seat.sounds()).toEqual(["sounds/dice.wav"]);

  const download = page.waitForEvent("download");
  await host.getByRole("button", { name: "Export Chat Log" }).click();
  expect(
    readFileSync(await (await download).path(), "utf8")
      .split("\n")
      .slice(1),
  ).toEqual([
    "Sloth, from Fallen Minstrel: Resist with Passion.",
    "Herald: 11 11 8 7 5 5 1, Near Pass, 1 Pass. −4 Speed. Applied.",
  ]);
});

test("none of them tells of a hidden token or of secret dice", async ({ table }) => {
  const { host, player1 } = await table.open();
  for (const name of ["Fallen Minstrel", "Minion 1"]) await on(host, name, "token.update({ hidden: true })");
  await table.dice(STORY, STORY);
  await use(host, "Sloth", ["Herald", "Minion 1"], { from: "Fallen Minstrel", mode: "blind" });
  await expect(sender(player1)).toHaveText("Host");
  await expect.poll(() => host.sounds()).toHaveLength(1);
  expect(await player1.sounds()).toEqual([]);
  await click(card(player1), "Roll 7d12");
  await expect.poll(() => exported(host)).toMatch(/Herald: 11 11 9 7 5 5 1[^]*Minion 1: 11/);
  expect((await exported(player1)).replace(/^.*\n/, "")).not.toMatch(/Fallen|Minion|\d|Near/);
  expect(await stored(player1)).not.toMatch(/Fallen|Minion|Near/);

  await on(host, "Fallen Minstrel", "token.update({ hidden: false })");
  await expect(sender(player1)).toHaveText("Fallen Minstrel");
  await on(host, "Fallen Minstrel", "token.update({ hidden: true })");
  await expect(sender(player1)).toHaveText("Host");
  expect(await stored(player1)).not.toMatch(/Fallen/);
});

test("with 3D dice a result waits for them on each screen, but not for ever", async ({ table }) => {
  const { host, player1 } = await table.open();
  for (const seat of [host, player1]) await installDice(seat);
  const letPass = await watchTimers(host);
  await setting(player1, "applyForMe", "always");
  // 1 SPP against Passion 26 is a tie, so the dice stand.
  await use(host, "Sloth", ["Herald"], { amount: 1 });
  await table.dice(STORY);
  await click(card(player1), "Roll 7d12");
  for (const seat of [host, player1]) {
    await expect(card(seat)).toContainText("The dice are rolling");
    expect(await card(seat).innerHTML()).not.toMatch(/aom-die|aom-result|aom-impacts|Apply/);
    await expect(seat.locator("#aom-announcer")).toBeEmpty();
  }
  expect(await on(host, "Herald", "actor.system.lasting")).toEqual([]);

  await player1.evaluate("land()");
  await expect(faces(card(player1))).toHaveCount(7, { timeout: 2000 });
  await stat(host, "Herald", "lasting[0]?.amount").toBe(2);
  await letPass(10_000);
  await expect(faces(card(host))).toHaveCount(7);
  expect(await host.sounds()).toEqual([]);
});

test("Stress is marked once its 3D dice have landed", async ({ table }) => {
  const { player1 } = await table.open({ seats: ["Player 1"] });
  await installDice(player1);
  await table.dice([2, 1]);
  await click(await sheetOf(player1, "actors", "Scoundrel"), "Resist with Prowess");
  await answer(player1);
  const stress = () => player1.evaluate(() => game.actors.getName("Scoundrel").system.stress);
  await expect(card(player1)).toContainText("The dice are rolling");
  expect(await stress()).toBe(0);
  await player1.evaluate("land()");
  await expect.poll(stress).toBe(4);
  expect(await exported(player1)).toContain("Scoundrel: Resist with Prowess. 2 1, Costs 4 Stress.");
});

test("Reveal to Everyone shows a card and its dice, and Make Private leaves it with its roller", async ({ table }) => {
  const { host, player1, player2 } = await table.open({ seats: ["Host", "Player 1", "Player 2"] });
  await table.dice(STORY);
  await use(player1, "Sloth", ["Herald"], { mode: "blind" });
  await click(card(player1), "Roll 7d12");
  await expect(faces(card(host))).toHaveCount(7);
  await player1.choose(player1.messages, "Reveal to Everyone");
  await warned(player1, /Only the Host can reveal/);
  await expect(player2.messages).toHaveCount(0);

  await host.choose(host.messages, "Reveal to Everyone");
  for (const seat of [player1, player2]) await expect(faces(card(seat))).toHaveCount(7);
  await host.choose(host.messages, "Make Private");
  await expect(player2.messages).toHaveCount(0);
  await expect(faces(card(player1))).toHaveCount(7);
});

test("a revealed card is never an empty one", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await on(host, "Minion 1", "token.update({ hidden: true })");
  await use(host, "Sloth", ["Minion 1"], { mode: "gm" });
  await host.choose(host.messages, "Reveal to Everyone");
  await warned(host, /Reveal a token first/);
  await on(host, "Minion 1", "token.update({ hidden: false })");
  await expect(player2.messages).toHaveCount(0);
  await host.choose(host.messages, "Reveal to Everyone");
  await expect(faces(card(player2))).toHaveCount(7);

  await on(
    host,
    "Herald",
    "actor.update({ system: { war: { fortitude: { override: 2 } }, attributes: { resolve: { wear: 3 } } } })",
  );
  await host.select("Herald");
  await beginWar(host);
  await expect(card(host)).toContainText("Fortitude");
  await host.choose(host.messages.last(), "Reveal to Everyone");
  await expect(card(player2)).toContainText(/Fortitude[^]*Herald/);
  await expect(card(player2).getByRole("button")).toHaveCount(0);
  await host.choose(host.messages.last(), "Make Private");
  await expect(host.messages.last().locator(".whisper-to")).toHaveText("To: Host, Player 1");
});

test("a module may change all that preCheck hands it, on a player's card too", async ({ table }) => {
  const { host, player1 } = await table.open();
  await player1.evaluate(() => void Hooks.on("allies-of-majesty.preCheck", (check) => void (check.declared.bonus = 1)));
  await use(player1, "Sloth", ["Herald"]);
  await expect(card(host)).toContainText("Sloth");
  expect(await host.evaluate(() => game.messages.contents[0].system.declared.bonus)).toBe(1);
});

test("an animated token's portrait is a still of it", THOROUGH, async ({ table, page }) => {
  await page.route("**/herald.webm", (route) => route.fulfill({ contentType: "video/webm", body: "" }));
  const { host } = await table.open({ seats: ["Host"] });
  await on(host, "Herald", 'token.update({ texture: { src: "art/herald.webm" } })');
  await host.select("Herald");
  await beginWar(host);
  await use(host, "Sloth", ["Herald", "Psalmist"]);
  for (const place of [card(host), host.messages.first(), host.locator("#combat-popout")])
    await expect(place.locator('video[src="art/herald.webm"]').first()).toBeAttached();
  await expect(host.locator('img[src$=".webm"]')).toHaveCount(0);
});
