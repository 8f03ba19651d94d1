import { availableParallelism, cpus, type } from "node:os";
import { join } from "node:path";
import type { Task } from "../../../engine/methods/index.js";
import { STDIN } from "../../../formats/document.js";
import { renderJson } from "../../../report/escape.js";
import { parametersOf } from "../../../research/bench/race.js";
import {
  PLOT_NAMES,
  type RaceReport,
  racePlot,
  raceRows,
  renderRace,
} from "../../../research/bench/report.js";
import { ENTRANTS, nameOf, type Run, unsolved } from "../../../research/bench/runs.js";
import { renderCsv } from "../../../research/csv.js";
import { generatedTask, problemOf } from "../../../research/programme/problem.js";
import { TidingsError } from "../../../task/errors.js";
import { idDispenser } from "../../../task/ids.js";
import { describeFailure } from "../../node/failure.js";
import { type Entry, placeOf, readTaskFile } from "../eval/tasks.js";
import { type ProblemFlags, readDocumentTask } from "../export-qp.js";
import { taskSettingsOf } from "../flags.js";
import { makeWritableFolder, write } from "../out.js";
import { EXIT_FAILED, print, tell, UsageError } from "../output.js";
import { startWorkers } from "../workers.js";

interface BenchFlags extends ProblemFlags {
  sizes?: number[];
  method?: string[];
  solver?: string[];
  tolerance: number;
  rounds: number;
  timeout: number;
  out?: string;
  json?: boolean;
}

const DEFAULT_SIZES = [100, 300, 1000];

async function* readProblems(paths: string[], flags: BenchFlags): AsyncGenerator<Entry> {
  const { seen, inputFormat, sizes = DEFAULT_SIZES } = flags;
  const [path] = paths;
  if (!path && !seen)
    for (const size of sizes) yield { id: `generated-${size}`, task: { ...generatedTask(size) } };
  else if (paths.length === 1 && !seen && !inputFormat && (path === STDIN || path.endsWith(".jsonl")))
    yield* readTaskFile(path);
  else yield { id: paths.join(" "), task: { ...(await readDocumentTask(paths, flags)) } };
}

/** Each has a thread to itself, so that what it breaks is its own. */
async function enter(file: string, timeout: number) {
  const pool = startWorkers({ workers: 1, timeout });
  const solver = await pool.run<string>("solverName", file).catch((error) => {
    throw new UsageError(`cannot load --solver ${file}: ${(error.cause ?? error).message}`);
  });
  return { entrant: { method: "qpsum", solver }, pool, file };
}

export async function runBench(paths: string[], flags: BenchFlags): Promise<void> {
  const { sizes, method: methods, solver: files = [], tolerance, rounds, timeout, out, json, option } = flags;
  if (sizes && paths.length > 0) throw new UsageError("give either problems or --sizes");
  if (files.length > 0 && methods?.includes("qpsum") === false)
    throw new UsageError("--solver races on qpsum, so add that to --method");
  const ours = ENTRANTS.filter(({ method }) => methods?.includes(method) ?? true);
  let parameters: RaceReport["parameters"];
  try {
    parameters = parametersOf(ours, option);
  } catch (error) {
    throw new UsageError(`--option: ${(error as Error).message}`);
  }
  if (out) makeWritableFolder(out);
  // One thing is timed at a time. Our solvers have a cap on iterations, and need no time-out.
  const pool = startWorkers({ workers: 1 });
  const field = [
    ...ours.map((entrant) => ({ entrant, pool, file: undefined })),
    ...(await Promise.all(files.map((file) => enter(file, timeout)))),
  ].sort((a, b) => Number(b.entrant.method === "qpsum") - Number(a.entrant.method === "qpsum"));
  if (new Set(field.map(({ entrant }) => nameOf(entrant))).size < field.length)
    throw new UsageError("each --solver needs a name of its own, other than newton and dual");

  const settings = { tolerance, rounds, parameters };
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? process.arch}, ${type()}, Node ${process.versions.node}`;
  const report: Required<RaceReport> = { machine, tolerance, parameters, runs: [], summaries: [] };
  const claim = idDispenser(new Set());
  for await (const entry of readProblems(paths, flags)) {
    try {
      if ("error" in entry) throw new TidingsError("invalid-value", entry.error.message);
      const task = { ...entry.task, ...taskSettingsOf(flags) } as Task;
      const { count, previousCount } = problemOf(task);
      const sized = { problem: claim(entry.id ?? placeOf(entry)), sentences: count, previousCount };
      tell(`racing on ${sized.problem}`);
      for (const { entrant, pool, file } of field) {
        const run = await pool
          .run<Run>("timeSolver", [task, entrant, settings, file])
          .catch(({ code, message }) =>
            unsolved(entrant, code === "timeout" ? `No answer in ${timeout} s (--timeout).` : message),
          );
        report.runs.push({ ...sized, ...run });
      }
      const times = out ? await pool.run<typeof report.summaries>("timeSummaries", [task, settings]) : [];
      report.summaries.push(...times.map((time) => ({ ...sized, ...time })));
    } catch (error) {
      tell(`left out ${placeOf(entry)}: ${describeFailure(error).message}`);
      process.exitCode = EXIT_FAILED;
    }
  }
  await Promise.all(field.map(({ pool }) => pool.close()));
  if (report.runs.length === 0) throw new TidingsError("invalid-value", "There is no problem to race on.");

  const [table, data] = [renderRace(report), renderJson(report, 2)];
  await print(json ? data : table);
  if (!out) return;
  const written = [
    ["table.txt", table],
    ["runs.csv", renderCsv(raceRows(report))],
    ["runs.json", data],
    ...PLOT_NAMES.map((name) => [`${name}.svg`, racePlot(report, name)]),
  ];
  for (const [name, text] of written) write(join(out, name), text);
  tell(`wrote ${written.map(([name]) => name).join(", ")} in ${out}`);
}
