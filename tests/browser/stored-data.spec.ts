import { readFileSync } from "node:fs";
import { expect, test, type Table } from "./support/index.ts";
import type { Opening } from "./support/table.ts";
import { effectsTab, lasting } from "./support/lasting.ts";
import { button, click, close, faces, on, sheetOf, stat, warned } from "./support/play.ts";

const saved = (file = "format-1.json") => JSON.parse(readFileSync(`tests/saved-worlds/${file}`, "utf8"));

async function openWorld(table: Table, world: object, opening: Opening = {}) {
  // A roll that waits in a War would otherwise be made as the Host connects, with other dice each time.
  const settings = { ...world.settings, "allies-of-majesty.rollForMe@Host000000000000": "minions" };
  const text = JSON.stringify({ ...world, settings });
  await table.page.evaluate((stored) => localStorage.setItem("practice-table.world", stored), text);
  return table.open({ seats: ["Host"], ...opening });
}

/** A weapon on a card is read with a clause for each of its two effects. */
const withWeaponsAsClauses = (system: object) =>
  JSON.parse(JSON.stringify(system), (key, value) => {
    if (key !== "weapon" || !value?.twelve) return value;
    const { twelve, passion, ...rest } = value;
    return { ...rest, clauses: [twelve, passion].map(({ kind, amount }) => ({ kind, base: amount })) };
  });

const cardsOf = ({ host }: Table) => host.locator(".chat-log .aom-card");

const storedWorld = ({ page }: Table) => page.evaluate(() => practiceTable.server.world.documents);

/** Waits until no Actor, War or open card is left in an older format. */
function migrated(table: Table) {
  return expect
    .poll(
      async () => {
        const { Actor, Combat, ChatMessage, Scene } = await storedWorld(table);
        const formats = [...Actor, ...Combat, ...ChatMessage.slice(0, 3)].map(({ system }) => system.format);
        const byName = JSON.stringify([Actor, Scene]).match(/"effect":"(Sloth|Impedance)"/g);
        return [new Set(formats), byName];
      },
      { timeout: 15_000 },
    )
    .toEqual([new Set([3]), null]);
}

/** The reconciler gives portraits only after two quiet seconds, so a world has to be quiet for longer to be at rest. */
async function atRest(table: Table) {
  let before;
  do {
    before = (await table.writes()).length;
    await table.page.waitForTimeout(3000);
  } while ((await table.writes()).length > before);
}

async function expectLoadedAsStored({ host }: Table, documents) {
  const loaded = await host.evaluate(() => {
    const collections = { Actor: game.actors, Item: game.items, ChatMessage: game.messages, Combat: game.combats };
    return Object.entries(collections).map(([kind, all]) => [kind, all.map((document) => document.toObject().system)]);
  });
  for (const [kind, systems] of loaded)
    expect(systems, kind).toMatchObject(documents[kind].map(({ system }) => withWeaponsAsClauses(system)));
}

const openEverySheet = ({ host }: Table) =>
  host.evaluate(async () => {
    for (const { sheet } of [...game.actors, ...game.items])
      await sheet.render({ force: true }).then(() => sheet.close());
  });

async function expectToOpenWhole(table: Table, file: string, generation: 13 | 14) {
  const { documents } = saved(file);
  await openWorld(table, saved(file), { generation, seats: [] });
  // Nothing is migrated while every write is held, so this is the data as it was stored.
  await table.interfere({ on: "write", effect: "hold" });
  const { host } = table;
  await table.connect(host);
  await expectLoadedAsStored(table, documents);

  await table.release();
  await migrated(table);
  await expect(cardsOf(table)).toHaveCount(documents.ChatMessage.length);
  await expect(host.locator(".aom-card .aom-problem")).toHaveCount(0);
  await expect(host.locator("#combat")).toContainText("Cycle 1 · Segment 1");
  await openEverySheet(table);
  await stat(host, "Minion 3", "endurance.value").toBe(-2);
  expect(await host.notifications()).toEqual([]);
}

// These files are never regenerated: every later version has to open them as they are.
for (const file of ["format-1.json", "format-2.json"]) {
  test(`${file} opens whole on v13`, ({ table }) => expectToOpenWhole(table, file, 13));

  test(`${file} opens whole on v14, and a migration that fails in part, and is cut off, ends the same`, async ({
    table,
  }) => {
    await expectToOpenWhole(table, file, 14);
    await atRest(table);
    const { User: _, ...undisturbed } = await storedWorld(table);

    // The first table has to be gone before its world is replaced.
    await table.open({ seats: [] });
    const { host } = await openWorld(table, saved(file), { seats: [] });
    await table.interfere({
      on: "write",
      effect: "lose",
      when: ({ type, data }) => type === "Combat" || /^(Herald|Minion|hVX)/.test(data[0]._id),
    });
    await table.connect(host);
    await expect.poll(async () => (await table.writes()).some(({ type }) => type === "ChatMessage")).toBe(true);
    await table.open({ seats: ["Host"] });
    await migrated(table);
    await expect.poll(() => storedWorld(table)).toMatchObject(undisturbed);
  });
}

test("format-3.json opens whole, with its Mission, its War and a built character", async ({ table }) => {
  const world = saved("format-3.json");
  const { host } = await openWorld(table, world);
  await expectLoadedAsStored(table, world.documents);
  await openEverySheet(table);
  await expect(host.locator(".aom-card .aom-problem")).toHaveCount(0);
  await expect(host.locator("#combat")).toContainText("Cycle 1 · Segment 1");
  await stat(host, "Tamar", "inPlay.acquiescence.total").toBe(4);
  await stat(host, "Sample Archon", "lasting.map(({ origin }) => origin.name)").toEqual(["Impedance"]);
  expect(await host.evaluate(`game.actors.getName("Asaph").system.rank`)).toBe(12);
  expect(await host.notifications()).toEqual([]);
});

test("saved cards can be played on from each stage", async ({ table }) => {
  const { host } = await openWorld(table, saved());
  await migrated(table);
  const cards = cardsOf(table);
  await expect(button(cards.nth(0), "Roll 7d12")).toBeVisible();
  await click(cards.nth(1), "Take back");
  await expect(faces(cards.nth(1))).toHaveText(["11", "11", "9", "7", "5", "5", "1"]);
  await click(cards.nth(2), "Apply");
  await stat(host, "Herald", "lasting.at(-1).amount").toBe(2);
  await click(cards.filter({ hasText: "Strike" }), "Undo");
  await stat(host, "Minion 3", "endurance.value").toBe(14);
});

test("format 2 plays on: its advancement and a Strike can be undone, and an edited weapon keeps its effects", async ({
  table,
}) => {
  const { host } = await openWorld(table, saved("format-2.json"));
  await click(host.locator("#aom-corrections"), "Leave them all");
  const sheet = await sheetOf(host, "actors", "Sample Warrior");
  await sheet.getByRole("tab", { name: "Advancement" }).click();
  for (const step of ["Aim learned", "Rank 1", "+150 Honor"]) await click(sheet, `Undo ${step}`);
  await expect
    .poll(() => host.evaluate(`game.actors.getName("Sample Warrior").toObject().system`))
    .toMatchObject({ rank: 0, attributes: { might: { natural: 42 } }, growth: { honor: 0, history: [] } });
  await close(sheet);
  await host.evaluate(`game.scenes.contents.at(-1).view()`);
  await stat(host, "Sample Group", "fallen.length").toBe(1);
  await click(cardsOf(table).filter({ hasText: "Against Sample Group" }), "Undo");
  await stat(host, "Sample Group", "fallen.length").toBe(0);

  const sword = `game.actors.contents.flatMap(({ items }) => items.contents).find(({ name }) => name === "Sword")`;
  await host.evaluate(`${sword}.update({ "system.guard": 2 }).then(() => {})`);
  await table.reload();
  expect(await host.evaluate(`${sword}.system.stats`)).toMatchObject({
    guard: 2,
    clauses: [
      { kind: "actionPoints", base: 1, timesATurn: 2 },
      { kind: "percent", base: 10 },
    ],
  });
});

test("a War of format 1 plays on from mid-Cycle, and what lasted in it ends though it is renamed", async ({
  table,
}) => {
  const { host } = await openWorld(table, saved());
  await migrated(table);
  await host.evaluate(async () => {
    for (const { items } of game.actors)
      for (const item of items.contents) await item.update({ name: `New ${item.name}` });
    await Actor.create({ ...game.actors.getName("Fallen Minstrel").toObject(), name: "Twin" });
  });
  const twin = await effectsTab(host, "Twin");
  await expect(twin).not.toContainText("Held on");
  await close(twin);

  await host.openTab("Combat");
  const combat = host.locator("#combat");
  for (const reached of [/Cycle 1 · Segment A/, /Cycle 2 · Segment 1/, /Songs take effect/]) {
    await lasting(host, "Herald").toEqual(["Weight", "Weight", "Sloth"]);
    await click(combat, "Next Turn");
    await expect(combat).toContainText(reached);
  }
  await lasting(host, "Herald").toEqual(["Weight", "Weight"]);
  await expect(cardsOf(table)).toHaveCount(saved().documents.ChatMessage.length + 1);
  await click(await effectsTab(host, "Fallen Minstrel"), "Release Weight");
  await lasting(host, "Herald").toEqual([]);
});

test("a long history of format 1 is kept whole when its Actor is imported from a compendium", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const herald = saved().documents.Actor.find(({ name }) => name === "Herald");
  const receipts = Array.from({ length: 100 }, (_, nth) => ({
    ...herald.system.receipts[0],
    key: `k${nth}`,
    posted: nth + 1,
  }));
  const documents = [{ ...herald, name: "Veteran", system: { ...herald.system, receipts } }];
  await table.addPack({ id: "world.heroes", label: "Heroes", type: "Actor", documents });
  await host.evaluate(
    `foundry.utils.fromUuid("Compendium.world.heroes.Actor.${herald._id}").then((it) => Actor.create(it.toObject())).then(() => {})`,
  );
  const veteran = `(({ format, receipts, lasting, _source }) => [format, receipts, lasting, _source.receipts.length < 10])(game.actors.getName("Veteran").system)`;
  await expect.poll(() => host.evaluate(veteran)).toMatchObject([3, receipts, [], true]);
});

test("damaged and newer documents say so, are left as they are, and break nothing else", async ({ table }) => {
  const world = saved();
  const { ChatMessage: messages, Actor: actors, Item: items } = world.documents;
  Object.values(messages[1].system.rows)[0].natural = [13];
  messages[2].system.format = 99;
  messages[0].system.mode = "telepathic";
  Object.assign(actors.find(({ name }) => name === "Psalmist").system, { format: 99, halo: 7 });
  items[0].system.clauses[0].kind = "smite";
  table.allowErrors(/Validation errors/);

  const { host } = await openWorld(table, world);
  await warned(host, /4 documents are damaged, or from a newer version/);
  await expect(cardsOf(table)).toHaveCount(messages.length - 1);
  await expect(cardsOf(table).nth(0)).toContainText("This card is damaged");
  await expect(cardsOf(table).nth(1)).toContainText("saved by a newer version");
  await on(host, "Psalmist", 'actor.update({ name: "Changed" })');
  await host.openTab("Combat");
  await click(host.locator("#combat"), "Next Turn");
  await expect(host.locator("#combat")).toContainText("· Segment A");
  await expect(await host.openSheet("Psalmist")).toContainText("saved by a newer version");

  const stored = await storedWorld(table);
  expect([stored.ChatMessage.slice(0, 3), stored.Item, stored.Actor[1]]).toEqual([
    messages.slice(0, 3),
    items,
    actors[1],
  ]);
});

test("an old world is offered the corrected Items, and keeps its own changes", async ({ table }) => {
  const world = saved("format-2.json");
  const aim = world.documents.Actor.flatMap(({ items }) => items).find(({ name }) => name === "Aim");
  aim.system.cost = 5;
  const { host } = await openWorld(table, world);
  const offer = host.locator("#aom-corrections");
  const rowOf = (name) => offer.getByRole("listitem").filter({ hasText: new RegExp(`^\\s*${name} `) });
  await expect(rowOf("Spear")).toContainText("Reach 7″");
  await expect(rowOf("Bow")).toHaveCount(0);
  await rowOf("Spear").getByRole("checkbox").uncheck();
  await host.evaluate(`void Hooks.once("preUpdateItem", () => false)`);
  await click(offer, "Correct the ticked Items");
  await warned(host, /could not be saved, and are as they were/);
  await click(offer, "Correct the ticked Items");
  await expect(offer).toBeHidden();

  const items = (await storedWorld(table)).Actor.flatMap(({ items: own }) => own);
  const { system } = items.find(({ _id }) => _id === aim._id);
  expect(system.cost).toBe(5);
  expect(system.modifiers.map(({ change }) => change)).toEqual(["war", "stopsIgnored", "noMovement"]);
  expect(items.find(({ name }) => name === "Spear").system.reach).toBeNull();
});
