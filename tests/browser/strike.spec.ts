import { expect, test, type Seat } from "./support/index.ts";
import { answer, button, card, click, dialog, dice, on, row, setSystem, stat, warned } from "./support/play.ts";

const MINIONS = ["Minion 1", "Minion 2", "Minion 3"];
const result = (seat: Seat) => card(seat).locator(".aom-result");

async function ask(seat: Seat, name: string, what: string) {
  await on(seat, name, `void game.system.api.${what}(actor).catch(({ message }) => ui.notifications.warn(message))`);
}

// Herald has Precision 1, Guard 1 and Force 4. The Fallen Minstrel has Guard 2, and a Minion 1, 1 and 4.
test("a player Strikes a stranger, whose Guard stays secret, and applies and undoes the Wear", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await ask(player1, "Herald", "askStrike");
  await warned(player1, /target exactly one token/);
  await player1.target("Fallen Minstrel");
  await ask(player1, "Herald", "askStrike");
  await expect(dialog(player1)).toContainText("the odds wait until the card is posted");
  await answer(player1, { "Bonus Adjustments": 2, "Bonus Force": 1, "Wear to": "Resolve" });

  await expect(card(player1)).toContainText("Guard ?");
  await expect(card(player1)).not.toContainText("Gap");
  await expect(card(host).locator(".aom-working > *")).toHaveText(["Behind by 1: −1 Adjustment", "Bonus +2"]);
  await table.dice(dice("12 9 8 6 5 5 2"));
  await click(card(player1), "Roll 7d12");
  await expect(card(player1).getByRole("img", { name: "Die 7: 2, Stop" })).toBeVisible();
  await expect(button(card(player1), "Best move and apply")).toHaveAccessibleDescription("3 Hits · −15 Resolve");
  await click(card(player1), "Best move and apply");
  await expect(card(player1).locator(".aom-folded")).toContainText(/3 Hits ·\s+Fallen Minstrel: −15 Resolve/);
  await stat(host, "Fallen Minstrel", "resolve.value").toBe(17);
  await click(card(player1), "Undo");
  await stat(host, "Fallen Minstrel", "resolve.value").toBe(32);
});

test("selected Minions Strike on one card, and the defender's player applies it in one write", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await on(host, "Herald", `actor.toggleStatusEffect("surprised")`);
  await host.select(...MINIONS);
  await host.target("Herald");
  await table.dice(dice("11 5 5 5 5 5 5"), dice("9 5 5 5 5 5 5"), dice("3 3 2 5 5 5 5"));
  await ask(host, "Minion 2", "askStrike");
  await answer(host);

  await row(player1, "Minion 1").locator(".aom-row-head").click();
  await expect(row(player1, "Minion 1")).toContainText("Herald takes 2 Hits.");
  await expect(row(player1, "Minion 1")).not.toContainText("Force");
  const before = (await table.writes()).length;
  await click(card(player1), "Apply all");
  await stat(host, "Herald", "endurance.value").toBe(15 - 8 - 4);
  // The Defensive Hit on the third Minion is a write to its token.
  await stat(host, "Minion 3", "endurance.value").toBe(14 - 4);
  const writes = (await table.writes()).slice(before);
  expect(writes.filter((write) => JSON.stringify(write).includes("Herald0000000000"))).toHaveLength(1);
  await stat(host, "Herald", "lasting.length").toBe(1);
});

test("an opposed Attribute Check meets two factors, without the Resist bonus", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await setSystem(host, "Psalmist", { resistBonus: 4 });
  await player2.target("Fallen Minstrel");
  await ask(player2, "Psalmist", "askAttributeCheck");
  await answer(player2, { "Attribute of Psalmist": "Control", "Attribute of Fallen Minstrel": "Might" });
  await expect(card(player2)).toContainText("2 Adjustments for Psalmist");
  await expect(card(player2)).not.toContainText("Might 20");
  await expect(card(host)).toContainText("Might 20");
  await table.dice(dice("9 9 7 5 5 5 5"));
  await click(card(player2), "Roll 7d12");
  await expect(result(player2).locator("strong")).toHaveText("No success");
  await click(card(player2), "Best move and confirm");
  await expect(result(host).locator("strong")).toHaveText("Success");
  await expect(button(card(player2), "Apply")).toHaveCount(0);
});

test("a blind Perception roll shows its dice to the Host alone", async ({ table }) => {
  const { host, player1 } = await table.open({ seats: ["Host", "Player 1"] });
  await ask(player1, "Herald", "askAttributeCheck");
  await answer(player1, {
    "Name, if any": "Perception",
    Adjustments: 2,
    Difficulty: 3,
    "Who sees the dice": "The Host alone (blind)",
  });
  await expect(card(host).locator(".aom-title")).toHaveText("Perception");
  await expect(card(host)).toContainText("1 Adjustment for the Host");
  await table.dice(dice("9 9 9 5 5 5 5"));
  await click(card(player1), "Roll 7d12");
  await click(card(host), "Best move and confirm");
  await expect(result(host).locator("strong")).toHaveText("No success");
  await expect(card(player1)).toContainText("Rolled in secret.");
  await expect(card(player1).locator(".aom-die, .aom-result")).toHaveCount(0);
});
