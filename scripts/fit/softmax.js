import { solve } from "./logistic.js";

/**
 * Ridge softmax regression by Newton's method. Each list holds examples `{ x, y }` that compete with one another,
 * and the sum of its y is its weight.
 */
export function fitSoftmax(lists, ridge) {
  const size = lists[0][0].x.length;
  const w = new Array(size).fill(0);
  for (let round = 0, largest = 1; round < 50 && largest > 1e-3; round++) {
    const system = w.map((weight, j) =>
      Float64Array.from([...w.map((_, k) => ridge * Number(j === k)), -ridge * weight]),
    );
    for (const list of lists) {
      const odds = list.map(({ x }) => Math.exp(x.reduce((sum, value, j) => sum + value * w[j], 0)));
      const total = odds.reduce((sum, value) => sum + value, 0);
      const mass = list.reduce((sum, { y }) => sum + y, 0);
      const centre = w.map((_, j) => list.reduce((sum, { x }, i) => sum + (odds[i] / total) * x[j], 0));
      list.forEach(({ x, y }, i) => {
        for (let j = 0; j < size; j++) {
          for (let k = 0; k < size; k++)
            system[j][k] += mass * (odds[i] / total) * (x[j] - centre[j]) * (x[k] - centre[k]);
          system[j][size] += y * (x[j] - centre[j]);
        }
      });
    }
    const step = solve(system);
    largest = Math.max(...step.map(Math.abs));
    // Far from the optimum a whole step overshoots.
    for (let j = 0; j < size; j++) w[j] += step[j] / Math.max(1, 2 * largest);
  }
  return w;
}
