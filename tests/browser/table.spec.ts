/** The practice table itself: that it is as strict as it claims, and that its controls work. */
import { expect, GENERATIONS, test } from "./support/index.ts";
import { Table } from "./support/table.ts";

const PACK = {
  id: "allies-of-majesty.songs",
  label: "Songs",
  type: "Item",
  documents: [{ _id: "PackedSong000000", name: "Packed Song", type: "song", system: { complexity: 21 } }],
};

for (const generation of GENERATIONS) {
  test(`v${generation} has its own members only`, async ({ table }) => {
    const { host } = await table.open({ generation, seats: ["Host"] });
    const [own, other] = generation === 13 ? ["rollMode", "messageMode"] : ["messageMode", "rollMode"];
    const mode = (key) => host.evaluate((name) => game.settings.get("core", name), key);
    await host.chooseMode("blind");
    expect(await mode(own)).toBe(generation === 13 ? "blindroll" : "blind");
    await expect(mode(other)).rejects.toThrow("not a registered game setting");
    expect(await host.evaluate(() => CONST.ACTIVE_EFFECT_SHOW_ICON !== undefined)).toBe(generation === 14);
    await expect(host.evaluate(() => game.journal)).rejects.toThrow("has no game.journal");
    await expect(host.evaluate(() => foundry.utils.debounce)).rejects.toThrow("has no foundry.utils.debounce");
    expect(await host.evaluate(() => [typeof crypto.randomUUID, typeof navigator.locks, typeof game.dice3d])).toEqual([
      "undefined",
      "undefined",
      "undefined",
    ]);
  });

  test(`v${generation} applies another module's effect to working data only`, async ({ table }) => {
    const { host } = await table.open({ generation, seats: ["Host"] });
    const might = await host.evaluate(async () => {
      const herald = game.actors.getName("Herald");
      const change = { key: "system.attributes.might.natural", value: "4" };
      const effect =
        game.release.generation === 13
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add" }] } };
      await herald.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", ...effect }]);
      return [herald.system.attributes.might.natural, herald.system._source.attributes.might.natural];
    });
    expect(might).toEqual([30, 26]);
  });
}

test("the server refuses a write by anyone but an owner", async ({ table }) => {
  const { host, player1 } = await table.open();
  await host.evaluate(async () => (await ChatMessage.create({ content: "Hail" })).id);
  await expect(player1.messages).toHaveCount(1);
  for (const write of [
    () => game.actors.getName("Psalmist").update({ name: "Mine" }),
    () => game.actors.getName("Psalmist").items.getName("Impedance").delete(),
    () => canvas.scene.tokens.getName("Minion 1").update({ x: 0 }),
    () => canvas.scene.tokens.getName("Minion 1").actor.update({ "system.falter": 1 }),
    () => canvas.scene.tokens.getName("Minion 1").actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Mark" }]),
    () => game.messages.contents[0].update({ content: "Mine" }),
    () => ChatMessage.create({ author: game.users.activeGM.id }),
    () => Actor.create({ name: "Mine", type: "elohim" }),
    () => game.settings.set("allies-of-majesty", "scale", "everyFive"),
  ]) {
    await expect(player1.evaluate(write)).rejects.toThrow("lacks permission");
  }
  expect(await table.writes()).toHaveLength(1);
});

test("data is cleaned, and what stays invalid is not saved", async ({ table }) => {
  table.allowErrors(/not a valid (choice|type)/);
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(async () => {
    const sloth = game.items.getName("Sloth");
    await sloth.update({
      "system.range": "7",
      "system.unknown": 1,
      "system.cycles": -5,
      "system.classes": ["self"],
    });
    await sloth.update({ "system.range": 7 });
    await sloth.update({ "system.range": 7 }, { diff: false });
    await sloth.update({ name: "Lost", "system.side": "neutral" });
    await Item.create({ name: "Cart", type: "vehicle" });
  });
  const [first, forced, ...rest] = (await table.writes()).map(({ data }) => data[0].system);
  expect(first).toMatchObject({ range: 7, classes: ["self"] });
  expect(first).not.toHaveProperty("unknown");
  expect(await host.evaluate(() => game.items.getName("Sloth").system.cycles)).toBeGreaterThanOrEqual(0);
  expect(forced).toEqual({ range: 7 });
  expect(rest).toEqual([]);
  expect(await host.notifications("error")).toEqual([
    expect.stringContaining("side: neutral is not a valid choice"),
    expect.stringContaining('"vehicle" is not a valid type'),
  ]);
});

test("an id that is taken is refused on a parent, and replaces the record in the world", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const mark = () =>
    host.evaluate(async () => {
      const effects = [{ _id: "FixedId000000000", name: "Mark" }];
      return (await game.actors.getName("Herald").createEmbeddedDocuments("ActiveEffect", effects, { keepId: true }))[0]
        .id;
    });
  expect(await mark()).toBe("FixedId000000000");
  await expect(mark()).rejects.toThrow("already exists");

  const items = await host.evaluate(async () => {
    const { id } = game.items.getName("Sloth");
    await Item.create({ _id: id, name: "Dart", type: "weapon" }, { keepId: true });
    return game.items.map(({ name }) => name);
  });
  expect(items).toEqual(["Dart", "Impedance", "Swinging Censer"]);
});

test("a second tab takes the world over, and the first cannot overwrite it", async ({ table, page }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const rename = (from: string, to: string) => `game.items.getName("${from}").update({ name: "${to}" }).then(() => {})`;
  await host.evaluate(rename("Sloth", "Torpor"));
  const second = await new Table(await page.context().newPage()).open({ seats: ["Host"] });
  await second.host.evaluate(rename("Impedance", "Drag"));
  await expect(page.getByRole("alert")).toContainText("opened in another tab");
  await expect(page.locator("iframe")).toHaveCount(0);
  const lateWrite = () => {
    const { server } = practiceTable;
    server.write(server.users[0], { action: "create", type: "Macro", parent: null, data: [{}], options: {} });
  };
  await expect(page.evaluate(lateWrite)).rejects.toThrow("opened in another tab");

  await page.getByRole("button", { name: "Play here instead" }).click();
  await expect(host.locator("#items .directory-item")).toHaveText(["Torpor", "Drag", "Swinging Censer"]);
  await expect(second.page.getByRole("alert")).toContainText("opened in another tab");
});

test("an unlinked token is a delta over its base actor, and survives a reload", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(async () => {
    const base = game.actors.getName("Minion");
    const [first, second] = ["Minion 1", "Minion 2"].map((name) => canvas.scene.tokens.getName(name).actor);
    const [song] = await base.createEmbeddedDocuments("Item", [{ name: "Jeer", type: "song" }]);
    await first.update({ "system.exertion": 2 });
    await first.items.get(song.id).update({ name: "Howl" });
    await second.deleteEmbeddedDocuments("Item", [song.id]);
    await base.update({ "system.exertion": 1 });
  });
  const read = () =>
    host.evaluate(() => {
      const base = game.actors.getName("Minion");
      const all = [...base.getActiveTokens().map((token) => token.actor), base];
      return all.map(({ system, items }) => [system.exertion, ...items.map(({ name }) => name)]);
    });
  const expected = [[2, "Howl"], [1], [1, "Jeer"], [1, "Jeer"]];
  expect(await read()).toEqual(expected);
  await table.reload();
  expect(await read()).toEqual(expected);
});

test("every type of Actor has the manifest's token attribute, which a scoundrel's token does not show", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const found = await host.evaluate(async () => {
    const actors = ["Herald", "Minion", "Scoundrel"].map((name) => game.actors.getName(name));
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [{ actorId: actors[2].id }]);
    return [
      ...actors.map(({ system }) => system[game.system.primaryTokenAttribute].max),
      token.getBarAttribute("bar1"),
    ];
  });
  expect(found).toEqual([15, 14, 0, null]);
});

test("Reset brings back the ready scene", async ({ table, page }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await (await host.openHud("Herald")).getByRole("button", { name: "Delete" }).click();
  await expect(host.token("Herald")).toHaveCount(0);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(host.token("Herald")).toBeVisible();
});

test("a socket message reaches every other tab as JSON, with its sender", async ({ table }) => {
  const { host, player1 } = await table.open();
  const otherTab = await table.addSeat("Other tab", { tabOf: host });
  for (const seat of [host, player1, otherTab]) {
    await seat.evaluate(() => {
      window.heard = [];
      game.socket.on(
        "system.allies-of-majesty",
        ({ word }, sender) => word && heard.push([word, game.users.get(sender).name]),
      );
    });
  }
  const say = (word) =>
    host.evaluate((it) => game.socket.emit("system.allies-of-majesty", { word: { toJSON: () => it } }), word);
  await table.interfere({ on: "socket", effect: "lose", when: ({ message }) => message.word === "lost" });
  await table.interfere({ on: "socket", effect: "hold", when: ({ message }) => message.word === "late" });
  for (const word of ["lost", "late", "prompt"]) await say(word);
  await expect.poll(() => player1.evaluate(() => heard)).toEqual([["prompt", "Host"]]);
  await table.release();
  for (const seat of [player1, otherTab]) {
    await expect
      .poll(() => seat.evaluate(() => heard))
      .toEqual([
        ["prompt", "Host"],
        ["late", "Host"],
      ]);
  }
  expect(await host.evaluate(() => heard)).toEqual([]);
});

test("a write can be made to fail", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const rename = () => host.evaluate(async () => (await game.items.getName("Sloth").update({ name: "Torpor" })).name);
  await table.interfere({ on: "write", effect: "lose", when: ({ type }) => type === "Item", times: 1 });
  await expect(rename()).rejects.toThrow("could not save");
  expect(await rename()).toBe("Torpor");
});

test("the active GM follows who is connected", async ({ table }) => {
  const { host, player1 } = await table.open();
  const activeGM = () => player1.evaluate(() => game.users.activeGM?.name ?? null);
  await table.disconnect(host);
  await expect.poll(activeGM).toBeNull();
  await table.addSeat("Second Host", { gm: true });
  await expect.poll(activeGM).toBe("Second Host");
  await table.connect(host);
  await expect.poll(activeGM).toBe("Host");
});

test("typed dice come first, and a blind roll is hidden from its roller", async ({ table, page }) => {
  const { host, player1 } = await table.open();
  await page.getByText("More", { exact: true }).click();
  const typed = page.getByLabel("Next dice");
  await typed.fill("11 eleven");
  await expect(page.getByRole("alert")).toContainText('"eleven" is not a die');
  await typed.fill("11, 9 7");
  await player1.chooseMode("blind");
  await player1.getByRole("textbox", { name: "Chat message" }).fill("/roll 2d12");
  await page.keyboard.press("Enter");
  await expect(host.messages.locator(".dice-total")).toHaveText("20");
  await expect(player1.messages.locator(".dice-total")).toHaveText("?");
  await expect(typed).toHaveValue("7");
  expect((await table.log()).rolls).toEqual([{ user: "Player 1", results: [11, 9], interactive: false }]);
});

test("a message's element is replaced by an update", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(async () => (await ChatMessage.create({ content: "Before" })).id);
  const element = await host.messages.elementHandle();
  await host.evaluate(async () => (await game.messages.contents[0].update({ content: "After" })).id);
  await expect(host.messages).toContainText("After");
  expect(await element.evaluate((it) => it.isConnected)).toBe(false);
});

test("tokens are selected, targeted, moved, edited and hidden", async ({ table }) => {
  const { host, player1 } = await table.open();
  await player1.select("Herald", "Psalmist");
  await player1.target("Minion 1", "Minion 3");
  const chosen = () =>
    player1.evaluate(() =>
      [canvas.tokens.controlled, [...game.user.targets]].map((list) => list.map(({ name }) => name)),
    );
  expect(await chosen()).toEqual([["Herald"], ["Minion 1", "Minion 3"]]);

  await player1.drag(player1.token("Herald"), { x: 160, y: 140 });
  await expect
    .poll(() => host.evaluate(() => canvas.scene.tokens.getName("Herald").toObject()))
    .toMatchObject({ x: 100, y: 100 });

  const hud = await host.openHud("Minion 1");
  await hud.getByLabel("endurance").fill("-5");
  await hud.getByLabel("endurance").press("Enter");
  await expect(host.token("Minion 1").locator(".bar1")).toHaveAttribute("data-value", String(14 - 5));
  await hud.getByRole("button", { name: "Bound" }).click();
  await expect(player1.icons("Minion 1")).toHaveAttribute("alt", "Bound");
  await hud.getByRole("button", { name: "Hide" }).click();
  await expect(player1.token("Minion 1")).toHaveCount(0);
  expect(await chosen()).toEqual([["Herald"], ["Minion 3"]]);
});

test("a compendium entry drags onto the map, and only its index is at hand", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await table.addPack(PACK);
  const uuid = "Compendium.allies-of-majesty.songs.Item.PackedSong000000";
  await expect(host.entry("Packed Song", PACK.id)).toHaveCount(1);
  const systems = await host.evaluate(
    async (it) => [foundry.utils.fromUuidSync(it).system, (await foundry.utils.fromUuid(it)).system.complexity],
    uuid,
  );
  expect(systems).toEqual([undefined, 21]);
  await host.drag(host.entry("Packed Song", PACK.id), { x: 50, y: 50 });
  await expect.poll(() => host.notifications("warn")).toEqual([expect.stringContaining("Packed Song")]);
});

test("an Actor dropped on the map becomes a token, and an Item dropped on a sheet is learned", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.drag(host.entry("Minion", "Actor"), { x: 950, y: 150 });
  await expect(host.token("Minion")).toBeVisible();
  await host.drag("Swinging Censer", await host.openSheet("Herald"));
  await expect
    .poll(() => host.evaluate(() => game.actors.getName("Herald").items.map(({ name }) => name)))
    .toEqual(["Swinging Censer"]);
});

test("the sidebar creates documents and changes settings", async ({ table }) => {
  const { host, player1 } = await table.open();
  await host.tab("Settings").click();
  await host.getByRole("button", { name: "Configure Settings" }).click();
  await host.window("Settings").getByRole("combobox").first().selectOption("everyFive");
  await expect.poll(() => player1.evaluate(() => game.settings.get("allies-of-majesty", "scale"))).toBe("everyFive");
  await host.tab("Actors").click();
  await host.getByRole("button", { name: "Create Actor" }).click();
  await host.window("Create Actor").getByLabel("Name").fill("<b>Watcher</b>");
  await host.window("Create Actor").getByRole("button", { name: "Create Actor" }).click();
  await expect(host.entry("<b>Watcher</b>", "Actor")).toHaveText("<b>Watcher</b>");
  await expect(host.window("<b>Watcher</b>")).toBeVisible();
});

test("a notification is HTML, and a template part has one root", async ({ table, page }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(() => ui.notifications.info("<b>Bold</b> &lt;plain&gt;"));
  expect(await host.notifications()).toEqual(["Bold <plain>"]);
  await page.route("**/two-roots.hbs", (route) => route.fulfill({ body: "<p>One</p><p>Two</p>" }));
  const rendering = host.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const Window = Object.assign(HandlebarsApplicationMixin(ApplicationV2), {
      PARTS: { body: { template: "two-roots.hbs" } },
    });
    return new Window().render(true);
  });
  await expect(rendering).rejects.toThrow("must render a single HTML element");
});

test("a schema may not reuse a field or hide a member, and a helper hides a context key", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const reuse = () => {
    const field = new foundry.data.fields.StringField();
    return new foundry.data.fields.SchemaField({ first: field, second: field });
  };
  const hide = () => {
    const defineSchema = () => ({ parent: new foundry.data.fields.StringField() });
    return Object.assign(class extends foundry.abstract.TypeDataModel {}, { defineSchema }).schema;
  };
  await expect(host.evaluate(reuse)).rejects.toThrow("may not be reused");
  await expect(host.evaluate(hide)).rejects.toThrow('a field named "parent"');
  await expect(host.evaluate(() => Handlebars.compile("{{editor}}")({ editor: "x" }))).rejects.toThrow("is a helper");
});

test("the tracker's skull marks a combatant without complaint, and the token's button explains", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.openTab("Combat");
  await host.getByRole("button", { name: "Add to combat" }).click();
  const skull = host.getByRole("button", { name: "Mark Herald defeated" });
  for (const pressed of ["true", "false"]) {
    await skull.click();
    await expect(skull).toHaveAttribute("aria-pressed", pressed);
  }
  const hud = await host.openHud("Herald");
  await expect(hud.getByRole("button", { name: "Penalty" })).toHaveCount(0);
  await hud.getByRole("button", { name: "Defeated" }).click();
  expect(await host.notifications()).toEqual([expect.stringContaining("is Defeated when")]);
});

test("a combatant with no actor never holds the turn", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const turn = await host.evaluate(async () => {
    const combat = await CONFIG.Combat.documentClass.create({});
    await combat.createEmbeddedDocuments("Combatant", [{}]);
    return (await combat.rollInitiative()).turn;
  });
  expect(turn).toBeNull();
});

test("a card keeps Tab and Space, which core takes from any other button in the chat", async ({ table, page }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(async () => {
    await ChatMessage.create({ content: "Hail" });
    await game.system.api.resist({ attribute: "resolve", factor: 4, targets: [game.actors.getName("Herald")] });
  });
  const roll = host.messages.getByRole("button", { name: "Roll 7d12" });
  await roll.press("Tab");
  await expect(roll).not.toBeFocused();
  await roll.press("Space");
  await expect(host.messages.locator(".aom-die")).toHaveCount(7);

  const plain = host.messages.first().locator(".message-content");
  await plain.evaluate((content) => (content.innerHTML = "<button>Plain</button>"));
  await plain.getByRole("button").focus();
  await page.keyboard.press("Tab");
  await expect(plain.getByRole("button")).toBeFocused();
});

test("the Actor of a token that has since been linked counts as gone", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const uuid = await host.evaluate(async () => {
    const token = canvas.scene.tokens.getName("Minion 1");
    const before = token.actor.uuid;
    await token.update({ actorLink: true });
    return before;
  });
  await expect(host.evaluate((it) => foundry.utils.fromUuidSync(it), uuid)).rejects.toThrow("embeds no Actor");
  await host.evaluate((it) => game.system.api.runShortcut({ uuid: it, attribute: "resolve" }), uuid);
  expect(await host.notifications("error")).toEqual([]);
  expect(await host.notifications("warn")).toHaveLength(1);
});

test("notes are saved on leaving the editor, without its Save button", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const sheet = await host.openSheet("Herald");
  await sheet.getByRole("tab", { name: "Notes" }).click();
  await sheet.locator(".ProseMirror").fill("Sent to the east");
  await sheet.getByRole("tab").first().click();
  await expect
    .poll(() => host.evaluate(() => game.actors.getName("Herald").system.notes))
    .toContain("Sent to the east");
});
