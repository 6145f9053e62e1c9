import type { Locator } from "@playwright/test";
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { answer, button, click, dialog, edit, on, row, setSystem, stat, warned } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const SLOWING = { kind: "penalty", attribute: "speed", base: 2 };

const teach = (host: Seat, name: string, type: string, system: object, to = "Psalmist") =>
  on(host, to, `actor.createEmbeddedDocuments("Item", ${JSON.stringify([{ name, type, system }])}).then(() => {})`);

/** It needs no check, so its card only has to be applied. */
const unresisted = (more = {}) => ({ classes: ["ongoing"], clauses: [SLOWING], ...more });

const useOn = (seat: Seat, from: string, item: string, targets: string[], choices = {}) =>
  on(
    seat,
    from,
    `game.system.api.useEffect(actor.items.find(({ name }) => name === "${item}"), { ...${JSON.stringify(choices)},
      targets: canvas.scene.tokens.filter(({ name }) => ${JSON.stringify(targets)}.includes(name)) })`,
  );

const warning = (sheet: Locator) => sheet.locator(".aom-problem[role=status]");

/** Seats are stacked, and a window cannot scroll its own seat into view. */
const turnTo = ({ page, name }: Seat) =>
  page.locator(`iframe[name="${name}"]`).evaluate((frame) => frame.scrollIntoView());

async function openEffects(seat: Seat) {
  const sheet = await seat.openSheet("Psalmist");
  await turnTo(seat);
  await sheet.getByRole("tab", { name: "Songs and Effects" }).click();
  return sheet;
}

async function invest(sheet: Locator, song: string, spp: number) {
  await edit(sheet);
  await sheet.getByLabel(`SPP in ${song}`).fill(String(spp));
  await sheet.getByLabel(`SPP in ${song}`).press("Enter");
}

const lastTargets = (seat: Seat) =>
  expect.poll(() =>
    seat.evaluate(`Object.values(game.messages.contents.at(-1)?.system.rows ?? {}).map(({ roller }) => roller.name)`),
  );

async function applyTo(host: Seat, name: string) {
  await click(row(host, name), /^Apply/);
  await stat(host, name, "lasting.length").toBe(1);
}

test("the sheet shows the Song budgets, and only warns of a broken one", THOROUGH, async ({ table }) => {
  const { host, player2: player } = await table.open({ seats: ["Host", "Player 2"] });
  await teach(host, "Lament", "song", { classes: ["ongoing", "resistible"], tier: 2, complexity: 33 });
  const sheet = await openEffects(player);
  await invest(sheet, "Impedance", 3);
  // Passion 60 gives 3 SPP, and Control is 53.
  await expect(sheet.locator(".aom-budgets")).toContainText("SPP 3 of 3 Songs 1 of 3 Complexity 21 of 53");
  await expect(warning(sheet)).toHaveCount(0);

  await invest(sheet, "Lament", 1);
  await warned(player, /Host has to settle/);
  await stat(host, "Psalmist", "sustained.length").toBe(1);
  await on(host, "Psalmist", `void actor.items.getName("Lament").use()`);
  await audit(host, dialog(host).locator(".aom-form"), "choosing an Attribute");
  await answer(host, { "Which Attribute Resists it?": "Resolve" });
  await stat(player, "Psalmist", "inPlay.effects.at(-1).resistWith").toBe("resolve");
  await invest(sheet, "Lament", 1);
  await expect(warning(sheet)).toContainText(/4 SPP.* has only 3.*Complexity is 54.*Lament .* takes 2 to 8 SPP/);
  await stat(host, "Psalmist", "sustained.map(({ investment }) => investment)").toEqual([3, 1]);

  await click(sheet, "Done editing");
  await click(sheet, "Stop Lament");
  await expect(warning(sheet)).toHaveCount(0);
  await expect(sheet.getByText("Singing, with")).toHaveCount(1);
});

test("Sing finds those in range, and Stop lifts it through the Host", async ({ table }) => {
  const { host, player2: player } = await table.open({ generation: 13, seats: ["Host", "Player 2"] });
  await teach(host, "Hush", "song", unresisted({ range: 6 }));
  // From the Psalmist, Minion 1 is 5.7 inches off, Minion 2 4.1, Minion 3 5.1 and the Fallen Minstrel 6.3.
  await on(host, "Minion 1", "token.update({ elevation: 3 })");
  await on(host, "Minion 3", "token.update({ elevation: 4 })");
  const sheet = await openEffects(player);
  await invest(sheet, "Hush", 2);
  await click(sheet, "Done editing");
  await click(sheet, "Sing Hush");
  await expect(dialog(player).getByLabel("SPP invested")).toHaveValue("2");
  await answer(player);
  await lastTargets(host).toEqual(["Minion 2"]);
  await applyTo(host, "Minion 2");

  await turnTo(player);
  await click(sheet, "Stop Hush");
  await stat(host, "Minion 2", "lasting").toEqual([]);
  await stat(host, "Psalmist", "sustained.filter(({ run }) => run)").toEqual([]);
});

test("a Compounding hold grows, costs Exertion, and leaves nothing once released", THOROUGH, async ({ table }) => {
  const { host, player2: player } = await table.open({ seats: ["Host", "Player 2"] });
  await teach(host, "Snare", "spiritualEffect", unresisted({ allotment: { kind: "compounding", base: 25, each: 10 } }));
  const sheet = await openEffects(player);
  await expect(button(sheet, "Use Snare")).toBeVisible();
  await useOn(player, "Psalmist", "Snare", ["Minion 1"]);
  await expect(sheet).toContainText("Allotments held 25 of 34");
  await click(player.messages.first(), "Take 2 Exertion");
  await applyTo(host, "Minion 1");

  await useOn(player, "Psalmist", "Snare", ["Minion 2"]);
  await click(player.messages.nth(2), "Take 1 Exertion");
  await stat(host, "Psalmist", "exertion").toBe(3);
  await expect(warning(sheet)).toContainText("Allotments of 35 are held, and Current Resolve is 34.");
  for (const name of ["Minion 1", "Minion 2"]) await expect(button(sheet, `Take ${name} off Snare`)).toBeVisible();

  await table.disconnect(host);
  await expect.poll(() => player.evaluate("Boolean(game.users.activeGM)")).toBe(false);
  await turnTo(player);
  await click(sheet, "Release Snare");
  await warned(player, /no Host is connected to lift it/);
  await stat(player, "Psalmist", "sustained.length").toBe(1);

  await table.connect(host);
  await expect.poll(() => player.evaluate("Boolean(game.users.activeGM)")).toBe(true);
  await turnTo(player);
  await click(sheet, "Release Snare");
  await stat(host, "Minion 1", "lasting").toEqual([]);
  await stat(player, "Psalmist", "sustained").toEqual([]);

  // Starting it again does not revive the old card.
  await useOn(player, "Psalmist", "Snare", ["Minion 3"]);
  await click(host.messages.nth(3), /^Apply/);
  await stat(host, "Minion 2", "receipts.length").toBe(1);
  await stat(host, "Minion 2", "lasting").toEqual([]);
});

test("what is sustained ends with its Item or its source, but not with a linked token", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const fixed = unresisted({ allotment: { kind: "fixed", base: 5 } });
  const uses = [
    ["Minion 1", "spiritualEffect", "Herald"],
    ["Fallen Minstrel", "song", "Minion 2"],
    ["Psalmist", "spiritualEffect", "Minion 3"],
  ] as const;
  for (const [source, type, target] of uses) {
    await teach(host, "Grip", type, type === "song" ? unresisted() : fixed, source);
    await useOn(host, source, "Grip", [target], { amount: 1 });
    await applyTo(host, target);
  }
  await on(host, "Fallen Minstrel", "token.delete()");
  await on(host, "Minion 1", "token.delete()");
  await stat(host, "Herald", "lasting").toEqual([]);
  await stat(host, "Minion 2", "lasting.length").toBe(1);

  await host.evaluate(`game.actors.find(({ name }) => name === "Fallen Minstrel").delete().then(() => {})`);
  await stat(host, "Minion 2", "lasting").toEqual([]);
  await stat(host, "Minion 3", "lasting.length").toBe(1);

  await on(host, "Psalmist", "actor.items.contents.at(-1).delete()");
  await stat(host, "Minion 3", "lasting").toEqual([]);
  await stat(host, "Psalmist", "sustained").toEqual([]);
});

test(
  "Restore starts from Fortitude and stops at Natural, and an Increase goes beyond it",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    const worn = { attributes: { resolve: { wear: 3 } }, exertion: 7, war: { fortitude: { override: 5 } } };
    await setSystem(host, "Herald", worn);
    const sheet = await host.openSheet("Herald");
    for (const Attribute of ["Resolve", "Exertion"]) {
      await click(sheet, "Restore");
      await answer(host, { Attribute });
      await expect(host.locator(".aom-dialog")).toHaveCount(0);
    }
    await stat(host, "Herald", "exertion").toBe(2);
    await stat(host, "Herald", "resolve.value").toBe(20);
    await click(sheet, "Increase");
    await answer(host, { Attribute: "Resolve", Amount: 4.5 });
    await stat(host, "Herald", "resolve.value").toBe(24.5);
  },
);
