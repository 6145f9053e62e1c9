import { build, buildApi, install, run, runMeanwhile } from "./steps.js";

install();
// A browser that has to be downloaded arrives while the code is checked.
const browser = runMeanwhile("node", "tools/install-browser.js");
// Prettier uses only one core.
const formatting = runMeanwhile("prettier", "--check", ".");
for (const project of [".", "table", "tools"]) run("tsc", "--project", project);
run("oxlint", "--type-aware");
await formatting;
// The tests of packaging read what is built.
build();
buildApi();
run("vitest", "run");
await browser;
// The longest tests, and those of the practice table itself, are left to `npm run test:browser`.
process.env.UNPAINTED_SEATS = "1";
run("playwright", "test", "--grep-invert", String.raw`@thorough|\btable\.spec`);
