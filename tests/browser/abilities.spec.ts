/** What acts by itself, a mark and a granted weapon, as they are played. The rules behind them are in tests/unit. */
import { audit } from "./support/access.ts";
import { expect, test } from "./support/index.ts";
import {
  answer,
  begin,
  button,
  card,
  click,
  dialog,
  dice,
  on,
  openWar,
  panel,
  setSystem,
  sheetOf,
  stat,
  teach,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

test(
  "Rejoicing acts as a Turn starts, a target is watched, and a Weapon Song arms its singer",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    await teach(host, "Herald", "features", "Trained Eye");
    await teach(host, "Herald", "weapons", "Bow");
    await teach(host, "Herald", "holy-songs", "Flaming Sword");
    await teach(host, "Psalmist", "holy-songs", "Rejoicing");
    await setSystem(host, "Herald", { attributes: { swiftness: { natural: 30 }, passion: { wear: 8 } } });

    // 4 SPP on a hearer with none are 2 Levels of Effect, at 3 Passion each.
    const herald = `canvas.scene.tokens.getName("Herald")`;
    await on(
      host,
      "Psalmist",
      `actor.items.getName("Rejoicing").update({ "system.classes": ["immediate", "boosting"] })`,
    );
    await on(
      host,
      "Psalmist",
      `game.system.api.useEffect(actor.items.getName("Rejoicing"), { amount: 4, targets: [${herald}] })`,
    );
    await expect(card(player1).getByRole("listitem").first()).toHaveText("As each Turn starts: Restore 6 Passion");
    await expect(card(player1).locator(".aom-level")).toHaveText("Level 2");
    await click(card(player1), "Apply");
    await expect(player1.icons("Herald")).toHaveAttribute("alt", "Rejoicing, from Psalmist, until ended by hand");
    await openWar(host, "Herald", "Minion 1");
    await expect(card(player1)).toContainText("Herald: Rejoicing, +6 Passion");
    await audit(player1, card(player1), "what acted in a Turn");
    await click(card(player1), "Undo Rejoicing on Herald");
    await expect(card(host)).toHaveText("Herald: Rejoicing, undone");
    await stat(host, "Herald", "attributes.passion.wear").toBe(8);

    await player1.target("Minion 1");
    await table.dice(dice("10 10 10 10 10 9 9"));
    await click(panel(player1), "Watch");
    await expect(card(player1)).toContainText(/Herald: Watching Minion 1.*Undo/s);
    await expect(button(panel(player1), "Watch")).toBeDisabled();

    await on(player1, "Herald", `void game.system.api.useEffect(actor.items.getName("Flaming Sword"))`);
    await dialog(player1).getByLabel("SPP invested").fill("3");
    await expect(dialog(player1)).toContainText(/9 Wear to Resolve.*More than 2 SPP adds nothing to Flaming Sword/s);
    await answer(player1, { "SPP invested": 1 });
    await expect(panel(player1)).toContainText("Sword (granted)");
    // Passion 18 against Resolve 14 is one level of the Passion Effect, which is 3 Wear and 3 for the SPP.
    await table.dice(dice("10 6 6 6 6 6 6"));
    await click(panel(player1), "Strike 3 AP");
    await expect(card(player1)).toContainText(/6 Wear to Resolve Flaming Sword.*With Sword.*Trained Eye/s);
    await expect(card(player1)).toContainText("Passion Effect, as Passion exceeds Resolve: 6 Wear to Resolve.");

    await expect(host.locator("#combat")).toContainText("Watched by Herald");
    await host.evaluate("game.combats.contents[0].delete().then(() => {})");
    await click(card(player1).locator(".aom-row-head", { hasText: "Herald watches Minion 1" }), "Drop");
    await stat(host, "Herald", `lasting.some(({ kind }) => kind === "mark")`).toBe(false);
  },
);

test(
  "a watched token says by whom, unless that is hidden, and a barred Maneuver is greyed",
  THOROUGH,
  async ({ table }) => {
    const { host, player1 } = await table.open();
    await teach(host, "Fallen Minstrel", "features", "Trained Eye", "Momentous Strike");
    await on(host, "Fallen Minstrel", `token.update({ name: "Old Beggar" })`);
    const [watcher, watched] = [await sheetOf(host, "actors", "Fallen Minstrel"), await player1.openSheet("Herald")];
    for (const target of ["Psalmist", "Herald"]) {
      await host.evaluate(`canvas.scene.tokens.getName("${target}").object.setTarget(true)`);
      await table.dice(dice("10 10 10 10 10 10 10"));
      await click(watcher, "Watch");
      await expect(watcher).toContainText(`Watching ${target}`);
    }
    await expect(card(player1)).toContainText("Watching Herald, and no longer Psalmist");
    await expect(watched).toContainText(/Watched by Old Beggar\s+until the watcher drops it/);
    await expect(player1.icons("Old Beggar")).toHaveAttribute("alt", "Watching Herald, until the watcher drops it");
    await expect(player1.icons("Herald")).toHaveAttribute("alt", "Watched by Old Beggar, until the watcher drops it");
    await expect(player1.icons("Psalmist")).toHaveCount(0);

    await on(host, "Old Beggar", `actor.toggleStatusEffect("defensiveStance")`);
    await on(host, "Old Beggar", "token.update({ hidden: true })");
    await expect(watched).not.toContainText("Watched");
    await begin(host, "Old Beggar", "askStrike");
    const barred = dialog(host).getByRole("option", { name: "Momentous Strike cannot be used in Defensive Stance." });
    await expect(barred).toBeDisabled();
    await expect(player1.icons("Herald")).toHaveCount(0);
  },
);
