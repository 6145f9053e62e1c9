import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SABOTAGES } from "../browser/support/sabotage.ts";

const [reference, assumptions] = readFileSync("docs/contributing/foundry.md", "utf8").split("## What is assumed");

const source = ["module", "templates", "styles", "tools", "packs/guide"]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`))
  .filter((path) => /\.(ts|js|hbs|css|json)$/.test(path))
  .concat("module.json")
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

test("the page of Foundry's members names none that the system does not use", () => {
  const rows = reference.slice(reference.indexOf("## v13 and v14")).match(/^\|.*\|$/gm)!;
  const withoutEvidence = rows.map((row) => row.replace(/\|[^|]*\|$/, "")).join("\n");
  const members = withoutEvidence.match(/`[^`]+`/g)!.map((code) => code.match(/[\w-]+/g)!.at(-1)!);
  expect(members.length).toBeGreaterThan(150);
  expect(members.filter((name) => !source.includes(name))).toEqual([]);
});

// A browser test holds the sabotages to the probes.
test("each assumption has a probe, and each probe an assumption", () => {
  const rows = assumptions
    .split("\n## ")[0]
    .match(/^\|.*\|$/gm)!
    .slice(2);
  const probes = rows.flatMap((row) => row.split("|").at(-2)!.replaceAll("`", "").trim().split(", "));
  expect(probes.sort()).toEqual(Object.keys(SABOTAGES).sort());
});
