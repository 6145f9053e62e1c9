// Plain JavaScript with no dependencies, as it must run on a fresh clone.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Prints a command, and gives what is needed to start it.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[], import("node:child_process").SpawnOptions]}
 */
function announce(program, args) {
  console.log(`\n> ${[program, ...args].join(" ")}`);
  const env = { ...process.env, PATH: `${join(ROOT, "node_modules", ".bin")}${delimiter}${process.env.PATH}` };
  // On Windows npm's programs are batch files, which only a shell can start.
  const shell = process.platform === "win32";
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  return [program, words, { cwd: ROOT, env, shell, stdio: "inherit" }];
}

/**
 * Runs a program of the machine or of node_modules, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function attempt(program, ...args) {
  const { status, error } = spawnSync(...announce(program, args));
  if (error) console.error(error.message);
  return status === 0;
}

/**
 * Like `attempt`, but a failure ends the command.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  if (!attempt(program, ...args)) fail(`\nFailed: ${[program, ...args].join(" ")}`);
}

/**
 * Like `run`, but other steps can be taken until it is awaited.
 * @param {string} program
 * @param {string[]} args
 */
export async function runMeanwhile(program, ...args) {
  const [status] = await once(spawn(...announce(program, args)), "exit").catch(fail);
  if (status !== 0) fail(`\nFailed: ${[program, ...args].join(" ")}`);
}

/**
 * Ends the command with a message, and no stack trace.
 * @param {unknown} reason
 * @returns {never}
 */
export function fail(reason) {
  console.error(reason instanceof Error ? reason.message : reason);
  process.exit(1);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Installs the packages if any is missing, or is not at its locked version. */
export function install() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const stale = Object.entries(packagesIn("package-lock.json")).some(
    ([path, { version, optional }]) => path && (installed[path] ? installed[path].version !== version : !optional),
  );
  // No package needs its scripts, and our own `prepare` would only build twice. Under it, npm's options are inherited.
  const flags = ["--include=dev", "--ignore-scripts", "--no-global", "--no-dry-run", "--no-audit", "--no-fund"];
  if (stale) run("npm", "ci", ...flags);
}

/** Leaves the system in dist/, and the practice table in build/table/. */
export function build() {
  run("vite", "build", "--logLevel", "warn");
  run("vite", "build", "table", "--logLevel", "warn");
}

/** Leaves the npm package's importable rules, with their types, in build/api/. */
export function buildApi() {
  rmSync(join(ROOT, "build", "api"), { recursive: true, force: true });
  run("tsc", "--project", "tools/tsconfig.api.json");
}
