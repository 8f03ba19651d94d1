// QPSum as a general quadratic programme, for HiGHS.
import loadHighs from "highs";
import { several } from "../support/generate.js";
import { Smoother } from "./plain.js";

/** Packs lists of `[index, value]`. */
function compress(lists) {
  const starts = [0];
  for (const list of lists) starts.push(starts.at(-1) + list.length);
  const entries = lists.flat();
  return {
    starts: Int32Array.from(starts),
    indices: Int32Array.from(entries, ([index]) => index),
    values: Float64Array.from(entries, ([, value]) => value),
  };
}

/** The columns of S from the diagonal down. */
function lowerTriangle(graph, options) {
  const smoother = new Smoother(graph, options);
  return several(graph.size, (j) => {
    const [unit, column] = several(2, () => new Float64Array(graph.size));
    unit[j] = 1;
    smoother.apply(unit, column);
    return [...column.entries()].filter(([i, value]) => i >= j && value !== 0);
  });
}

/** Minimize ½ fᵀ S f − α₃ pᵀ f + ½ β Σ wₑ ξₑ² subject to fᵢ − fⱼ + ξₑ ≥ ε and ξ ≥ 0, over f and then ξ. */
function modelOf(graph, options) {
  const { size, prior, edges } = graph;
  const [numRows, numCols] = [edges.weight.length, size + edges.weight.length];
  const slacks = several(numRows, (e) => [[size + e, options.penalty * edges.weight[e]]]);
  const constraints = several(numRows, (e) => [
    [edges.known[e], 1],
    [edges.candidate[e], -1],
    [size + e, 1],
  ]);
  return {
    numCols,
    numRows,
    colCost: several(numCols, (i) => (i < size ? -options.fit * prior[i] : 0)),
    colLower: several(numCols, (i) => (i < size ? -Infinity : 0)),
    colUpper: several(numCols, () => Infinity),
    rowLower: several(numRows, () => options.margin),
    rowUpper: several(numRows, () => Infinity),
    matrix: { format: "csr", numRows, numCols, ...compress(constraints) },
    hessian: {
      format: "triangular",
      dimension: numCols,
      ...compress([...lowerTriangle(graph, options), ...slacks]),
    },
  };
}

/** Builds the matrices, and gives the call that hands them to HiGHS and solves from no start. */
export async function highsSolver(graph, options) {
  // Given no constraints, it reports a point that is not the optimum.
  if (graph.edges.weight.length === 0) throw new Error("HiGHS needs text with at least one cross edge.");
  const highs = await loadHighs();
  const data = modelOf(graph, options);
  return () => {
    const model = highs.createModel(data);
    try {
      // By default it adds 1e-7 to the diagonal, which moves the optimum. S is positive definite as it is.
      model.options.set({ output_flag: false, qp_regularization_value: 0 });
      model.run();
      return {
        scores: model.getSolution().colValue.slice(graph.readCount, graph.size),
        iterations: model.info.get("qp_iteration_count"),
      };
    } finally {
      model.dispose();
    }
  };
}
