// One QPSum solve: the core against itself without SIMD, against plain JavaScript, and against HiGHS.
import * as core from "../../dist/core/index.js";
import { highsSolver } from "../qpsum/highs.js";
import { solvePlain } from "../qpsum/plain.js";
import { preparePlain } from "../qpsum/plain-graph.js";
import { importScalarCore } from "../qpsum/scalar.js";
import { loadArticles, sourceOf } from "../support/data.js";
import { count, duration, exponential, ratio } from "../support/report.js";
import { termLists } from "../support/terms.js";
import { takeTurns, timeRepeated, warmUp } from "../support/timing.js";

/** The paper's values for QPSum-S-U. */
const OPTIONS = { smoothness: 0.9497, fit: 0.05, penalty: 0.0003, margin: 1, tolerance: 1e-8 };
/** Scores further apart than this are answers to different problems, and their times cannot be compared. */
const AGREEMENT = 1e-6;

function coreSolver({ prepare, rank }, terms) {
  const graph = prepare(terms);
  return () => rank(graph, OPTIONS);
}

export async function run(settings) {
  const size = settings.quick ? 200 : 600;
  const terms = termLists(loadArticles(settings), size);
  const graph = preparePlain(terms);
  const solvers = Object.entries({
    "tidings, with SIMD": coreSolver(core, terms),
    "tidings, without SIMD": coreSolver(await importScalarCore(), terms),
    "The same algorithm in JavaScript": () => solvePlain(graph, OPTIONS),
    "HiGHS (`highs`)": await highsSolver(graph, OPTIONS),
  });

  const answers = solvers.map(([name, solve]) => {
    const { scores, iterations } = solve();
    return { name, scores, iterations };
  });
  const gaps = answers.map(({ name, scores }) => {
    const gap = Math.max(...answers[0].scores.map((score, i) => Math.abs(score - scores[i])));
    if (!(gap <= AGREEMENT)) throw new Error(`${name} differs from the core by ${gap}.`);
    return gap;
  });
  for (const [, solve] of solvers) warmUp([solve], settings);
  const [budget, rounds] = settings.quick ? [50, 1] : [200, 3];
  const times = takeTurns(
    solvers.map(
      ([, solve]) =>
        () =>
          timeRepeated(solve, budget),
    ),
    rounds,
  );

  const table = {
    name: "qpsum",
    caption: `On ${size} sentences of ${sourceOf(settings.data.articles)}, with ${count(graph.edges.weight.length)} cross edges:`,
    head: ["Solver", "Time", "Against tidings", "Iterations", "Largest difference in a score"],
    rows: answers.map(({ name, iterations }, index) => [
      name,
      duration(times[index]),
      ratio(times[index] / times[0]),
      count(iterations),
      exponential(gaps[index]),
    ]),
  };
  return { tables: [table] };
}
