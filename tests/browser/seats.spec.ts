import { expect, test, type Seat } from "./support/index.ts";
import {
  addCrowd,
  button,
  card,
  click,
  dice,
  faces,
  makeItem,
  makeUnresisted,
  nudge,
  on,
  rollers,
  setting,
  stat,
  use,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");
const WEAR = { kind: "wear", attribute: "resolve", base: 5 };
const SLOWING = { kind: "penalty", attribute: "speed", base: 2 };

/** Clicks a control that the card does not offer this user. */
const clickUnoffered = (seat: Seat, data: Record<string, string>) =>
  card(seat)
    .locator(".aom-row")
    .evaluate((row, dataset) => {
      const control = row.appendChild(document.createElement("button"));
      Object.assign(control.dataset, dataset);
      control.click();
      control.remove();
    }, data);

test("unlinked tokens Resist apart and spare their base actor, and a linked actor's tokens Resist once", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const base = () => host.evaluate(`game.actors.get("Minion0000000000").toObject()`);
  const before = await base();
  await makeItem(host, "Jeer", { clauses: [{ ...WEAR, base: 6, step: 2 }] });
  await on(
    host,
    "Herald",
    `canvas.scene.createEmbeddedDocuments("Token", [{ name: "Twin", actorId: actor.id, actorLink: true }]).then(() => {})`,
  );
  // 1 Pass, none and 1 Fail, which the Host's one Adjustment cannot change.
  await table.dice(dice("11 6 6 6 6 6 6"), dice("6 6 6 6 6 6 6"), dice("2 6 6 6 6 6 6"));
  await use(host, "Jeer", ["Minion 1", "Minion 2", "Minion 3"], { amount: 1 });
  await click(card(host), "Play it out");
  for (const [at, wear] of [4, 6, 8].entries()) await stat(host, `Minion ${at + 1}`, "resolve.value").toBe(14 - wear);
  expect(await base()).toEqual(before);

  await use(host, "Jeer", ["Herald", "Twin"]);
  await rollers(host).toEqual(["Herald"]);
});

test("either side adjusts on the other's card, and the writer refuses a bystander", async ({ table }) => {
  const { host, player1, player2 } = await table.open({ seats: ["Host", "Player 1", "Player 2"] });
  await table.dice(STORY, STORY);
  await use(player1, "Sloth", ["Herald"]);
  await click(card(player1), "Roll 7d12");
  await nudge(card(host), "Lower", 3);
  await expect(faces(card(player1)).nth(2)).toHaveText("8");

  await use(host, "Sloth", ["Minion 1"], { from: "Herald" });
  await nudge(card(player1), "Lower", 3);
  await expect(faces(card(player2)).nth(2)).toHaveText("8");
  const writes = (await table.writes()).length;
  const tries = [{ action: "move", die: "0", direction: "down" }, { action: "takeBack" }, { action: "confirm" }];
  for (const data of tries) await clickUnoffered(player2, data as Record<string, string>);
  await expect
    .poll(() => player2.notifications("warn"))
    .toEqual(tries.map(() => expect.stringMatching(/^Only the side/)));
  expect(await table.writes()).toHaveLength(writes);

  await click(card(player1), "Confirm and apply");
  await stat(host, "Minion 1", "lasting.length").toBe(1);
  const sent = async (words: string) =>
    (await table.log()).socket.filter(({ message }) => JSON.stringify(message).includes(words));
  const [request] = await sent('"apply"');
  await player2.evaluate((copy) => game.socket.emit(copy.channel, copy.message), request!);
  await expect.poll(() => sent("notYourResult")).toMatchObject([{ user: "Host" }]);
});

test("an owner takes Wear, and undoes it, without waiting for the Host", async ({ table }) => {
  const { host, player1 } = await table.open();
  await makeUnresisted(host, "Jeer", WEAR);
  await use(host, "Jeer", ["Herald"]);
  await table.interfere({ on: "socket", effect: "hold" });
  await click(card(player1), "Apply");
  await stat(host, "Herald", "resolve.value").toBe(15);
  await click(card(player1), "Undo");
  await stat(host, "Herald", "resolve.value").toBe(20);
});

test(
  "a card outlives the Host leaving in mid-request, and with its author gone too it can only be applied",
  THOROUGH,
  async ({ table }) => {
    const { host, player1, player2 } = await table.open({ seats: ["Host", "Player 1", "Player 2"] });
    await setting(host, "exertionCosts", false);
    await use(player1, "Swinging Censer", ["Psalmist"], { amount: 40, from: "Herald" });
    await table.dice(dice("9 8 7 6 5 4 4"));
    await click(card(player2), "Roll 7d12");
    await expect(faces(card(player2))).toHaveCount(7);
    await table.interfere({
      on: "socket",
      effect: "hold",
      when: ({ message }) => JSON.stringify(message).includes('"move"'),
      times: 1,
    });
    await nudge(card(player2), "Raise", 2);
    await expect.poll(() => table.held()).toBe(1);
    await table.disconnect(host);
    await expect(faces(card(player1)).nth(1)).toHaveText("9");
    await table.release();
    await click(card(player2), "Confirm and apply");
    await stat(player2, "Psalmist", "falter").toBe(2);
    await expect(faces(card(player2))).toHaveText("9 9 7 6 5 4 4".split(" "));

    await table.disconnect(player1);
    await expect.poll(() => player2.evaluate("game.users.filter(({ active }) => active).length")).toBe(1);
    const censer = player2.messages.first();
    await click(censer, "Undo");
    await stat(player2, "Psalmist", "falter").toBe(0);
    await click(censer, "Apply");
    await stat(player2, "Psalmist", "falter").toBe(2);
    await click(censer, "Undo");
    await expect(button(censer, "Apply")).toBeVisible();
    const stored = () => player2.evaluate("game.messages.contents[0].toObject()");
    const before = await stored();
    await click(censer, "Reopen");
    await warned(player2, /Neither the Host nor the card’s author is connected/);
    expect(await stored()).toEqual(before);
  },
);

test(
  "two Hosts, two tabs, a double click and clicks at once each apply an effect once",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    const others = [
      await table.addSeat("Second Host", { gm: true }),
      await table.addSeat("Other tab", { tabOf: host }),
    ];
    await makeUnresisted(host, "Jeer", WEAR, SLOWING);
    const appliedOnce = async (name: string, resolve: number) => {
      for (const seat of [host, player1, ...others]) {
        await expect(button(card(seat), "Undo")).toBeVisible();
        await expect(card(seat).locator("[aria-busy]")).toHaveCount(0);
      }
      await stat(host, name, "resolve.value").toBe(resolve - 5);
      await stat(host, name, "lasting.length").toBe(1);
      await expect(host.icons(name)).toHaveCount(1);
    };

    await use(player1, "Jeer", ["Fallen Minstrel"], { from: "Herald" });
    await button(card(player1), "Apply").dblclick({ delay: 60 });
    await appliedOnce("Fallen Minstrel", 32);
    expect(
      (await table.writes()).filter(({ type, data }) => type === "Actor" && !data[0]._id.startsWith("Herald")),
    ).toHaveLength(1);

    for (const [name, resolve] of [
      ["Herald", 20],
      ["Minion 1", 14],
    ] as const) {
      await use(player1, "Jeer", [name], { from: "Herald" });
      await table.interfere({ on: "write", effect: "hold", when: ({ type }) => type === "Actor" });
      for (const seat of [host, ...others, player1]) await click(card(seat), "Apply");
      await expect.poll(() => table.held()).toBeGreaterThanOrEqual(3);
      await table.release();
      await appliedOnce(name, resolve);
    }
  },
);

test("24 targets answer at once, and every roll is kept", THOROUGH, async ({ table }) => {
  const { host, player1, player2 } = await table.open({ seats: ["Host", "Player 1", "Player 2"] });
  await on(host, "Fallen Minstrel", "actor.update({ ownership: { default: 3 } })");
  await use(host, "Sloth", await addCrowd(host, 24, "Fallen Minstrel"));
  const rolls = Array.from({ length: 24 }, (_, at) => [1 + (at % 12), at < 12 ? 5 : 6, 6, 6, 6, 6, 6]);
  await table.dice(...rolls);
  await table.interfere({ on: "write", effect: "hold" });
  for (const [half, seat] of [player1, player2].entries()) {
    const clickAll = async (selector: string, count: number, from: number) => {
      await expect(card(seat).locator(selector)).toHaveCount(count);
      await card(seat)
        .locator(selector)
        .evaluateAll((all: HTMLElement[], at) => all.slice(at, at + 12).forEach((it) => it.click()), from);
    };
    await clickAll("[data-action=toggle]", 24, half * 12);
    await clickAll("[data-action=roll]", 12, 0);
  }
  await table.release();
  const kept = `Object.values(game.messages.contents[0].system.rows).map(({ natural }) => natural.join()).sort()`;
  await expect.poll(() => host.evaluate(kept), { timeout: 30_000 }).toEqual(rolls.map(String).sort());
  for (const seat of [player1, player2]) expect(await seat.notifications()).toEqual([]);
});
