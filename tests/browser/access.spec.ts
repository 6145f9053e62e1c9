import { audit, focused, press, tabTo } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import {
  answer,
  begin,
  beginWar,
  button,
  card,
  click,
  close,
  dialog,
  dice,
  edit,
  faces,
  makeItem,
  nudge,
  on,
  openRow,
  OTHER_CHECKS,
  setSystem,
  sheetOf,
  stat,
  use,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const STORY = dice("11 11 9 7 5 5 1");

/** Audits the last card once it offers a step, and takes that step. */
async function auditAndClick(seat: Seat, ...steps: string[]) {
  for (const step of steps) {
    // A card that is replaced in mid-run cannot be measured.
    await expect(async () => {
      await button(card(seat), step).scrollIntoViewIfNeeded();
      await expect(card(seat).locator("[aria-busy]")).toHaveCount(0);
      await audit(seat, card(seat), `the card before ${step}`);
    }).toPass({ timeout: 20_000 });
    await click(card(seat), step);
  }
}

async function auditDialog(seat: Seat, what: string) {
  await expect(dialog(seat).locator(":focus")).toHaveCount(1);
  await audit(seat, dialog(seat).locator(".aom-form"), what);
}

test("checks at every stage, crowds, Strikes and their dialogs pass axe in both themes", async ({ table }) => {
  test.slow();
  const { host } = await table.open({ seats: ["Host"] });
  await setSystem(host, "Herald", { tokens: 3 });
  await host.drag("Sloth", "Herald");
  await answer(host, { "SPP invested": "many" });
  await auditDialog(host, "a refused investment");
  await dialog(host).getByLabel("SPP invested").fill("3");
  await dialog(host).locator(".aom-odds").waitFor();
  await auditDialog(host, "the odds");
  await answer(host);
  await table.dice(dice("12 12 12 9 6 2 1"), STORY, dice("2 2 2 6 6 6 6"), dice("9 6 6 6 6 6 6"));
  await auditAndClick(host, "Roll 7d12");
  await nudge(card(host), "Lower", 4);
  await auditAndClick(host, "Confirm");

  await use(host, "Sloth", ["Herald", "Minion 1", "Minion 2"]);
  await openRow(host, "Minion 2");
  for (const step of ["Edit result…", "Correct…"]) {
    await click(card(host), step);
    await auditDialog(host, step);
    await close(dialog(host));
  }
  await auditAndClick(host, "Play it out", "Undo all");

  await host.target("Fallen Minstrel");
  for (const [call, choices] of OTHER_CHECKS) {
    await begin(host, "Herald", call);
    await auditDialog(host, call);
    await answer(host, choices);
    await table.dice(dice("12 9 9 6 6 6 2"));
    await auditAndClick(host, "Roll 7d12");
  }
  await auditAndClick(host, "Confirm", "Apply", "Undo");
});

test(
  "the tracker, offers, consequences, and the other sheets and dialogs pass axe in both themes",
  THOROUGH,
  async ({ table }) => {
    test.slow();
    const { host } = await table.open({ seats: ["Host"] });
    await host.select("Herald", "Fallen Minstrel", "Minion 1", "Minion 2");
    await host.getByRole("button", { name: "Ask for a check" }).click();
    await auditDialog(host, "asking for a check");
    await close(dialog(host));
    await setSystem(host, "Fallen Minstrel", {
      war: { fortitude: { override: 2 } },
      attributes: { resolve: { wear: 3 } },
    });
    await beginWar(host);
    await host.getByRole("group", { name: "This Turn" }).waitFor();
    await audit(host, host.locator("#combat-popout .aom-card"), "the tracker");
    await button(host.messages.last(), "Resolve +2").waitFor();
    await audit(host, host.messages.last().locator(".aom-card"), "an offer");
    await host.evaluate("game.combats.contents[0].delete().then(() => {})");

    // Over its budget, worn and Defeated, so that every warning shows.
    await on(
      host,
      "Psalmist",
      `actor.system.change({ type: "invest", id: actor.items.contents[0].id, investment: 9, newRun: foundry.utils.randomID() })`,
    );
    await setSystem(host, "Psalmist", { attributes: { resolve: { wear: 3 }, might: { increase: 2 } } });
    const sheet = await sheetOf(host, "actors", "Psalmist");
    await audit(host, sheet.locator(".aom-page"), "a worn character");
    for (const name of ["Resist with Resolve", "Restore", "Increase"]) {
      await click(sheet, name);
      await auditDialog(host, name);
      await close(dialog(host));
    }
    await sheet.getByRole("tab", { name: /Songs/ }).click();
    await audit(host, sheet.locator(".aom-page"), "a broken budget");
    await close(sheet);

    const scoundrel = await sheetOf(host, "actors", "Scoundrel");
    await click(scoundrel, "Stress 3");
    await audit(host, scoundrel.locator(".aom-page"), "a scoundrel");
    await click(scoundrel, "Choose Load for the next Score");
    await auditDialog(host, "Load");
    await close(dialog(host));
    await click(scoundrel, "State a consequence");
    await auditDialog(host, "a consequence");
    await answer(host, { Name: "Shot", "Level, ticks or severity": 4 });
    // The War panel has opened over it.
    await scoundrel.locator("[data-action=close]").dispatchEvent("click");
    await auditAndClick(host, "Resist…");
    await auditDialog(host, "the Resistance Roll");
    await table.dice(4, 2);
    await answer(host);
    await auditAndClick(host, "Accept", "Undo");
  },
);

test("a whole check is played by keyboard, and no redraw loses the focus", async ({ table }) => {
  const { host, player1 } = await table.open();
  const { keyboard } = table.page;
  const sheet = await sheetOf(player1, "actors", "Herald");
  await sheet.getByRole("tab").first().focus();
  await press(player1, button(sheet, "Resist with Might"));
  await press(player1, dialog(player1).getByLabel("SPP invested"), "ControlOrMeta+A");
  await keyboard.type("3\n");
  await expect(button(sheet, "Resist with Might")).toBeFocused();
  await expect(card(player1)).toContainText("3 SPP");

  await table.dice(STORY, STORY);
  await use(host, "Sloth", ["Herald"]);
  await expect(card(player1)).toContainText("Sloth");
  await player1.getByRole("textbox", { name: "Chat message" }).focus();
  await press(player1, button(card(player1), "Roll 7d12"));
  // With nothing to press until the Host has adjusted, the card itself keeps the place.
  await expect(card(player1)).toContainText("Waiting for the Host to adjust");
  await expect(card(player1)).toBeFocused();
  await button(card(host), "Confirm").dispatchEvent("click");
  await expect(focused(player1)).toHaveText("Apply");

  await use(host, "Sloth", ["Psalmist"], { amount: 5 });
  await host.getByRole("textbox", { name: "Chat message" }).focus();
  await press(host, button(card(host), "Details"));
  await press(host, button(card(host), "Correct…"));
  await expect(dialog(host).locator(":focus")).toHaveCount(1);
  await press(host, dialog(host).getByLabel("Difficulty"), "ControlOrMeta+A");
  await keyboard.type("1\n");
  await expect(card(host)).toContainText("Difficulty 1");
  await expect(focused(host)).toHaveText("Correct…");
  await press(host, button(card(host), "Roll 7d12"));
  await expect(focused(host)).toHaveAccessibleName(/^Best move and /);
  await press(host, button(card(host), /^Lower die 3,/), "Space");
  await expect(focused(host)).toHaveAccessibleName("Lower die 3, now 8");
  await keyboard.press("Enter");
  await expect(focused(host)).toHaveAccessibleName("Lower die 3, now 7");
  await press(host, button(card(host), "Take back"));
  await expect(faces(card(host)).nth(2)).toHaveText("8");
  await expect(focused(host)).toHaveText("Take back");

  // A key that is held down must not go on to press whatever comes next.
  await tabTo(host, button(card(host), "Confirm"));
  await keyboard.down("Enter");
  await expect(focused(host)).toHaveText("Apply");
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  await expect(button(card(host), "Apply")).not.toHaveAttribute("aria-busy");
  await keyboard.press("Enter");
  await stat(host, "Psalmist", "lasting[0]?.amount").toBe(4);
  await expect(focused(host)).toHaveText("Undo");
  await keyboard.press("Enter");
  await expect(focused(host)).toHaveAccessibleName(/^Best move and /);
  await stat(host, "Psalmist", "lasting").toEqual([]);
});

test("every state of a die is told by a mark and by its label, without colour", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await makeItem(host, "Jeer", {});
  const marks = () =>
    card(host)
      .locator(".aom-die")
      .evaluateAll((all) =>
        all.map((die) => {
          const shown = [...die.querySelectorAll(".aom-worth, .aom-natural, .slash, .lock")].filter((mark) =>
            mark.checkVisibility(),
          );
          return `${shown.map((mark) => mark.textContent || mark.classList[0]).join(" ")} | ${die.querySelector(".aom-face")?.ariaLabel}`;
        }),
      );
  await table.dice(dice("12 12 12 9 9 2 1"), dice("1 6 6 6 6 6 6"));
  await use(host, "Jeer", ["Herald"]);
  await click(card(host), "Roll 7d12");
  await nudge(card(host), "Lower", 5);
  await expect
    .poll(marks)
    .toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^lock \+2 \| Die \d: 12, Pass, locked/),
        expect.stringMatching(/^slash.* × \| Die \d: 12, Pass, cancelled/),
        "+1 | Die 4: 9, Pass",
        "9 0 | Die 5: 8, Neutral, moved from 9",
        "−1 | Die 6: 2, Fail",
        "slash × | Die 7: 1, Fail, cancelled",
      ]),
    );
  await use(host, "Jeer", ["Herald"]);
  await click(card(host), "Roll 7d12");
  await expect.poll(marks).toEqual(expect.arrayContaining(["−1 | Die 1: 1, Fail", "0 | Die 2: 6, Neutral"]));
});

test("a Minion's sheet groups its Attributes in threes, lets each Resist, and offers neither Inspiration nor Archon", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const sheet = await host.openSheet("Minion 1");
  await expect(sheet.locator(".aom-tile-name")).toHaveText([
    "Endurance, Resolve and Passion",
    "Might, Swiftness and Control",
  ]);
  await expect(sheet.getByRole("tab", { name: "Advancement" })).toHaveCount(0);
  await click(sheet, "Resist with Resolve");
  await expect(dialog(host)).toContainText(/Minion 1.*Resolve/);
  await close(dialog(host));
  await edit(sheet);
  await expect(sheet.getByLabel(/^Natural /)).toHaveCount(2);
  await expect(sheet.getByLabel(/Inspiration|Archon/)).toHaveCount(0);
  await close(sheet);

  await on(host, "Minion 1", "game.actors.get(token.actorId).update({ ownership: { default: 3 } })");
  await host.select("Herald", "Minion 1");
  await beginWar(host);
  await stat(host, "Herald", "tokens").toBe(3);
  await stat(host, "Minion 1", "tokens").toBe(0);
});
