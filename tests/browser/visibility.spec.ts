import { expect, GENERATIONS, test, type Seat } from "./support/index.ts";
import { answer, button, card, click, dice, faces, nudge, on, openRow, row, stat, use } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");
/** Whatever would tell of the dice or the result, in text, a label or a tooltip. */
const TELLING = /aom-die|aom-result|aom-impacts|aom-changes|die \d|Pass(?!ion)|Fail|Applied|Undo/i;
/** What 6(2) means is told to all, and names Passes and Fails whatever the dice show. */
const FORMULA_TIP = /aria-description="6\(2\)[^"]*"/;

/** Stands in for Dice So Nice, with dice that land at once. */
const watchAnimations = (seat: Seat) =>
  seat.evaluate(`void (game.dice3d = { shown: [], async showForRoll(roll, user, synchronize) {
    this.shown.push({ dice: roll.natural, by: user.name, synchronize });
  } })`);
const animations = (seat: Seat) => seat.evaluate("game.dice3d.shown.splice(0)");

/** Waits until a seat has drawn all that the Host has. */
async function catchUp(seat: Seat, host: Seat) {
  const world = "JSON.stringify([game.messages.contents.at(-1), ...game.actors].map((it) => it.toObject()))";
  await expect.poll(async () => (await seat.evaluate(world)) === (await host.evaluate(world))).toBe(true);
  await seat.evaluate(() => new Promise((drawn) => setTimeout(() => setTimeout(drawn))));
}

const spoken = (seat: Seat) => seat.locator("#aom-announcer");

const PLAYED_ON = { 13: ["gm", "public"], 14: ["blind", "self"] };

for (const generation of GENERATIONS) {
  test(
    `each visibility shows and animates the dice for its audience alone, from roll to Undo, on v${generation}`,
    generation === 13 ? THOROUGH : {},
    async ({ table }) => {
      test.slow();
      const {
        host,
        player1: roller,
        player2: singer,
      } = await table.open({ generation, seats: ["Host", "Player 1", "Player 2"] });
      const seats = [host, roller, singer];
      for (const seat of seats) await watchAnimations(seat);
      // The singer has the Adjustments, and the Host takes them when the singer cannot see the dice.
      for (const [mode, viewers, adjuster, applier] of [
        ["blind", [host], host, host],
        ["gm", [host, roller], host, roller],
        ["self", [host, singer], singer, singer],
        ["public", seats, singer, roller],
      ] as const) {
        const blind = seats.filter((seat) => !viewers.includes(seat));
        const expectSecrecy = async (third: string) => {
          for (const seat of viewers) await expect(faces(card(seat)).nth(2)).toHaveText(third);
          for (const seat of blind) {
            await catchUp(seat, host);
            await expect(card(seat).locator(".aom-odds")).toHaveCount(0);
            expect(
              (await seat.messages.last().innerHTML()).replace(FORMULA_TIP, ""),
              `${mode}, to ${seat.name}`,
            ).not.toMatch(TELLING);
            expect(await spoken(seat).textContent()).toBe("");
          }
        };
        for (const seat of seats) await spoken(seat).evaluate((region) => region.replaceChildren());
        await singer.chooseMode(mode);
        await use(singer, "Sloth", ["Herald"], { from: "Psalmist" });
        await table.dice(STORY);
        await click(card(roller), "Roll 7d12");
        await expectSecrecy("9");
        // The generations differ in how a card is posted, and not in its later steps, so they share those out.
        if (PLAYED_ON[generation].includes(mode)) {
          await nudge(card(adjuster), "Lower", 3);
          await expectSecrecy("8");
          await click(card(adjuster), adjuster === applier ? "Confirm and apply" : "Confirm");
          if (adjuster !== applier) await click(card(applier), "Apply");
          await stat(host, "Herald", "lasting[0]?.amount").toBe(4);
          await expectSecrecy("8");
          await click(card(applier), "Undo");
          await expect(button(card(adjuster), /^Confirm/)).toBeVisible();
          await expectSecrecy("8");
        }

        const animation = { dice: STORY, by: roller.name, synchronize: false };
        expect(await Promise.all(seats.map(animations))).toEqual(
          seats.map((seat) => (blind.includes(seat) ? [] : [animation])),
        );
      }
    },
  );
}

test("a dialog's visibility beats the chat box's, and a bystander never gets the card", async ({ table }) => {
  const { host, player1 } = await table.open();
  await table.dice(STORY, STORY);
  await host.chooseMode("blind");
  await host.drag("Sloth", "Minion 1");
  await answer(host, { "Who sees the dice": "Everyone" });
  await expect(faces(card(player1))).toHaveCount(7);

  await host.chooseMode("public");
  await host.drag("Sloth", "Minion 2");
  await answer(host, { "Who sees the dice": "The roller and the Host" });
  for (const step of ["Confirm", "Apply", "Undo"]) await click(row(host, "Minion 2"), step);
  await expect(button(card(host), "Confirm")).toBeVisible();
  await catchUp(player1, host);
  await expect(player1.messages).toHaveCount(1);
  await expect(spoken(player1)).not.toContainText("Minion 2");
});

test("a hidden singer and a hidden target stay unseen through adjusting, Apply, Undo and deletion", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  await watchAnimations(host);
  for (const name of ["Fallen Minstrel", "Minion 2"]) await on(host, name, "token.update({ hidden: true })");
  await table.dice(STORY, STORY);
  await use(host, "Sloth", ["Minion 2", "Herald"], { from: "Fallen Minstrel" });
  expect(await animations(host)).toEqual([{ dice: STORY, by: "Host", synchronize: false }]);
  const expectUnseen = async () => {
    await catchUp(player1, host);
    expect((await player1.messages.innerHTML()) + (await spoken(player1).innerHTML())).not.toMatch(/Minion|Fallen/i);
  };
  await click(card(host), "Play it out for the players too");
  await stat(player1, "Herald", "lasting[0]?.origin.sourceName").toBe("");
  await expectUnseen();
  await click(card(host), "Undo all");
  await openRow(host, "Minion 2");
  await click(row(host, "Minion 2"), "Take back");
  await expectUnseen();
  for (const name of ["Fallen Minstrel", "Minion 2"]) await on(host, name, "token.delete()");
  await expect(card(host)).toContainText(/Minion 2.*no longer exists/s);
  await expectUnseen();
});
