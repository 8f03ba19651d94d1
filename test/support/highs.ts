import loadHighs from "highs";

const highs = await loadHighs();

/** What HiGHS makes of a QPS file, which it parses itself. */
export function solveQps(qps) {
  const model = highs.createModel({ format: "mps", data: qps });
  try {
    // By default it adds 1e-7 to the diagonal, which moves the optimum.
    model.options.set({ output_flag: false, qp_regularization_value: 0 });
    model.run();
    const { colValue, rowDual } = model.getSolution();
    return { objective: model.getObjectiveValue(), x: [...colValue], y: [...rowDual] };
  } finally {
    model.dispose();
  }
}

export const largestDifference = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));
