/** Secrets of every kind are played in front of one player, and all that their page ever holds is searched for them. */
import { expect, test, type Seat } from "./support/index.ts";
import {
  answer,
  card,
  click,
  close,
  dialog,
  dice,
  makeItem,
  on,
  openWar,
  sheetOf,
  stat,
  teach,
  use,
} from "./support/play.ts";

/**
 * The name and the picture behind a disguise, those of a hidden token, and a Maneuver on a sheet that is not shared.
 * The glossary names the Motive "Affirm or Aim" to everyone.
 */
const SECRETS = /Fallen|fallen\.svg|Lurker|invisible\.svg|(?<!Affirm or )\bAim\b/;
const FAILS = dice("2 2 2 2 2 2 2");
const HITS = dice("9 9 9 6 6 6 6");
const token = (name: string) => `canvas.scene.tokens.getName("${name}")`;

/** From now on, keeps the markup of whatever comes onto the page or changes there: text, labels, tooltips and pictures. */
const record = (seat: Seat) =>
  seat.evaluate(() => {
    window.everShown = new Set([document.body.outerHTML]);
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes)
        for (const node of type === "childList" ? addedNodes : [target])
          everShown.add(node.outerHTML ?? node.textContent);
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });

/** With the names that the API and an exported log give for each card. */
async function everythingShown(seat: Seat): Promise<string> {
  const page = await seat.evaluate<string[]>(() => {
    const messages = game.messages.filter(({ visible }) => visible);
    const rows = messages.filter(({ type }) => type === "check").flatMap(game.system.api.resultsOf);
    return [...everShown, ...messages.map((message) => message.export()), ...rows.map(({ name }) => name)];
  });
  return [...page, ...(await seat.notifications())].join("\n");
}

/** What Automated Animations is told of the latest card, as names. */
const animation = (host: Seat) =>
  host.evaluate(() => {
    const workflow = game.messages.contents.at(-1);
    const data = { workflow };
    Hooks.callAll("aa.getRequiredData", data);
    const item = foundry.utils.fromUuidSync(workflow.flags["allies-of-majesty"]?.itemUuid ?? "")?.name;
    return data.stopWorkflow ? [item] : [item, data.token.name, ...data.targets.map(({ name }) => name)];
  });

test("no secret reaches a player's page, and none changes what the rules do", async ({ table }) => {
  test.slow();
  const { host, player2: player } = await table.open({ seats: ["Host", "Player 2"] });
  await teach(host, "Fallen Minstrel", "features", "Aim");
  await on(host, "Psalmist", `actor.items.contents[0].update({ system: { classes: ["immediate", "resistible"] } })`);
  await on(host, "Minion 2", `token.update({ name: "Lurker", texture: { src: "art/invisible.svg" } })`);
  await openWar(host, "Herald", "Psalmist", "Fallen Minstrel", "Minion 1", "Lurker");
  await on(host, "Psalmist", `actor.update({ "system.tokens": 2 })`);
  await on(host, "Lurker", "token.update({ hidden: true })");
  await on(host, "Fallen Minstrel", `token.update({ name: "Old Beggar", texture: { src: "art/minion.svg" } })`);
  const tracker = player.locator("#combat .combat-tracker");
  await expect(tracker).toContainText("Old Beggar");
  await record(player);

  await test.step("a hidden token's Strike gives its victim a card, and a say", async () => {
    await table.dice(HITS);
    await on(host, "Lurker", `game.system.api.strike(actor, { target: ${token("Psalmist")} })`);
    await expect(card(player).locator(".aom-parties")).toHaveText("someone unseen against Psalmist");
    expect(await player.evaluate("game.system.api.resultsOf(game.messages.contents.at(-1))[0].actor")).toBe("");
    await expect(card(player).getByRole("button", { name: /Spend Inspiration/ })).toBeVisible();
  });

  await test.step("no other roll is posted against a hidden token", async () => {
    await host.target("Lurker");
    await on(host, "Psalmist", `void actor.rollCheck("social")`);
    await answer(host);
    await expect(dialog(host)).toContainText("Lurker is hidden");
    await answer(host, { "Who sees the dice": "Nobody but the Host knows of it" });
    await expect(card(host)).toContainText("Rolled in secret");
    await expect(card(player)).toContainText("Strike");
  });

  await test.step("a Song reaches a hidden enemy, though nobody else is in range", async () => {
    // To the nearest quarter, the Lurker is 4 inches off and Minion 3 is 5.
    await on(player, "Psalmist", `actor.items.contents[0].update({ "system.range": 4 })`);
    await on(player, "Psalmist", "void actor.items.contents[0].use()");
    await expect(dialog(player)).toContainText("You can see nobody");
    await answer(player);
    await expect(card(host).locator(".aom-parties")).toContainText("Lurker");
    await expect(card(player)).toContainText("nothing here for you to see");
    expect(await animation(host)).toEqual(["Impedance", "Psalmist"]);
  });

  await test.step("a player acts for nobody else", async () => {
    const refusals = await player.evaluate(`(async (api, foe, herald, sloth) => Promise.all([
      api.strike(foe, { target: herald }), api.askStrike(foe), foe.rollCheck("social"), foe.rollResist("might"),
      foe.items.contents[0].use(), api.useEffect(sloth, { source: foe, targets: [herald] }),
      api.useEffect(sloth, { source: null, targets: [herald] }), game.actors.getName("Scoundrel").rollResistance("insight"),
    ].map((call) => call.catch(({ message }) => message))))(
      game.system.api, ${token("Old Beggar")}.actor, ${token("Herald")}, game.items.getName("Sloth"))`);
    expect(refusals).toEqual(Array(8).fill("Only that character’s player, or the Host, can act for it."));
  });

  await test.step("a blind result marks nobody, in the tracker, on the map or on a sheet", async () => {
    const clauses = [
      { kind: "penalty", attribute: "speed", base: 6 },
      { kind: "wear", attribute: "resolve", base: 3 },
      { kind: "falter", base: 2 },
      { kind: "status", status: "weakened" },
    ];
    await makeItem(host, "Murmur", { classes: ["immediate", "resistible"], clauses });
    const sheet = await sheetOf(player, "actors", "Herald");
    const places = () => Promise.all([tracker, player.locator("#map"), sheet].map((place) => place.innerHTML()));
    const before = await places();
    await table.dice(FAILS, FAILS);
    await use(host, "Murmur", ["Herald", "Minion 1"], { mode: "blind" });
    await click(card(host), "Play it out");
    for (const name of ["Herald", "Minion 1"]) await stat(player, name, "falter").toBe(2);
    await expect(host.locator("#combat .aom-marks", { hasText: "Weakened" })).toHaveCount(2);
    expect(await places()).toEqual(before);
  });

  await test.step("a mark on a token that is then hidden names nobody", async () => {
    await teach(host, "Psalmist", "features", "Trained Eye");
    await player.target("Minion 1");
    await table.dice(dice("10 10 10 10 10 10 10"));
    const sheet = await sheetOf(player, "actors", "Psalmist");
    await click(sheet, "Watch");
    await expect(sheet).toContainText("Watching Minion 1");
    await on(host, "Minion 1", "token.update({ hidden: true })");
    await expect(sheet).toContainText("Watching someone unseen");
    await on(host, "Minion 1", `token.update({ name: "Lurker's mate" })`);
    await click(sheet, "Drop: Watching someone unseen");
    await stat(player, "Psalmist", "lasting").toEqual([]);
  });

  await test.step("what acts on a hidden token, or comes of a blind result, is news to the Host alone", async () => {
    const clauses = [{ kind: "wear", attribute: "endurance", base: 1, acts: "turnStart" }];
    await makeItem(host, "Gnawing", { classes: ["immediate", "resistible"], cycles: 2, clauses });
    await table.dice(FAILS, FAILS);
    await use(host, "Gnawing", ["Psalmist", "Lurker"], { mode: "blind" });
    await click(card(host), "Play it out");
    const news = host.locator("#chat .aom-news");
    for (const name of ["Psalmist", "Lurker"]) await stat(host, name, "lasting.length").toBe(1);
    // The tracker would ask about the cards that are still open.
    expect(await everythingShown(player)).not.toMatch(SECRETS);
    await host.evaluate("Promise.all(game.messages.map((message) => message.delete())).then(() => {})");
    // Core draws its list with every Combatant's name before the system can mask one, unless that Combatant is hidden.
    await host.evaluate(`game.combats.contents[0].updateEmbeddedDocuments("Combatant", game.combats.contents[0].combatants
      .filter(({ token }) => token.hidden).map(({ id }) => ({ _id: id, hidden: true }))).then(() => {})`);
    for (let turn = 0; turn < 6 && (await news.count()) < 2; turn++)
      await host.evaluate("game.combats.contents[0].nextTurn().then(() => {})");
    for (const name of ["Psalmist", "Lurker"])
      await expect(news.filter({ hasText: `${name}: Gnawing` }).first()).toBeVisible();
    await host.evaluate(
      `Promise.all(game.messages.filter(({ type }) => type === "news").map((it) => it.update({ whisper: [] }))).then(() => {})`,
    );
    await expect(card(player)).toContainText("nothing here for you to see");
    expect(await everythingShown(player)).not.toMatch(/Gnawing,\s+−/);
    await on(host, "Psalmist", `actor.update({ "system.lasting": [] })`);
  });

  await test.step("a disguise outlasts the chat, the scene and the token", async () => {
    // What an Ongoing Song imposed would end as its singer's token left the War.
    await host.evaluate(
      `game.items.getName("Sloth").update({ "system.classes": ["immediate", "resistible"] }).then(() => {})`,
    );
    await table.dice(FAILS);
    await use(host, "Sloth", ["Psalmist"], { from: "Old Beggar" });
    expect(await animation(host)).toEqual([undefined]);
    await click(card(player), "Apply");
    await stat(player, "Psalmist", "lasting.length").toBe(1);
    expect(await everythingShown(player)).not.toMatch(SECRETS);

    await host.evaluate("Promise.all(game.messages.map((message) => message.delete())).then(() => {})");
    await on(host, "Old Beggar", "token.delete()");
    await expect(await sheetOf(player, "actors", "Psalmist")).toContainText("Sloth, from Old Beggar");
    await host.evaluate(`game.scenes.getName("Gatehouse").view().then(() => {})`);
    await host.evaluate(`void game.actors.getName("Fallen Minstrel").rollResist("passion", { spp: 3 })`);
    await expect(card(player)).toContainText("Old Beggar");
  });

  expect(await everythingShown(player)).not.toMatch(SECRETS);
});

/**
 * A secret Objective, the name behind a disguise, notes, her total, a Composure of 37, and 83 Opportunities for a total of 13.
 * A card does say how many Adjustments a side has, as the dice are moved in the open.
 */
const MISSION_SECRETS =
  /Unmask|Miriam|lost coin|Opportunit|now at \d|Acquiescence \d|(?:[>+−]|of )(?:37(?! Adjustments for)|83|13)\b/;

test("no secret of a Mission, a human or the Pool reaches a player's party sheet or chat", async ({ table }) => {
  const { host, player2: player } = await table.open({ seats: ["Host", "Player 2"] });
  await host.evaluate(async () => {
    const system = { interaction: { exciteComposure: 37 }, notes: "<p>She hides the lost coin.</p>" };
    const { id, prototypeToken } = await Actor.create({ type: "human", name: "Miriam", system });
    const { x, y } = canvas.scene.tokens.getName("Psalmist");
    const veiled = { ...prototypeToken, name: "Veiled Woman", actorId: id, actorLink: true, x, y: y + 100 };
    await canvas.scene.createEmbeddedDocuments("Token", [veiled]);
    const objectives = [
      { id: "win", kind: "social", isTold: true, human: id, total: 13, opportunities: 83 },
      { id: "spy", kind: "plain", words: "Unmask the spy", isTold: false },
    ].map((objective) => ({ ...objective, isTotalTold: false, areOpportunitiesTold: false }));
    await Item.create({ type: "mission", name: "The Well", system: { objectives, humans: [{ id, name: "Miriam" }] } });
  });
  await player.openTab("Actors");
  await click(player.locator("#actors"), "Party sheet");
  await player.openTab("Chat");
  const party = player.locator("#aom-party");
  const pool = party.getByRole("group", { name: "Inspiration Pool" }).locator("b");
  await expect(pool).toHaveText("0");
  await record(player);
  const mission = await sheetOf(host, "items", "The Well");
  await click(mission, "Begin the Mission");
  await expect(mission).toContainText(/Miriam.*of 13.*83 Opportunities.*Unmask/s);
  await expect(party.locator(".aom-objective")).toHaveText(["An Objective"]);

  await test.step("an open roll at a human tells neither her Composure nor her total", async () => {
    await on(host, "Veiled Woman", `actor.update({ "system.acquiescence.total": 1 })`);
    await player.target("Veiled Woman");
    await on(player, "Psalmist", `void actor.rollCheck("social")`);
    await answer(player);
    await table.dice(dice("12 9 9 9 9 9 9"));
    await click(card(player), "Roll 7d12");
    await expect(card(player)).toContainText("Veiled Woman");
    await expect(pool).toHaveText("1");
  });

  await test.step("a secret roll, a secret tick and a new total change nothing on the party sheet", async () => {
    const before = await party.innerHTML();
    await host.show();
    await mission.getByRole("checkbox", { name: "Unmask the spy" }).click();
    await on(host, "Veiled Woman", `actor.update({ "system.acquiescence.total": 2 })`);
    await close(mission);
    await host.target("Veiled Woman");
    await table.dice(dice("12 12 12 9 9 9 9"));
    await on(host, "Psalmist", `void actor.rollCheck("social")`);
    await answer(host, { "Who sees the dice": "Nobody but the Host knows of it" });
    await expect(card(host)).toContainText("Rolled in secret");
    await stat(player, "Veiled Woman", "acquiescence.total").toBe(3);
    await expect(player.icons("Veiled Woman")).toHaveCount(0);
    expect(await party.innerHTML()).toBe(before);
  });

  await test.step("a human who is hidden under her own name is not named, even as her Objective is met", async () => {
    await on(host, "Veiled Woman", "token.update({ hidden: true })");
    await expect(player.token("Veiled Woman")).toHaveCount(0);
    await on(host, "Veiled Woman", `token.update({ name: "Miriam" })`);
    await on(host, "Miriam", `actor.update({ "system.acquiescence.total": 13 })`);
    await stat(player, "Miriam", "acquiescence.total").toBe(13);
    // The secret roll's 1 does not count for a player.
    expect(await player.notifications("info")).toEqual([]);
    await on(host, "Miriam", `actor.update({ "system.acquiescence.total": 14 })`);
    await expect.poll(() => player.notifications("info")).toEqual(["Objective met: An Objective"]);
  });

  await expect(pool).toHaveText("1");
  expect(await everythingShown(player)).not.toMatch(MISSION_SECRETS);
});
