// The race of `tidings bench`: our solvers at two sizes, and QPSum against plain JavaScript and HiGHS.
import highs from "../../examples/highs.mjs";
import { solvePlain } from "../qpsum/plain.js";
import { preparePlain } from "../qpsum/plain-graph.js";
import { loadArticles, sourceOf } from "../support/data.js";
import { count, duration, exponential, ratio } from "../support/report.js";
import { importSource } from "../support/source.js";
import { problemOfSize } from "../support/terms.js";
import { median, warmUp } from "../support/timing.js";

const TOLERANCE = 1e-6;

const { errorOf } = await importSource("src/research/programme/programme.ts");
const { finish, parametersOf, race, timeOf } = await importSource("src/research/bench/race.ts");
const { ENTRANTS } = await importSource("src/research/bench/runs.ts");

const parameters = parametersOf(ENTRANTS);

async function timeSolver(problem, entrant, rounds, solve) {
  const run = await finish(race(problem, entrant, { tolerance: TOLERANCE, parameters }, solve), rounds);
  if (!run.solved) throw new Error(`${entrant.solver} has an error of ${run.error}.`);
  return run;
}

/** Like ours, it starts from the graph and gets the loosest tolerance that the checker accepts. */
function timePlain({ terms, problem }, rounds, settings) {
  const graph = preparePlain(terms);
  for (let tolerance = 0.1; tolerance > 1e-12; tolerance /= 10) {
    const solve = () => solvePlain(graph, { ...parameters.qpsum, tolerance });
    const error = errorOf(problem, "qpsum", parameters.qpsum, solve());
    if (error > TOLERANCE) continue;
    warmUp([solve], settings);
    return { error, milliseconds: median(Array.from({ length: rounds }, () => timeOf(solve))) };
  }
  throw new Error("The plain solver did not converge.");
}

export async function run(settings) {
  const [sizes, rounds] = settings.quick ? [[100, 300], 3] : [[600, 6000], 21];
  const articles = loadArticles(settings);
  const source = sourceOf(settings.data.articles);
  const problems = sizes.map((size) => problemOfSize(articles, size));
  const rows = [];
  for (const entrant of ENTRANTS) {
    const runs = [];
    for (const { problem } of problems) runs.push(await timeSolver(problem, entrant, rounds));
    rows.push(runs);
  }
  const solvers = {
    name: "solvers",
    caption: `By the number of sentences, from ${source}:`,
    head: ["Solver", ...sizes.flatMap((size) => [`${count(size)}: set-up`, "Cold", "Warm"])],
    rows: rows.map((runs) => [
      `\`${runs[0].method}\`, ${runs[0].solver}`,
      ...runs
        .flatMap((run) => [run.setUp, run, run.warm])
        .map((time) => (time ? duration(time.milliseconds) : "")),
    ]),
  };

  const [[ours]] = rows;
  const rivals = Object.entries({
    tidings: ours,
    "Newton-CG in JavaScript": timePlain(problems[0], rounds, settings),
    "HiGHS (`highs`)": await timeSolver(
      problems[0].problem,
      { method: "qpsum", solver: highs.name },
      rounds,
      highs.solve,
    ),
  });
  const qpsum = {
    name: "qpsum",
    caption: `On ${sizes[0]} sentences of ${source}:`,
    head: ["Solver", "Time", "Against tidings", "Error"],
    rows: rivals.map(([name, { milliseconds, error }]) => [
      name,
      duration(milliseconds),
      ratio(milliseconds / ours.milliseconds),
      exponential(error),
    ]),
  };
  return { tables: [solvers, qpsum] };
}
