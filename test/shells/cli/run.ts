import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../../dist/cli.cjs", import.meta.url));

/** Runs the built command to its end. */
export function run(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", input: "", ...options });
}

/** Starts the built command, for tests that talk to it. */
export function start(args, options = {}) {
  return spawn(process.execPath, [CLI, ...args], options);
}
