import { test as base, expect, type Page } from "@playwright/test";
import { shareCompiledTemplates } from "./compiled-templates.ts";
import { Table } from "./table.ts";
import { IS_UNPAINTED, leaveSeatsUnpainted, pictureFailure } from "./unpainted.ts";

export { expect };
export type { Seat } from "./seat.ts";
export type { Table };

export const GENERATIONS = [13, 14] as const;

/** It has the table's origin, and so its storage. */
const emptyPage = () => `${process.env.TABLE_URL}art/unknown.svg`;

/** Leaves nothing of one test for the next. */
async function tidy(page: Page) {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  for (const event of ["pageerror", "console", "request", "dialog"]) page.removeAllListeners(event);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto(emptyPage());
  await page.evaluate(() => localStorage.clear());
  await page.mouse.move(0, 0);
  await page.mouse.up();
}

export const test = base.extend<{ table: Table }, { warmPage: Page }>({
  // One tab serves a whole worker, so that its process is started, and the scripts are compiled, once.
  // Each test loads it anew. After a failure, Playwright replaces the worker.
  warmPage: [
    async ({ browser }, use) => {
      const page = await (await browser.newContext()).newPage();
      await page.addInitScript(shareCompiledTemplates);
      if (IS_UNPAINTED) await page.addInitScript(leaveSeatsUnpainted);
      await page.goto(emptyPage());
      await use(page);
    },
    { scope: "worker" },
  ],
  page: async ({ warmPage: page, viewport }, use, info) => {
    await page.setViewportSize(viewport!);
    await use(page);
    if (info.status === info.expectedStatus) await tidy(page);
    else if (IS_UNPAINTED) await pictureFailure(page, info);
  },
  table: async ({ page }, use) => {
    const table = new Table(page);
    await use(table);
    await table.leave();
    expect(table.unexpectedErrors, "errors in the page").toEqual([]);
  },
});
