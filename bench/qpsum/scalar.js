import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { projectPath, runNode } from "../support/process.js";
import { importSource } from "../support/source.js";

const BINARY = "build/bench/scalar.wasm";
const CONFIG = "build/bench/scalar.json";
/** What `rank` calls. The text is read with SIMD only. */
const RANKING = /^export \{[^}]*\} from "\.\/(?:arena|slice|graph|solvers)\b.*$/gm;

/** tidings/core on the release build with SIMD switched off, so that `ASC_FEATURE_SIMD` is false. */
export function importScalarCore() {
  mkdirSync(projectPath("build/bench"), { recursive: true });
  const exports = readFileSync(projectPath("assembly/index.ts"), "utf8").match(RANKING).join("\n");
  writeFileSync(projectPath("build/bench/scalar.ts"), exports.replaceAll('"./', '"../../assembly/'));
  const config = JSON.parse(readFileSync(projectPath("asconfig.json"), "utf8"));
  writeFileSync(projectPath(CONFIG), JSON.stringify({ ...config, entries: ["scalar.ts"] }));
  runNode([
    "node_modules/assemblyscript/bin/asc.js",
    "--config",
    CONFIG,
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
