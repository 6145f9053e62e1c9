/** A character on Foundry's map: sight, statuses, the skull and the bars. */
import { expect, GENERATIONS, test, type Seat } from "./support/index.ts";
import { beginWar, click, close, on, setSystem, stat, tracker } from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const offer = (host: Seat) => host.window("cannot see the map");
const prototype = (host: Seat, name: string) =>
  host.evaluate((it) => {
    const { sight, disposition, actorLink } = game.actors.getName(it).prototypeToken;
    return { sight: sight.enabled, disposition, actorLink };
  }, name);

async function give(host: Seat, name: string) {
  await host.choose(host.entry(name, "Actor"), "Configure Ownership");
  await host.window("Ownership").getByLabel("Player 1").selectOption("Owner");
  await click(host.window("Ownership"), "Configure Ownership");
}

test("a hero from the compendium, given to a player and put on a new scene, lets them see it", async ({ table }) => {
  const { host, player1 } = await table.open();
  const pack = "allies-of-majesty.characters";
  await host.clickInSidebar(host.locator(`[data-directory="${pack}"] summary`));
  await host.choose(host.entry("Sample Minstrel", pack), "Import");
  await give(host, "Sample Minstrel");
  await host.tab("Scenes").click();
  await click(host.locator("#scenes"), "Activate Gatehouse");
  await host.drag(host.entry("Minion", "Actor"), { x: 650, y: 350 });
  await expect(player1.locator("#map")).toHaveClass(/dark/);

  await host.drag(host.entry("Sample Minstrel", "Actor"), { x: 350, y: 350 });
  await click(await host.openHud("Minion"), "Rename");
  await host.window("Rename").getByLabel("Name").fill("Old Beggar");
  await click(host.window("Rename"), "Rename Token");
  await expect(player1.token("Old Beggar")).toBeVisible();
  await expect(offer(host)).toHaveCount(0);
});

test("a new character's token suits its type and side, unless it was told otherwise", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  for (const [data, expected] of [
    [{ type: "elohim" }, { sight: true, disposition: 1, actorLink: true }],
    [{ type: "scoundrel" }, { sight: true, disposition: 1, actorLink: true }],
    [{ type: "minion" }, { sight: false, disposition: -1, actorLink: false }],
    [
      { type: "elohim", system: { side: "unholy" } },
      { sight: true, disposition: -1, actorLink: true },
    ],
    [
      { type: "elohim", prototypeToken: { actorLink: false, disposition: 0 } },
      { sight: true, disposition: 0, actorLink: false },
    ],
  ]) {
    const name = JSON.stringify(data);
    await host.evaluate((it) => Actor.create(it).then(() => {}), { ...data, name });
    expect(await prototype(host, name), name).toEqual(expected);
  }
  await setSystem(host, "Herald", { side: "unholy" });
  expect((await prototype(host, "Herald")).disposition).toBe(-1);
});

test(
  "an older character gets sight only if the Host accepts, and a refusal is remembered",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    const blind = { sight: { enabled: false }, disposition: -1 };
    for (const name of ["Herald", "Psalmist"]) {
      await on(host, name, `token.update(${JSON.stringify(blind)})`);
      await on(host, name, `actor.update(${JSON.stringify({ prototypeToken: blind })})`);
    }
    await table.reload();
    await expect(offer(host)).toContainText("Herald and Psalmist");
    await close(offer(host));
    await expect(player1.token("Herald")).toHaveCount(0);
    await table.connect(host);
    await click(offer(host), "Give them sight");
    await expect(player1.token("Minion 1")).toBeVisible();
    await expect.poll(() => prototype(host, "Herald")).toEqual({ sight: true, disposition: 1, actorLink: true });

    await give(host, "Fallen Minstrel");
    await click(offer(host), "Leave them as they are");
    await expect
      .poll(() => host.evaluate(() => game.settings.get("allies-of-majesty", "sightDeclined")))
      .toHaveLength(1);
    await table.connect(host);
    await host.openSheet("Herald");
    await expect(offer(host)).toHaveCount(0);
    expect((await prototype(host, "Fallen Minstrel")).sight).toBe(false);
  },
);

for (const generation of GENERATIONS) {
  test(`core's Invisible still hides a token, and Defeat or the skull covers one, on v${generation}`, async ({
    table,
  }) => {
    const { host, player1 } = await table.open({ generation });
    const hud = await host.openHud("Minion 3");
    await expect(hud.getByRole("button", { name: /^(Blind|Dead)$/ })).toHaveAccessibleName("Blind");
    await click(hud, "Invisible");
    await expect(player1.token("Minion 3")).toHaveCount(0);

    const overlay = (name: string) => player1.token(name).locator(".overlay");
    await setSystem(host, "Minion 1", { attributes: { spirit: { wear: 14 } } });
    await expect(overlay("Minion 1")).toHaveAttribute("alt", "Defeated");
    await host.select("Herald", "Minion 2");
    await beginWar(host);
    for (const count of [1, 0, 1]) {
      await click(tracker(host), "Mark Minion 2 defeated");
      await expect(overlay("Minion 2")).toHaveCount(count);
    }
    await click(tracker(host), "Remove Minion 2");
    await expect(overlay("Minion 2")).toHaveCount(0);
    expect(await host.notifications()).toEqual([]);
  });
}

test("a module hears of an edit to a bar, and can change or stop it", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(() => {
    window.heard = [];
    Hooks.on("modifyTokenAttribute", (edit, updates, actor) => {
      heard.push([edit, actor.name]);
      updates["system.exertion"] = 1;
      return edit.value !== -9;
    });
  });
  for (const by of [-9, -5]) await on(host, "Herald", `actor.modifyTokenAttribute("resolve", ${by}, true, true)`);
  await stat(host, "Herald", "resolve.value").toBe(15);
  await stat(host, "Herald", "exertion").toBe(1);
  expect(await host.evaluate("heard[1]")).toEqual([
    { attribute: "resolve", value: -5, isDelta: true, isBar: true },
    "Herald",
  ]);
});
