// The page is static files with relative URLs, so that any host can serve it from any folder.

import { readdirSync, readFileSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { build } from "esbuild";
import { bundleCMaps } from "./cmaps.js";
import { refuseWarnings } from "./code.js";
import { collectNotices } from "./notices.js";

const SETTINGS = {
  bundle: true,
  write: false,
  metafile: true,
  minify: true,
  outdir: "dist/web",
  format: "esm",
  target: "es2022",
  logLevel: "warning",
};

function readFolder(folder) {
  return readdirSync(folder)
    .sort()
    .map((name) => ({ name, text: readFileSync(`${folder}/${name}`, "utf8") }));
}

export async function bundleWeb() {
  const example = { previous: readFolder("examples/read"), current: readFolder("examples/new") };
  const builds = await Promise.all([
    build({
      ...SETTINGS,
      entryPoints: ["src/shells/web/main.ts", "src/shells/web/style/page.css"].map((source) => ({
        in: source,
        out: "page",
      })),
      define: { EXAMPLE: JSON.stringify(example) },
    }),
    // Split, so that each language pack is a file that is fetched when it is chosen.
    build({
      ...SETTINGS,
      entryPoints: { worker: "src/shells/web/worker/main.ts" },
      splitting: true,
      plugins: [bundleCMaps],
      chunkNames: "parts/[name]-[hash]",
    }),
  ]);
  const bundled = builds
    .flatMap((result) => refuseWarnings(result).outputFiles)
    .map(({ path, text }) => [relative("dist", path).replaceAll(sep, "/"), text]);
  const copied = ["src/shells/web/index.html", "src/shells/web/icon.svg"].map((path) => [
    `web/${basename(path)}`,
    readFileSync(path, "utf8"),
  ]);
  const metafiles = builds.map(({ metafile }) => metafile);
  // The folder is hosted on its own, so it carries the licences of what is bundled into it.
  const notices = ["web/THIRD-PARTY-NOTICES.txt", collectNotices(metafiles)];
  return { files: [...bundled, ...copied, notices], metafiles };
}
