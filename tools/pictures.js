import { ensureBrowser } from "./browser.js";
import { build, install, run } from "./steps.js";

install();
await ensureBrowser();
build();
run("playwright", "test", "--config", "tests/pictures", ...process.argv.slice(2));
