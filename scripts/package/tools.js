import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Gives the command's standard output. A failure throws, with all that it printed. */
export function run(command, args, cwd = ".") {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: "utf8" });
  if (error) throw error;
  if (status !== 0) throw new Error(`${[command, ...args].join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Runs the command of a devDependency through Node, which needs neither a shell nor npm's PATH. */
export function runTool(name, args, cwd) {
  const { bin } = JSON.parse(readFileSync(join("node_modules", name, "package.json"), "utf8"));
  const script = typeof bin === "string" ? bin : Object.values(bin)[0];
  return run(process.execPath, [resolve("node_modules", name, script), ...args], cwd);
}

export function inTemporaryFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "tidings-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
