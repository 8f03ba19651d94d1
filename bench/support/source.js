import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { projectPath } from "./process.js";

/** Imports a module of src/ that the package does not export, by way of a bundle in build/bench/. */
export async function importSource(path) {
  const outfile = projectPath(`build/bench/${path}.mjs`);
  await build({
    entryPoints: [projectPath(path)],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
  });
  return import(pathToFileURL(outfile));
}
