import { expect } from "@playwright/test";
import { button, click } from "./play.ts";
import type { Table } from "./table.ts";

const DICE_AT_RANK_12 = 77;

/**
 * The Host makes Champion, a Rank 12 Warrior, from Create Actor on, and types the six multipliers that a new world lacks.
 * The page itself counts the clicks, and each field that is typed in is clicked first.
 */
export async function clicksToBuild(table: Table): Promise<number> {
  const { host } = table;
  await host.openTab("Actors");
  await table.dice(Array(DICE_AT_RANK_12).fill(4));
  await host.evaluate(`globalThis.clicks = 0; addEventListener("pointerdown", () => globalThis.clicks++, true)`);
  const builder = host.locator(".aom-builder");
  const typeIn = async (within: typeof builder, label: string, keys: string) => {
    await within.getByLabel(label, { exact: true }).click();
    await host.page.keyboard.press("ControlOrMeta+a");
    await host.page.keyboard.type(keys);
  };

  await host.getByRole("button", { name: "Create Actor" }).click();
  await typeIn(host.window("Create Actor"), "Name", "Champion");
  await click(host.window("Create Actor"), "Create Actor");
  await click(host.window("Champion"), "Open the builder");
  await typeIn(builder, "Rank", "12");
  await builder.getByLabel("Warrior", { exact: true }).click();
  await expect(builder).toContainText("The Seed multipliers of a Warrior are not known.");
  await builder.getByLabel("Seed multiplier for Might").click();
  for (const multiplier of "211111") {
    await host.page.keyboard.type(multiplier);
    await host.page.keyboard.press("Tab");
  }
  await click(builder, "Roll all the dice in chat");
  await expect(button(builder, "Roll all the dice in chat")).toHaveCount(0);
  await click(builder, "Finish");
  await expect(host.window("Champion")).toContainText("Rank 12");
  await expect(builder).toHaveCount(0);
  return Number(await host.evaluate("globalThis.clicks"));
}
