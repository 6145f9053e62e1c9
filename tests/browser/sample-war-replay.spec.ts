/** The sample War that tests/unit plays in memory, played again with the same steps and dice on the practice table. */
import { LESSON, playSampleWar } from "../unit/support/sample-war.ts";
import { expect, test } from "./support/index.ts";
import { teach } from "./support/play.ts";
import { addSampleWar, expectStates, goOn, takeStep } from "./support/replay.ts";
import { THOROUGH } from "./support/thorough.ts";

test(
  "the sample War ends on the table as it does in memory, though the chat is cleared halfway",
  THOROUGH,
  async ({ table }) => {
    const { steps, final } = playSampleWar();
    const { host } = await table.open({ seats: ["Host"] });
    await addSampleWar(host);
    await teach(host, LESSON.pupil, "spiritual-effects", LESSON.item);

    // A hold and three Songs are in force as the second Cycle begins, and no card is open.
    const halfway = steps.find((step) => step.type === "next" && step.cycle === 2);
    let isAfterSongs = false;
    for (const step of steps) {
      await test.step(JSON.stringify(step), async () => {
        await (step.type === "next" ? goOn(host, step, isAfterSongs) : takeStep(table, step));
      });
      if (step.type === "next") isAfterSongs = !step.acting.length;
      if (step !== halfway) continue;
      await host.evaluate("Promise.all(game.messages.map((message) => message.delete())).then(() => {})");
      await expect(host.messages).toHaveCount(0);
    }

    await expectStates(host, final);
    await expect(host.locator("#combat")).toContainText("The unholy side is wholly Defeated.");
    expect(await host.evaluate("checkCards.length")).toBe(steps.findLast(({ type }) => type === "roll").card + 1);
  },
);
