// Node has every language pack, but reads them only when one is asked for, and does so synchronously.

export const PACKS = "src/entries/languages.ts";

const PLACEHOLDER = "requirePacksOnDemand()";

/** Replaces the import in src/languages/load.ts with a call that `linkPacks` fills in after bundling. */
export const deferPacks = {
  name: "defer-packs",
  setup: (builder) =>
    builder.onLoad({ filter: /load-packs\.ts$/ }, () => ({
      contents: `export function loadPacks() { return ${PLACEHOLDER}; }`,
    })),
};

const FROM_TOP = '"./cjs/languages/index.js"';
const LOADERS = {
  // A user's bundler follows the plain `require`. Unbundled, there is none, and Node makes one.
  module: `(() => {
    try {
      return require(${FROM_TOP});
    } catch {
      return process.getBuiltinModule("node:module").createRequire(import.meta.url)(${FROM_TOP});
    }
  })()`,
  commonJs: 'require("./languages/index.js")',
  command: `require(${FROM_TOP})`,
};

export function linkPacks(code, kind) {
  return code.replace(PLACEHOLDER, LOADERS[kind]);
}
