// The papers' definitions with full matrices: slow, and plain enough to check by eye.

export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const dot = (x, y) => sum(x.map((value, i) => value * y[i]));
export const times = (matrix, v) => matrix.map((row) => dot(row, v));
export const largestGap = (x, y) => Math.max(0, ...Array.from(x, (value, i) => Math.abs(value - y[i])));

export function cosine(a, b) {
  const [x, y] = [new Set(a), new Set(b)];
  return x.size && y.size ? [...x].filter((term) => y.has(term)).length / Math.sqrt(x.size * y.size) : 0;
}

export const similarities = (sentences) =>
  sentences.map((a, i) => sentences.map((b, j) => (i === j ? 0 : cosine(a, b))));

export function normalize(w) {
  const scale = w.map(sum).map((degree) => (degree > 0 ? 1 / Math.sqrt(degree) : 0));
  return w.map((row, i) => row.map((value, j) => value * scale[i] * scale[j]));
}

/** Gaussian elimination with row pivoting. */
export function solve(matrix, b) {
  const rows = matrix.map((row, i) => [...row, b[i]]);
  for (let c = 0; c < rows.length; c++) {
    let pivot = c;
    for (let r = c; r < rows.length; r++) if (Math.abs(rows[r][c]) > Math.abs(rows[pivot][c])) pivot = r;
    [rows[c], rows[pivot]] = [rows[pivot], rows[c]];
    for (let r = 0; r < rows.length; r++) {
      const factor = rows[r][c] / rows[c][c];
      if (r !== c) rows[r] = rows[r].map((value, k) => value - factor * rows[c][k]);
    }
  }
  return rows.map((row, i) => row.at(-1) / row[i]);
}

/** The cost of QPSum and QCQPSum over all sentences, read ones first. */
export function updateProblem({ previous, current }, options) {
  const { smoothness, fit, suppression = 0, penalty, margin = 0, prior, selected = [] } = options;
  const w = similarities([...previous, ...current]);
  const group = w.map((_, i) => {
    if (i < previous.length) return "read";
    if (!selected.includes(i - previous.length)) return "candidate";
    return options.strategy === "incorporate" ? "read" : "selected";
  });
  const inside = normalize(w.map((row, i) => row.map((value, j) => (group[i] === group[j] ? value : 0))));
  const smoother = inside.map((row, i) =>
    row.map((value, j) => (i === j ? smoothness + fit : 0) - smoothness * value),
  );

  const crosses = (i, j) =>
    (group[i] === "candidate") !== (group[j] === "candidate") && w[i][j] >= 0.3 - 1e-12;
  const scale = w.map((row, i) =>
    options.normalized ? 1 / Math.sqrt(sum(row.filter((_, j) => crosses(i, j)))) : 1,
  );
  const edges = w.flatMap((row, i) =>
    row.flatMap((weight, j) => {
      if (!crosses(i, j) || group[j] !== "candidate") return [];
      return [{ weight, row: w.map((_, k) => (k === j ? scale[j] : k === i ? -scale[i] : 0)) }];
    }),
  );

  const withSprings = (stiffness) =>
    smoother.map((row, i) =>
      row.map((value, j) => value + sum(edges.map((edge) => stiffness(edge) * edge.row[i] * edge.row[j]))),
    );
  const shortfall = (edge, f) => Math.max(0, margin + dot(edge.row, f));
  const quadratic = withSprings((edge) => -suppression * edge.weight);
  return {
    edges,
    /** The quadratic part without the slack term. */
    quadratic,
    cost: (f) =>
      dot(f, times(quadratic, f)) -
      2 * fit * dot(prior, f) +
      penalty * sum(edges.map((edge) => edge.weight * shortfall(edge, f) ** 2)),
    /** Half of the gradient. */
    gradient: (f) =>
      times(quadratic, f).map(
        (value, i) =>
          value -
          fit * prior[i] +
          penalty * sum(edges.map((edge) => edge.weight * shortfall(edge, f) * edge.row[i])),
      ),
    /** Half of the Hessian at f. */
    hessian: (f) =>
      withSprings((edge) => edge.weight * ((shortfall(edge, f) > 0 ? penalty : 0) - suppression)),
  };
}

/**
 * `rank` gives the scores of `current` only. This finds those of the read sentences that go with them, by
 * damped Newton steps on the cost plus `shift`·‖f‖², so that optimality can be checked on the rest.
 */
export function completeScores(problem, readCount, scores, shift = 0) {
  const cost = (f) => problem.cost(f) + shift * dot(f, f);
  let f = [...new Array(readCount).fill(0), ...scores];
  for (let round = 0; round < 60; round++) {
    const gradient = problem.gradient(f).map((value, i) => value + shift * f[i]);
    const descent = gradient.slice(0, readCount).map((value) => -value);
    if (dot(descent, descent) < 1e-24) break;
    const block = problem.hessian(f).slice(0, readCount);
    const step = solve(
      block.map((row, i) => row.slice(0, readCount).map((value, j) => value + (i === j ? shift : 0))),
      descent,
    );
    const moved = (t) => f.map((value, i) => value + t * (step[i] ?? 0));
    let t = 1;
    while (t > 1e-9 && cost(moved(t)) > cost(f) + 1e-13) t /= 2;
    f = moved(t);
  }
  return f;
}
