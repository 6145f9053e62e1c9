/** A card that is posted once, when the first write of it is held up and another tab posts it meanwhile. */
import { expect, test } from "./support/index.ts";
import { sing } from "./support/lasting.ts";
import { card, click, dice, faces, openWar, setting } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

test(
  "a late copy of a Song's card leaves the card and its roll, and is never shown or played",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    for (const seat of [host, player1]) await setting(seat, "rollForMe", "never");
    await sing(host, "Fallen Minstrel", 3);
    await openWar(host, "Herald", "Fallen Minstrel");
    await table.interfere({ on: "write", effect: "hold", when: ({ type }) => type === "ChatMessage", times: 1 });
    await host.evaluate("void game.combats.contents[0].nextTurn()");
    await expect.poll(() => table.held()).toBe(1);
    await table.connect(host);

    const checks = player1.messages.filter({ hasText: "Sloth" });
    const roll = dice("11 11 9 7 5 5 1");
    await table.dice(roll);
    await click(card(player1), "Roll 7d12");
    await expect(faces(checks)).toHaveText(roll.map(String));
    await setting(player1, "rollForMe", "always");

    const stored = () => host.evaluate(`game.messages.filter(({ type }) => type === "check").length`);
    const expectOnlyTheFirst = async () => {
      await expect(checks).toHaveCount(1);
      await expect(faces(checks)).toHaveText(roll.map(String));
      expect((await table.log()).rolls).toHaveLength(1);
    };
    await table.release();
    await expect
      .poll(async () => (await table.writes()).at(-1))
      .toMatchObject({ action: "delete", type: "ChatMessage" });
    expect(await stored()).toBe(1);
    await expectOnlyTheFirst();

    await test.step("one that could not be deleted is known after a reload too", async () => {
      const [, late] = (await table.writes()).filter(
        ({ action, data }) => action === "create" && data[0].type === "check",
      );
      await table.interfere({ on: "write", effect: "lose", when: ({ action }) => action === "delete" });
      await host.evaluate((data) => ChatMessage.create(data, { keepId: true }).then(() => {}), late.data[0]);
      await table.connect(player1);
      expect(await stored()).toBe(2);
      await expectOnlyTheFirst();
    });
  },
);
