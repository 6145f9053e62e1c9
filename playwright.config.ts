import { defineConfig } from "@playwright/test";
import { IS_UNPAINTED } from "./tests/browser/support/unpainted.ts";
import { findBrowser } from "./tools/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/browser/support/serve.ts",
  fullyParallel: true,
  // Tests spend much of their time waiting on the table, so two cores keep three of them busy.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1400, height: 1000 },
    actionTimeout: 15_000,
    screenshot: IS_UNPAINTED ? "off" : "only-on-failure",
    // Without a GPU, emulating one is far slower than drawing in software.
    launchOptions: { executablePath: await findBrowser(), args: ["--disable-gpu", "--disable-software-rasterizer"] },
  },
});
