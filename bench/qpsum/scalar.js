import { mkdirSync, readFileSync } from "node:fs";
import { projectPath, runNode } from "../support/process.js";
import { importSource } from "../support/source.js";

const BINARY = "build/bench/scalar.wasm";

/** tidings/core on the release build with SIMD switched off, so that `ASC_FEATURE_SIMD` is false. */
export function importScalarCore() {
  mkdirSync(projectPath("build/bench"), { recursive: true });
  runNode([
    "node_modules/assemblyscript/bin/asc.js",
    "--target",
    "release",
    "--disable",
    "simd",
    "--outFile",
    BINARY,
  ]);
  const contents = `export const base64 = "${readFileSync(projectPath(BINARY), "base64")}";`;
  const setup = (build) => build.onLoad({ filter: /generated.binary\.ts$/ }, () => ({ contents }));
  return importSource("src/entries/core.ts", { name: "scalar", plugins: [{ name: "scalar", setup }] });
}
