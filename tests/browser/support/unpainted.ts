import type { Page, TestInfo } from "@playwright/test";

/** `npm test` asks for this. Any other run paints as usual, so that pictures can be taken in it. */
export const IS_UNPAINTED = Boolean(process.env.UNPAINTED_SEATS);

/** Runs in every frame. A seat is styled, laid out and clicked as ever, but the browser never works out its pixels. */
export function leaveSeatsUnpainted() {
  if (window !== top) return;
  const styles = new CSSStyleSheet();
  styles.replaceSync(".seat > iframe { opacity: 0 }");
  document.adoptedStyleSheets.push(styles);
}

/** Playwright's own picture of a failure would show empty seats. */
export async function pictureFailure(page: Page, info: TestInfo) {
  const path = info.outputPath("test-failed.png");
  await page.screenshot({ path, style: ".seat > iframe { opacity: 1 !important }" });
  await info.attach("screenshot", { path });
}
