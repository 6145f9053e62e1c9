import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { ID, requireBuilt } from "./built-system.js";
import { ROOT } from "./steps.js";

const HOST = "127.0.0.1";

/** @type {[prefix: string, folder: string][]} */
const FOLDERS = [
  [`/systems/${ID}/`, join(ROOT, "dist")],
  ["/", join(ROOT, "build", "table")],
];

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
};

/**
 * The file at an address. Throws for one outside the served folders.
 * @param {string} url
 * @returns {string}
 */
function fileAt(url) {
  const path = decodeURIComponent(new URL(url, `http://${HOST}`).pathname);
  const [prefix = "", folder = ""] = FOLDERS.find(([start]) => path.startsWith(start)) ?? [];
  const file = join(folder, path.slice(prefix.length) || "index.html");
  if (!folder || !file.startsWith(folder + sep)) throw new Error("Not served");
  return file;
}

/**
 * Serves the built table and system on loopback, on a free port if the one asked for is taken.
 * @param {number} port
 * @param {{ isFixed?: boolean }} options `isFixed` says that nothing is built again meanwhile, so a browser may keep every file.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(port, { isFixed = false } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileAt(request.url ?? "/");
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
      // Every redraw asks for its pictures again, and fetching and parsing each anew is slow.
      // The table's own scripts are named by their contents.
      const isLasting = isFixed || type.startsWith("image/") || request.url?.startsWith("/assets/");
      const caching = isLasting ? "max-age=600" : "no-cache";
      response.writeHead(200, { "content-type": type, "cache-control": caching }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", (error) =>
      "code" in error && error.code === "EADDRINUSE" ? server.listen(0, HOST) : reject(error),
    );
    server.on("listening", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://${HOST}:${address.port}/`, close: () => server.close().closeAllConnections() });
    });
    server.listen(port, HOST);
  });
}

/** Serves the table until the user stops it. */
export async function openTable(port = process.env.PORT || "30012") {
  if (!/^\d+$/.test(port.trim()) || Number(port) > 65535)
    throw new Error(`The port must be a whole number from 0 to 65535, not "${port}".`);
  requireBuilt("dist/system.json", "build/table/index.html");
  const { url } = await serve(Number(port));
  console.log(`\nThe practice table is at ${url}\nPress Ctrl+C to stop it.`);
}
