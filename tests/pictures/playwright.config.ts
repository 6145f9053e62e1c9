import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

export default defineConfig({
  ...browserTests,
  testDir: ".",
  testMatch: "evening.ts",
  globalSetup: "../browser/support/serve.ts",
  outputDir: "../../test-results/pictures",
  timeout: 180_000,
  use: { ...browserTests.use, viewport: { width: 1280, height: 880 } },
});
