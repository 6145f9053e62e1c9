/** Things are known by id and by the world's own order: through renames, copies, moves and wrong clocks. */
import { expect, test } from "./support/index.ts";
import { command, effectsTab, lasting, sing, SNARE, teach, useOn, warBetween } from "./support/lasting.ts";
import { button, card, click, dice, edit, on, setting, sheetOf, stat, warned } from "./support/play.ts";

const HUSH = { classes: ["ongoing"], clauses: SNARE.clauses };

async function impose(host, from: string, item: string, target: string) {
  await useOn(host, from, item, [target], { amount: 2 });
  await click(card(host), "Apply");
  await lasting(host, target).toContain(item);
}

test("a Song that is renamed replaces itself and stops, and its namesake goes on", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await teach(host, "Psalmist", "Hsuh", "song", HUSH);
  await impose(host, "Psalmist", "Hsuh", "Minion 1");
  await impose(host, "Psalmist", "Hsuh", "Minion 2");
  await on(host, "Psalmist", `actor.items.getName("Hsuh").update({ name: "Hush" })`);
  await impose(host, "Psalmist", "Hush", "Minion 2");
  await lasting(host, "Minion 2").toEqual(["Hush"]);
  await teach(host, "Psalmist", "Hsuh", "song", HUSH);
  await impose(host, "Psalmist", "Hsuh", "Minion 3");

  await useOn(host, "Psalmist", "Hush", ["Herald"], { amount: 2 });
  await click(await effectsTab(host, "Psalmist"), "Stop Hush");
  for (const freed of ["Minion 1", "Minion 2"]) await lasting(host, freed).toEqual([]);
  await lasting(host, "Minion 3").toEqual(["Hsuh"]);

  // Taking it up again does not revive the card that was left open.
  await on(
    host,
    "Psalmist",
    `actor.system.change({ type: "invest", id: actor.items.getName("Hush").id, investment: 1, newRun: foundry.utils.randomID() })`,
  );
  await button(card(host), "Apply").dispatchEvent("click");
  await expect(card(host)).toContainText("already ended");
  await lasting(host, "Herald").toEqual([]);
});

test("no copy of a holder claims its hold, and a holder that is linked lets go", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  for (const [holder, target] of [
    ["Psalmist", "Fallen Minstrel"],
    ["Minion 2", "Psalmist"],
  ]) {
    await teach(host, holder, "Snare", "spiritualEffect", SNARE);
    await impose(host, holder, "Snare", target);
  }
  await on(host, "Psalmist", `Actor.create({ ...actor.toObject(), name: "Twin" })`);
  const copies = `[{ ...token.toObject(), name: "Shade", actorLink: false }]`;
  await on(host, "Psalmist", `canvas.scene.createEmbeddedDocuments("Token", ${copies}).then(() => {})`);
  const sheet = await effectsTab(host, "Twin");
  await expect(button(sheet, "Use Snare")).toBeVisible();
  await expect(sheet).not.toContainText("Held on");
  await on(host, "Shade", "actor.sheet.render({ force: true }).then(() => {})");
  await expect(host.locator(".aom-sheet", { hasText: "Held on" })).toHaveCount(0);

  await on(host, "Minion 2", "token.update({ actorLink: true })");
  await lasting(host, "Psalmist").toEqual([]);
  await lasting(host, "Fallen Minstrel").toEqual(["Snare"]);
});

test("a character that is imported after its War comes free of what lasted in it", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await teach(host, "Psalmist", "Daze", "spiritualEffect", {
    classes: ["immediate"],
    clauses: [...SNARE.clauses, { kind: "falter", base: 3 }],
  });
  const war = await warBetween(host, "Psalmist", "Fallen Minstrel");
  await impose(host, "Psalmist", "Daze", "Fallen Minstrel");
  const exported = await on(host, "Fallen Minstrel", "actor.toObject()");
  await command(host, war, "delete");
  await host.evaluate((data) => Actor.create({ ...data, name: "Import" }).then(() => {}), exported);
  const imported = `(({ system, statuses }) => [system.lasting, system.falter, [...statuses]])(game.actors.getName("Import"))`;
  await expect.poll(() => host.evaluate(imported)).toEqual([[], 0, []]);
});

test("the Host is asked about an open card from a player whose clock is slow", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await player2.evaluate(() => {
    Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ timestamp: Date.now() - 7_200_000 }));
  });
  const war = await warBetween(host, "Psalmist", "Fallen Minstrel");
  await setting(host, "rollForMe", "never");
  await useOn(player2, "Psalmist", "Impedance", ["Fallen Minstrel"], { amount: 3 });
  await expect(button(card(host), "Roll 7d12")).toBeVisible();
  await host.evaluate(`void game.combats.get("${war}").nextTurn()`);
  await expect(host.window("Checks are still open")).toContainText("Impedance");
});

test("typing SPP for one Song does not bring back another that the tracker has just spent", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await on(host, "Psalmist", `actor.items.contents[0].update({ system: { classes: ["immediate", "resistible"] } })`);
  await teach(host, "Psalmist", "Hush", "song", HUSH);
  await sing(host, "Psalmist", 2);
  const war = await warBetween(host, "Psalmist", "Minion 1");
  const sheet = await effectsTab(player2, "Psalmist");
  await edit(sheet);
  await table.interfere({
    on: "write",
    effect: "hold",
    when: ({ type, user }) => type === "Actor" && user === "Player 2",
  });
  await sheet.getByLabel("SPP in Hush").fill("1");
  await sheet.getByLabel("SPP in Hush").press("Enter");
  await expect.poll(() => table.held()).toBe(1);
  await command(host, war, "nextTurn");
  await expect(sheet.getByLabel("SPP in Impedance")).toHaveValue("0");
  await table.release();
  await stat(host, "Psalmist", "sustained.map(({ name, investment }) => `${name} ${investment}`).sort()").toEqual([
    "Hush 1",
    "Impedance 0",
  ]);
});

test("a Strike from the Minion's sheet under Actors is one token's, and its Defensive Hits too", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.target("Herald");
  const sheet = await sheetOf(host, "actors", "Minion");
  await click(sheet, "Strike");
  await warned(host, /Select the token that acts/);
  await sheet.locator("[data-action=close]").click();

  await host.select("Minion 2");
  await table.dice(dice("2 2 2 2 6 6 6"));
  await click(await sheetOf(host, "actors", "Minion"), "Strike");
  await button(card(host), "Apply").dispatchEvent("click");
  await stat(host, "Minion 2", "endurance.value").toBeLessThan(14);
  await stat(host, "Minion 1", "endurance.value").toBe(14);
});

test("a Song from the Minion's sheet under Actors is sung by the selected token, and by no other", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(
    (system) =>
      game.actors
        .getName("Minion")
        .createEmbeddedDocuments("Item", [{ name: "Hush", type: "song", system }])
        .then(() => {}),
    HUSH,
  );
  const drop = () =>
    host.evaluate(`((item) => game.system.api.useEffect(item, { source: item.actor, amount: 2, targets: [game.actors.getName("Herald")] }))
      (game.actors.getName("Minion").items.contents[0]).then(() => {})`);
  await expect(drop()).rejects.toThrow(/Select the token that acts/);
  await host.select("Minion 2");
  await drop();
  await stat(host, "Minion 2", "sustained.length").toBe(1);
  await stat(host, "Minion 1", "sustained.filter(({ run }) => run)").toEqual([]);
});
