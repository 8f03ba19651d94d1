// What `tidings bench` runs in a worker thread, so that a solver which hangs or crashes can be ended.
import { pathToFileURL } from "node:url";
import type { Task } from "../../../engine/methods/index.js";
import { summarize } from "../../../features/summarize.js";
import { finish, race, type Solve, timeOf } from "../../../research/bench/race.js";
import { type Entrant, type RaceSettings, timingOf, unsolved } from "../../../research/bench/runs.js";
import { problemOf } from "../../../research/programme/problem.js";
import { TidingsError } from "../../../task/errors.js";
import { restartClock } from "../../node/pool/deadline.js";
import { job } from "../../node/pool/job.js";

export type Settings = RaceSettings & { rounds: number };

/** Those of the QCQPSum paper's tables 5 and 6, and Decayed DivRank. */
const PAPER_METHODS = ["qcqpsum", "qpsum", "ddrank", "mrsp", "pnr2", "smmr", "mmr", "relevance", "lead"];

async function load(file: string): Promise<{ name: string; solve: Solve }> {
  // What a solver prints must not end up in the report.
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // In a thread it would end the job without a word, as if that had hung.
  process.exit = (code) => {
    throw new Error(`It called process.exit(${code ?? ""}).`);
  };
  const { default: solver } = await import(pathToFileURL(file).href);
  if (typeof solver?.name === "string" && typeof solver.solve === "function") return solver;
  throw new TidingsError("invalid-value", "Its default export must be { name, solve }.");
}

export const solverName = job(async (file: string) => (await load(file)).name);

export const timeSolver = job(async ([task, entrant, settings, file]: [Task, Entrant, Settings, string?]) => {
  const problem = problemOf(task);
  if (!file) return finish(race(problem, entrant, settings), settings.rounds);
  const solver = await load(file);
  const solve: Solve = (programme) => {
    restartClock();
    return solver.solve(programme);
  };
  return finish(race(problem, entrant, settings, solve), settings.rounds).catch((error) =>
    unsolved(entrant, String(error?.message ?? error)),
  );
});

/** Without guards, as in the paper. The methods take turns, and the first round only warms them up. */
export const timeSummaries = job(([task, { parameters, rounds }]: [Task, Settings]) => {
  const times = new Map(PAPER_METHODS.map((method) => [method, [] as number[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const [method, own] of times) {
      try {
        own.push(
          timeOf(() =>
            summarize({ ...task, method, options: parameters[method], guards: false, explain: false }),
          ),
        );
      } catch (error) {
        if ((error as TidingsError).code !== "limit-exceeded") throw error;
        times.delete(method);
      }
    }
  }
  return Array.from(times, ([method, own]) => ({
    method,
    milliseconds: timingOf(own.slice(1)).milliseconds,
  }));
});
