// One QPSum solve: the core against plain JavaScript, and against HiGHS.
import loadHighs from "highs";
import { prepare, rank } from "../../dist/core/index.js";
import { solvePlain } from "../qpsum/plain.js";
import { preparePlain } from "../qpsum/plain-graph.js";
import { loadArticles, sourceOf } from "../support/data.js";
import { count, duration, exponential, ratio } from "../support/report.js";
import { importSource } from "../support/source.js";
import { termLists } from "../support/terms.js";
import { takeTurns, timeRepeated, warmUp } from "../support/timing.js";

/** The paper's values for QPSum-S-U. */
const OPTIONS = { smoothness: 0.9497, fit: 0.05, penalty: 0.0003, margin: 1, tolerance: 1e-8 };
/** Scores further apart than this are answers to different problems, and their times cannot be compared. */
const AGREEMENT = 1e-6;

function coreSolver(terms) {
  const graph = prepare(terms);
  return () => rank(graph, OPTIONS);
}

/** Gives the call that solves the exported programme from no start. Reading the file is not part of it. */
async function highsSolver(terms) {
  const { qpsumProgramme } = await importSource("src/research/programme/programme.ts");
  const model = (await loadHighs()).createModel({ format: "mps", data: qpsumProgramme(terms, OPTIONS).qps });
  // By default it adds 1e-7 to the diagonal, which moves the optimum. S is positive definite as it is.
  model.options.set({ output_flag: false, qp_regularization_value: 0 });
  const first = terms.previous.length;
  return () => {
    model.clearSolver();
    model.run();
    const scores = model.getSolution().colValue.slice(first, first + terms.current.length);
    return { scores, iterations: model.info.get("qp_iteration_count") };
  };
}

export async function run(settings) {
  const size = settings.quick ? 200 : 600;
  const terms = termLists(loadArticles(settings), size);
  const graph = preparePlain(terms);
  const solvers = Object.entries({
    tidings: coreSolver(terms),
    "Newton-CG in JavaScript": () => solvePlain(graph, OPTIONS),
    "HiGHS (`highs`)": await highsSolver(terms),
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
  // One solve has taken HiGHS longer than any warming up.
  for (const [, solve] of solvers.slice(0, -1)) warmUp([solve], settings);
  const [budget, rounds] = settings.quick ? [50, 1] : [200, 2];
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
