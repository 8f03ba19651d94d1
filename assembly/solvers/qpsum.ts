import { UpdateGraph } from "../graph/update-graph";
import { newVector, Vector } from "../slice";
import { combine, dot, norm } from "../vectors";
import { conjugateGradient } from "./conjugate-gradient";
import { dual } from "./dual";
import { sweepGroups } from "./group-sweep";
import { Objective, Weights } from "./objective";
import { Progress } from "./progress";

const BISECTIONS: i32 = 50;

/** Solves QPSum (equations 36 and 37) into f, starting from the scores that f holds. */
export function qpsum(
  graph: UpdateGraph,
  prior: Vector,
  weights: Weights,
  byDual: bool,
  f: Vector,
  progress: Progress,
): void {
  const objective = new Objective(graph, prior, weights);
  progress.edgesPruned = objective.edgesPruned;
  if (byDual) dual(objective, f, progress);
  else {
    sweepGroups(graph, objective, f, progress);
    if (!progress.solved) newton(objective, f, progress);
  }
}

/**
 * Minimizes a convex objective from f: fix the active edges, solve that quadratic by conjugate gradients,
 * and repeat until the gradient vanishes. An iteration is one conjugate-gradient step; the residual is the
 * gradient's norm.
 */
function newton(objective: Objective, f: Vector, progress: Progress): void {
  const descent = newVector(f.length);
  const residual = newVector(f.length);
  const step = newVector(f.length);
  while (true) {
    objective.descent(f, descent);
    if (progress.done(norm(descent))) break;
    step.clear();
    progress.iterations += abs(
      conjugateGradient<Objective>(
        objective,
        step,
        residual.assign(descent),
        progress.tolerance / 2,
        progress.left,
      ),
    );
    combine(stepLength(objective, f, step, dot(step, descent)), step, 1, f);
  }
}

/** The full step, or the minimum along it if the cost rises before its end. So the active set cannot cycle. */
function stepLength(objective: Objective, f: Vector, step: Vector, decrease: f64): f64 {
  if (slope(objective, f, step, decrease, 1) <= 0) return 1;
  let low = 0.0;
  let high = 1.0;
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (low + high) / 2;
    if (slope(objective, f, step, decrease, middle) > 0) high = middle;
    else low = middle;
  }
  return high;
}

/** The derivative at f + t·step: the fixed quadratic's, which is zero at t = 1, put right for edges that flip. */
function slope(objective: Objective, f: Vector, step: Vector, decrease: f64, t: f64): f64 {
  const constraints = objective.constraints;
  let flipped = 0.0;
  for (let e = 0; e < constraints.count; e++) {
    const before = objective.shortfall(e, f);
    const rate = constraints.lead(e, step);
    const after = before + t * rate;
    if (before > 0 !== after > 0) flipped += constraints.weight[e] * rate * abs(after);
  }
  return (t - 1) * decrease + objective.weights.penalty * flipped;
}
