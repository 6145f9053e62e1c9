/** Whoever a card waits for is told, and finds its next button without scrolling. */
import type { Locator } from "@playwright/test";
import { audit } from "./support/access.ts";
import { expect, GENERATIONS, test, type Seat } from "./support/index.ts";
import {
  addCrowd,
  answer,
  button,
  card,
  click,
  close,
  dice,
  faces,
  panel,
  setting,
  stat,
  use,
  setSystem,
} from "./support/play.ts";
import { watchTimers } from "./support/timers.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");

const popUps = (seat: Seat) => seat.locator("#chat-notifications > .message");
const scroller = (seat: Seat) => seat.locator("#chat .chat-scroll");
const belowTheFold = (seat: Seat) => scroller(seat).evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);

/** Clicks with the bare mouse, as Playwright's own click would scroll to the button first. */
async function pressInView(seat: Seat, within: Locator, name: string | RegExp) {
  await seat.show();
  const control = button(within, name);
  await expect(control).toBeInViewport({ ratio: 0.95 });
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  await seat.page.mouse.click(x + width / 2, y + height / 2);
}

const chatter = (seat: Seat, lines: number) =>
  seat.evaluate(async (length) => {
    await ChatMessage.create(Array.from({ length }, (_, line) => ({ content: `Line ${line}` })));
  }, lines);

test.use({ viewport: { width: 1366, height: 768 } });

for (const generation of GENERATIONS) {
  test(
    `the README's story, with the player on the tracker's tab and never scrolling, on v${generation}`,
    generation === 13 ? THOROUGH : {},
    async ({ table }) => {
      const { host, player1 } = await table.open({ generation });
      await chatter(host, 20);
      await player1.tab("Combat").click();
      await host.select("Fallen Minstrel");
      await host.drag("Sloth", "Herald");
      await answer(host, { "SPP invested": 3 });
      await table.dice(STORY);

      await expect(player1.locator("#aom-summoner")).toHaveText("Sloth is waiting for you.");
      await pressInView(player1, panel(player1), "Roll 7d12");
      await expect(panel(player1)).toContainText("Waiting for the Host to adjust");
      await pressInView(host, card(host), /^Lower die 3/);
      await expect(faces(card(host)).nth(2)).toHaveText("8");
      await pressInView(host, card(host), /^Lower die 2/);
      await expect(faces(card(host)).nth(1)).toHaveText("10");
      await pressInView(host, card(host), "Confirm");
      await pressInView(player1, panel(player1), "Apply");

      await stat(host, "Herald", "lasting[0]?.amount").toBe(4);
      await expect(player1.tab("Combat")).toHaveAttribute("aria-selected", "true");
      await expect(panel(player1)).toHaveCount(0);
      await expect(panel(host)).toHaveCount(0);
    },
  );

  test(`a pop-up whose card is updated neither vanishes nor sticks, on v${generation}`, async ({ table }) => {
    const { host, player2 } = await table.open({ generation, seats: ["Host", "Player 2"] });
    await player2.openTab("Combat");
    const letPass = await watchTimers(player2);
    await use(host, "Sloth", ["Herald"]);
    await expect(popUps(player2)).toHaveCount(1);
    await click(card(host), "Roll 7d12");
    await expect(faces(popUps(player2))).toHaveCount(7);
    await expect(popUps(player2)).toHaveCSS("opacity", "1");
    await letPass(10_000);
    await expect(popUps(player2)).toHaveCount(0);
    await expect(panel(player2)).toHaveCount(0);
  });
}

test("the Host on another tab sees whom a card waits for, and is brought its gold button, or the whole card", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  await host.openTab("Items");
  await use(host, "Sloth", ["Herald"]);
  await expect(panel(host)).toContainText("Waiting for Player 1.");
  await host.show();
  await close(panel(host));
  await table.dice(STORY);
  await click(card(player1), "Roll 7d12");
  await expect(panel(host)).toContainText("Near Pass · −4 Speed");
  await audit(host, panel(host).locator(".window-content"), "the panel outside War");

  await click(panel(host), "Show card: Sloth");
  await expect(button(host.window("Card"), /^Best move and /)).toBeFocused();
  await click(panel(host), "Put Sloth aside");
  await expect(panel(host)).toHaveCount(0);
});

test("a card is brought to a player who connects, and to the Host when its player leaves", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host"] });
  await use(host, "Sloth", ["Herald"]);
  await chatter(host, 20);
  await table.connect(player1);
  await expect(card(player1)).toHaveClass(/waits/);
  await expect(card(host)).not.toHaveClass(/waits/);
  await host.openTab("Combat");
  await table.disconnect(player1);
  await expect(button(panel(host), "Roll 7d12")).toBeVisible();
});

test("of several cards that wait, each one's button comes into view in its turn", async ({ table }) => {
  const { host, player1 } = await table.open();
  await player1.openTab("Combat");
  for (let posted = 0; posted < 3; posted++) await use(host, "Sloth", ["Herald"]);
  for (const rolled of [1, 2, 3]) {
    await pressInView(player1, panel(player1), "Roll 7d12");
    await expect(faces(player1.locator("#chat"))).toHaveCount(rolled * 7);
  }
});

test("what automation will do calls nobody, and an offer calls its character's player", async ({ table }) => {
  const { host, player1 } = await table.open();
  await setting(player1, "rollForMe", "always");
  await player1.openTab("Items");
  await use(host, "Sloth", ["Herald"]);
  await expect(faces(card(host))).toHaveCount(7);
  await expect(panel(player1)).toHaveCount(0);
  await setSystem(host, "Herald", { war: { fortitude: { override: 2 } }, attributes: { resolve: { wear: 3 } } });
  await host.select("Herald");
  await host.openTab("Combat");
  for (const step of ["Add to combat", "Begin Combat"]) await click(host.locator("#combat"), step);
  await pressInView(player1, panel(player1), "Resolve +2");
  await stat(host, "Herald", "resolve.value").toBe(19);
});

test("a log at its end follows a card that grows, and one that is being read stays put", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await chatter(host, 20);
  await use(host, "Sloth", ["Herald"]);
  await table.dice(STORY);
  await click(card(host), "Roll 7d12");
  await expect(faces(card(player2))).toHaveCount(7);
  await player2.show();
  await expect.poll(() => belowTheFold(player2)).toBeLessThan(2);

  await scroller(player2).hover();
  await player2.page.mouse.wheel(0, -5000);
  await expect.poll(() => scroller(player2).evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await click(card(host), "Confirm");
  await expect(card(player2)).toContainText("to apply");
  await player2.show();
  expect(await scroller(player2).evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("a player's own button is in view on a long card, and on an old one, in a popped-out log", async ({ table }) => {
  const { host, player1 } = await table.open();
  await player1.openTab("Combat");
  const log = await player1.popOut("Chat");
  await use(host, "Sloth", ["Herald"]);
  await use(host, "Impedance", [...(await addCrowd(host, 24)), "Herald"]);
  const [old, long] = [log.locator(".aom-card").first(), log.locator(".aom-card").last()];
  await player1.show();
  await expect(button(long, "Roll 7d12")).toBeInViewport({ ratio: 0.95 });

  await table.dice(STORY);
  const first = host.locator("#chat .aom-card").first();
  for (const step of ["Act for Herald", "Roll 7d12", "Confirm"]) await click(first, step);
  await pressInView(player1, old, "Apply");
});
