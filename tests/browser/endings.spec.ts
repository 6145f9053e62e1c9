/** What lasts, ends: through failed writes, closed tabs and forgotten Wars. */
import { expect, test } from "./support/index.ts";
import { command, effectsTab, lasting, SNARE, teach, useOn, warBetween } from "./support/lasting.ts";
import { card, click, makeUnresisted, on, setSystem, use, tracker } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

test("after one failed write, Release still frees the target", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await teach(host, "Psalmist", "Snare", "spiritualEffect", SNARE);
  await useOn(player2, "Psalmist", "Snare", ["Fallen Minstrel"]);
  await click(card(host), "Apply");
  await lasting(host, "Fallen Minstrel").toEqual(["Snare"]);
  const sheet = await effectsTab(player2, "Psalmist");
  await table.interfere({
    on: "write",
    effect: "lose",
    times: 1,
    when: ({ data }) => data[0]?._id === "FallenMinstrel00",
  });
  await click(sheet, "Release Snare");
  await lasting(host, "Fallen Minstrel").toEqual([]);
});

test("what lasted for a Cycle ends with the War, though one write fails just as it ends", async ({ table }) => {
  const { host, player1 } = await table.open();
  await makeUnresisted(host, "Daze", { kind: "status", status: "falterCycle" });
  await warBetween(host, "Herald", "Fallen Minstrel");
  await use(host, "Daze", ["Herald"]);
  await click(card(player1), "Apply");
  await lasting(host, "Herald").toEqual(["Daze"]);
  // The Combat's deletion is saved, and the write that follows it is not.
  table.allowErrors(/could not save/);
  await table.interfere({ on: "write", effect: "lose", times: 1, when: ({ type }) => type === "Actor" });
  await host.popOut("Combat");
  await click(tracker(host), "End Combat");
  await click(host.window("End the combat"), "Yes");
  await expect.poll(() => player1.evaluate("game.combats.size")).toBe(0);
  await table.reload();

  const next = await warBetween(host, "Herald", "Fallen Minstrel");
  for (let cycle = 0; cycle < 3; cycle++) await command(host, next, "nextRound");
  await command(host, next, "nextTurn");
  await host.popOut("Combat");
  await expect(tracker(host).getByRole("group", { name: "This Turn" })).toContainText(/Herald\s*7 AP/);
});

test("a second GM ends the War after the Host has closed one of two tabs", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await makeUnresisted(host, "Daze", { kind: "status", status: "falterCycle" });
  const war = await warBetween(host, "Herald", "Fallen Minstrel");
  await use(host, "Daze", ["Herald"]);
  await click(card(host), "Apply");
  await lasting(host, "Herald").toEqual(["Daze"]);
  const second = await table.addSeat("Second GM", { gm: true });
  const spare = await table.addSeat("Spare tab", { tabOf: host });
  await table.page.waitForTimeout(1000);
  await table.disconnect(spare);
  await command(second, war, "delete");
  await lasting(second, "Herald").toEqual([]);
});

test("an open card of one War does not hold up another", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await warBetween(host, "Psalmist", "Minion 2");
  await warBetween(host, "Herald", "Fallen Minstrel");
  await use(host, "Sloth", ["Herald"], { from: "Fallen Minstrel" });
  await host.popOut("Combat");
  // The tracker shows the first War, in which nobody on that card takes part.
  await click(tracker(host), "Next Turn");
  await expect(tracker(host).getByRole("group", { name: "This Turn" })).toContainText("Minion 2");
});

test("the Host can still play after setting a fast clock right", async ({ table }) => {
  const { host } = await table.open({ seats: ["Player 1"] });
  // The Host joins with a clock five minutes fast.
  await table.beforeEachLoad(() => {
    const real = Date.now;
    if (window.name === "Host") Date.now = () => real() + (window.fast ?? 5 * 60_000);
  });
  await table.connect(host);
  await use(host, "Sloth", ["Psalmist"]);
  await click(card(host), "Roll 7d12");
  await expect(card(host).getByRole("img", { name: /^Die 1/ })).toBeVisible();

  await host.evaluate("void (window.fast = 0)");
  await use(host, "Sloth", ["Herald"]);
  await click(card(table.player1), "Roll 7d12");
  await expect(card(host).getByRole("img", { name: /^Die 1/ })).toBeVisible({ timeout: 15_000 });
});

test("an icon that could not be saved comes by itself", THOROUGH, async ({ table }) => {
  const { host, player1 } = await table.open();
  await table.interfere({ on: "write", effect: "lose", times: 1, when: ({ type }) => type === "ActiveEffect" });
  await setSystem(player1, "Herald", { falter: 2 });
  await expect.poll(() => on(host, "Herald", "[...actor.statuses]")).toEqual(["falter"]);
});
