// The command is one CommonJS file, which Node starts several times as quickly as modules. What the source imports
// lazily is still run lazily.
import { resolve } from "node:path";
import { build } from "esbuild";
import { refuseWarnings } from "./code.js";
import { externals } from "./entries.js";

/** Every run needs these. Other packages are loaded when they are used. */
const INLINED = /^(?:commander|@exodus\/bytes\/encoding-lite\.js)$/;

function resolveImport({ path, importer }) {
  if (path === "./core-bytes.js") return { path: resolve("src/shells/cli/core-bytes.ts") };
  const isInstalled = externals.some((name) => path === name || path.startsWith(`${name}/`));
  if (isInstalled && !INLINED.test(path) && !importer.includes("node_modules")) return { external: true };
}

export async function bundleCommand() {
  const { outputFiles, metafile } = refuseWarnings(
    await build({
      entryPoints: ["src/shells/cli/main.ts"],
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "es2022",
      mainFields: ["module", "main"],
      external: ["#cmaps", "#packs"],
      plugins: [{ name: "command", setup: (builder) => builder.onResolve({ filter: /./ }, resolveImport) }],
      define: { "import.meta.url": "COMMAND_URL" },
      banner: {
        js: '#!/usr/bin/env node\n"use strict";\nconst COMMAND_URL = require("node:url").pathToFileURL(__filename).href;',
      },
      minifyWhitespace: true,
      logLevel: "warning",
    }),
  );
  return { files: [["cli.cjs", outputFiles[0].text]], metafile };
}
