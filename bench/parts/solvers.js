// The solvers and graph methods of tidings/core, across sizes and tolerances.
import { prepare, rank } from "../../dist/core/index.js";
import { loadArticles, sizesFor, sourceOf } from "../support/data.js";
import { count, duration, exponential } from "../support/report.js";
import { termLists } from "../support/terms.js";
import { timeEachOnce, timeRepeated } from "../support/timing.js";

const TOLERANCES = [1e-5, 1e-8];
const PAPERS = [
  { method: "qpsum", solver: "newton" },
  { method: "qpsum", solver: "dual" },
  { method: "qcqpsum", solver: "newton" },
  { method: "qcqpsum", solver: "lagrangian" },
  { method: "ddrank" },
];
const RUNS = [
  ...PAPERS.flatMap((options) => TOLERANCES.map((tolerance) => ({ ...options, tolerance }))),
  ...["divrank", "mrsp", "pnr2", "lexrank", "textrank"].map((method) => ({ method, tolerance: 1e-8 })),
  { method: "mmr" },
];

/** The cells for time, iterations and residual. */
function measure(graph, options, budget) {
  let result;
  const solve = () => {
    result = rank(graph, options);
  };
  try {
    // The first solve warms up, unless it is so long that warming up makes no difference.
    const [first] = timeEachOnce([solve]);
    const time = duration(first > budget ? first : timeRepeated(solve, budget));
    if (!options.tolerance) return [time, "", ""];
    const capped = result.status === "solved" ? "" : " (cap)";
    return [
      time + (result.edgesPruned ? " †" : ""),
      count(result.iterations) + capped,
      exponential(result.residual),
    ];
  } catch (error) {
    if (error.code !== "limit-exceeded") throw error;
    return ["refused", "", ""];
  }
}

export function run(settings) {
  const articles = loadArticles(settings);
  const sizes = sizesFor(settings);
  const columns = sizes.map((size) => {
    const graph = prepare(termLists(articles, size));
    // The first ranking builds the indexes and the cross edges.
    rank(graph);
    return RUNS.map((options) => measure(graph, options, settings.quick ? 2 : 60));
  });
  const table = {
    name: "solvers",
    caption: `By the number of sentences, from ${sourceOf(settings.data.articles)}:`,
    head: ["Solver", "Tolerance", ...sizes.flatMap((size) => [count(size), "Iterations", "Residual"])],
    rows: RUNS.map(({ method, solver, tolerance }, index) => [
      solver ? `\`${method}\`, \`${solver}\`` : `\`${method}\``,
      tolerance?.toExponential() ?? "",
      ...columns.flatMap((column) => column[index]),
    ]),
  };
  return { tables: [table] };
}
