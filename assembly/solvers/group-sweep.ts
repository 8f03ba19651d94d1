// At the paper's weights the cross edges hardly couple the groups, and a pick disturbs mostly the candidates.
// So it pays to solve for one group at a time (block Gauss-Seidel), with no edges in the inner loop.
import { Overlap } from "../graph/group";
import { UpdateGraph } from "../graph/update-graph";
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

/** One group's block of the Hessian, in the form of a `Similarity`. Its vectors run over the members only. */
@unmanaged
class Block {
  constructor(
    private readonly overlap: Overlap,
    private readonly smoothness: f64,
    readonly right: Vector,
    readonly diagonal: Vector,
    /** Scratch space over all sentences. */
    private readonly sums: Vector,
  ) {}

  apply(v: Vector, out: Vector): void {
    const members = this.overlap.members;
    const input = this.overlap.input;
    const right = this.right;
    const sums = this.sums;
    const count = members.length;
    for (let m = 0; m < count; m++) input[members[m]] = right[m] * v[m];
    this.overlap.apply(sums);
    for (let m = 0; m < count; m++)
      out[m] = this.diagonal[m] * v[m] - this.smoothness * right[m] * sums[members[m]];
  }
}

/** Moves f towards the minimum for as long as that goes quickly, and leaves the gradient's norm in `progress`. */
export function sweepGroups(graph: UpdateGraph, objective: Objective, f: Vector, progress: Progress): void {
  const weights = objective.weights;
  const smoother = objective.smoother;
  // What the edges add to the Hessian's diagonal when all are active, as they are at a weak penalty.
  const edgeDiagonal = newVector(f.length);
  combine(weights.penalty, objective.constraints.diagonal, 0, edgeDiagonal);
  if (sum(edgeDiagonal) > WEAK * weights.fit * f.length) return;

  // Minus the gradient, and its part from S, which a group's solve keeps up to date without a further product.
  const descent = newVector(f.length);
  const smoothDescent = newVector(f.length);
  const sums = newVector(f.length);
  objective.smoothDescent(f, smoothDescent);
  objective.addEdgeDescent(f, descent.assign(smoothDescent));
  let before = Infinity;
  while (!progress.done(norm(descent)) && progress.residual <= CONTRACTION * before) {
    before = progress.residual;
    for (let group = smoother.groups.length - 1; group >= 0 && !progress.exhausted; group--) {
      const members = smoother.groups[group].members;
      const size = members.length;
      const block = new Block(
        smoother.groups[group],
        weights.smoothness,
        newVector(size),
        newVector(size),
        sums,
      );
      const b = newVector(size);
      // u = D^1/2 1 is the eigenvector of S with the eigenvalue α₃, and `product` is the block times u.
      const u = newVector(size);
      const product = newVector(size);
      for (let m = 0; m < size; m++) {
        const i = members[m];
        // The first group still lists the picks that have left it. Their rows stay empty.
        if (group === 0 && graph.isSelected[i]) continue;
        b[m] = descent[i];
        block.right[m] = smoother.right[i];
        block.diagonal[m] = smoother.diagonal[i] + edgeDiagonal[i];
        if (smoother.right[i] > 0) u[m] = graph.graph.inverseNorms[i] / smoother.right[i];
        product[m] = (weights.fit + edgeDiagonal[i]) * u[m];
      }
      if (norm(b) <= SHARE * progress.tolerance) continue;

      // Along u first: α₃ lies far below the other eigenvalues, and conjugate gradients would be slow to find it.
      const x = newVector(size);
      const residual = b.clone();
      const curvature = dot(u, product);
      const length = curvature > 0 ? dot(u, b) / curvature : 0;
      combine(length, u, 0, x);
      combine(-length, product, 1, residual);
      const tolerance = max(SHARE * progress.tolerance, REDUCTION * norm(b));
      progress.iterations += abs(conjugateGradient<Block>(block, x, residual, tolerance, progress.left));

      for (let m = 0; m < size; m++) {
        f[members[m]] += x[m];
        smoothDescent[members[m]] -= b[m] - residual[m] - edgeDiagonal[members[m]] * x[m];
      }
      objective.addEdgeDescent(f, descent.assign(smoothDescent));
    }
  }
}
