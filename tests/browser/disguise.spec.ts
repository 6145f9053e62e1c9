import { expect, test, type Seat } from "./support/index.ts";
import { answer, card, click, makeItem, on, sheetOf, use } from "./support/play.ts";

const DISGUISE = `token.update({ name: "Old Beggar", texture: { src: "art/minion.svg" } })`;
const stored = (seat: Seat) =>
  seat.evaluate<string>("JSON.stringify(game.messages.contents.map((it) => it.toObject()))");

test("a card stays hidden until it has a revealed token's disguise, though that write fails", async ({ table }) => {
  const { host, player1 } = await table.open();
  await on(host, "Fallen Minstrel", "token.update({ hidden: true })");
  await use(host, "Sloth", ["Herald"], { from: "Fallen Minstrel" });
  await host.evaluate(`void (game.messages.contents.at(-1).update = async function () {
    window.hasFailed = true;
    throw new Error("The write was lost.");
  })`);
  await on(host, "Fallen Minstrel", DISGUISE);
  await on(host, "Old Beggar", "token.update({ hidden: false })");
  await expect.poll(() => host.evaluate("window.hasFailed")).toBe(true);
  await expect.poll(() => on(player1, "Old Beggar", "token?.hidden")).toBe(false);
  await expect(card(player1)).not.toContainText(/Fallen|Beggar/);

  await host.evaluate("delete game.messages.contents.at(-1).update");
  await expect(card(player1)).toContainText("Old Beggar", { timeout: 10_000 });
  expect(await stored(player1)).not.toContain("Fallen Minstrel");
});

test("a linked character acts as the token that was last selected", async ({ table }) => {
  const { host, player1 } = await table.open();
  const twin = `{ name: "Old Beggar", actorId: actor.id, actorLink: true, x: 0, y: 0 }`;
  await on(host, "Fallen Minstrel", `canvas.scene.createEmbeddedDocuments("Token", [${twin}]).then(() => {})`);
  await host.select("Old Beggar");
  await host.select("Minion 1");
  await on(host, "Old Beggar", `void actor.rollResist("passion")`);
  await expect(host.locator(".aom-intro")).toContainText("Old Beggar");
  await on(host, "Old Beggar", `actor.rollResist("passion", { spp: 3 })`);
  await expect(card(player1)).toContainText("Old Beggar");
  expect(await stored(player1)).not.toContain("Fallen Minstrel");
});

test("a deleted token's disguise lasts on a holder's sheet and on the next card", async ({ table }) => {
  const { host, player1 } = await table.open();
  await makeItem(
    host,
    "Bind",
    { classes: ["ongoing"], clauses: [{ kind: "penalty", attribute: "speed", base: 1 }] },
    "spiritualEffect",
  );
  const choices = `{ source: actor, targets: [canvas.scene.tokens.getName("Fallen Minstrel")], amount: 3 }`;
  await on(host, "Herald", `game.system.api.useEffect(game.items.getName("Bind"), ${choices})`);
  await on(host, "Fallen Minstrel", DISGUISE);
  await expect(card(player1)).toContainText("Old Beggar");
  await on(host, "Old Beggar", "token.delete()");
  const sheet = await sheetOf(player1, "actors", "Herald");
  await expect(sheet).toContainText("Held on Old Beggar");

  await host.evaluate(`void game.actors.getName("Fallen Minstrel").rollResist("passion", { spp: 3 })`);
  await expect(card(player1)).not.toContainText("Bind");
  await expect(card(player1)).toContainText("Old Beggar");
  expect(await stored(player1)).not.toContain("Fallen Minstrel");
});

test("a consequence follows its token as a check does", async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  const token = `{ name: "Scoundrel", actorId: game.actors.getName("Scoundrel").id, actorLink: true, hidden: true }`;
  await host.evaluate(`canvas.scene.createEmbeddedDocuments("Token", [${token}]).then(() => {})`);
  await click(await sheetOf(host, "actors", "Scoundrel"), "State a consequence");
  await answer(host, { Name: "Cut" });
  await expect(card(host)).toContainText("Cut");
  await on(host, "Scoundrel", DISGUISE);
  await on(host, "Old Beggar", "token.update({ hidden: false })");
  await expect(card(player2)).toContainText("Old Beggar");
  await on(host, "Old Beggar", "token.update({ hidden: true })");
  await expect(player2.messages.last()).not.toContainText("Old Beggar");
});
