import { expect, test } from "./support/index.ts";
import {
  addCrowd,
  answer,
  button,
  card,
  click,
  dice,
  faces,
  makeItem,
  nudge,
  on,
  row,
  setSystem,
  unfold,
  use,
} from "./support/play.ts";
import { teach } from "./support/lasting.ts";

const STORY = dice("11 11 9 7 5 5 1");

test("a switched Feature is named, its Boon drops dice, and the Host can raise it", async ({ table }) => {
  const { host, player1 } = await table.open();
  await teach(host, "Herald", "Steadfast", "feature", { modifiers: [{ change: "adjustments", amounts: [1] }] });
  await teach(host, "Herald", "Keen", "feature", { modifiers: [{ change: "boon", amounts: [1], switched: true }] });
  await use(host, "Sloth", ["Herald"]);
  await expect(card(player1).locator(".aom-working > *")).toHaveText(["Behind by 4: −2 Adjustments", "Steadfast +1"]);
  await click(card(player1), "Keen (Boon:1)");
  await table.dice(dice("12 10 9 6 6 5 3 2 2"));
  await click(card(player1), "Roll 8d12");
  await expect(card(player1).locator(".aom-dropped .aom-face")).toHaveText(["2"]);
  await click(card(host), "Correct…");
  await answer(host, { "Boon, or Bane if negative": -2 });
  await expect(card(player1).locator(".aom-dropped .aom-face")).toHaveText(["10", "9"]);
  await expect(faces(card(player1))).toHaveText(["12", "6", "6", "5", "3", "2", "2"]);
  await expect(card(player1).locator(".aom-verdict")).toContainText("Bane:2");
});

test("a crowd's rows say what happened and light their tokens, and the card then folds", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const foes = await addCrowd(host, 2);
  await makeItem(host, "Dread", { clauses: [{ kind: "wear", attribute: "resolve", base: 15 }] });
  await table.dice(dice("6 6 6 6 6 6 6"), dice("6 6 6 6 6 6 6"));
  for (const name of foes) await on(host, name, `token.update({ name: "Imp" })`);
  await host.evaluate(`game.system.api.useEffect(game.items.getName("Dread"), {
    amount: 9, targets: canvas.scene.tokens.filter(({ name }) => name === "Imp") }).then(() => {})`);
  await expect(card(host)).toContainText("9 SPP is outside the 1 to 4 that a Tier 1 Song takes.");
  await expect(row(host, "Imp #2")).toContainText("to adjust");
  await click(card(host), "Play it out");
  await expect(card(host).locator(".aom-toll")).toHaveText([/^Imp #1 and Imp #2: −15 /, "Defeated: Imp #1 and Imp #2"]);
  await unfold(card(host));
  await expect(row(host, "Imp #2")).toContainText(/−15 .*Resolve.*,\s+Defeated/);
  await row(host, "Imp #2").hover();
  await expect(host.token("Imp").nth(1)).toHaveClass(/hovered/);
  await card(host).locator(".aom-title").hover();
  await expect(host.locator(".token.hovered")).toHaveCount(0);

  await click(card(host), "Fold");
  await click(card(host), "Undo all");
  await expect(row(host, "Imp #1")).toContainText("to adjust");
});

test("the gold button wastes nobody's move, and either side can be reopened", async ({ table }) => {
  const { host, player1 } = await table.open();
  await setSystem(host, "Herald", { tokens: 3 });
  await table.dice(STORY);
  await use(host, "Sloth", ["Herald"]);
  await click(card(player1), "Roll 7d12");
  await expect(card(host).locator(".primary")).toHaveText([/^Best move and confirm Near Pass · −4 Speed$/]);
  await click(card(host), "Best move and confirm");
  await expect(card(host)).toContainText("Herald could still change this with Inspiration.");
  await expect(button(card(host), "Apply")).not.toHaveClass(/primary/);
  await click(card(player1), /Spend Inspiration/);
  await nudge(card(player1), "Raise", 3);
  await click(card(player1), "Take back");
  await click(card(player1), "Confirm");
  await click(card(host), "Reopen for the Host");
  await expect(card(host)).toContainText("No move would change the result.");
});
