import { expect, test, type Seat } from "./support/index.ts";
import {
  beginWar,
  button,
  card,
  click,
  dice,
  on,
  panel,
  rollers,
  setSystem,
  setting,
  sheetOf,
  stat,
  tracker,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

/** Net 0, and out of reach of two Adjustments. */
const BLANK = dice("6 6 6 6 6 6 6");

const turn = (seat: Seat) => tracker(seat).getByRole("group", { name: "This Turn" }).locator(".aom-row-head");
const expectTurn = (seat: Seat, name: string, points: string) => expect(turn(seat)).toHaveText(`${name}${points}`);

async function next(seat: Seat, name: string, points: string) {
  await click(tracker(seat), "Next Turn");
  await expectTurn(seat, name, points);
}

/** Ends a singer's first Turn, at which play pauses. */
async function singOut(seat: Seat) {
  await click(tracker(seat), "Next Turn");
  await expect(tracker(seat)).toContainText("Songs take effect");
}

async function begin(host: Seat, ...names: string[]) {
  await host.select(...names);
  await beginWar(host);
}

const sing = (seat: Seat, name: string, spp: number) =>
  on(
    seat,
    name,
    `actor.system.change({ type: "invest", id: actor.items.contents[0].id, investment: ${spp}, newRun: foundry.utils.randomID() })`,
  );

test("on v13, each player plays their own row of a Song, sees it on the sheet, and ends only their own Turn", async ({
  table,
}) => {
  const { host, player1, player2 } = await table.open({ generation: 13, seats: ["Host", "Player 1", "Player 2"] });
  await sing(host, "Fallen Minstrel", 3);
  await host.select("Fallen Minstrel", "Psalmist", "Herald");
  await beginWar(host, player1, player2);
  await setting(player2, "rollForMe", "never");
  await table.dice(BLANK, dice("9 6 6 6 6 6 6"));
  await singOut(host);
  await click(card(host), "Confirm all");
  await click(card(player1), "Apply");
  for (const step of ["Roll 7d12", "Apply"]) await click(card(player2), step);

  // Sloth takes 6 of Herald's Speed of 9, and 4 of the Psalmist's 10.
  await expectTurn(host, "Psalmist", "6 AP");
  await click(panel(player2), "Type it");
  await click(panel(player2), /^Move 3″/);
  await expectTurn(host, "Psalmist", "3 AP");
  await expect(button(tracker(player1), "End Turn")).toHaveCount(0);
  await click(tracker(player2), "End Turn");
  await expectTurn(host, "Herald", "3 AP");
  const sheet = await sheetOf(player1, "actors", "Herald");
  await expect(sheet.locator('[data-key="speed"] b')).toHaveText("3");
});

test(
  "stepping back and on again serves no Falter and sings no Song twice, and open cards warn the Host",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    await sing(host, "Fallen Minstrel", 3);
    await setSystem(host, "Herald", { falter: 2 });
    await begin(host, "Herald", "Fallen Minstrel");
    await singOut(host);
    await click(tracker(host), "Go on");
    await expect(host.window("Checks are still open")).toContainText("These are not finished: Sloth.");
    await host.evaluate("game.combats.contents[0].nextTurn().then(() => {})");
    await expect(host.window("Checks are still open")).toHaveCount(1);
    await click(host.window("Checks are still open"), "Yes");
    await expectTurn(host, "Herald", "5 AP (2 lost to Falter)");
    await setSystem(host, "Herald", { falter: 4 });
    const cards = await host.messages.count();
    await click(tracker(host), "Previous Turn");
    await expectTurn(host, "Fallen Minstrel", "7 AP");
    await next(host, "Herald", "5 AP (2 lost to Falter)");
    await stat(host, "Herald", "falter").toBe(4);
    await expect(host.messages).toHaveCount(cards);

    await click(tracker(host), "Remove Herald");
    await host.select("Herald");
    await click(tracker(host), "Add to combat");
    await next(host, "Fallen Minstrel", "3 AP");
    await expect(tracker(host).locator(".combatant", { hasText: "Herald" })).toContainText("0 AP (2 lost to Falter)");
  },
);

test("a player sees no hidden combatant or stranger's points, and cannot end another's Turn", async ({ table }) => {
  const { host, player1 } = await table.open();
  await player1.popOut("Combat");
  await on(host, "Minion 1", "token.update({ hidden: true })");
  await begin(host, "Herald", "Fallen Minstrel", "Minion 1", "Minion 2");
  await on(host, "Minion 2", "token.update({ hidden: true })");
  await expectTurn(player1, "Fallen Minstrel", "");
  await expect(tracker(player1)).not.toContainText("Minion", { useInnerText: true });
  await player1.evaluate(() => game.combats.contents[0].nextTurn().then(() => {}));
  await warned(player1, /not your Turn/);
  await expectTurn(host, "Fallen Minstrel", "7 AP");
});

test("an Immediate Song fires once, on targets that its singer can still change", THOROUGH, async ({ table }) => {
  const { host, player2 } = await table.open({ seats: ["Host", "Player 2"] });
  // To the nearest quarter, Minion 2 is 4 inches off and Minion 3 is 5.
  await on(
    host,
    "Psalmist",
    'actor.items.contents[0].update({ system: { classes: ["immediate", "resistible"], range: 4 } })',
  );
  await sing(host, "Psalmist", 2);
  await begin(host, "Psalmist", "Herald");
  await click(await player2.popOut("Combat"), "Sing and End Turn");
  await rollers(player2).toEqual(["Minion 2"]);
  await stat(host, "Psalmist", "sustained[0].investment").toBe(0);
  await player2.target("Minion 3");
  await click(card(player2), "Add targets");
  await expect(card(host).locator(".aom-name")).toHaveCount(2);
});

test(
  "a Boosting Song helps allies by their Levels of Effect, while the Host views another scene",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    const clauses = [{ kind: "bonus", audience: "allies", attribute: "speed", base: 1, perLevel: 1 }];
    const system = { classes: ["ongoing", "boosting"], affects: "allies", clauses };
    await on(host, "Psalmist", `actor.items.contents[0].update(${JSON.stringify({ system })})`);
    await sing(host, "Psalmist", 3);
    await begin(host, "Psalmist", "Herald");
    await host.evaluate(async () => {
      await canvas.scene.update({ active: false });
      await Scene.create({ name: "Elsewhere", active: true });
    });
    await singOut(host);
    await click(card(host), "Apply all");
    // Levels are (3 + 1) / 2 for Herald, and (3 + 3) / 2 for the singer.
    const bonuses = () =>
      host.evaluate(() => ["Herald", "Psalmist"].map((name) => game.actors.getName(name).system.lasting[0]?.amount));
    await expect.poll(bonuses).toEqual([1 + 2, 1 + 3]);
    await expectTurn(host, "Herald", "7 AP");
    await next(host, "Psalmist", "7 AP");
  },
);
