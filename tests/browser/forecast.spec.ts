import { marginToShow } from "../../src/forecast/precision.ts";
import { audit, focused } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { button, click, close, edit, on, openWar, setSystem, setting, stat, warned } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const forecastOf = (seat: Seat) => seat.locator("#aom-forecast");
const enemies = (seat: Seat) => forecastOf(seat).getByRole("list", { name: "The unholy side" }).getByRole("listitem");
const progress = (seat: Seat) => forecastOf(seat).locator("#aom-forecast-progress");
const warsPlayed = async (seat: Seat) => Number.parseInt((await progress(seat).textContent())!);

/** Waits for the figures of the present encounter. */
const hasFigures = (seat: Seat) => expect(forecastOf(seat)).toContainText(/Give or take|Very probably/);

/** Counts the batches. Once figures show, it holds each back, so that any machine leaves time to click Cancel. */
const slowDown = (seat: Seat) =>
  seat.evaluate(() => {
    window.batches = 0;
    window.Worker = class extends Worker {
      postMessage(message) {
        window.batches++;
        const isHeld = document.querySelector(".aom-page:not(.out-of-date) .aom-plot[role=img]");
        if (isHeld) setTimeout(() => super.postMessage(message), 100);
        else super.postMessage(message);
      }
    };
  });

/** Runs some code, with `request` and `post` at hand, in place of the sending of one batch. */
const spoilNextBatch = (seat: Seat, instead: string) =>
  seat.evaluate(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      Worker.prototype.postMessage = postMessage;
      const post = postMessage.bind(this);
      ${instead};
    };
    undefined;
  }`);

async function openFromTracker(host: Seat) {
  await slowDown(host);
  await host.openTab("Combat");
  await click(host.locator("#combat"), "Forecast");
  await hasFigures(host);
}

/** Calls the API with `token(name)` and `actor(name)` at hand, and gives its figures or the message of its error. */
const ask = (seat: Seat, given: string) =>
  seat.evaluate(`((token, actor) => game.system.api.forecast(${given}).catch(({ message }) => message))(
    (name) => canvas.scene.tokens.getName(name), (name) => game.actors.getName(name))`);

test("the tracker's forecast can be cancelled, follows the War, writes nothing, and is the Host's alone", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  await host.evaluate("game.system.api.addSampleWar()");
  const writes = await table.writes();
  await openFromTracker(host);
  const forecast = forecastOf(host);

  await button(forecast, "Cancel").press("Enter");
  await expect(focused(host)).toHaveText("Go on");
  const played = await warsPlayed(host);
  await expect(forecast.getByRole("status")).toContainText(`of ${played} Wars`);
  await click(forecast, /^How it is played/);
  await expect(forecast).toContainText("Inspiration and Obstruction");
  await expect(forecast.getByRole("img", { name: /Cycles?: Holy side wins/ })).toBeVisible();
  await expect(forecast).not.toContainText(/\b(0|100)%/);
  await audit(host, forecast.locator(".aom-page"), "the forecast");
  expect(await warsPlayed(host)).toBe(played);
  await click(forecast, "Go on");
  await expect.poll(() => warsPlayed(host)).toBeGreaterThan(played);

  await click(forecast, "Try one fewer of Sample Group");
  await expect(enemies(host).filter({ hasText: "Sample Group" })).toContainText("left out");
  await expect(focused(host)).toHaveAccessibleName("Try one fewer of Sample Group");
  await hasFigures(host);
  expect(await table.writes()).toEqual(writes);
  expect((await table.log()).rolls).toEqual([]);

  await host.evaluate(`canvas.scene
    .createEmbeddedDocuments("Token", [{ ...canvas.scene.tokens.getName("Sample Minion 1").toObject(), name: "Latecomer", y: 0 }])
    .then(([{ id }]) => game.combats.contents[0].createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: canvas.scene.id }]))
    .then(() => {})`);
  await expect(enemies(host).filter({ hasText: "Latecomer" })).toContainText("%");
  await close(forecast);
  await expect(forecast).toHaveCount(0);
  const batches = await host.evaluate("batches");

  await player1.openTab("Combat");
  await expect(player1.locator("#combat")).toContainText("Sample Warrior");
  await expect(player1.getByRole("button", { name: "Forecast", includeHidden: true })).toHaveCount(0);
  expect(await ask(player1, `[token("Sample Warrior"), token("Sample Archon")]`)).toBe("Only the Host can do that.");
  expect(await host.evaluate("batches"), "the closed window has stopped playing").toBe(batches);
});

test(
  "a forecast of selected tokens refuses one side alone, and gives the figures that the API does",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await slowDown(host);
    await host.select("Herald");
    await click(host.locator("#scene-controls"), "Forecast");
    const forecast = forecastOf(host);
    await expect(forecast).toContainText("needs someone on the unholy side");

    await host.evaluate(`canvas.scene.tokens.getName("Fallen Minstrel").object.element.click()`);
    await click(forecast, "Add selected tokens");
    await hasFigures(host);
    await forecast.getByRole("textbox", { name: "Dice seed" }).fill("7");
    await host.page.keyboard.press("Enter");
    await expect(forecast.getByRole("textbox", { name: "Dice seed" })).toHaveAttribute("data-stored", "7");
    await hasFigures(host);
    await click(forecast, "Cancel");
    await expect(button(forecast, "Go on")).toBeVisible();

    const wars = await warsPlayed(host);
    const figures = await ask(host, `[token("Fallen Minstrel").object, actor("Herald")], { wars: ${wars}, seed: 7 }`);
    expect(figures).toMatchObject({ wars, seed: 7 });
    await expect(forecast).toContainText(`${Math.round(figures.cycles * 10) / 10} on average`);
    const { kind, points } = marginToShow(figures);
    await expect(forecast).toContainText(kind === "either" ? `Give or take ${points} ` : `Very probably ${points}% `);

    expect(await ask(host, `"Herald"`)).toMatch(/^characters must be an array/);
    expect(await ask(host, `[actor("Herald"), 3]`)).toMatch(/^characters\[1] must be an Actor or a token/);
    expect(await ask(host, `[actor("Herald"), actor("Scoundrel")]`)).toMatch(/^characters\[1] must be an elohim/);
    expect(await ask(host, `[actor("Herald"), actor("Minion")], { wars: 0 }`)).toMatch(/^wars must be/);
    expect(await ask(host, `[actor("Herald"), actor("Minion")], { seed: "7" }`)).toMatch(/^seed must be/);
  },
);

test("figures are the same on any number of threads, beside another forecast, and after a thread fails", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const duel = (seed: number) => ask(host, `[actor("Herald"), actor("Fallen Minstrel")], { wars: 40, seed: ${seed} }`);
  const useCores = (value: number) =>
    host.evaluate(
      `void Object.defineProperty(navigator, "hardwareConcurrency", { value: ${value}, configurable: true })`,
    );
  await useCores(1);
  const alone = [await duel(1), await duel(2)];
  expect(alone[0].byCycle).not.toEqual(alone[1].byCycle);
  await useCores(3);
  expect(await Promise.all([duel(1), duel(2)])).toEqual(alone);

  await spoilNextBatch(host, "post({ ...request, premise: { encounter: null, seed: 1 } })");
  expect(await duel(1)).toMatch(/null/);
  expect(await duel(1)).toEqual(alone[0]);
});

test("Cancel frees a thread that never answers", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.select("Herald", "Fallen Minstrel");
  await spoilNextBatch(host, "window.isLost = true");
  await click(host.locator("#scene-controls"), "Forecast");
  await expect.poll(() => host.evaluate("window.isLost")).toBe(true);
  await click(forecastOf(host), "Cancel");
  expect(await ask(host, `[actor("Herald"), actor("Fallen Minstrel")], { wars: 9 }`)).toMatchObject({ wars: 9 });
});

test("an unlinked Minion's Actor fights once for each time that it is given", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const minions = (count: number) => `[actor("Herald"), ...Array(${count}).fill(actor("Minion"))], { wars: 5 }`;
  const tokens = await host.evaluate<string[]>(
    `game.actors.getName("Minion").getActiveTokens().map(({ name }) => name)`,
  );
  const asTokens = `[token("Herald"), ...${JSON.stringify(tokens)}.map(token)], { wars: 5 }`;
  expect(await ask(host, minions(tokens.length))).toEqual(await ask(host, asTokens));
  expect(Object.keys((await ask(host, minions(7))).defeats)).toHaveLength(8);
  expect(await ask(host, minions(60))).toMatch(/at most 60 combatants, and this one would have 61/);
  const twice = await ask(host, `[actor("Herald"), token("Herald"), actor("Herald"), token("Minion 1")], { wars: 1 }`);
  expect(Object.keys(twice.defeats)).toHaveLength(2);
});

test(
  "in mid-War it plays on, marks old figures as out of date, and passes over what does not matter",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await openWar(host, "Herald", "Psalmist", "Fallen Minstrel", "Minion 1");
    await openFromTracker(host);
    const forecast = forecastOf(host);
    await expect(forecast).toContainText("From Cycle 1 on.");

    const acting = await host.evaluate<string>("game.combats.contents[0].combatant.name");
    await button(forecast, `Try one fewer of ${acting}`).dispatchEvent("click");
    await expect(forecast).toContainText("left out");
    await hasFigures(host);
    await button(forecast, "Cancel").dispatchEvent("click");
    await expect(button(forecast, "Go on")).toBeVisible();

    await host.evaluate(`ChatMessage.create({ content: "Hello" }).then(() => {})`);
    await on(host, "Minion 2", "token.update({ x: 0 })");
    await on(host, "Minion 1", `token.update({ name: "Imp" })`);
    await expect(forecast).toContainText("Imp");
    await expect(forecast).not.toContainText("Out of date");

    for (const change of [
      () => on(host, "Imp", "token.update({ x: 0 })"),
      () => on(host, "Imp", `actor.modifyTokenAttribute("endurance", -1, true)`),
      () => setting(host, "exertionCosts", false),
    ]) {
      await change();
      await expect(forecast).toContainText("Out of date");
      await button(forecast, "Go on").dispatchEvent("click");
      await hasFigures(host);
      await button(forecast, "Cancel").dispatchEvent("click");
      await expect(button(forecast, "Go on")).toBeVisible();
    }

    await host.evaluate("game.combats.contents[0].delete().then(() => {})");
    await expect(forecast).toContainText("Nobody is in this forecast.");
  },
);

test("Wars that cannot end are reported, and so is the want of a map", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const names = ["Herald", "Fallen Minstrel"];
  for (const name of names) await setSystem(host, name, { war: { speed: { override: 0 } } });
  await host.evaluate(async (fighters) => {
    const [here, away] = fighters.map((name) => canvas.scene.tokens.getName(name));
    const elsewhere = await Scene.create({ name: "Elsewhere", tokens: [away.toObject()] });
    const tokens = [here, ...elsewhere.tokens];
    await Combat.create({ combatants: tokens.map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id })) });
  }, names);
  await openFromTracker(host);
  await expect(forecastOf(host)).toContainText(/\d+ Wars had not ended after 30 Cycles/);
  await expect(forecastOf(host)).toContainText("all stand within reach of each other");
  await expect(forecastOf(host).getByRole("img", { name: "No War came to an end." })).toBeVisible();
});

/** The name, Endurance and place of each token of the War, by name. */
const fightersOf = (host: Seat) =>
  host.evaluate(() =>
    game.combats.contents[0].combatants.contents
      .map(({ token }) => ({
        name: token.name,
        x: token.x,
        y: token.y,
        endurance: token.getBarAttribute("bar1").value,
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );

test("extra enemies are added for real, unhurt and once, though the first try fails", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await openWar(host, "Herald", "Fallen Minstrel", "Minion 1", "Minion 2");
  const wear = (name: string) => on(host, name, `actor.modifyTokenAttribute("endurance", -3, true)`);
  const [minstrel, , minion] = (await fightersOf(host)).map(({ endurance }) => endurance);
  for (const name of ["Fallen Minstrel", "Minion 2"]) await wear(name);
  await on(host, "Fallen Minstrel", `actor.toggleStatusEffect("invisible")`);
  const tokensBefore = await host.evaluate<number>("canvas.scene.tokens.size");
  await openFromTracker(host);
  const forecast = forecastOf(host);
  const add = button(forecast, /^Add \d+ enem/);
  const foot = forecast.locator(".aom-forecast-foot");
  const { height } = (await foot.boundingBox())!;
  await click(forecast, "Try one more of Herald");
  await expect(button(forecast, "Reset the numbers")).toBeVisible();
  await expect(add, "a member of the party is not copied").toHaveCount(0);
  await button(forecast, "Try one more of Fallen Minstrel").click({ clickCount: 2 });
  await click(forecast, "Try one more of Minion");
  await expect(add).toHaveText("Add 3 enemies to the map");
  expect((await foot.boundingBox())!.height, "the button covers no row").toBe(height);
  await audit(host, forecast.locator(".aom-page"), "a forecast with extra enemies");

  await host.evaluate(`window.veto = Hooks.on("preCreateCombatant", () => false)`);
  await add.click();
  await expect(host.locator("#notifications")).toContainText("was not saved");
  await host.evaluate(`Hooks.off("preCreateCombatant", window.veto)`);
  await add.evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await expect(add).toHaveCount(0);
  await expect(enemies(host).locator(".aom-stepper span")).toHaveText(["1", "1", "1", "3"]);
  await expect(button(forecast, "Reset the numbers")).toHaveCount(0);
  expect(await host.evaluate("canvas.scene.tokens.size")).toBe(tokensBefore + 3);
  expect(await on(host, "Fallen Minstrel 2", `actor.statuses.has("invisible")`)).toBe(true);

  for (const name of ["Fallen Minstrel", "Fallen Minstrel 2"]) await wear(name);
  const fighters = await fightersOf(host);
  const endurances = fighters.filter(({ name }) => name !== "Herald").map(({ endurance }) => endurance);
  expect(endurances).toEqual([minstrel - 6, minstrel - 3, minstrel, minion, minion - 3, minion]);
  expect(new Set(fighters.map(({ x, y }) => `${x} ${y}`)).size).toBe(7);
});

test("enemies alone face the party, and linked tokens and waiting Seeds are named", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await slowDown(host);
  await setSystem(host, "Herald", { growth: { seeds: { might: 13 } } });
  await host.select("Fallen Minstrel");
  await click(host.locator("#scene-controls"), "Forecast");
  await hasFigures(host);
  const forecast = forecastOf(host);
  await expect(forecast.getByRole("list", { name: "The holy side" })).toContainText("Herald");
  await expect(forecast).toContainText("Herald has more Seeds waiting");
  await expect(forecast).not.toContainText("one character");
  await close(forecast);

  await on(host, "Fallen Minstrel", `token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), y: 0 }])`);
  await host.select();
  await click(host.locator("#scene-controls"), "Forecast");
  await expect(forecast).toContainText("Fallen Minstrel has 2 tokens, but they are one character");
  await click(forecast, /^How it is played/);
  await forecast.locator(".aom-method li").last().scrollIntoViewIfNeeded();
  await expect(forecast).toContainText(/Both sides play plainly[^]*after 30 Cycles is stopped[^]*Left out/);
  await expect(forecast.locator(".aom-headline")).toBeInViewport({ ratio: 1 });
});

test(
  "a forecast keeps its numbers, its Wars and its Cancel until the Host says otherwise",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await host.evaluate("game.system.api.addSampleWar()");
    await openFromTracker(host);
    const forecast = forecastOf(host);
    const reopen = async () => {
      await close(forecast);
      await expect(forecast).toHaveCount(0);
      await click(host.locator("#combat"), "Forecast");
    };
    await click(forecast, "Try one more of Sample Archon");
    await hasFigures(host);
    await click(forecast, "Cancel");
    await expect(button(forecast, "Go on")).toBeVisible();
    const [played, batches] = [await warsPlayed(host), await host.evaluate("batches")];
    await reopen();
    await expect(button(forecast, "Add 1 enemy to the map")).toBeVisible();
    expect(await warsPlayed(host)).toBe(played);

    await on(host, "Sample Archon", "token.update({ y: 0 })");
    await expect(forecast).toContainText("Out of date");
    await expect(button(forecast, "Go on")).toBeVisible();
    expect(await host.evaluate("batches")).toBe(batches);
    await reopen();
    await hasFigures(host);
    await expect(button(forecast, "Add 1 enemy to the map")).toBeVisible();
  },
);

test("− and + refuse what cannot be forecast, and move nothing", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.select("Herald", "Minion 1");
  await click(host.locator("#scene-controls"), "Forecast");
  const forecast = forecastOf(host);
  await expect(button(forecast, /^How it is played/)).toBeInViewport({ ratio: 1 });
  await click(forecast, "Try one fewer of Herald");
  await warned(host, /needs someone on the holy side/);
  await button(forecast, "Try one more of Minion 1").evaluate((more: HTMLElement) => {
    for (let clicks = 0; clicks < 59; clicks++) more.click();
  });
  await warned(host, /at most 60 combatants/);
  await expect(forecast.locator(".aom-stepper span")).toHaveText(["1", "59"]);
  await expect(forecast.locator(".aom-plot")).toBeVisible();
});

test("in mid-War it says that it waits for a lull, and counts Cycles from now", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await openWar(host, "Herald", "Minion 1");
  await host.evaluate("game.combats.contents[0].nextRound().then(() => {})");
  await openFromTracker(host);
  const forecast = forecastOf(host);
  await expect(forecast).toContainText("Cycles left, counting this one");
  await on(host, "Minion 1", `actor.modifyTokenAttribute("endurance", -1, true)`);
  await expect(forecast).toContainText(/waiting for a lull[^]*after 3 seconds/);
  await hasFigures(host);
  await expect(forecast).not.toContainText("3 seconds");
});

test("a name opens its sheet, where an enemy gets the Attributes of another Power", THOROUGH, async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const name = "Fallen Minstrel";
  const focus = { primary: "passion", secondary: "resolve" };
  await setSystem(host, name, { attributes: { passion: { natural: 500 } }, growth: { ...focus, seeds: { might: 5 } } });
  await slowDown(host);
  await host.select("Herald", name);
  await click(host.locator("#scene-controls"), "Forecast");
  await hasFigures(host);
  await click(forecastOf(host), "Cancel");
  await click(forecastOf(host), name);
  const sheet = host.locator(".aom-sheet", { hasText: `Elohim: ${name}` });
  await edit(sheet);
  await sheet.getByLabel("Power", { exact: true }).fill("17");
  const question = host.locator("dialog", { hasText: `${name} at Power 17` });
  await click(sheet, /^Suggest them for Power/);
  await expect(question).toContainText(/Passion: from 500 to \d+[^]*sprout: from 5 to 0/);
  const natural = Number((await question.textContent())!.match(/from 500 to (\d+)/)![1]);
  await click(question, "Keep mine");
  await expect(question).toHaveCount(0);
  await stat(host, name, "_source").toMatchObject({ rank: 17, attributes: { passion: { natural: 500 } } });

  await click(sheet, "Suggest them for Power 17");
  await click(question, "Replace them");
  await stat(host, name, "_source").toMatchObject({
    attributes: { passion: { natural } },
    growth: { seeds: { might: 0 } },
  });
  await expect(forecastOf(host)).toContainText("Out of date");
  await click(sheet, "Suggest them for Power 17");
  await warned(host, /already has the Attributes/);
});
