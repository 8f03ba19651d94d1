// The page is static files with relative URLs, so that any host can serve it from any folder.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundleCMaps } from "./cmaps.js";
import { refuseWarnings } from "./code.js";
import { collectNotices } from "./notices.js";

const SOURCE = "src/shells/web";

async function bundle(options, constants = {}) {
  const { outputFiles, metafile } = refuseWarnings(
    await build({
      bundle: true,
      write: false,
      metafile: true,
      minify: true,
      outdir: "dist/web",
      format: "esm",
      target: "es2022",
      logLevel: "warning",
      define: Object.fromEntries(
        Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
      ),
      ...options,
    }),
  );
  const files = outputFiles.map(({ path, text }) => [relative("dist/web", path).replaceAll(sep, "/"), text]);
  return { files, metafile };
}

/** Loads a TypeScript module of the project into this script. */
async function importSource(path) {
  const outfile = `build/web-${basename(path, ".ts")}.mjs`;
  await build({
    entryPoints: [path],
    bundle: true,
    format: "esm",
    packages: "external",
    external: ["#cmaps"],
    outfile,
  });
  return import(pathToFileURL(outfile));
}

/** The documents of examples/, read as the page would read them, so that a first visit loads no reader. */
async function readExample() {
  const { readSource } = await importSource("src/formats/read.ts");
  const read = async (paths) => {
    const sources = paths.map((path) => ({ bytes: readFileSync(`examples/${path}`), name: basename(path) }));
    return (await Promise.all(sources.map((source) => readSource(source)))).flat();
  };
  const folder = (name) =>
    readdirSync(`examples/${name}`)
      .sort()
      .map((file) => `${name}/${file}`);
  // "Breach sealed" reads better under a quotation than the file's name.
  const named = ({ title, date, text }) => ({ id: title[0].toUpperCase() + title.slice(1), date, text });
  return {
    read: (await read(folder("read"))).map(named),
    new: (await read(folder("new"))).map(named),
    versions: await read(["versions/before.md", "versions/after.md"]),
  };
}

export async function bundleWeb() {
  // Split, so that each job, reader and language is a file that is loaded when it is first needed.
  const worker = await bundle({
    entryPoints: { worker: `${SOURCE}/worker/main.ts` },
    splitting: true,
    plugins: [bundleCMaps],
    entryNames: "parts/[name]-[hash]",
    chunkNames: "parts/[name]-[hash]",
  });
  const { SHARED_STYLE } = await importSource("src/report/html/style.ts");
  const page = await bundle(
    {
      entryPoints: ["main.tsx", "style/page.css"].map((name) => ({ in: `${SOURCE}/${name}`, out: "page" })),
      banner: { css: SHARED_STYLE },
    },
    {
      EXAMPLE: await readExample(),
      WORKER: worker.files.find(([name]) => name.startsWith("parts/worker-"))[0],
    },
  );
  const copied = ["index.html", "icon.svg", "manifest.json"].map((name) => [
    name,
    readFileSync(`${SOURCE}/${name}`, "utf8"),
  ]);
  const files = [...worker.files, ...page.files, ...copied];
  const offline = await bundle(
    { entryPoints: [`${SOURCE}/offline.ts`], format: "iife" },
    {
      POLICY: /default-src[^"]+/.exec(readFileSync(`${SOURCE}/index.html`, "utf8"))[0],
      FILES: files.map(([name]) => name),
      VERSION: createHash("sha256").update(files.join()).digest("hex").slice(0, 16),
    },
  );
  const metafiles = [worker.metafile, page.metafile];
  // The folder is hosted on its own, so it carries the licences of what is bundled into it.
  const notices = ["THIRD-PARTY-NOTICES.txt", collectNotices(metafiles)];
  return {
    files: [...files, ...offline.files, notices].map(([name, text]) => [`web/${name}`, text]),
    metafiles,
  };
}
