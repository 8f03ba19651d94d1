import { readdirSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { build } from "esbuild";
import { externals, libraries, manifest, programs } from "./entries.js";

const PACKS = "src/entries/languages.ts";

/** No chunk has side effects, so these only cost start-up time, and a warning from a user's bundler. */
const BARE_CHUNK_IMPORT = /^import "[./]+chunk-\w+\.js";\n/gm;

const NODE_GLOBALS = [
  "process",
  "Buffer",
  "global",
  "setImmediate",
  "clearImmediate",
  "__dirname",
  "__filename",
];

const SETTINGS = {
  bundle: true,
  write: false,
  outdir: "dist",
  format: "esm",
  target: "es2022",
  platform: "neutral",
  mainFields: ["module", "main"],
  logLevel: "warning",
};

/** esbuild has printed the warnings already. Each means that the output may not do what the source says. */
export function refuseWarnings(result) {
  if (result.warnings.length > 0) throw new Error("esbuild gave warnings.");
  return result;
}

/**
 * Bundles an entry with only its packages external, so that a Node import cannot resolve, and with
 * Node's globals renamed, so that they can be told from local variables and strings.
 */
export async function refuseNode({ specifier, source }) {
  const define = Object.fromEntries(
    NODE_GLOBALS.flatMap((name) => [name, `globalThis.${name}`].map((use) => [use, `NODE_GLOBAL_${name}`])),
  );
  const { outputFiles } = await build({
    ...SETTINGS,
    entryPoints: [source],
    define,
    external: ["#cmaps", ...externals],
  });
  // `__require` is what esbuild leaves of a `require` that it could not bundle.
  const use = /\bNODE_GLOBAL_(\w+)|\bvar __(require) =/.exec(outputFiles[0].text);
  if (use) throw new Error(`${specifier} must run without Node, but uses \`${use[1] ?? use[2]}\`.`);
}

/** One split bundle of the entries, so that they share their classes and the WebAssembly instance. */
export function bundleModules() {
  return bundleSplit([...libraries, ...programs].filter(({ source }) => source !== PACKS));
}

/** A stemmer runs code as it loads, so a bundler can drop a pack only if it is a file of its own. */
export async function bundlePacks() {
  const sources = readdirSync("src/languages/packs").map((file) => `src/languages/packs/${file}`);
  const entries = sources.map((source) => ({ source, out: source.slice("src/".length, -".ts".length) }));
  entries.push({ source: PACKS, out: "languages/index" });
  return bundleSplit(entries, { chunkNames: "languages/chunk-[hash]" });
}

async function bundleSplit(entries, settings) {
  const { outputFiles, metafile } = refuseWarnings(
    await build({
      ...SETTINGS,
      entryPoints: entries.map(({ source, out }) => ({ in: source, out })),
      external: ["node:*", "#cmaps", "*.wasm", "#load-packs", ...externals],
      splitting: true,
      ...settings,
      metafile: true,
    }),
  );
  const files = new Map(
    outputFiles.map(({ path, text }) => [distPath(path), text.replace(BARE_CHUNK_IMPORT, "")]),
  );
  return { files, metafile };
}

/** Bundles nothing. dist/cjs has a manifest of its own, which hides the package's `#` names, so those become paths. */
function keepImports(folder) {
  const resolve = ({ path }) => {
    const target = manifest.imports[path]?.default ?? manifest.imports[path];
    return { path: target ? posix.relative(folder, target) : path, external: true };
  };
  return { name: "keep-imports", setup: (builder) => builder.onResolve({ filter: /./ }, resolve) };
}

/** esbuild splits ESM only, so CommonJS is the libraries' ESM chunks, converted one by one. */
export async function convertToCommonJs({ files, metafile }) {
  const converted = new Map();
  const needed = new Set(
    libraries
      .filter(({ hasCommonJs }) => hasCommonJs)
      .map(({ out }) => `dist/${out}.js`)
      .filter((path) => path in metafile.outputs),
  );
  for (const output of needed) {
    for (const { path, external } of metafile.outputs[output].imports) if (!external) needed.add(path);
    const path = distPath(output);
    const { outputFiles } = refuseWarnings(
      await build({
        stdin: { contents: files.get(path), sourcefile: output },
        bundle: true,
        write: false,
        format: "cjs",
        platform: "node",
        define: { "import.meta.url": "__filename" },
        // ESM is strict without saying so.
        banner: { js: '"use strict";' },
        plugins: [keepImports(posix.dirname(`dist/cjs/${path}`))],
        logLevel: "warning",
      }),
    );
    converted.set(path, outputFiles[0].text);
  }
  return converted;
}

function distPath(path) {
  return relative("dist", path).replaceAll(sep, "/");
}
