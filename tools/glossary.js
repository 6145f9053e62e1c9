import { readFileSync, writeFileSync } from "node:fs";
import { glossaryPage } from "./glossary-page.js";

const { AOM } = JSON.parse(readFileSync(new URL("../lang/en.json", import.meta.url), "utf8"));
writeFileSync(new URL("../docs/glossary.md", import.meta.url), glossaryPage(AOM.Glossary));
