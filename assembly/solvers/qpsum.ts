import { UpdateGraph } from "../graph/update-graph";
import { newVector, Vector } from "../slice";
import { combine, dot, norm } from "../vectors";
import { conjugateGradient } from "./conjugate-gradient";
import { dual } from "./dual";
import { sweepGroups } from "./group-sweep";
import { Objective, Weights } from "./objective";
import { Progress } from "./progress";

const HALVINGS: i32 = 50;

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
    // Halved until the cost falls, so that the active set cannot cycle. On the fixed quadratic it changes by t(t − 2) sᵀHs.
    const curvature = dot(step, descent);
    for (
      let k = 0, t = 1.0;
      k < HALVINGS && t * (t - 2) * curvature + objective.flippedCost(f, step) >= 0;
      k++, t /= 2
    )
      combine(0, step, 0.5, step);
    combine(1, step, 1, f);
  }
}
