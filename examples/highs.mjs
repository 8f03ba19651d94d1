// HiGHS as a solver for `tidings bench --solver`. It needs `npm install highs`.
import loadHighs from "highs";

const highs = await loadHighs();

export default {
  name: "HiGHS",

  /** Minimizes ½ xᵀ Q x + cᵀ x subject to A x ≥ b. */
  solve({ Q, c, A, b }) {
    const model = highs.createModel({
      numCols: c.length,
      numRows: b.length,
      colCost: c,
      colLower: c.map(() => -highs.infinity),
      colUpper: c.map(() => highs.infinity),
      rowLower: b,
      rowUpper: b.map(() => highs.infinity),
      matrix: { format: "csc", ...A },
      hessian: {
        format: "square",
        dimension: c.length,
        starts: Q.starts,
        indices: Q.indices,
        values: Q.values,
      },
    });
    try {
      // By default it adds 1e-7 to the diagonal, which moves the optimum.
      model.options.set({ output_flag: false, qp_regularization_value: 0 });
      model.run();
      return [...model.getSolution().colValue];
    } finally {
      model.dispose();
    }
  },
};
