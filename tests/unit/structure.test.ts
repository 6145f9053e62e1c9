/** What docs/contributing/architecture.md says of the code's shape. */
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CONDITION_NAMES, hasIcon } from "../../src/character/conditions.ts";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`);

const LAYERS = {
  src: [
    "language",
    "storage",
    "dice",
    "map",
    "character",
    "growth",
    "war",
    "effects",
    "gaps",
    "library",
    "enemy",
    "changes",
    "builder",
    "checks",
    "missions",
    "play",
    "forecast",
    "stress",
    "authoring",
    "parse",
    "migration",
  ],
  module: [
    "foundry",
    "world",
    "reconciler",
    "ui",
    "checks",
    "conditions",
    "offers",
    "play",
    "map",
    "actions",
    "items",
    "stress",
    "growth",
    "forecast",
    "war",
    "actors",
    "missions",
    "party",
    "migration",
    "macros",
    "self-test",
    "welcome",
  ],
};

test.each(Object.entries(LAYERS))("the folders of %s import only from those before them", (root, layers) => {
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(layers.toSorted());
  const layerOf = (path) => (path.startsWith(`${root}/`) ? layers.indexOf(path.split("/")[1]) : -1);
  const upward = filesIn(root)
    .filter((file) => layerOf(file) >= 0)
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/from "(\.[^"]+)"/g)]
        .map(([, path]) => posix.join(posix.dirname(file), path))
        .filter((imported) => layerOf(imported) > layerOf(file))
        .map((imported) => `${file} imports ${imported}`),
    );
  expect(upward).toEqual([]);
});

test("the type checker is overruled at most a dozen times, and only in module/foundry", () => {
  const casts = [...filesIn("src"), ...filesIn("module")].flatMap((file) =>
    Array.from(readFileSync(file, "utf8").matchAll(/\bas (never|unknown as)\b/g), () => file),
  );
  expect(casts.filter((file) => !file.startsWith("module/foundry/"))).toEqual([]);
  expect(casts.length).toBeLessThanOrEqual(12);
});

test("every condition that a token shows has an icon", () => {
  const missing = CONDITION_NAMES.filter((name) => hasIcon(name) && !existsSync(`assets/icons/${name}.svg`));
  expect(missing).toEqual([]);
});

describe("a kind that is added in one place only does not compile", () => {
  const COPY = "build/half-added";
  let errors: string[];

  function edit(file, from, to) {
    const text = readFileSync(`${COPY}/${file}`, "utf8");
    expect(text).toContain(from);
    writeFileSync(`${COPY}/${file}`, text.replace(from, to));
  }

  beforeAll(() => {
    for (const path of ["src", "module", "lang", "module.json", "tsconfig.json"])
      cpSync(path, `${COPY}/${path}`, { recursive: true });
    edit("src/checks/kinds/index.ts", "resist: RESIST,", "resist: RESIST, duel: STRIKE,");
    edit("src/character/abilities/clause.ts", '| "wear"', '| "banish" | "wear"');
    edit("src/character/conditions.ts", '["falter", "exertion"]', '["falter", "exertion", "poison"]');
    edit("src/character/requirements.ts", "switched: boolean;", "switched: boolean; wounded: boolean;");
    edit("src/character/types.ts", "minion: {", "wisp: {} as CharacterTraits, minion: {");
    edit("module.json", '"song": {', '"relic": {}, "song": {');
    edit("module.json", '"minion": {', '"beast": {}, "minion": {');
    const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", COPY], {
      encoding: "utf8",
    });
    errors = stdout.split(/\n(?=\S)/);
  }, 180_000);
  afterAll(() => rmSync(COPY, { recursive: true, force: true }));

  test.each([
    ["duel", "module/checks/kinds/index.ts"],
    ["banish", "src/effects/clause-kinds.ts"],
    ["banish", "module/ui/wording/clauses.ts"],
    ["poison", "src/character/conditions.ts"],
    ["poison", "module/ui/wording/clauses.ts"],
    ["wounded", "src/character/requirements.ts"],
    ["wounded", "module/ui/wording/requirements.ts"],
    ["wisp", "module/actors/types.ts"],
    ["relic", "module/items/types.ts"],
    ["beast", "module/actors/types.ts"],
  ])("%s is missed in %s", (name, file) => {
    expect(errors.filter((error) => error.includes(file)).join()).toContain(name);
  });
});
