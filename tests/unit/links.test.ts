import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const inDocs = readdirSync("docs", { recursive: true, encoding: "utf8" }).map((file) => join("docs", file));
const pages = [...readdirSync("."), ...inDocs].filter((path) => path.endsWith(".md"));

const proseOf = (page: string): string => readFileSync(page, "utf8").replaceAll(/```[^]*?```/g, "");

/** The anchor that GitHub gives to each heading. */
const anchorsOf = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) =>
  [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, address]) => {
    const [path, anchor] = address.split("#");
    return { page, target: path ? join(dirname(page), path) : page, anchor };
  }),
);

test("every relative link in the manual leads to a file, and to a heading that it has", () => {
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("every page and picture of the manual is linked from another page", () => {
  const linked = new Set(links.filter(({ page, target }) => page !== target).map(({ target }) => target));
  expect(inDocs.filter((path) => /\.(md|png)$/.test(path) && !linked.has(path))).toEqual([]);
});
