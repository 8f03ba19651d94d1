/** Solves a positive definite system in place; the last column is the right-hand side. */
export function solve(rows) {
  for (const [j, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row[j] / pivot[j];
      if (row !== pivot) for (let k = j; k < row.length; k++) row[k] -= factor * pivot[k];
    }
  }
  return rows.map((row, j) => row.at(-1) / row[j]);
}

/**
 * Ridge logistic regression by Newton's method, on examples `{ x, y, weight }` with y in [0, 1]. Column 0 is
 * the bias and is not penalized. Only `columns` are used; the other weights are 0.
 */
export function fitLogistic(examples, columns, ridge) {
  const size = columns.length;
  const w = new Float64Array(size);
  const x = new Float64Array(size);
  w[0] = -4;
  for (let round = 0, largest = 1; round < 25 && largest > 1e-2; round++) {
    const system = columns.map(() => new Float64Array(size + 1));
    for (const example of examples) {
      let odds = 0;
      for (let j = 0; j < size; j++) {
        x[j] = example.x[columns[j]];
        odds += w[j] * x[j];
      }
      const p = 1 / (1 + Math.exp(-odds));
      for (let j = 0; j < size; j++) {
        if (x[j] === 0) continue;
        const row = system[j];
        const curvature = example.weight * p * (1 - p) * x[j];
        for (let k = 0; k <= j; k++) row[k] += curvature * x[k];
        row[size] += example.weight * (example.y - p) * x[j];
      }
    }
    for (let j = 1; j < size; j++) {
      for (let k = 0; k < j; k++) system[k][j] = system[j][k];
      system[j][j] += ridge;
      system[j][size] -= ridge * w[j];
    }
    const step = solve(system);
    largest = Math.max(...step.map(Math.abs));
    // Far from the optimum a whole step overshoots.
    for (let j = 0; j < size; j++) w[j] += step[j] / Math.max(1, largest / 2);
  }
  return Array.from(examples[0].x, (_, column) => w[columns.indexOf(column)] ?? 0);
}
