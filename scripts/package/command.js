// The command is CommonJS, which Node starts several times as quickly as modules. It is two files, as Node scans all of
// a file that it loads: cli.cjs has what a plain summary needs, and cli-lazy.cjs what the source imports lazily.
// esbuild splits only modules, and into dozens, so each file gives the other a table of the modules that it asks for.
import { relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { refuseWarnings } from "./code.js";
import { externals } from "./entries.js";

const MAIN = "src/shells/cli/main.ts";

/** Every run needs these. Other packages are loaded when they are used. */
const INLINED = /^(?:commander|@exodus\/bytes\/encoding-lite\.js)$/;

function resolveImport({ path, importer }) {
  if (path === "./core-bytes.js") return { path: resolve("src/shells/cli/core-bytes.ts") };
  const isInstalled = externals.some((name) => path === name || path.startsWith(`${name}/`));
  if (isInstalled && !INLINED.test(path) && !importer.includes("node_modules")) return { external: true };
}

/** `borrowed` gives the path of an import that is to be taken from the `other` file. */
async function bundle(contents, other, borrowed) {
  const setup = (builder) => {
    builder.onResolve({ filter: /./ }, (request) => {
      if (request.namespace === "borrowed") return { external: true };
      const path = borrowed?.(request);
      return path ? { path, namespace: "borrowed" } : resolveImport(request);
    });
    builder.onLoad({ filter: /./, namespace: "borrowed" }, ({ path }) => ({
      contents: `module.exports = require("./${other}")["${path}"]();`,
    }));
  };
  const { outputFiles, metafile } = refuseWarnings(
    await build({
      stdin: { contents, resolveDir: "." },
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "es2022",
      mainFields: ["module", "main"],
      external: ["#cmaps", "#packs"],
      plugins: [{ name: "command", setup }],
      define: { "import.meta.url": "COMMAND_URL" },
      banner: {
        js: '"use strict";\nconst COMMAND_URL = require("node:url").pathToFileURL(__filename).href;',
      },
      minifyWhitespace: true,
      logLevel: "warning",
    }),
  );
  return { text: outputFiles[0].text, metafile };
}

export async function bundleCommand() {
  const start = `require("./${MAIN}");`;
  const { metafile } = await bundle(start);
  const { "<stdin>": _, ...sources } = metafile.inputs;
  const importsOf = (path) => sources[path]?.imports.filter(({ external }) => !external) ?? [];
  const eager = new Set([MAIN]);
  for (const importer of eager) {
    for (const { path, kind } of importsOf(importer)) if (kind !== "dynamic-import") eager.add(path);
  }

  // Data has no state to share, so each file may have a copy.
  const crossings = (importer) =>
    importsOf(importer).filter(
      ({ path }) => eager.has(path) !== eager.has(importer) && !path.endsWith(".json"),
    );
  const borrowed = ({ importer, path }) =>
    crossings(relative("", importer).replaceAll(sep, "/")).find(({ original }) => original === path)?.path;
  const lent = [
    ...new Set(
      Object.keys(sources)
        .flatMap(crossings)
        .map(({ path }) => path),
    ),
  ];
  const tableOf = (paths) =>
    paths.map((path) => `exports["${path}"] = () => require("./${path}");`).join("\n");

  const first = await bundle(
    tableOf(lent.filter((path) => eager.has(path))) + start,
    "cli-lazy.cjs",
    borrowed,
  );
  const second = await bundle(tableOf(lent.filter((path) => !eager.has(path))), "cli.cjs", borrowed);
  return {
    files: [
      ["cli.cjs", `#!/usr/bin/env node\n${first.text}`],
      ["cli-lazy.cjs", second.text],
    ],
    metafile,
  };
}
