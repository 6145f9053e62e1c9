import { ensureBrowser } from "./browser.js";
import { build, buildApi, install, run, runMeanwhile } from "./steps.js";

install();
// Prettier uses only one core.
const formatting = runMeanwhile("prettier", "--check", ".");
for (const project of [".", "table", "tools"]) run("tsc", "--project", project);
run("oxlint", "--type-aware");
await formatting;
// The tests of packaging read what is built.
build();
buildApi();
run("vitest", "run");
await ensureBrowser();
// The longest tests, and those of the practice table itself, are left to `npm run test:browser`.
process.env.UNPAINTED_SEATS = "1";
run("playwright", "test", "--grep-invert", String.raw`@thorough|\btable\.spec`);
