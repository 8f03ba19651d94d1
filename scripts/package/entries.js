import { readFileSync } from "node:fs";

export const manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** The only library entries that may use Node. */
const NODE_ONLY = ["./node"];

/**
 * What users import. `exports` in package.json is the one list: an entry that points at
 * dist/NAME/index.js is built from src/entries/NAME.ts, as ESM and CommonJS, with types.
 */
export const libraries = Object.entries(manifest.exports)
  .filter(([, target]) => target.import)
  .flatMap(([subpath, target]) =>
    [target, target.node, target.workerd].filter(Boolean).map((files) => {
      const out = files.import.slice("./dist/".length, -".js".length);
      return {
        specifier: manifest.name + subpath.slice(1),
        source: `src/entries/${out.replace("/index", "")}.ts`,
        out,
        hasCommonJs: Boolean(files.require),
        portable: files === target && !NODE_ONLY.includes(subpath),
      };
    }),
  );

/** What worker threads run by its path. These are ESM only, have no types, and share the libraries' code. */
export const programs = [
  { source: "src/shells/cli/worker.ts", out: "cli-worker" },
  { source: "src/shells/node/pool/worker.ts", out: "worker" },
  { source: "src/shells/server/worker.ts", out: "server-worker" },
];

/** Packages that npm installs for the user. Any other package that the source imports is bundled. */
export const externals = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
