// Compiles assembly/ and inlines it as a string, so that the library loads without a file or a fetch.
// The string has a character for each byte: base64 would hide repeats from gzip, and add 9 KB to the download.
//
//     node scripts/build-wasm.js [release] [debug]     the targets of asconfig.json; release by default
//
// The release has shrinkLevel 1: at 0 the optimizer inlines every allocation, and the download grows by half.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { coreTypesSource } from "./core-types.js";

const MODULES = { release: "binary.ts", debug: "binary.debug.ts" };
/** In instructions. More makes the download larger and the first call slower, for next to nothing. */
const INLINED_SIZE = 40;

function sourcesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.[jt]s$/.test(path));
  return paths.map((path) => join(folder, path)).sort();
}

function hashOf(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(`${path}\0`).update(readFileSync(path));
  return hash.digest("hex").slice(0, 16);
}

function hashOfInputs() {
  return hashOf([
    ...sourcesIn("assembly"),
    "asconfig.json",
    "scripts/build-wasm.js",
    "node_modules/assemblyscript/package.json",
  ]);
}

/** Reading WordNet takes seconds too. */
async function writeThesaurus() {
  const inputs = [...sourcesIn("scripts/thesaurus"), "node_modules/natural/package.json"];
  const cached = `build/cache/thesaurus-${hashOf(inputs)}.ts`;
  if (!existsSync(cached)) {
    const table = (await import("./thesaurus/table.js")).buildTable();
    writeFileSync(`${cached}.rare`, (await import("./thesaurus/look-alikes.js")).lookAlikesSource(table));
    writeFileSync(cached, (await import("./thesaurus/write.js")).thesaurusSource(table));
  }
  writeFileSync("assembly/generated/thesaurus.ts", readFileSync(cached));
  writeFileSync("src/wasm/generated/look-alikes.ts", readFileSync(`${cached}.rare`));
}

/** V8 inlines no call in WebAssembly, and the compiler has no setting for this. It saves a tenth of a task's time. */
async function inlineSmallFunctions(binary) {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt);
  binaryen.setOptimizeLevel(3);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  module.runPasses(["inlining-optimizing"]);
  return module.emitBinary();
}

/** The compiler takes seconds, so its output is kept under the hash of its inputs. */
async function compile(target) {
  const cached = `build/cache/${target}-${hashOfInputs()}.wasm`;
  if (!existsSync(cached)) {
    const { main } = await import("assemblyscript/asc");
    const unfinished = `${cached}.${process.pid}.wasm`;
    const { error } = await main(["--target", target, "--outFile", unfinished], { stderr: process.stderr });
    if (error) process.exit(1);
    if (target === "release") writeFileSync(unfinished, await inlineSmallFunctions(readFileSync(unfinished)));
    renameSync(unfinished, cached);
  }
  return readFileSync(cached);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
for (const folder of ["build/cache", "assembly/generated", "src/wasm/generated"])
  mkdirSync(folder, { recursive: true });
await writeThesaurus();
writeFileSync("src/wasm/generated/exports.ts", coreTypesSource(sourcesIn("assembly")));

const named = process.argv.slice(2);
for (const target of named.length > 0 ? named : ["release"]) {
  const binary = await compile(target);
  writeFileSync(`build/${target}.wasm`, binary);
  const source = `export const binary: string = ${JSON.stringify(binary.toString("latin1"))};\n`;
  writeFileSync(`src/wasm/generated/${MODULES[target]}`, source);
}
