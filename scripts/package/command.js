// The command is built for a quick start. It is CommonJS, as modules take Node several times as long to load, and
// cli.cjs holds only what a plain summary needs. That takes rolldown: esbuild splits only modules, and into dozens.
import { relative, resolve, sep } from "node:path";
import { build } from "rolldown";
import { externals } from "./entries.js";

/** Every run needs these. Other packages are loaded when they are used. */
const INLINED = /^(?:commander|@exodus\/bytes\/encoding-lite\.js)$/;

function isExternal(path, importer = "") {
  if (path === "#cmaps" || path === "#packs") return true;
  const isInstalled = externals.some((name) => path === name || path.startsWith(`${name}/`));
  return isInstalled && !INLINED.test(path) && !importer.includes("node_modules");
}

/** Its files, and the sources that are in them. */
export async function bundleCommand() {
  const { output } = await build({
    input: "src/shells/cli/main.ts",
    platform: "node",
    external: isExternal,
    resolve: {
      mainFields: ["module", "main"],
      alias: { "./core-bytes.js": resolve("src/shells/cli/core-bytes.ts") },
    },
    transform: { target: "es2022" },
    preserveEntrySignatures: false,
    checks: { pluginTimings: false },
    onLog: (level, log, handle) => handle(level === "warn" ? "error" : level, log),
    write: false,
    output: {
      format: "cjs",
      strict: true,
      entryFileNames: "cli.cjs",
      chunkFileNames: "cli/[name].cjs",
      postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
      comments: false,
    },
  });
  const sources = output
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .map(([path]) => relative("", path).replaceAll(sep, "/"));
  return { files: output.map(({ fileName, code }) => [fileName, code]), sources };
}
