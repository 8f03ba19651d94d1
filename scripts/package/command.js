// The command is one CommonJS script, as modules take Node several times as long to load.
import { build } from "esbuild";
import { refuseWarnings } from "./code.js";
import { externals } from "./entries.js";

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
      banner: { js: "#!/usr/bin/env node" },
      define: { "import.meta.url": "__filename" },
      external: ["#cmaps", "#packs"],
      plugins: [keepOthersExternal],
      logLevel: "warning",
    }),
  );
  return { files: [["cli.cjs", outputFiles[0].text]], metafile };
}
