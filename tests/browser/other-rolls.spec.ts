/** Boon and Bane, Social and Perception rolls, and the Host's request. */
import { expect, test } from "./support/index.ts";
import { answer, card, click, dialog, dice, on, setSystem } from "./support/play.ts";

const lastResult = (seat) => seat.evaluate("game.system.api.resultsOf(game.messages.contents.at(-1))[0]");

test("Bane spares a 12, and each bad argument is refused by name", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await table.dice(dice("12 11 9 6 6 5 3 2"));
  await on(host, "Herald", `actor.rollResist("passion", { factor: 2, boon: -1 }).then(() => {})`);
  await card(host).locator("[data-action=roll]").click();
  await expect.poll(async () => (await lastResult(host)).dice?.dropped).toEqual([11]);

  const errors = await host.evaluate(`(async (api, sloth, herald) => Promise.all([
    api.resist({ attribute: "might", factor: 1, boon: 8, targets: [herald] }),
    api.resist({ attribute: "might", factor: 1, targets: [game.actors.getName("Typo")] }),
    api.useEffect(sloth, { amount: 3, targets: [herald.uuid] }),
    api.useEffect(sloth, { amount: 3, targets: [herald], source: "Psalmist" }),
    api.useEffect(sloth, { amount: 9999, targets: [herald] }),
    api.askAttributeCheck(undefined),
  ].map((call) => call.then(() => "", ({ message }) => message.match(/^[a-z]+/)[0]))))(
    game.system.api, game.items.getName("Sloth"), game.actors.getName("Herald"))`);
  expect(errors).toEqual(["boon", "targets", "targets", "source", "amount", "actor"]);
});

test("a Social roll meets its target's Composure, and tells a Minor Success", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", { interaction: { affirmSkill: 2 } });
  await setSystem(host, "Psalmist", { interaction: { affirmComposure: 3 } });
  await host.target("Psalmist");
  await on(host, "Herald", `void actor.rollCheck("social")`);
  await table.dice(dice("11 6 6 6 6 6 6 5"));
  await answer(host, { Motive: "Affirm or Aim", Target: "On Psalmist, as an ally or willing", Boon: 1 });
  await expect(card(host)).toContainText("2 Adjustments for Herald");
  await card(host).locator("[data-action=roll]").click();
  await click(card(host), "Confirm");
  await expect(card(host)).toContainText("Minor Success");
});

test("the Host rolls Perception in secret against one of two targets, and its player sees nothing", async ({
  table,
}) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await setSystem(host, "Herald", { interaction: { notice: 2 } });
  await host.select("Herald");
  await setSystem(host, "Minion 2", { interaction: { escapeNotice: 1 } });
  await host.target("Minion 1", "Minion 2");
  await table.dice(dice("11 11 8 6 6 6 6"));
  await host.getByRole("button", { name: "Ask for a check" }).click();
  await answer(host, { Check: "Perception", "Who sees the dice": "Nobody but the Host knows of it" });
  await expect(dialog(host).locator(".aom-problem")).toContainText("Rolled against");
  await dialog(host).getByLabel("Rolled against").selectOption({ label: "Minion 2" });
  await answer(host);
  await expect(card(host)).toContainText("1 Adjustment for Herald");
  await expect(card(host)).toContainText("Noticed");
  await expect(player1.messages).toHaveCount(0);
  expect(await player1.evaluate("game.system.api.resultsOf(game.messages.contents.at(-1))")).toEqual([]);
});

test("a Tier 2 Warrior with Boon:2 drops his two 2s, adds his +1 by name, and Passes", async ({ table }) => {
  const { host, player1 } = await table.open();
  await setSystem(host, "Herald", {
    tierOverride: 2,
    orders: { warrior: true, messenger: false, ministeringSpirit: false, minstrel: false },
  });
  await on(
    host,
    "Herald",
    `(async (pack) => {
      const feature = await foundry.utils.fromUuid(pack.index.find(({ name }) => name === "Strength in Struggle").uuid);
      await actor.createEmbeddedDocuments("Item", [feature.toObject()]);
    })(game.packs.get("allies-of-majesty.features"))`,
  );
  await host.drag("Sloth", "Herald");
  await answer(host, { "SPP invested": 1, Boon: 2 });
  await table.dice(dice("12 10 9 6 6 5 3 2 2"));
  await click(card(player1), "Roll 9d12");

  await expect(card(player1).locator(".aom-dropped .aom-face")).toHaveText(["2", "2"]);
  await expect(card(player1)).toContainText("Strength in Struggle +1");
  // Passion 26 and 1 SPP are both factor 2, so the Warrior's Adjustment is the only one.
  await expect(card(player1)).toContainText("1 Adjustment for Herald");
  await click(card(player1), "Confirm");
  await expect(card(player1).locator(".aom-result")).toHaveText(/^\s*Pass\s+3 Passes/);

  await on(host, "Herald", `actor.items.getName("Strength in Struggle").delete().then(() => {})`);
  await expect(card(host)).toContainText("Strength in Struggle +1");
  expect((await lastResult(host)).dice).toMatchObject({ net: 3, outcome: "pass", dropped: [2, 2] });
});
