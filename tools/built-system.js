import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT } from "./steps.js";

export const ID = "allies-of-majesty";

/** Source maps, hidden files, and LevelDB's lock and diary. Its numbered .log files hold data, and stay. */
const CLUTTER = /\.map$|(^|\/)(\.[^/]*|LOCK|LOG|LOG\.old)$/;

/** @type {(manifest: string) => string} */
export const versionIn = (manifest) => JSON.parse(readFileSync(manifest, "utf8")).version;

/** @param {string[]} files */
export function requireBuilt(...files) {
  const missing = files.map((file) => join(ROOT, file)).find((path) => !existsSync(path));
  if (missing) throw new Error(`${missing} has not been built. Run "npm run build" in a checkout of the project.`);
}

/**
 * What Foundry gets, from the zip and from the install command alike: each file's content by its path.
 * @returns {Map<string, Buffer>}
 */
export function readSystem() {
  requireBuilt("dist/system.json");
  const dist = join(ROOT, "dist");
  const paths = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !CLUTTER.test(path) && statSync(join(dist, path)).isFile());
  const files = new Map(paths.sort().map((path) => [path, readFileSync(join(dist, path))]));
  // The source maps are not shipped. An inline Worker's script has a link to one too, in the middle of its file.
  for (const [path, content] of files)
    if (path.endsWith(".js"))
      files.set(path, Buffer.from(String(content).replaceAll(/\/\/# sourceMappingURL=[\w.-]+/g, "")));
  return files;
}
