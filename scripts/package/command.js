// The command is one CommonJS script with its bytecode, as modules take Node several times as long to load.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { refuseWarnings } from "./code.js";
import { externals } from "./entries.js";
import { deferPacks, linkPacks } from "./packs.js";

/** Every run needs these. Other packages are loaded when they are used. */
const INLINED = /^(?:commander|@exodus\/bytes\/encoding-lite\.js)$/;

const keepOthersExternal = {
  name: "keep-others-external",
  setup: (builder) =>
    builder.onResolve({ filter: /^[^.]/ }, ({ path, importer }) => {
      const installed = externals.some((name) => path === name || path.startsWith(`${name}/`));
      const external = installed && !INLINED.test(path) && !importer.includes("node_modules");
      return external ? { path, external } : undefined;
    }),
};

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
      minifyWhitespace: true,
      lineLimit: 200,
      define: { "import.meta.url": "__filename" },
      plugins: [deferPacks, keepOthersExternal],
      logLevel: "warning",
    }),
  );
  // A script that is run from bytecode cannot import, so the launcher lends it a function that does.
  const body = linkPacks(outputFiles[0].text, "command").replace(/\bimport\(/g, "importModule(");
  const launcher = await transform(readFileSync("src/shells/cli/launch.cts", "utf8"), { loader: "ts" });
  const files = [
    ["command.cjs", `(function (require, __filename, importModule) {\n${body}})\n`],
    ["cli.cjs", launcher.code],
  ];
  return { files, metafile };
}

/** Saved after a run on the example, so that it includes the functions that a summary calls. */
export function saveBytecode() {
  const args = ["scripts/package/save-bytecode.js", "examples/new", "--seen", "examples/read"];
  execFileSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
}
