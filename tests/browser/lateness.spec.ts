/** A card says what really happened, however late it is played. */
import { audit } from "./support/access.ts";
import { expect, test } from "./support/index.ts";
import { command, effectsTab, lasting, SNARE, teach, useOn, warBetween } from "./support/lasting.ts";
import {
  answer,
  button,
  card,
  click,
  deleteSummary,
  dialog,
  dice,
  faces,
  makeUnresisted,
  on,
  row,
  setSystem,
  stat,
  use,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const [FAILURE, NEAR_PASS, PASS] = ["6 6 6 6 6 6 6", "11 6 6 6 6 6 6", "11 11 11 11 11 11 11"].map(dice);

test("each line says if it was applied, had already ended, or is left to the table", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const wear = { kind: "wear", attribute: "resolve", base: 2 };
  await makeUnresisted(
    host,
    "Gust",
    wear,
    ...SNARE.clauses,
    { kind: "falter", base: 3 },
    { kind: "knockBack", base: 1 },
  );
  await makeUnresisted(host, "Omen", { kind: "note", text: "The lamps go out" });
  const war = await warBetween(host, "Herald", "Fallen Minstrel");
  await use(host, "Gust", ["Herald"]);
  await command(host, war, "delete");
  await deleteSummary(host);
  await expect(card(host)).toContainText("Its time or its War is over");
  await click(card(host), "Apply");
  await expect(card(host)).toContainText("Applied, but for what had ended.");
  await expect(card(host).locator(".aom-impacts small")).toHaveText([
    "already ended",
    "already ended",
    // With no source, there is nothing to be pushed away from.
    "the Host may ask for a Control Check to avoid Falter · left to the table",
  ]);
  expect(await on(host, "Herald", "[actor.system.resolve.value, actor.system.falter, actor.system.lasting]")).toEqual([
    18,
    0,
    [],
  ]);

  await use(host, "Omen", ["Herald"]);
  await click(card(host), "Apply");
  await expect(card(host)).toContainText("Left to the table to play.");
  await expect(card(host)).not.toContainText("Applied");
});

test(
  "lowering an Allotment rescales what lasts, frees a full Pass, and rolls an unapplied row afresh",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await teach(host, "Psalmist", "Weight", "spiritualEffect", {
      classes: ["ongoing", "resistible"],
      resistWith: "might",
      allotment: { kind: "variable", base: 20, max: 29 },
      clauses: [
        { kind: "wear", attribute: "resolve", base: 3 },
        { kind: "penalty", attribute: "speed", base: 4, step: 1 },
      ],
    });
    await on(
      host,
      "Minion 1",
      `canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: "Minion 4", x: 900 }]).then(() => {})`,
    );
    const minions = [1, 2, 3, 4].map((nth) => `Minion ${nth}`);
    // Might 20 meets an Allotment in the twenties with no Adjustments.
    await table.dice(FAILURE, FAILURE, FAILURE, PASS);
    await useOn(host, "Psalmist", "Weight", minions, { amount: 29 });
    for (const name of ["Minion 1", "Minion 2"]) {
      await row(host, name).locator(".aom-row-head").click();
      await click(row(host, name), "Apply");
      await lasting(host, name).toEqual(["Weight"]);
    }

    const sheet = await effectsTab(host, "Psalmist");
    await table.dice(NEAR_PASS, PASS, FAILURE);
    await click(sheet, "Change the Allotment of Weight");
    await audit(host, dialog(host).locator(".aom-form"), "changing an Allotment");
    await answer(host, { Allotment: 20 });
    await expect(card(host).locator(".aom-name")).toHaveText(minions.slice(0, 3));
    await expect(card(host)).toContainText("Allotment lowered to 20");
    await button(card(host), "Play it out").dispatchEvent("click");
    await expect(sheet.locator("[data-action=takeOff]")).toHaveText(["Minion 1 ×", "Minion 3 ×"]);
    const states = minions.map((name) =>
      on(host, name, "[actor.system.resolve.value, actor.system.lasting[0]?.amount]"),
    );
    expect(await Promise.all(states)).toEqual([
      [11, 3],
      [11, undefined],
      [11, 4],
      [14, undefined],
    ]);
    await host.messages.nth(1).locator("[data-action=fold]").dispatchEvent("click");
    await expect(host.messages.nth(1).getByRole("group", { name: "Minion 3" })).toContainText("replaced below");
  },
);

test("a result whose receipt has been pruned does not read as unapplied, and cannot land again", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await makeUnresisted(host, "Toil", { kind: "exertion", base: 1 });
  await use(host, "Toil", ["Herald"]);
  await click(card(host), "Apply");
  await stat(host, "Herald", "exertion").toBe(1);
  const later = `Array.from({ length: 99 }, (_, nth) => ({ key: "k" + nth, posted: 2 + nth }))`;
  await on(host, "Herald", `actor.update({ system: { receipts: [...actor.system.receipts, ...${later}] } })`);
  await use(host, "Toil", ["Herald"]);
  await click(card(host), "Apply");

  const first = host.messages.first();
  await expect(first).toContainText("too old");
  await expect(button(first, "Apply")).toHaveCount(0);
  expect(await host.evaluate("game.messages.contents.map((it) => game.system.api.resultsOf(it)[0].applied)")).toEqual([
    null,
    true,
  ]);
});

test("Undo with the Host away says that the Inspiration stays spent", async ({ table }) => {
  const { host, player1 } = await table.open();
  await setSystem(host, "Herald", { tokens: 2 });
  await use(host, "Sloth", ["Herald"], { amount: 1 });
  await table.dice(FAILURE);
  for (const step of ["Roll 7d12", /Spend Inspiration/, "Confirm and apply"]) await click(card(player1), step);
  await lasting(player1, "Herald").toEqual(["Sloth"]);
  await stat(player1, "Herald", "tokens").toBe(1);
  await table.disconnect(host);
  await expect.poll(() => player1.evaluate("Boolean(game.users.activeGM)")).toBe(false);
  await click(card(player1), "Undo");
  await warned(player1, /Inspiration stays spent/);
  await lasting(player1, "Herald").toEqual([]);
});

test("a roll that waited for the Host is made by itself once the Host is back", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Player 2"] });
  await useOn(player2, "Psalmist", "Impedance", ["Minion 1"], { amount: 1 });
  await expect(card(player2)).toContainText("to roll");
  await table.dice(FAILURE);
  await table.connect(host);
  await expect(faces(card(player2))).toHaveText(FAILURE.map(String));
});
