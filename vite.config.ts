import { defineConfig } from "vitest/config";
import { packs } from "./tools/packs.ts";
import { SlowestFirst } from "./tools/slowest-first.ts";
import { systemFiles } from "./tools/system-files.ts";

// Foundry rebuilds a saved Roll, and remembers a chosen sheet, by class name.
const CLASS_NAMES = { class: true, function: false };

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
        // Two things are loaded on demand. A hash keeps a browser from using that of an earlier version.
        chunkFileNames: ({ name }) => `${name === "released-items" ? name : "self-test"}-[hash].js`,
      },
    },
  },
  test: {
    include: ["tests/unit/**/*.test.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
    // The simulated evening makes much garbage, and a larger young generation collects it far less often.
    execArgv: ["--max-semi-space-size=128"],
    sequence: { sequencer: SlowestFirst },
  },
});
