// At the paper's weights the cross edges hardly couple the groups, and a pick disturbs mostly the candidates.
// So it pays to solve for one group at a time (block Gauss-Seidel), with no edges in the inner loop.
import { mark, release } from "../arena";
import { Block } from "../graph/block";
import { newVector, Vector } from "../slice";
import { combine, dot, norm, sum } from "../vectors";
import { conjugateGradient } from "./conjugate-gradient";
import { Objective } from "./objective";
import { Progress } from "./progress";

/** Each group's share of the tolerance. The squares for the read sentences and the candidates add up to under 1. */
const SHARE: f64 = 0.65;
/** A group is solved no more finely than this, as the other groups' moves would undo the rest. */
const REDUCTION: f64 = 3e-4;
/** Sweeps gain only where the edges add less than this share of α₃ to the mean diagonal entry. */
const WEAK: f64 = 0.1;
/** Sweeps go on while each leaves at most this much of the residual. */
const CONTRACTION: f64 = 0.2;

/** Moves f towards the minimum for as long as that goes quickly, and leaves the gradient's norm in `progress`. */
export function sweepGroups(objective: Objective, f: Vector, progress: Progress): void {
  const scratch = mark();
  // Minus the gradient, and its part from S, which a group's solve keeps up to date without a further product.
  const descent = newVector(f.length);
  const smoothDescent = newVector(f.length);
  objective.smoothDescent(f, smoothDescent);
  objective.addEdgeDescent(f, descent.assign(smoothDescent));
  const edgeDiagonal = objective.constraints.diagonal(objective.stiffness);
  const isWeak = sum(edgeDiagonal) <= WEAK * objective.weights.fit * f.length;
  let before = Infinity;
  while (!progress.done(norm(descent)) && isWeak && progress.residual <= CONTRACTION * before) {
    before = progress.residual;
    for (let group = objective.smoother.groupCount - 1; group >= 0 && !progress.exhausted; group--) {
      if (!solveGroup(objective, group, edgeDiagonal, descent, smoothDescent, f, progress)) continue;
      objective.addEdgeDescent(f, descent.assign(smoothDescent));
    }
  }
  release(scratch);
}

/** Solves (S + diag(edgeDiagonal)) x = descent on one group, and adds x to f. Says whether that was needed. */
function solveGroup(
  objective: Objective,
  group: i32,
  edgeDiagonal: Vector,
  descent: Vector,
  smoothDescent: Vector,
  f: Vector,
  progress: Progress,
): bool {
  const smoother = objective.smoother;
  const members = smoother.members(group);
  const residual = newVector(members.length);
  for (let m = 0; m < members.length; m++) {
    if (smoother.belongs(members[m], group)) residual[m] = descent[members[m]];
  }
  const size = norm(residual);
  if (size <= SHARE * progress.tolerance) return false;

  const block = smoother.block(group, edgeDiagonal);
  const x = newVector(members.length);
  deflate(objective, block, edgeDiagonal, x, residual);
  const tolerance = max(SHARE * progress.tolerance, REDUCTION * size);
  const allowed = progress.maxIterations - progress.iterations;
  progress.iterations += abs(conjugateGradient<Block>(block, x, residual, tolerance, allowed));
  for (let m = 0; m < members.length; m++) {
    const i = members[m];
    if (!smoother.belongs(i, group)) continue;
    f[i] += x[m];
    // S x = descent − residual − edgeDiagonal ∘ x
    smoothDescent[i] -= descent[i] - residual[m] - edgeDiagonal[i] * x[m];
  }
  return true;
}

/**
 * Solves along u = D^1/2 1 first. That is the eigenvector of S with the eigenvalue α₃, which lies far below the
 * others, and which conjugate gradients would take several steps to find.
 */
function deflate(
  objective: Objective,
  block: Block,
  edgeDiagonal: Vector,
  x: Vector,
  residual: Vector,
): void {
  const members = block.members;
  const u = newVector(members.length);
  const product = newVector(members.length);
  for (let m = 0; m < members.length; m++) {
    if (block.right[m] > 0) u[m] = objective.smoother.inverseNorms[members[m]] / block.right[m];
    product[m] = (objective.weights.fit + edgeDiagonal[members[m]]) * u[m];
  }
  const curvature = dot(u, product);
  if (curvature === 0) return;
  const length = dot(u, residual) / curvature;
  combine(length, u, 1, x);
  combine(-length, product, 1, residual);
}
