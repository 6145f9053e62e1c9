import { readFileSync } from "node:fs";
import { expect, GENERATIONS, test, type Seat } from "./support/index.ts";
import { answer, card, dialog, on, warned } from "./support/play.ts";

async function say(seat: Seat, text: string) {
  await seat.getByRole("textbox", { name: "Chat message" }).fill(text);
  await seat.getByRole("textbox", { name: "Chat message" }).press("Enter");
}

test("every example in docs/api.md runs, and gives what it says", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(3);
  for (const code of examples) {
    const checked = code.replaceAll(/^(.*); \/\/ → (.*)$/gm, "pairs.push([$1, $2]);");
    const pairs = await host.evaluate<unknown[][]>(`(async (pairs = []) => { ${checked}; return pairs; })()`);
    expect(pairs.length, code).toBe(code.split("→").length - 1);
    for (const [actual, stated] of pairs) expect(actual, code).toEqual(stated);
  }
  await expect(host.evaluate(() => game.system.api.resist({ attribute: "luck" }))).rejects.toThrow(
    /attribute must be one of/,
  );
});

for (const generation of GENERATIONS) {
  test(`/resist works as a command and as a link, on v${generation}`, async ({ table }) => {
    const { host, player1 } = await table.open({ generation });
    await say(player1, "/resist luck");
    await warned(player1, /Name Might, Swiftness/);
    await say(player1, "/Resist Passion SPP = 3");
    await expect(card(host)).toContainText(/Passion 26\s+factor 2\s+meets\s+3 SPP\s+factor 6/);

    await say(host, "Darkness: [[/resist resolve allotment=60]] or [[/resist might]]{<b>Hold</b>}");
    await expect(player1.getByRole("button", { name: "<b>Hold</b>" })).toBeVisible();
    await player1.getByRole("button", { name: "Resist with Resolve (Allotment 60)" }).press("Enter");
    await expect(card(host)).toContainText(/Resolve 20\s+factor 2\s+meets\s+Allotment 60/);
  });
}

test("an Item and an Attribute become hotbar macros, which say so when their subject is gone", async ({ table }) => {
  const { player2 } = await table.open({ seats: ["Player 2"] });
  const slot = (name: string) => player2.locator("#hotbar").getByRole("button", { name });
  const sheet = await player2.openSheet("Psalmist");
  await player2.moveWindow(sheet, 0, 0);
  await player2.drag(sheet.getByRole("button", { name: "Resist with Control" }), slot("Hotbar slot 1"));
  await sheet.getByRole("tab", { name: /Songs/ }).click();
  await player2.drag(sheet.locator(".draggable img").first(), slot("Hotbar slot 2"));

  await slot("Psalmist: Resist with Control").click();
  await answer(player2, { "SPP invested": 2 });
  await expect(card(player2)).toContainText("Control 53");
  await player2.target("Minion 1");
  await slot("Impedance").click();
  await expect(dialog(player2)).toContainText("From Psalmist, on Minion 1.");
  await on(player2, "Psalmist", "actor.items.contents[0].delete()");
  await slot("Impedance").click();
  await warned(player2, /no longer exists/);
});

test("a Mission on the hotbar opens its sheet", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const slot = (name: string) => host.locator("#hotbar").getByRole("button", { name });
  await host.evaluate(`Item.create({ type: "mission", name: "The Ford" }).then(() => {})`);
  await host.drag("The Ford", slot("Hotbar slot 1"));
  await slot("The Ford").click();
  await expect(host.window("The Ford")).toBeVisible();
});
