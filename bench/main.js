// The benchmarks of docs/reference/performance.md.
import { readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { inFreshProcess } from "./support/process.js";
import { duration, hardware, markdown, writePage } from "./support/report.js";

/**
 * Each file in parts/ exports `run({ data, quick })`. That gives `{ tables, figures? }`: tables as
 * `{ name, caption, head, rows }`, where `name` is that of its markers in the page, and SVG by file name.
 */
const PARTS = readdirSync(new URL("parts", import.meta.url)).map((file) => basename(file, ".js"));

const USAGE = `npm run bench -- [TASKS.jsonl | DATA_FOLDER] [--only PART,...] [--quick] [--cpu] [--write]

  DATA_FOLDER  holds update.jsonl and articles.jsonl, and perhaps feeds.jsonl and questions.jsonl;
               without it, text is generated
  --only       some of ${PARTS.join(",")}
  --quick      few tasks and small sizes: a check that it runs, not a measurement
  --cpu        counts this process's processor time, for a busy machine; void for solvers, and parts that time other processes
  --write      puts the results in docs/reference/performance.md and docs/figures/`;

/** The paths of the files that the parts read. Labelled sets are optional, and their tables are then left out. */
function findData(given) {
  // npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? ".", given);
  const stat = (file) => statSync(file, { throwIfNoEntry: false });
  const required = (file) => {
    if (!stat(file)?.size) throw new Error(`${file} is missing or empty.`);
    return file;
  };
  const optional = (file) => (stat(file) ? file : undefined);
  if (!stat(path)?.isDirectory()) return { tasks: required(path) };
  return {
    tasks: required(resolve(path, "update.jsonl")),
    articles: required(resolve(path, "articles.jsonl")),
    feeds: optional(resolve(path, "feeds.jsonl")),
    questions: optional(resolve(path, "questions.jsonl")),
  };
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: {
        only: { type: "string" },
        quick: { type: "boolean" },
        cpu: { type: "boolean" },
        write: { type: "boolean" },
        help: { type: "boolean" },
      },
      allowPositionals: true,
    });
    if (values.help) {
      console.log(USAGE);
      process.exit();
    }
    if (positionals.length > 1) throw new Error("Give one file or folder.");
    const only = values.only?.split(",") ?? PARTS;
    for (const part of only) if (!PARTS.includes(part)) throw new Error(`There is no part "${part}".`);
    return { ...values, only, data: positionals.length > 0 ? findData(positionals[0]) : {} };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { data, only, quick, cpu, write } = readArguments();
if (cpu) process.env.BENCH_CLOCK = "cpu";
const machine =
  hardware() +
  (quick ? " This was a quick run, too short to rely on." : "") +
  (cpu ? " Times are processor time." : "");
console.log(machine);
for (const part of only) {
  console.log(`\n## ${part}`);
  const started = performance.now();
  try {
    // No part inherits another's heap, caches or compiled code.
    const result = inFreshProcess(new URL(`parts/${part}.js`, import.meta.url), "run", { data, quick });
    for (const table of result.tables) console.log(`\n${markdown(table)}`);
    if (write) writePage(machine, result);
  } catch (error) {
    console.error(`${part} failed: ${error.message}`);
    process.exitCode = 1;
  }
  console.log(`\n${part} took ${duration(performance.now() - started)}.`);
}
