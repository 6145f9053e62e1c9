import { ensureBrowser } from "./browser.js";

await ensureBrowser();
