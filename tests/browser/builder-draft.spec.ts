/** What a reload leaves of a character in the making. */
import { expect, test } from "./support/index.ts";
import { click, sheetOf } from "./support/play.ts";

test("a draft outlasts a reload with its dice and typing", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const draft = host.locator(".aom-draft .aom-page");
  const field = (label: string) => draft.getByLabel(label, { exact: true });
  const totals = draft.locator(".aom-naturals b");
  const openBuilder = async () => click(await sheetOf(host, "actors", "Novice"), "Open the builder");
  await host.evaluate(`Actor.create({ name: "Novice", type: "elohim" }).then(() => {})`);
  await openBuilder();

  await field("Warrior").check();
  await field("Order bonus to Might").fill("7");
  await field("Messenger").check();
  await expect(field("Order bonus to Might"), "a bonus belongs to the Orders it was typed for").toHaveValue("");
  await field("Messenger").uncheck();
  await field("Primary").selectOption("Control");
  await field("Secondary").selectOption("Passion");
  await table.dice(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 1, 1, 1, 1, 1);
  await click(draft, "Roll all the dice in chat");
  const rolled = ["21", "16", "30", "20", "22", "31"];
  await expect(totals).toHaveText(rolled);
  await field("Name").fill("Zerah");

  await table.reload();
  await openBuilder();
  await expect(field("Name")).toHaveValue("Zerah");
  await expect(totals).toHaveText(rolled);
});
