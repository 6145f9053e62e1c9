/** Make an enemy. */
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { answer, button, click, setSystem, stat, warned } from "./support/play.ts";

const maker = (host: Seat) => host.locator("#aom-enemy .aom-page");
const field = (host: Seat, label: string) => maker(host).getByLabel(label, { exact: true });
const slot = (host: Seat, name: string) => maker(host).getByRole("group", { name, exact: true });
const tokensOf = (host: Seat, name: string) =>
  host.evaluate(`canvas.scene.tokens.filter(({ actor }) => actor.name.startsWith("${name}"))
    .map(({ name, width, hidden, actorLink }) => ({ name, width, hidden, actorLink }))`);

async function openMaker(host: Seat) {
  await host.openTab("Actors");
  await click(host.locator("#actors"), "Make an enemy");
}

test("an Archon comes armed and on the map, with what the Host changed, after a lost write and a reload", async ({
  table,
  page,
}) => {
  table.allowErrors(/could not save/);
  const { host } = await table.open({ seats: ["Host"] });
  for (const name of ["Herald", "Psalmist"]) await setSystem(host, name, { rank: 12 });
  await openMaker(host);
  await field(host, "Name").fill("Lament");
  await field(host, "Kind").selectOption("Archon");
  await field(host, "Warrior").click();
  await expect(field(host, "Warrior"), "the last Order stays").toBeChecked();
  await field(host, "Minstrel").check();
  await expect(maker(host).getByRole("list", { name: "From the rules" })).toContainText("about 6 Obstruction");
  await expect(maker(host).getByRole("list", { name: "Suggestions, not rules" })).toContainText("average Rank, 12");
  await click(maker(host), "Use a stand-in of 2 for each");
  await expect(maker(host).getByRole("list", { name: "Not known" })).toContainText("the Host’s stand-in");
  await click(maker(host), "Type the multipliers");
  await answer(host, { Might: 1, Swiftness: 1, Control: 1, Endurance: 1, Resolve: 1, Passion: 1 });
  await expect(maker(host).getByRole("list", { name: "Not known" })).toHaveCount(0);
  await field(host, "Control").fill("21");
  await click(maker(host), "Change the Weapon");
  await host.locator(".aom-picker :focus").waitFor();
  await page.keyboard.type("bow\n");
  await expect(slot(host, "Songs").getByRole("listitem")).toHaveText(["Dread"]);
  await expect(slot(host, "Maneuvers")).toContainText(/12 of 12[^]*Aim Level 3/);
  await audit(host, maker(host), "the enemy maker");

  await table.interfere({ on: "write", effect: "lose", times: 1, when: ({ type }) => type === "Actor" });
  await click(maker(host), "Make it");
  await warned(host, /did not work/);
  await table.reload();
  await openMaker(host);
  await button(maker(host), "Make it").dblclick();
  await warned(host, /Lament stands ready/);
  expect(await tokensOf(host, "Lament")).toEqual([{ name: "Lament", width: 2, hidden: false, actorLink: true }]);
  await stat(host, "Lament", "_source").toMatchObject({
    rank: 12,
    archon: true,
    side: "unholy",
    attributes: { control: { natural: 21 } },
    growth: { maneuverPoints: 0, seeds: { might: 0 } },
  });
  const arms =
    await host.evaluate(`(({ items, system }) => [items.get(system.inHand).name, items.getName("Aim").system.mastery,
    items.map(({ name }) => name)])(game.actors.getName("Lament"))`);
  expect(arms).toEqual(["Bow", 3, expect.arrayContaining(["Dread", "Boundless Spark (multi-Order)"])]);
});

test("Minions whose tokens or Combatants were not saved are finished once, and a Group needs no scene", async ({
  table,
}) => {
  table.allowErrors(/could not save/);
  const { host } = await table.open({ seats: ["Host"] });
  await openMaker(host);
  await field(host, "Name").fill("Imp");
  await field(host, "Kind").selectOption("Minions");
  await field(host, "How many").fill("0");
  await click(maker(host), "Make it");
  await expect(field(host, "How many")).toBeFocused();
  await field(host, "How many").fill("2");
  await field(host, "Hidden").check();
  await field(host, "Add to the tracker").check();
  await table.interfere({ on: "write", effect: "lose", times: 1, when: ({ type }) => type === "Token" });
  await table.interfere({ on: "write", effect: "lose", times: 1, when: ({ type }) => type === "Combat" });
  await click(maker(host), "Make it");
  await expect(maker(host)).toContainText("Imp is saved under Actors");
  await click(maker(host), "Finish");
  const failures = async () => (await host.notifications("error")).filter((text) => text.includes("did not work"));
  await expect.poll(failures).toHaveLength(2);
  await click(maker(host), "Finish");
  await warned(host, /2 tokens of Imp/);

  await openMaker(host);
  await expect(field(host, "Add to the tracker"), "a War is being set up").toBeChecked();
  await field(host, "Name").fill("Imp");
  await field(host, "Kind").selectOption("Minions");
  await click(maker(host), "Make it");
  await warned(host, /3 tokens of Imp/);
  const imps = [1, 2, 3, 4, 5].map((at) => ({ name: `Imp ${at}`, width: 1, hidden: at < 3, actorLink: false }));
  expect(await tokensOf(host, "Imp")).toEqual(imps);
  const wars = await host.evaluate(`game.combats.map(({ combatants }) => combatants.map(({ hidden }) => hidden))`);
  expect(wars).toEqual([[true, true, false, false, false]]);
  expect(await host.evaluate(`game.actors.filter(({ name }) => name === "Imp").length`)).toBe(2);

  await openMaker(host);
  await field(host, "Name").fill("Latecomer");
  await field(host, "Name").blur();
  await host.evaluate(`game.combats.contents[0].delete().then(() => {})`);
  await expect(field(host, "Add to the tracker"), "the War is gone").not.toBeChecked();
  await click(maker(host), "Make it");
  await warned(host, /Latecomer stands ready/);
  expect(await host.evaluate("game.combats.size")).toBe(0);

  await host.evaluate(`Promise.all(game.scenes.map((scene) => scene.delete())).then(() => {})`);
  await openMaker(host);
  await field(host, "Kind").selectOption("Group of elohim");
  await field(host, "Members").selectOption("7");
  await expect(maker(host)).toContainText("No scene is open");
  await click(maker(host), "Make it");
  await expect(host.window("Group")).toContainText("Unholy Warrior");
  expect(await host.evaluate(`game.actors.getName("Group").system.groupSize`)).toBe(7);
});
