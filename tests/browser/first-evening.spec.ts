/** What a new Host meets: the greeting, the sample War, the wiki's pages and the shipped Items. */
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { answer, button, card, click, dialog, dice, on, panel, stat, teach, use, warned } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const pasteOf = (name: string) => readFileSync(`tests/pastes/${name}`, "utf8");
const item = (seat: Seat, name: string) => seat.evaluate(`game.items.getName("${name}")?.toObject().system`);

async function openImporter(host: Seat) {
  await host.openTab("Items");
  await host.getByRole("button", { name: "Import from the wiki" }).click();
  return host.locator("#aom-importer .aom-page");
}

const pasteMarkup = (importer: Locator, markup: string) =>
  importer.getByRole("textbox").evaluate((box, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", html);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, markup);

test("a copied table is read by its cells, and none of its markup reaches the page", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const importer = await openImporter(host);
  const struck = "<table><tr><th>Effect<th>Name<th>Cx<tr><td><s>F:9</s> F:2<br>F:1<td>Hush | &lt;b&gt;<td>21</table>";
  await pasteMarkup(importer, `<img src=x onerror="globalThis.ran = true">${pasteOf("venom.html")}${struck}`);
  await expect(importer.locator("h2")).toHaveText(["Venom", "Cursed Venom", "Corrupt Venom", "Hush / <b>"]);
  await audit(host, importer, "the importer");
  await importer.getByLabel("Import Cursed Venom").uncheck();
  await button(importer, "Import 3 Items").dblclick();
  await warned(host, /3 new, 0 updated/);
  expect(await item(host, "Corrupt Venom")).toMatchObject({
    side: "unholy",
    tier: 3,
    complexity: 80,
    resistWith: "endurance",
    classes: ["affecting", "immediate", "wearing"],
    clauses: [
      { kind: "wear", attribute: "endurance", base: 12, step: 4 },
      { kind: "falter", base: 9, step: 3 },
      { text: "Poisoned" },
    ],
  });
  expect((await item(host, "Venom")).description).toContain("A hiss that sickens");
  expect((await item(host, "Hush / <b>")).clauses).toMatchObject([{ base: 1 }, { text: "[struck out: F:9] F:2" }]);
  expect(await host.evaluate("[game.items.size, globalThis.ran]")).toEqual([6, undefined]);
});

test("a whole page updates what exists, shows the change, and is then up to date", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const page = pasteOf("speed-family-whole.txt").replace("hearer by 6(2)", "hearer by 7(2)");
  await host.evaluate(
    `game.items.getName("Impedance").update({ "system.incomplete": "Its least Speed" }).then(() => {})`,
  );
  let importer = await openImporter(host);
  await importer.getByRole("textbox").fill(page);
  await expect(importer.getByRole("group", { name: "Impedance", exact: true })).toContainText(
    /Update.*replaces: −6\(2\) Speed, to no less than 3.*adds: −7\(2\) Speed/s,
  );
  await expect(importer.getByLabel("Also update 1 copy on a character")).toBeChecked();
  await click(importer, "Import 6 Items");
  await stat(host, "Psalmist", "parent.items.contents[0].system.clauses[0].base").toBe(7);
  await warned(host, /5 new, 1 updated/);

  importer = await openImporter(host);
  await importer.getByRole("textbox").fill(page);
  await expect(importer.getByText("Up to date")).toHaveCount(6);
  await importer.getByRole("textbox").fill("Effect\nComplexity\nName\nF:3(1)\n21\nHush");
  await expect(importer.getByRole("alert")).toContainText(/which column.*just the table/);
  await expect(button(importer, /^Import/)).toHaveCount(0);
});

test("a Timing that is not known is asked for, so Sloth is sustained, and the Censer is held once thrown", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  await teach(host, "Herald", "unholy-songs", "Sloth");
  await host.target("Fallen Minstrel");
  await on(host, "Herald", `void actor.items.getName("Sloth").use()`);
  await answer(host, { "Is it Immediate or Ongoing?": "Ongoing" });
  await expect(dialog(host)).toContainText("SPP invested");
  await answer(host);
  await stat(host, "Herald", "sustained.map(({ investment }) => investment)").toEqual([1]);
  expect(await on(host, "Herald", `actor.items.getName("Sloth").system.facts.classes`)).toEqual([
    "resistible",
    "ongoing",
  ]);

  await on(
    host,
    "Psalmist",
    `void game.packs.get("allies-of-majesty.spiritual-effects").getDocuments()
    .then((all) => all.find(({ name }) => name === "Swinging Censer").use({ source: actor }))`,
  );
  // It has a radius, so it is thrown at a spot, and the aim starts on the targeted token.
  await warned(host, /Click where Swinging Censer lands/);
  await host.locator("body").press("Enter");
  await stat(host, "Psalmist", "sustained").toMatchObject([{ name: "Swinging Censer", investment: 40 }]);
});

test("every shipped Song and Spiritual Effect posts a card that does something", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const idle = await host.evaluate(async () => {
    const packs = ["holy-songs", "unholy-songs", "spiritual-effects"].map((name) =>
      game.packs.get(`allies-of-majesty.${name}`),
    );
    const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const targets = ["Herald", "Fallen Minstrel"].map((name) => canvas.scene.tokens.getName(name));
    const playable = [];
    // Stopped at the last moment, so that nothing has to be drawn.
    Hooks.on("allies-of-majesty.preCheck", ({ origin, clauses, rows }) => {
      if (clauses.length && Object.keys(rows).length) playable.push(origin.name);
      return false;
    });
    for (const it of items) await it.use({ targets, amount: 4, attribute: it.system.resistWith || "resolve" });
    return [items.length > 60, items.map(({ name }) => name).filter((name) => !playable.includes(name))];
  });
  expect(idle).toEqual([true, []]);
});

test("a new world, as Foundry starts it, greets its Host once and can be played at once", async ({ table }) => {
  const { host, player1 } = await table.open({ generation: 13, asLaunched: true });
  const greeting = host.locator("#aom-greeting .aom-page");
  await expect(greeting).toHaveCount(0);
  await host.evaluate(
    "Promise.all([...game.scenes, ...game.actors, ...game.items].map((it) => it.delete())).then(() => {})",
  );
  await table.reload();
  await expect(host.locator("#chat")).not.toBeInViewport();
  await audit(host, greeting, "the greeting");
  await expect(player1.locator("#aom-greeting")).toHaveCount(0);
  await click(greeting, "Read the guide");
  await host.window("A First Evening").locator("[data-action=close]").click();

  const moveBy = async (name: string, squares: number) => {
    const { x, y } = await on(host, name, "{ x: token.x, y: token.y }");
    await player1.drag(player1.token(name), { x: x + 50 + 100 * squares, y: y + 50 });
    return expect.poll(async () => ((await on(host, name, "token.x")) - x) / 100);
  };
  const nameplateOnHover = async (name: string) => {
    await player1.show();
    await player1.token(name).hover();
    return player1.token(name).locator(".nameplate:visible");
  };

  await test.step("the Host's own first scene is lit, and its tokens have the names that players may know", async () => {
    await host.evaluate(async () => {
      const ownership = { [game.users.getName("Player 1").id]: 3 };
      const hero = await Actor.create({ name: "Hero", type: "elohim", ownership });
      const foe = await Actor.create({ name: "Tempter", type: "elohim", prototypeToken: { name: "Beggar" } });
      const tokens = [hero, foe].map(({ id, prototypeToken }, at) => ({ ...prototypeToken, actorId: id, y: 200 * at }));
      await Scene.create({ name: "Road", width: 1000, height: 800, tokens });
    });
    await expect(await nameplateOnHover("Beggar")).toHaveText("Beggar");
    await expect(player1.locator("#map")).not.toHaveClass(/dark/);
    await (await moveBy("Hero", 2)).toBe(0);
    await warned(player1, /paused/);

    const cave = { name: "Cave", active: false, environment: { globalLight: { enabled: false } } };
    const isLit = (data) => Scene.create(data).then(({ environment }) => environment.globalLight.enabled);
    expect(await host.evaluate(isLit, cave)).toBe(false);
  });

  await click(greeting, "Add the sample War");
  await expect(greeting).toHaveCount(0);
  await host.evaluate("game.system.api.addSampleWar()");
  expect(
    await host.evaluate("[game.actors.size, game.scenes.size, game.combats.size, canvas.scene.tokens.size]"),
  ).toEqual([2 + 5, 2 + 1, 1, 6]);
  await expect(await nameplateOnHover("Sample Minion 2")).toHaveText("Sample Minion 2");
  await (await moveBy("Sample Warrior", 1)).toBe(1);

  await test.step("a War that begins after the next launch unpauses the game too", async () => {
    await table.reload();
    await expect(player1.locator("#pause")).toBeVisible();
    await host.tab("Combat").click();
    await host.getByRole("button", { name: "Begin Combat" }).click();
    await expect(button(panel(player1), /^Strike/).first()).toBeVisible();
    await expect(player1.locator("#pause")).toBeHidden();
  });

  await host.evaluate("Promise.all([...game.combats, ...game.actors].map((it) => it.delete())).then(() => {})");
  await table.reload();
  await expect(greeting).toHaveCount(0);
});

test("the practice table opens on one seat, and guides a first check", THOROUGH, async ({ table, page }) => {
  await page.goto(String(process.env.TABLE_URL));
  await table.ready();
  const { host } = table;
  const step = (number: number) => expect(page.locator("#hint")).toContainText(`step ${number} of 6`);
  await expect(page.locator("iframe")).toHaveCount(1);
  await expect(page.getByLabel("Next dice")).toBeHidden();
  await step(1);
  await host.drag("Sloth", "Herald");
  await step(2);
  await answer(host, { "SPP invested": 3 });

  /** Does as the guide says until it is at its end. */
  async function follow(faces: string, seats = [host]) {
    await step(3);
    await table.dice(dice(faces));
    await expect(async () => {
      for (const seat of seats) {
        await page.getByRole("button", { name: seat.name, exact: true }).click();
        await seat.openTab("Chat");
        const gold = button(card(seat), /^(Roll 7d12|Best move|Confirm|Apply)/).and(seat.locator(".primary"));
        if (await gold.count()) await gold.first().click({ timeout: 1000 });
      }
      await expect(page.locator("#hint")).toContainText("step 6 of 6", { timeout: 500 });
    }).toPass({ intervals: [0], timeout: 20_000 });
  }
  async function begin() {
    await host.evaluate("Promise.all(game.messages.map((it) => it.delete())).then(() => {})");
    await step(1);
    await use(host, "Sloth", ["Herald"]);
  }
  // A full Resist comes first, as only then is there no earlier Sloth for it to lift.
  await follow("11 11 11 11 11 11 11");
  await expect(page.locator("#hint")).toContainText("nothing to apply");
  for (const epic of ["12 12 12 12 12 12 12", "1 1 1 1 1 1 1"]) {
    await begin();
    await follow(epic);
  }

  // Herald's player is now there, and the table is reloaded on that seat in the middle of the check.
  await begin();
  await page.getByRole("button", { name: "Player 1" }).click();
  await table.reload();
  await expect(page.locator("#hint")).toContainText(/step 3 of 6.*On Player 1’s seat/);
  await follow("11 11 9 7 5 5 1", [table.player1, host]);

  await page.getByRole("button", { name: "Play the sample War" }).click();
  await expect(host.token("Sample Warrior")).toBeVisible();
  await expect(page.locator("#hint")).toContainText("Begin Combat");
  await page.getByRole("button", { name: "Player 1" }).click();
  await expect(table.player1.token("Sample Warrior")).toBeVisible();
});
