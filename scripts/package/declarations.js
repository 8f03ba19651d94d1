import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { libraries } from "./entries.js";
import { inTemporaryFolder, runTool } from "./tools.js";

const RELATIVE_IMPORT = /(?:from |import\(|import )["'](\.[^"']*)\.js["']/g;

/** The declaration files that the library entries reach, by their path in dist/, less what is tagged internal. */
export function emitDeclarations() {
  return inTemporaryFolder((folder) => {
    // Type errors are for `npm run typecheck` to report; they need not stop a test run.
    const flags = ["--noCheck", "--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
    runTool("typescript", [...flags, "--stripInternal", "--rootDir", ".", "--outDir", folder]);

    const files = new Map();
    const needed = new Set();
    for (const { source, out } of libraries) {
      const module = source.slice("src/".length, -".ts".length);
      const relative = posix.relative(posix.dirname(out), `types/${module}.js`);
      files.set(`${out}.d.ts`, `export * from "./${relative}";\n`);
      needed.add(`${module}.d.ts`);
    }
    for (const path of needed) {
      const text = readFileSync(join(folder, "src", path), "utf8");
      files.set(`types/${path}`, text);
      for (const [, target] of text.matchAll(RELATIVE_IMPORT)) {
        needed.add(posix.join(posix.dirname(path), `${target}.d.ts`));
      }
    }
    return files;
  });
}
