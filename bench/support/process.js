import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a file of the project, from its root. */
export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs Node to its end, and throws unless it succeeds. */
export function runNode(args, options) {
  const child = spawnSync(process.execPath, args, { cwd: projectPath(""), encoding: "utf8", ...options });
  if (child.status === 0) return child;
  const ending = child.signal ?? child.status ?? child.error.message;
  throw new Error(`its process ended with ${ending}. ${child.stderr ?? ""}`);
}

export const { bin } = JSON.parse(readFileSync(projectPath("package.json"), "utf8"));

/** Calls a module's export in a new process, which has `gc`. The argument and the result travel as JSON. */
export function inFreshProcess(module, name, argument) {
  const { output } = runNode(["--expose-gc", projectPath("bench/support/child.js"), String(module), name], {
    input: JSON.stringify(argument),
    stdio: ["pipe", "inherit", "inherit", "pipe"],
  });
  return JSON.parse(output[3]);
}
