/** What macros and other modules get from Actors, Items and sheets. */
import { expect, test } from "./support/index.ts";
import {
  answer,
  card,
  click,
  dialog,
  dice,
  makeUnresisted,
  on,
  setSystem,
  sheetOf,
  stat,
  use,
} from "./support/play.ts";

/** What a path adds to a die. */
const total = (path: string, data = "actor.getRollData()") =>
  `new Roll("1d12 + ${path}", ${data}).evaluate().then(({ total, dice }) => total - dice[0].results[0].result)`;

test("formulas read Current values, as effects change them", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", {
    war: { speed: { override: 9 } },
    attributes: { passion: { natural: 26, wear: 4 } },
  });
  await setSystem(host, "Minion 1", { attributes: { spirit: { natural: 15 } } });
  await makeUnresisted(host, "Mire", { kind: "penalty", attribute: "speed", base: 4 });
  await use(host, "Mire", ["Herald"], { from: "Fallen Minstrel" });
  expect(await on(host, "Herald", total("@current.speed"))).toBe(9);
  await click(card(host), "Apply");
  await expect.poll(() => on(host, "Herald", total("@current.speed"))).toBe(5);
  for (const path of ["@current.passion", "@passion.value"]) expect(await on(host, "Herald", total(path))).toBe(22);
  expect(await on(host, "Minion 1", total("@current.resolve"))).toBe(15);
  expect(await on(host, "Herald", "actor.system.derived.current.speed.parts")).toEqual([
    { kind: "override", name: "", amount: 9 },
    { kind: "modifier", name: "Mire", amount: -4 },
  ]);

  await on(
    host,
    "Herald",
    `actor.createEmbeddedDocuments("Item", [{ name: "Lay", type: "song", system: { range: 7 } }]).then(() => {})`,
  );
  const owned = `actor.items.getName("Lay").getRollData()`;
  expect(await on(host, "Herald", total("@range", owned))).toBe(7);
  expect(await on(host, "Herald", total("@current.speed", owned))).toBe(5);
});

test("Actors roll, Items are used, and a Strike's result has its own band", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await on(host, "Herald", `actor.rollResist("passion", { spp: 3 })`);
  await expect(card(host)).toContainText("Resist with Passion");
  await on(host, "Herald", `game.items.getName("Sloth").use({ targets: [token], amount: 3 })`);
  await expect(card(host)).toContainText("Sloth");

  await on(host, "Herald", `void actor.rollCheck("resist")`);
  await answer(host, { "Resisted with": "Resolve", "SPP invested": 2 });
  await expect(card(host)).toContainText("Resist with Resolve");
  await on(host, "Herald", "void actor.rollCheck('attribute')");
  await answer(host);
  await expect(card(host)).toContainText("Unopposed");

  // Two Stops are a Defensive Hit, though as a Resist Check they would be a plain failure.
  await setSystem(host, "Minion 1", { war: { precision: { override: 3 } } });
  await setSystem(host, "Fallen Minstrel", { war: { guard: { override: 3 } } });
  await table.dice(dice("2 2 5 5 5 5 5"));
  await on(host, "Fallen Minstrel", "void token.object.setTarget(true)");
  await on(host, "Minion 1", "void actor.rollCheck('strike')");
  await answer(host);
  await expect(card(host)).toContainText("Defensive Hit");
  const [result] = await host.evaluate<{ dice: object }[]>("game.system.api.resultsOf(game.messages.contents.at(-1))");
  expect(result?.dice).toMatchObject({ net: -2, outcome: "failure", band: "superbFailure" });

  await host.evaluate(`void game.actors.getName("Scoundrel").rollResistance("prowess")`);
  await expect(dialog(host)).toContainText("Prowess");
  const refusal = (call: string) => on(host, "Herald", `actor.${call}.catch(({ message }) => message)`);
  expect(await refusal(`rollCheck("duel")`)).toMatch(/^kind must be/);
  expect(await refusal(`rollResist("luck")`)).toMatch(/^attribute must be/);
  expect(await refusal(`rollResistance("prowess")`)).toMatch(/^actor must be a scoundrel/);
});

test("a hook tells each client of a result that is applied or undone, unless it is secret", async ({ table }) => {
  const { host, player1 } = await table.open();
  for (const seat of [host, player1]) {
    await seat.evaluate(
      `void (window.heard = [], Hooks.on("allies-of-majesty.checkApplied", (_, row) => heard.push([row.name, row.applied])))`,
    );
  }
  await makeUnresisted(host, "Ache", { kind: "wear", attribute: "resolve", base: 2 });
  await use(host, "Ache", ["Herald"], { from: "Fallen Minstrel" });
  await click(card(host), "Apply");
  await click(card(host), "Undo");
  const open = [
    ["Herald", true],
    ["Herald", false],
  ];
  for (const seat of [host, player1]) await expect.poll(() => seat.evaluate("heard")).toEqual(open);

  await table.dice(dice("2 2 2 2 2 2 2"));
  await use(host, "Sloth", ["Minion 1"], { mode: "blind" });
  await click(card(host), "Confirm and apply");
  await expect.poll(() => host.evaluate("heard")).toEqual([...open, ["Minion 1", true]]);
  await stat(player1, "Minion 1", "receipts.length").toBe(1);
  expect(await player1.evaluate("heard")).toEqual(open);
});

for (const isAddedAgain of [false, true]) {
  test(`an input that a module adds ${isAddedAgain ? "at every render" : "once"} is kept and saved`, async ({
    table,
  }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await host.evaluate(`void Hooks.${isAddedAgain ? "on" : "once"}("renderCharacterSheet", ({ document }, html) =>
      html.querySelector(".aom-panel").insertAdjacentHTML("afterbegin",
        '<label>Bounty <input type="number" name="flags.world.bounty" value="' + (document.flags.world?.bounty ?? "") + '"></label>'))`);
    const sheet = await sheetOf(host, "actors", "Herald");
    const bounty = sheet.getByLabel("Bounty");
    await bounty.fill("40");
    await setSystem(host, "Herald", { rank: 3 });
    await expect(sheet).toContainText("Rank 3");
    await expect(bounty).toHaveValue("40");
    await bounty.blur();
    await expect.poll(() => on(host, "Herald", "actor.flags.world?.bounty")).toBe(40);
    await on(host, "Herald", `actor.update({ "flags.world.bounty": 55 })`);
    await expect(bounty).toHaveValue("55");
  });
}

test("a token that was disguised while hidden is revealed as it now appears", async ({ table }) => {
  const { host, player1 } = await table.open();
  await on(host, "Fallen Minstrel", "token.update({ hidden: true })");
  await use(host, "Sloth", ["Herald"], { from: "Fallen Minstrel" });
  await on(host, "Fallen Minstrel", `token.update({ name: "Old Beggar" })`);
  await on(host, "Old Beggar", "token.update({ hidden: false })");
  await expect(card(player1)).toContainText("Old Beggar");
  await expect.poll(() => player1.evaluate("game.messages.contents.at(-1).speaker.alias")).toBe("Old Beggar");
  await expect(player1.messages.last()).not.toContainText("Fallen Minstrel");
});

test("a module's radio buttons and their caption all survive a redraw", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const radio = (value: string) =>
    `<label>${value} <input type="radio" name="flags.world.wing" value="${value}"></label>`;
  await host.evaluate(`void Hooks.once("renderCharacterSheet", (_, html) =>
    html.querySelector(".aom-panel").insertAdjacentHTML("afterbegin", '<b>Favoured wing</b>${radio("left")}${radio("right")}'))`);
  const sheet = await sheetOf(host, "actors", "Herald");
  await setSystem(host, "Herald", { rank: 3 });
  await expect(sheet).toContainText("Rank 3");
  await expect(sheet.getByRole("radio")).toHaveCount(2);
  await expect(sheet).toContainText("Favoured wing");
});

test("on v14, an effect that is applied after deriving still counts", async ({ table }) => {
  const { host } = await table.open({ generation: 14, seats: ["Host"] });
  await setSystem(host, "Herald", { attributes: { passion: { natural: 26 } } });
  const changes = [{ key: "system.attributes.passion.increase", type: "add", value: 4, phase: "final" }];
  await on(
    host,
    "Herald",
    `actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Zeal", system: ${JSON.stringify({ changes })} }]).then(() => {})`,
  );
  await stat(host, "Herald", "passion.value").toBe(30);
});
