import { readFileSync } from "node:fs";
import type { ProbeResult } from "../../module/self-test/toolkit.ts";
import { readSystem } from "../../tools/built-system.js";
import { audit } from "./support/access.ts";
import { expect, GENERATIONS, test, type Seat, type Table } from "./support/index.ts";
import { button, click, close, setting } from "./support/play.ts";
import { sabotage, SABOTAGES } from "./support/sabotage.ts";
import { THOROUGH } from "./support/thorough.ts";

const CHUNK = /self-test-[\w-]+\.js$/;
const V14_ONLY = ["child-windows", "effect-registry"];
const PLAYERS = ["player-check", "socket-sender", "user-flags", "whispers", "packs", "refused-update"];
const DRAWN = [
  "token-shape",
  "glide",
  "bent-move",
  "undone-move",
  "map-hooks",
  "ring-layer",
  "third-bar",
  "floating-number",
  "ruler-label",
];
const MAP = ["walls", "scene-edges", "token-size", "forced-move", ...DRAWN];
/** What a probe does wrong on purpose is reported in the console. */
const ON_PURPOSE = /made wrong by the self-test/;

const run = (seat: Seat, ...only: string[]): Promise<ProbeResult[]> =>
  seat.evaluate(`game.system.api.selfTest(${only.length ? JSON.stringify({ only }) : ""})`);

const refusal = (seat: Seat, options = ""): Promise<string> =>
  seat.evaluate(`game.system.api.selfTest(${options}).then(() => "It ran.", ({ message }) => message)`);

const notPassed = (results: ProbeResult[]) =>
  Object.fromEntries(
    results
      .filter(({ result }) => result !== "passed")
      .map(({ name, result, detail }) => [name, `${result}: ${detail}`]),
  );

/** All that the server holds. Which tab acts for a user is not the world's own, and an empty list is as good as none. */
async function worldOf(table: Table): Promise<unknown> {
  const stored = await table.page.evaluate<string>("JSON.stringify(practiceTable.server.world)");
  // Read from the leaves up, so flags that held only a tab's claim go with it. That claim may still be on its way.
  const isEmpty = (value) => value === "" || (value && typeof value === "object" && !Object.keys(value).length);
  return JSON.parse(stored, (key, value) => (key === "tab" || isEmpty(value) ? undefined : value));
}

const scratchCount = async (table: Table) => JSON.stringify(await worldOf(table)).split('"scratch":true').length - 1;

for (const generation of GENERATIONS) {
  test(
    `v${generation}: every probe passes, whatever the automation, and the world is as it was`,
    generation === 13 ? THOROUGH : {},
    async ({ table }) => {
      table.allowErrors(ON_PURPOSE);
      const downloaders: string[] = [];
      table.page.on("request", (request) => CHUNK.test(request.url()) && downloaders.push(request.frame().name()));
      const { host, player1 } = await table.open({ generation });
      for (const seat of [host, player1])
        for (const step of ["roll", "adjust", "apply"]) await setting(seat, `${step}ForMe`, "always");
      await player1.openTab("Combat");
      const before = await worldOf(table);
      expect(downloaders).toEqual([]);

      const results = await run(host);
      expect(notPassed(results)).toEqual({
        "other-tabs": "skipped: The Host has no second tab open in this browser.",
        ...Object.fromEntries(generation === 13 ? V14_ONLY.map((name) => [name, "skipped: Only v14 has this."]) : []),
      });
      expect(results.map(({ name }) => name).sort(), "each probe has a sabotage").toEqual(
        Object.keys(SABOTAGES).sort(),
      );
      expect(await worldOf(table)).toEqual(before);
      expect(downloaders).toEqual(["Host", "Player 1"]);

      const { rolls } = await table.log();
      expect(new Set(rolls.map(({ user, interactive }) => `${user} ${interactive}`))).toEqual(
        new Set(["Host false", "Player 1 false"]),
      );
      expect(await player1.notifications("info")).toEqual([expect.stringContaining("running the system’s self-test")]);
      for (const seat of [host, player1]) await expect(seat.locator(".application, .chat-message")).toHaveCount(0);
    },
  );
}

async function expectEachToFail(table: Table, names: string[]): Promise<void> {
  const { host } = await table.open();
  const before = await worldOf(table);
  for (const name of names) {
    const misbehaviour = SABOTAGES[name]!;
    const otherTab = name === "other-tabs" && (await table.addSeat("Host again", { tabOf: host }));
    if (otherTab) expect(notPassed(await run(host, name))).toEqual({});
    const mend = await sabotage(table, misbehaviour);
    const results = await run(host, name);
    await mend();
    if (otherTab) await table.disconnect(otherTab);
    expect.soft(results).toEqual([{ name, result: "failed", detail: expect.stringMatching(misbehaviour.says) }]);
  }
  expect(await worldOf(table)).toEqual(before);
}

test("each probe of the map fails when the table misbehaves, and cleans up", THOROUGH, ({ table }) =>
  expectEachToFail(table, MAP),
);

test("each other probe fails when the table misbehaves, and cleans up", THOROUGH, ({ table }) =>
  expectEachToFail(
    table,
    Object.keys(SABOTAGES).filter((name) => !MAP.includes(name)),
  ),
);

test("alone, with the Resistance Roll off, bad dice, no active scene and no token on the map", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setting(host, "resistanceRoll", false);
  await table.reload();
  await host.evaluate(`canvas.scene.update({ active: false }).then(() => {})`);
  const empty = await host.evaluate(
    `Scene.create({ name: "Empty", active: false }).then((scene) => scene.view().then(() => scene.id))`,
  );
  const before = await worldOf(table);
  await table.dice(Array(7).fill(12), [6, 6, 6, 5, 5, 4, 4]);
  const results = await run(host, "token-shape", "sheet-scoundrel", "check", ...PLAYERS);
  expect(notPassed(results)).toEqual(
    Object.fromEntries(PLAYERS.map((name) => [name, "skipped: No player is connected."])),
  );
  expect((await table.log()).rolls).toHaveLength(2);
  const scenes = (await table.writes()).filter(({ action, type }) => action === "create" && type === "Scene");
  expect(scenes.map(({ data }) => data[0]?.active)).toEqual([false, false]);
  expect(await host.evaluate("canvas.scene.id")).toBe(empty);
  expect(await worldOf(table)).toEqual(before);

  await test.step("a world's own choices are no failure", async () => {
    await host.evaluate(`game.settings.set("core", "noCanvas", true)`);
    await host.evaluate(
      `game.settings.set("core", "prototypeTokenOverrides", { base: { sight: { enabled: false } } })`,
    );
    await sabotage(table, SABOTAGES["prototype-token"]!);
    expect(notPassed(await run(host, "prototype-token", ...DRAWN))).toEqual({
      "prototype-token": "skipped: This world overrides sight.enabled for every new token.",
      ...Object.fromEntries(DRAWN.map((name) => [name, "skipped: The canvas is turned off."])),
    });
  });
});

test(
  "it refuses players, bad arguments and a second run, and outlasts a hang and a reload",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    const before = await worldOf(table);
    expect(await refusal(player1)).toBe("Only the Host can do that.");
    expect(await refusal(host, "3")).toMatch(/^options must be an object/);
    expect(await refusal(host, `{ only: "check" }`)).toMatch(/^only must be an array/);
    expect(await refusal(host, `{ only: [] }`)).toMatch(/^only must be the names/);
    expect(await refusal(host, `{ only: ["check", "chess"] }`)).toMatch(/^only\[1\] must be one of .*not "chess"/);

    const holdScene = () =>
      table.interfere({ on: "write", effect: "hold", when: ({ type }) => type === "Scene", times: 1 });

    await test.step("a probe that hangs fails, and what it makes afterwards is deleted", async () => {
      await holdScene();
      await sabotage(table, {
        host: `wrap(window, "setTimeout", (wait, then, ms) => (ms >= 60_000 && (window.runOut = then), wait(then, ms)))`,
      });
      const hung = run(host, "token-bars", "clean-up");
      await expect.poll(() => table.held()).toBe(1);
      expect(await refusal(host)).toBe("The self-test is running already.");
      await host.evaluate(`ChatMessage.create({ content: "Said meanwhile" }).then(() => runOut())`);
      expect(notPassed(await hung)).toEqual({ "token-bars": "failed: It did not end within 60 seconds." });
      await table.release();
      await expect.poll(async () => (await table.writes()).at(-1)).toMatchObject({ action: "delete", type: "Scene" });
      await expect(host.messages).toHaveText([/Said meanwhile/]);
      await host.evaluate(`game.messages.contents[0].delete().then(() => {})`);
      expect(await worldOf(table)).toEqual(before);
    });

    await test.step("another Host or tab leaves a run alone, and removes what is left of a dead one", async () => {
      await holdScene();
      await host.evaluate(`void game.system.api.selfTest({ only: ["token-bars"] })`);
      await expect.poll(() => table.held()).toBe(1);
      const others = [await table.addSeat("Deputy", { gm: true }), await table.addSeat("Again", { tabOf: host })];
      for (const other of others) expect(await refusal(other)).toBe("The self-test is running already.");
      expect(await scratchCount(table)).toBe(1);
      await table.open({ seats: ["Host"] });
      await expect.poll(() => scratchCount(table)).toBe(0);
    });
  },
);

test(
  "the settings open a window, whose report holds the build and the modules, and no names",
  THOROUGH,
  async ({ table }) => {
    table.allowErrors(ON_PURPOSE);
    const { host } = await table.open({ seats: ["Host"] });
    await sabotage(table, {
      host: `game.modules.set("a", { id: "dice-so-nice", title: "Dice", version: "5.1.4", active: true });
      game.modules.set("b", { id: "asleep", version: "1", active: false });
      set(game.release, "build", 359);
      set(ui.combat, "_onToggleDefeatedStatus", () => {
        throw new Error("Player 1 lost Fallen Minstrel and Minion 2 in " + [canvas.scene.name, game.world.title, location.href].join(", "));
      })`,
    });
    await host.openTab("Settings");
    await click(host.locator("#settings"), "Configure Settings");
    await click(host.window("Settings"), "Run the self-test");
    const window = host.window("Majesty: self-test");
    await audit(host, window.locator(".window-content"), "the intro");
    await button(window, "Run the self-test").press("Enter");
    await expect(window.getByRole("progressbar")).toBeVisible();
    await expect(window).toContainText(/\d+ passed, 1 failed, 8 skipped\./, { timeout: 45_000 });
    await expect(window.getByRole("listitem").first()).toContainText(/Failed\s+skull/);
    await expect(button(window, "Run it again")).toBeFocused();
    await audit(host, window.locator(".window-content"), "the results");

    await close(window);
    await click(host.window("Settings"), "Run the self-test");
    await click(window, "Copy the report");
    const report = await window.getByRole("textbox", { name: "Report" }).inputValue();
    expect(await host.evaluate("practiceSeat.copied")).toEqual([report]);
    expect(report.split("\n")).toEqual(
      expect.arrayContaining([
        `System: ${JSON.parse(readFileSync("package.json", "utf8")).version}`,
        "Foundry: generation 14, build 359",
        "Active modules: dice-so-nice 5.1.4",
        "FAILED skull: It threw: [name] lost [name] and [name] in [name], [name], [address]",
        "SKIPPED player-check: No player is connected.",
      ]),
    );
    expect(report.match(/^(PASSED|FAILED|SKIPPED) /gm)).toHaveLength(Object.keys(SABOTAGES).length);
  },
);

test("the zip holds the self-test and a forecast's thread as one chunk each, which imports nothing", () => {
  const files = readSystem();
  const scripts = [...files.keys()].filter((path) => path.endsWith(".js") && !path.startsWith("released-items-"));
  const chunks = [/^forecast-thread-/, CHUNK].map((name) => expect.stringMatching(name));
  expect(scripts).toEqual(["allies-of-majesty.js", ...chunks]);
  const [entry, thread, chunk] = scripts.map((path) => String(files.get(path)));
  for (const script of [thread, chunk]) expect(script).not.toMatch(/\bimport\s*[({"'`*]|\bfrom\s*["'`]\./);
  for (const path of scripts.slice(1)) expect(entry).toContain(`./${path}`);
  expect([entry, chunk].map((script) => script?.includes("Waited in vain"))).toEqual([false, true]);
});
