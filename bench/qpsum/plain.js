// QPSum-S-U by Newton's method with conjugate gradients, in plain JavaScript on typed arrays.

const BISECTIONS = 50;
const MAX_ITERATIONS = 10_000;

function dot(x, y) {
  let total = 0;
  for (let i = 0; i < x.length; i++) total += x[i] * y[i];
  return total;
}

/** y ← a·x + b·y */
function combine(a, x, b, y) {
  for (let i = 0; i < x.length; i++) y[i] = a * x[i] + b * y[i];
}

/** S of equation 24, as out = diagonal ∘ v + left ∘ B Bᵀ (right ∘ v). */
class Smoother {
  constructor(graph, { smoothness, fit }) {
    const { size, inverseNorms, selfOverlap } = graph;
    this.graph = graph;
    // The last element of each stays 0, for the padding of the gathers.
    this.scaled = new Float64Array(size + 1);
    this.termSums = new Float64Array(graph.termCount + 1);
    this.right = new Float64Array(size);
    this.left = new Float64Array(size);
    this.diagonal = new Float64Array(size);

    const { right, left, diagonal } = this;
    this.scaled.set(inverseNorms);
    this.countShared(right);
    for (let i = 0; i < size; i++) {
      const others = right[i] - selfOverlap[i] * inverseNorms[i];
      right[i] = others < 1e-5 ? 0 : Math.sqrt(inverseNorms[i] / others);
      left[i] = -smoothness * right[i];
      diagonal[i] = smoothness + fit - left[i] * right[i] * selfOverlap[i];
    }
  }

  countShared(out) {
    this.graph.byTerm.apply(this.scaled, this.termSums);
    this.graph.bySentence.apply(this.termSums, out);
  }

  apply(v, out) {
    const { scaled, right, left, diagonal } = this;
    for (let i = 0; i < v.length; i++) scaled[i] = right[i] * v[i];
    this.countShared(out);
    for (let i = 0; i < v.length; i++) out[i] = diagonal[i] * v[i] + left[i] * out[i];
  }
}

class Objective {
  constructor(graph, weights) {
    this.graph = graph;
    this.weights = weights;
    this.smoother = new Smoother(graph, weights);
    this.stiffness = new Float64Array(graph.edges.weight.length);
  }

  /** out ← minus half the gradient at f. Also makes `apply` half the Hessian there. */
  descent(f, out) {
    const { known, candidate, weight } = this.graph.edges;
    const { fit, penalty, margin } = this.weights;
    this.smoother.apply(f, out);
    combine(fit, this.graph.prior, -1, out);
    for (let e = 0; e < weight.length; e++) {
      const shortfall = margin + f[candidate[e]] - f[known[e]];
      this.stiffness[e] = shortfall > 0 ? penalty * weight[e] : 0;
      out[candidate[e]] -= this.stiffness[e] * shortfall;
      out[known[e]] += this.stiffness[e] * shortfall;
    }
  }

  apply(v, out) {
    const { known, candidate } = this.graph.edges;
    const { stiffness } = this;
    this.smoother.apply(v, out);
    for (let e = 0; e < stiffness.length; e++) {
      const force = stiffness[e] * (v[candidate[e]] - v[known[e]]);
      out[candidate[e]] += force;
      out[known[e]] -= force;
    }
  }

  /** The derivative at f + t·step. */
  slope(f, step, decrease, t) {
    const { known, candidate, weight } = this.graph.edges;
    let flipped = 0;
    for (let e = 0; e < weight.length; e++) {
      const before = this.weights.margin + f[candidate[e]] - f[known[e]];
      const rate = step[candidate[e]] - step[known[e]];
      const after = before + t * rate;
      if (before > 0 !== after > 0) flipped += weight[e] * rate * Math.abs(after);
    }
    return (t - 1) * decrease + this.weights.penalty * flipped;
  }
}

function conjugateGradient(operator, x, residual, tolerance, maxSteps) {
  const direction = residual.slice();
  const product = new Float64Array(x.length);
  let squared = dot(residual, residual);
  let steps = 0;
  for (; squared > tolerance * tolerance && steps < maxSteps; steps++) {
    operator.apply(direction, product);
    const length = squared / dot(direction, product);
    combine(length, direction, 1, x);
    combine(-length, product, 1, residual);
    const before = squared;
    squared = dot(residual, residual);
    combine(1, residual, squared / before, direction);
  }
  return Math.max(steps, 1);
}

function stepLength(objective, f, step, decrease) {
  if (objective.slope(f, step, decrease, 1) <= 0) return 1;
  let low = 0;
  let high = 1;
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (low + high) / 2;
    if (objective.slope(f, step, decrease, middle) > 0) high = middle;
    else low = middle;
  }
  return high;
}

export function solvePlain(graph, options) {
  const objective = new Objective(graph, options);
  const f = new Float64Array(graph.size);
  const descent = new Float64Array(graph.size);
  let iterations = 0;
  while (true) {
    objective.descent(f, descent);
    if (Math.sqrt(dot(descent, descent)) <= options.tolerance || iterations >= MAX_ITERATIONS) break;
    const step = new Float64Array(graph.size);
    iterations += conjugateGradient(
      objective,
      step,
      descent.slice(),
      options.tolerance / 2,
      MAX_ITERATIONS - iterations,
    );
    combine(stepLength(objective, f, step, dot(step, descent)), step, 1, f);
  }
  return f;
}
