import { expect, test, type Seat, type Table } from "./support/index.ts";
import {
  addCrowd,
  answer,
  button,
  card,
  click,
  dialog,
  dice,
  faces,
  nudge,
  on,
  rollers,
  row,
  setSystem,
  setting,
  stat,
  unfold,
  use,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");
const MINIONS = ["Minion 1", "Minion 2", "Minion 3"];

/** The writes that an action makes, icons aside, by document type. */
async function writesOf(table: Table, act: () => Promise<unknown>) {
  const before = (await table.writes()).length;
  await act();
  const types = (await table.writes()).slice(before).map(({ type }) => type);
  return {
    cards: types.filter((type) => type === "ChatMessage").length,
    actors: types.filter((type) => type === "Actor").length,
  };
}

const open = (seat: Seat, name: string) => row(seat, name).locator(".aom-row-head").click();

test("a Song against 24 of the Host's characters takes three clicks, and one write to each document", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const foes = await addCrowd(host, 24, "Fallen Minstrel");
  // With no 1 among the dice the Inspiration Pool pays nobody.
  await table.dice(...foes.map(() => dice("11 11 9 7 5 3 2")));
  await host.evaluate((names) => {
    for (const name of names) canvas.scene.tokens.getName(name).object.setTarget(true, { releaseOthers: false });
  }, foes);
  const sheet = await host.openSheet("Psalmist");
  await sheet.getByRole("tab", { name: /Songs/ }).click();
  await click(sheet, "Sing Impedance");
  await answer(host, { "SPP invested": 4 });
  await expect(card(host)).toContainText("0 of 24 done");

  const resolve = async () => {
    await click(card(host), "Play it out");
    await expect(card(host).locator(".aom-folded")).toContainText("Foe 1, Foe 2, Foe 3, and 21 others: −6 Speed");
  };
  expect(await writesOf(table, resolve)).toEqual({ cards: 1, actors: 24 });
  // Factor 6 against 8 gives the singer 1 Adjustment: the 9 goes down, for a net of 0.
  await stat(host, "Foe 24", "lasting[0].amount").toBe(6);

  const undo = async () => {
    await click(card(host), "Undo all");
    await expect(card(host)).toContainText("0 of 24 done");
  };
  expect(await writesOf(table, undo)).toEqual({ cards: 1, actors: 24 });
  await stat(host, "Foe 1", "lasting").toEqual([]);
});

test("Minions roll by themselves, and a player resolves the rest in one click", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await table.dice(STORY, STORY, STORY);
  await use(player2, "Impedance", MINIONS, { from: "Psalmist" });
  await expect(card(host)).toContainText("Waiting for Psalmist");
  await expect(button(card(host), "Play it out")).toHaveCount(0);
  await click(card(player2), "Play it out");
  for (const name of MINIONS) await stat(host, name, "lasting[0]?.amount").toBe(4);
});

test("the Host's bulk actions leave a connected player's decisions alone", async ({ table }) => {
  const { host, player1 } = await table.open();
  await table.dice(STORY, STORY);
  await use(host, "Sloth", ["Psalmist", "Herald"]);
  await expect(card(player1).locator(".aom-name").first()).toHaveText("Herald");
  await click(card(host), "Roll all");
  await click(card(host), "Apply all");
  await expect(card(host)).toContainText("1 of 2 done. Waiting for Herald.");
  await click(card(host), "Play it out for the players too");
  await stat(host, "Herald", "lasting[0]?.amount").toBe(4);
});

test("a player learns no factor or early odds of a stranger, unless the world allows it", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  await player2.drag("Impedance", "Fallen Minstrel");
  await expect(dialog(player2)).toContainText("until the card is posted");
  await expect(dialog(player2)).not.toContainText("%");
  await answer(player2);
  await expect(card(player2)).toContainText("factor ?");
  expect(await card(player2).innerHTML()).not.toMatch(/Passion 60|Ahead|Behind|Evenly/);
  await setting(host, "openFactors", true);
  await expect(card(player2)).toContainText("Passion 60");
});

test("targets are added and removed, and hidden ones stay hidden", async ({ table }) => {
  const { host, player1 } = await table.open();
  await on(host, "Minion 2", "token.update({ hidden: true })");
  await use(host, "Sloth", ["Herald", "Minion 1"]);
  await host.select("Minion 2", "Minion 1");
  await click(card(host), "Add targets");
  await expect(card(host).locator(".aom-name")).toHaveCount(3);
  await open(host, "Minion 1");
  await click(row(host, "Minion 1"), "Remove");
  await rollers(player1).toEqual(["Herald"]);
  expect(await card(player1).innerHTML()).not.toContain("Minion 2");
  await expect(card(host).locator(".aom-name")).toHaveCount(2);
});

test("more targets than a card takes are refused", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await addCrowd(host, 201);
  const posting = host.evaluate(() =>
    game.system.api.useEffect(game.items.contents[0], { targets: canvas.scene.tokens.contents.slice(6) }),
  );
  await expect(posting).rejects.toThrow("That is 201 targets, and one card takes at most 200.");
});

test("a user's automation rolls, adjusts and applies, but leaves an undone row alone", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  for (const key of ["rollForMe", "adjustForMe", "applyForMe"]) await setting(player2, key, "always");
  await table.dice(dice("9 8 7 6 5 4 4"));
  await host.drag("Swinging Censer", "Psalmist");
  await stat(host, "Psalmist", "falter").toBe(2);
  await unfold(card(player2));
  await expect(card(player2)).toContainText(/Control 53\s+factor 5\s+meets\s+Allotment 40\s+factor 4/);
  await click(card(player2), "Undo");
  await expect(button(card(player2), "Confirm and apply")).toBeVisible();
  await stat(host, "Psalmist", "falter").toBe(0);
});

test(
  "the card says when no move matters, and Inspiration reopens the row, comes off the sheet, and returns when taken back",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    await setSystem(host, "Herald", { tokens: 3 });
    await table.dice(STORY);
    await use(host, "Sloth", ["Herald"]);
    await click(card(player1), "Roll 7d12");
    await nudge(card(host), "Lower", 3);
    await expect(faces(card(host))).toHaveText(["11", "11", "8", "7", "5", "5", "1"]);
    await expect(card(host)).toContainText("No move would change the result.");
    await click(card(host), "Confirm");
    await expect(card(player1)).toContainText("This could change the result");
    await click(card(player1), /Spend Inspiration \(3 left\)/);
    await stat(host, "Herald", "tokens").toBe(2);
    await nudge(card(player1), "Raise", 1);
    await expect(card(host).locator(".aom-result")).toContainText("1 Pass");
    await click(card(player1), "Take back");
    await expect(faces(card(player1)).first()).toHaveText("11");
    await click(card(player1), "Take back");
    await stat(host, "Herald", "tokens").toBe(3);
    await expect(button(card(player1), "Apply")).toBeVisible();
  },
);

test("the Host asks the selected tokens to Resist, with no Item", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const ask = () => host.getByRole("button", { name: "Ask for a check" }).click();
  await ask();
  await warned(host, /Select one or more tokens/);
  await host.select("Herald", "Psalmist");
  await ask();
  await answer(host, {
    "Resisted with": "Resolve",
    Factor: 2,
    "Amount, if any": "9(3",
    "What it does": "… Wear to Passion",
  });
  await expect(dialog(host).getByRole("alert")).toContainText("Type the amount as");
  await table.dice(dice("2 6 6 6 6 6 6"), dice("12 12 6 6 6 6 6"));
  await answer(host, { "Amount, if any": "9 (3)" });
  await click(card(host), "Play it out");
  await stat(host, "Herald", "passion.value").toBe(26 - 12);
  await stat(host, "Psalmist", "passion.value").toBe(60);
});
