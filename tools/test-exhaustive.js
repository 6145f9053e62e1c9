import { install, run } from "./steps.js";

install();
process.env.EXHAUSTIVE = "1";
// The search remembers every position at every count.
process.env.NODE_OPTIONS = `--max-old-space-size=4096 ${process.env.NODE_OPTIONS ?? ""}`;
run(
  "vitest",
  "run",
  "tests/unit/best.test.ts",
  "tests/unit/boon.test.ts",
  "--reporter",
  "verbose",
  "--testTimeout",
  "0",
);
