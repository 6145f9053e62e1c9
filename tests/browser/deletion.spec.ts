import { expect, test } from "./support/index.ts";
import {
  answer,
  begin,
  button,
  card,
  click,
  OTHER_CHECKS,
  dice,
  makeUnresisted,
  on,
  setting,
  stat,
  use,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");
const STEPS = ["Roll 7d12", "Confirm", "Apply", "Undo"];

test(
  "cards at every stage still draw as their Item, author, tokens, actors and scene are deleted",
  THOROUGH,
  async ({ table }) => {
    test.slow();
    const { host, player1 } = await table.open();
    await setting(host, "rollForMe", "never");
    await setting(host, "adjustForMe", "never");
    await on(host, "Psalmist", "actor.update({ ownership: { Player1000000000: 3 } })");
    const targets = ["Fallen Minstrel", "Minion 1"];
    for (const target of targets) {
      for (let stage = 0; stage < STEPS.length; stage++)
        await use(player1, "Sloth", [target], { from: "Psalmist", amount: 6 });
    }
    await player1.target("Fallen Minstrel");
    for (const [call, choices] of OTHER_CHECKS) {
      await begin(player1, "Herald", call);
      await answer(player1, choices);
      await expect(player1.locator(".aom-dialog")).toHaveCount(0);
    }
    await expect(host.messages).toHaveCount(10);
    await table.disconnect(player1);
    const sloths = Array.from({ length: 8 }, (_, at) => ({ message: host.messages.nth(at), stage: at % STEPS.length }));
    for (const { message, stage } of sloths) {
      if (stage) await table.dice(STORY);
      for (const step of STEPS.slice(0, stage)) await click(message, step);
    }

    const afterDeleting = async (document: string, live: number) => {
      await host.evaluate(`${document}.delete().then(() => {})`);
      await host.evaluate("Promise.all(game.messages.map((message) => ui.chat.updateMessage(message))).then(() => {})");
      const bylines = [...targets.flatMap((name) => STEPS.map(() => name)), "Against", "Against"];
      await expect(host.locator("#chat .aom-card-head .aom-byline")).toContainText(bylines);
      for (const { message, stage } of sloths.slice(0, live))
        await expect(button(message, STEPS[stage]!)).toBeVisible();
      for (const { message } of sloths.slice(live)) await expect(message).toContainText("no longer exists");
    };
    await afterDeleting(`game.items.get("Sloth00000000000")`, 8);
    await afterDeleting(`game.users.get("Player1000000000")`, 8);
    await afterDeleting(`game.actors.get("Psalmist00000000")`, 8);
    await afterDeleting(`canvas.scene.tokens.get("FallenMinstrel00")`, 8);
    await afterDeleting(`canvas.scene.tokens.get("Minion1000000000")`, 4);
    await afterDeleting("canvas.scene", 4);
    await click(host.messages.nth(2), "Apply");
    await expect(button(host.messages.nth(2), "Undo")).toBeVisible();
    await afterDeleting(`game.actors.get("FallenMinstrel00")`, 0);
    // Neither the Strike nor the opposed Check has anyone left to roll against.
    for (const at of [8, 9]) await expect(host.messages.nth(at)).toContainText("no longer exists");
    expect(await host.notifications()).toEqual([]);
  },
);

test("an effect that is ended on the sheet leaves the token, and stays ended through a double Undo", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  await makeUnresisted(
    host,
    "Hex",
    { kind: "penalty", attribute: "speed", base: 2 },
    { kind: "wear", attribute: "resolve", base: 3 },
  );
  await use(host, "Hex", ["Herald"]);
  await click(card(host), "Apply");
  await expect(host.icons("Herald")).toHaveCount(1);
  await click(await host.openSheet("Herald"), /^End /);
  await expect(host.icons("Herald")).toHaveCount(0);
  await button(card(host), "Undo").evaluate((undo: HTMLElement) => [undo.click(), undo.click()]);
  await expect(button(card(host), "Apply")).toBeVisible();
  await stat(host, "Herald", "resolve.value").toBe(20);
  await stat(host, "Herald", "lasting").toEqual([]);
});
