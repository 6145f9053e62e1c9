import { documentsOf, manifest } from "../../tools/packs-sources.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { answer, card, click, dialog, dice, edit, stat } from "./support/play.ts";

async function entry(seat: Seat, pack: string, name: string) {
  const id = `allies-of-majesty.${pack}`;
  await seat.clickInSidebar(seat.locator(`[data-directory="${id}"] summary`));
  return seat.entry(name, id);
}

test("the data models take every document just as its source states it", async ({ table }) => {
  const { host } = await table.open({ generation: 13, seats: ["Host"] });
  const stated = ({ name, type, img, system, items = [] }) => ({
    name,
    type,
    img,
    system,
    ...(items.length && { items: items.map(stated) }),
  });
  for (const pack of manifest.packs.filter(({ type }) => type !== "JournalEntry")) {
    const sources = documentsOf(pack);
    const cleaned = await host.evaluate(
      (uuids) => Promise.all(uuids.map(async (uuid) => (await foundry.utils.fromUuid(uuid)).toObject())),
      sources.map(({ _id }) => `Compendium.${manifest.id}.${pack.name}.${pack.type}.${String(_id)}`),
    );
    expect(cleaned).toMatchObject(sources.map(stated));
  }
});

test("a Host drags Impedance from the compendium and plays it through", async ({ table }) => {
  const { host } = await table.open({ generation: 13, seats: ["Host"] });
  await host.drag(await entry(host, "holy-songs", "Impedance"), "Fallen Minstrel");
  // 3 SPP against Passion 60 is a tie, so the dice stand: one Pass.
  await answer(host, { "SPP invested": 3 });
  await table.dice(dice("9 6 6 6 6 6 6"));
  await click(card(host), "Roll 7d12");
  await click(card(host), "Apply");
  await stat(host, "Fallen Minstrel", "lasting").toMatchObject([{ attribute: "speed", amount: 4, floor: 3 }]);
  await expect(host.icons("Fallen Minstrel")).toHaveAttribute("alt", "Impedance, until ended by hand");
});

test("Thunderous Bolt asks for its Attribute", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.drag(await entry(host, "holy-songs", "Thunderous Bolt"), "Fallen Minstrel");
  await answer(host);
  await expect(dialog(host).getByRole("alert")).toHaveText("Answer every question that is not marked Optional.");
  await answer(host, { "Which Attribute Resists it?": "Passion", "Is it Immediate or Ongoing?": "Immediate" });
  await expect(dialog(host)).toContainText("SPP invested");
  await answer(host, { "SPP invested": 3 });
  await table.dice(dice("9 6 6 6 6 6 6"));
  await click(card(host), "Roll 7d12");
  await click(card(host), "Apply");
  await stat(host, "Fallen Minstrel", "attributes.resolve.wear").toBe(20);
  await stat(host, "Fallen Minstrel", "falter").toBe(4);
});

test("an incomplete Item says so until its gaps are cleared", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.openSheet("Herald");
  const sheet = host.window("Herald");
  await host.drag(await entry(host, "unholy-songs", "Dirge"), sheet);
  await sheet.getByRole("tab", { name: /Songs/ }).click();
  await expect(sheet.locator(".draggable")).toContainText("Incomplete");
  await click(sheet, "Open Dirge");
  const banner = host.window("Dirge").locator(".aom-sheet-banner");
  await expect(banner).toContainText("Incomplete. Its result");
  await edit(host.window("Dirge"));
  const gaps = host.window("Dirge").getByLabel("Not yet known");
  await gaps.fill("");
  await gaps.blur();
  await expect(banner).toBeEmpty();
  await expect(sheet.locator(".draggable")).not.toContainText("Incomplete");
});

test("a player reads the guide, and opens a sample character", async ({ table }) => {
  const { player1 } = await table.open({ seats: ["Player 1"] });
  await player1.clickInSidebar(await entry(player1, "guide", "Playing a Check"));
  await expect(player1.window("Playing a Check").locator("article h2")).toHaveText([
    "Start it",
    "Play the card",
    "Incomplete Items",
  ]);
  await player1.clickInSidebar(await entry(player1, "characters", "Sample Minstrel"));
  await expect(player1.window("Sample Minstrel").locator(".draggable b")).toHaveText([
    "Impedance",
    "Fear of the Lord",
    "Godspeed",
  ]);
});
