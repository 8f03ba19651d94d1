import { UpdateGraph } from "../graph/update-graph";
import { Vector } from "../slice";
import { dot, norm, normalize } from "../vectors";
import { certify, leaveSaddle } from "./certificate";
import { Lagrangian } from "./lagrangian";
import { Objective, Weights } from "./objective";
import { Progress } from "./progress";

/** The paper's step length t, and a bound on μ's growth: a large μ magnifies rounding in the gradient. */
const GROWTH: f64 = 2;
const LARGEST_MU: f64 = 64;

/**
 * Solves QCQPSum (equations 34, 35 and 10) into f, starting from the scores that f holds, or from the prior.
 * An iteration is one conjugate-gradient step, or one update of the multiplier.
 */
export function qcqpsum(
  graph: UpdateGraph,
  prior: Vector,
  weights: Weights,
  augmented: bool,
  f: Vector,
  progress: Progress,
): void {
  const objective = new Objective(graph, prior, weights);
  const lagrangian = new Lagrangian(objective, f);
  progress.edgesPruned = objective.edgesPruned;
  if (norm(f) === 0) startFrom(prior, f);
  normalize(f);
  while (f.length > 0) {
    if (augmented) augmentedLagrangian(lagrangian, progress);
    else newtonOnSphere(lagrangian, progress);
    if (!progress.solved || !leaveSaddle(lagrangian)) break;
    if (!progress.exhausted) progress.iterations++;
  }
  if (f.length === 0) progress.residual = 0;
  progress.certified = f64(progress.solved && certify(objective, lagrangian.shift));
}

/** Scales the prior to a largest value of 1, since the squares of a tiny one would vanish from its norm. */
function startFrom(prior: Vector, f: Vector): void {
  let largest = 0.0;
  for (let i = 0; i < f.length; i++) largest = max(largest, prior[i]);
  for (let i = 0; i < f.length; i++) f[i] = prior[i] / largest;
}

/** Newton's method on (H + λI) f = α₃p with ‖f‖ = 1, where H follows the active edges from step to step. */
function newtonOnSphere(lagrangian: Lagrangian, progress: Progress): void {
  while (!progress.done(lagrangian.expandOnSphere())) {
    lagrangian.improve(innerTolerance(progress.residual, progress), progress);
    normalize(lagrangian.f);
  }
}

/** The algorithm of section 5.2. With the slacks eliminated, only the sphere has a multiplier. */
function augmentedLagrangian(lagrangian: Lagrangian, progress: Progress): void {
  const f = lagrangian.f;
  let multiplier = progress.iterations === 0 ? 1.0 : lagrangian.shift;
  // A μ that is weak beside S would let f collapse to 0, where no multiplier has a hold on it.
  const weights = lagrangian.objective.weights;
  const firstMu = max(1, weights.smoothness + weights.fit);
  let mu = firstMu;
  while (true) {
    const gradient = lagrangian.expand(multiplier, mu);
    const violation = abs(dot(f, f) - 1);
    if (progress.done(max(gradient, violation))) return;
    if (gradient > max(violation / 100, progress.tolerance)) {
      // Step 3: minimize, but no more finely than the constraint is met.
      lagrangian.improve(innerTolerance(gradient, progress), progress);
    } else {
      // Step 7.
      multiplier = lagrangian.shift;
      mu = min(GROWTH * mu, max(LARGEST_MU, firstMu));
      progress.iterations++;
    }
  }
}

/** Far from the answer, where the active edges still change, an exact step would be wasted. */
function innerTolerance(gradient: f64, progress: Progress): f64 {
  return min(gradient / 2, max(progress.tolerance / 2, gradient * min(0.1, sqrt(gradient))));
}
