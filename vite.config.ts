import { defineConfig } from "vitest/config";
import { packs } from "./tools/packs.ts";
import { SlowestFirst } from "./tools/slowest-first.ts";
import { systemFiles } from "./tools/system-files.ts";

// Foundry rebuilds a saved Roll, and remembers a chosen sheet, by class name.
const CLASS_NAMES = { class: true, function: false };

const ON_DEMAND: Record<string, string> = { "released-items": "released-items", worker: "forecast-thread" };

/** The tests that replace a module, a global or the clock, or that fill the memory, each get a process of their own. */
const APART = ["bad-evening", "best", "crossing", "install", "relay", "stat-line-properties", "storage", "turns"].map(
  (name) => `tests/unit/${name}.test.ts`,
);

export default defineConfig({
  publicDir: false,
  plugins: [systemFiles(), packs()],
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "module/main.ts", formats: ["es"], fileName: "allies-of-majesty", cssFileName: "allies-of-majesty" },
    rolldownOptions: {
      output: {
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES }, codegen: true },
        comments: false,
        entryFileNames: "allies-of-majesty.js",
        // Three things are loaded on demand. A hash keeps a browser from using that of an earlier version.
        chunkFileNames: ({ name }) => `${ON_DEMAND[name] ?? "self-test"}-[hash].js`,
      },
    },
  },
  test: {
    projects: [
      { extends: true, test: { name: "apart", include: APART } },
      // These share their processes, so that the rules and the simulated seats are loaded once in each.
      {
        extends: true,
        test: { name: "together", include: ["tests/unit/**/*.test.ts"], exclude: APART, isolate: false },
      },
    ],
    testTimeout: 120_000,
    maxWorkers: "100%",
    // The simulated evening makes much garbage, and a larger young generation collects it far less often.
    execArgv: ["--max-semi-space-size=128"],
    sequence: { sequencer: SlowestFirst },
  },
});
