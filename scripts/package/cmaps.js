// `#cmaps`: Adobe's CMaps as one module, which any runtime or bundler can load. They come with PDF.js.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "node_modules/pdfjs-dist/cmaps";

export function cMapsModule() {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".bcmap"));
  const cMaps = Object.fromEntries(
    names.sort().map((name) => [name, readFileSync(`${FOLDER}/${name}`, "base64")]),
  );
  return `/*!\n${readFileSync(`${FOLDER}/LICENSE`, "utf8")}*/\nmodule.exports = ${JSON.stringify(cMaps, null, 1)};\n`;
}

/** For the page, which is bundled before dist/ is written. */
export const bundleCMaps = {
  name: "cmaps",
  setup(builder) {
    builder.onResolve({ filter: /^#cmaps$/ }, () => ({ path: "cmaps", namespace: "cmaps" }));
    builder.onLoad({ filter: /^/, namespace: "cmaps" }, () => ({ contents: cMapsModule() }));
  },
};
