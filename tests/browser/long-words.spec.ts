import { expect, test } from "./support/index.ts";
import { layoutFaults, serveStretchedLanguage, stretched } from "./support/layout.ts";
import { THOROUGH } from "./support/thorough.ts";
import { Tour } from "./support/tour.ts";

for (const part of ["characterSheets", "itemSheets", "dialogs", "windows", "cardsAndWar", "forecast"] as const) {
  test(`words half as long again break no layout: ${part}`, THOROUGH, async ({ table }) => {
    test.slow();
    await serveStretchedLanguage(table.page);
    await table.open({ seats: ["Host"] });
    const faults: string[] = [];
    const tour = new Tour(
      table,
      async (what, screen) => {
        for (const fault of await layoutFaults(screen)) faults.push(`${what}: ${fault}`);
      },
      stretched,
    );
    await tour[part]();
    expect(faults).toEqual([]);
  });
}
