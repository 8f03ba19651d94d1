// The benchmarks of docs/reference/performance.md.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { inFreshProcess } from "./support/process.js";
import { hardware, markdown, writePage } from "./support/report.js";

/**
 * Each is a file in parts/ that exports `run({ data, quick })`. That gives `{ tables, figures? }`: tables as
 * `{ name, caption, head, rows }`, where `name` is that of its markers in the page, and SVG by file name.
 */
const PARTS = [
  "peers",
  "solvers",
  "qpsum",
  "growth",
  "memory",
  "startup",
  "pool",
  "server",
  "daily",
  "stories",
];

const USAGE = `npm run bench -- [TASKS.jsonl | DATA_FOLDER] [--only PART,...] [--quick] [--write]

  DATA_FOLDER  holds update.jsonl, articles.jsonl and aspects.jsonl; text that is not given is generated
  --only       some of ${PARTS.join(",")}
  --quick      few tasks and small sizes: a check that it runs, not a measurement
  --write      puts the results in docs/reference/performance.md and docs/figures/`;

function findData(given) {
  // npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? ".", given);
  const data = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? {
        tasks: resolve(path, "update.jsonl"),
        articles: resolve(path, "articles.jsonl"),
        singles: resolve(path, "aspects.jsonl"),
      }
    : { tasks: path };
  for (const file of Object.values(data)) {
    if (!statSync(file, { throwIfNoEntry: false })?.size) throw new Error(`${file} is missing or empty.`);
  }
  return data;
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: { only: { type: "string" }, quick: { type: "boolean" }, write: { type: "boolean" } },
      allowPositionals: true,
    });
    if (positionals.length > 1) throw new Error("Give one file or folder.");
    const only = values.only?.split(",") ?? PARTS;
    for (const part of only) if (!PARTS.includes(part)) throw new Error(`There is no part "${part}".`);
    return { ...values, only, data: positionals.length > 0 ? findData(positionals[0]) : {} };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { data, only, quick, write } = readArguments();
const machine = hardware() + (quick ? " This was a quick run, too short to rely on." : "");
console.log(machine);
for (const part of only) {
  console.log(`\n## ${part}`);
  try {
    // No part inherits another's heap, caches or compiled code.
    const result = inFreshProcess(new URL(`parts/${part}.js`, import.meta.url), "run", { data, quick });
    for (const table of result.tables) console.log(`\n${markdown(table)}`);
    if (write) writePage(machine, result);
  } catch (error) {
    console.error(`${part} failed: ${error.message}`);
    process.exitCode = 1;
  }
}
