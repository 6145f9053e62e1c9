/** Humans, and Acquiescence on the card, the sheet and the token. */
import { audit } from "./support/access.ts";
import { expect, test } from "./support/index.ts";
import {
  answer,
  beginWar,
  card,
  click,
  close,
  dialog,
  dice,
  on,
  panel,
  stat,
  tracker,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const ONE_TWELVE = dice("12 9 9 6 6 6 6");

/** Three clicks make her, and her token is then put beside Herald's. */
async function makeMiriam(host) {
  await host.openTab("Actors");
  await host.getByRole("button", { name: "Make a human" }).click();
  await answer(host, { Name: "Miriam", "Personal Qualities": "Weary, but open", "Soothe Composure": 1 });
  await expect(host.window("Miriam")).toContainText("Human");
  await host.openTab("Chat");
  await on(
    host,
    "Herald",
    `(async (miriam) => void (await canvas.scene.createEmbeddedDocuments("Token", [
      { ...miriam.toObject().prototypeToken, actorId: miriam.id, x: token.x, y: token.y + 200 },
    ])))(game.actors.getName("Miriam"))`,
  );
  return host.window("Miriam");
}

async function speakToMiriam(table, seat, faces) {
  await on(seat, "Herald", `void actor.rollCheck("social")`);
  await table.dice(faces);
  await answer(seat);
}

test("a player Moves a human, who shows it on her sheet and her token until it is undone", async ({ table }) => {
  const { host, player1 } = await table.open();
  const sheet = await makeMiriam(host);
  await sheet.getByLabel("Acquiescence", { exact: true }).fill("1");
  await host.page.keyboard.press("Enter");
  await player1.target("Miriam");
  await speakToMiriam(table, player1, ONE_TWELVE);
  await click(card(player1), "Roll 7d12");
  await expect(card(player1)).toContainText("+2 Acquiescence");
  await expect(card(player1)).toContainText("On Miriam: 1 for a Success, 1 for a 12.");
  await click(card(player1), "Apply");

  await expect(card(host)).toContainText("now at 3 Acquiescence, Moved");
  await expect(card(player1)).not.toContainText("now at");
  await expect(sheet).toContainText("Human · Moved");
  await expect(player1.icons("Miriam")).toHaveAttribute("alt", "Moved");
  await expect.poll(() => host.floated()).toEqual(["+1 Acquiescence", "+2 Acquiescence"]);
  expect(await player1.floated()).toEqual([]);
  await audit(host, sheet.locator(".aom-page"), "a human's sheet");

  await click(card(player1), "Undo");
  await stat(host, "Miriam", "acquiescence.total").toBe(1);
  await expect(player1.icons("Miriam")).toHaveCount(0);
});

test(
  "in War a human has her moment, takes one roll before it, and is passed by Songs and Strikes",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await close(await makeMiriam(host));
    await host.drag("Sloth", "Miriam");
    await warned(host, /Nothing happens to Miriam/);
    await host.select("Herald", "Miriam");
    await beginWar(host);
    await expect(tracker(host)).toContainText("Acts as Segment 1 ends");

    await host.select("Herald");
    await host.target("Miriam");
    await speakToMiriam(table, host, dice("6 6 6 6 6 6 6"));
    await stat(host, "Miriam", "approaches.length").toBe(1);
    await on(host, "Herald", `void actor.rollCheck("social")`);
    await expect(dialog(host)).toContainText("Miriam has already taken a Social roll from the holy side");
    await answer(host);
    await expect(card(host).locator(".aom-problem")).toContainText("since the humans last acted");
    await host.evaluate("game.messages.contents.at(-1).delete().then(() => {})");

    await click(panel(host), "End Turn");
    await expect(panel(host)).toContainText("The humans act");
    await click(panel(host), "End Turn");
    await expect(tracker(host)).toContainText("Cycle 1 · Segment A");
  },
);
