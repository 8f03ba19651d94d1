import { Ints, newInts, newVector, Slice, Vector } from "../slice";
import { blend, multiply } from "../vectors";
import { Overlap } from "./overlap";

/** A neighbour adds at least 1/√(its terms), which is over 3e-4. Less than this is left by subtracting the diagonal. */
const RESIDUE: f64 = 1e-5;

/**
 * The cosine graph W = X Xᵀ − diag(X Xᵀ) inside each of a few groups, as an operator with no matrix:
 *
 *     out = diagonal ∘ v + left ∘ B Bᵀ (right ∘ v)
 *
 * Vectors run over all sentences; one that is in no group has no edges.
 */
@unmanaged
export class Similarity {
  private readonly right: Vector;
  private readonly left: Vector;
  private readonly diagonal: Vector;
  /** The diagonal of B Bᵀ. */
  private readonly selfOverlap: Vector;
  private readonly scaled: Vector;
  private readonly held: Vector;

  /** `moved` are members of the first group that a later one has taken over, so it need not be rebuilt. */
  constructor(
    inverseNorms: Vector,
    private readonly groups: Slice<Overlap>,
    private readonly moved: Ints,
  ) {
    const n = inverseNorms.length;
    this.right = newVector(n);
    this.left = newVector(n);
    this.diagonal = newVector(n);
    this.selfOverlap = newVector(n);
    this.scaled = newVector(n);
    this.held = newVector(moved.length);
    for (let g = 0; g < groups.length; g++) {
      const members = groups[g].members;
      for (let m = 0; m < members.length; m++) {
        const i = members[m];
        this.right[i] = inverseNorms[i];
        this.selfOverlap[i] = groups[g].shared.size(i);
      }
    }
    this.reshape(0, 1);
  }

  static within(inverseNorms: Vector, group: Overlap): Similarity {
    return new Similarity(inverseNorms, new Slice<Overlap>(1).fill(group), newInts(0));
  }

  apply(v: Vector, out: Vector): void {
    multiply(this.right, v, this.scaled);
    this.countShared(this.scaled, out);
    blend(this.diagonal, v, this.left, out);
  }

  /** Σⱼ wᵢⱼ, and exactly 0 for an isolated sentence. Call it before `normalize`. */
  degrees(): Vector {
    const right = this.right;
    const degrees = newVector(right.length);
    this.countShared(this.scaled.assign(right), degrees);
    for (let i = 0; i < right.length; i++) {
      const others = degrees[i] - this.selfOverlap[i] * right[i];
      degrees[i] = others < RESIDUE ? 0 : right[i] * others;
    }
    return degrees;
  }

  /** Turns W into S = D^-1/2 W D^-1/2, taking D^-1/2 as 0 for an isolated sentence. */
  normalize(degrees: Vector = this.degrees()): Similarity {
    const right = this.right;
    for (let i = 0; i < right.length; i++) right[i] = degrees[i] > 0 ? right[i] / sqrt(degrees[i]) : 0;
    return this.reshape(0, 1);
  }

  /** Makes `apply` compute (identity·I + factor·M) v, where M is W or, once normalized, S. */
  reshape(identity: f64, factor: f64): Similarity {
    const right = this.right;
    for (let i = 0; i < right.length; i++) {
      this.left[i] = factor * right[i];
      this.diagonal[i] = identity - factor * right[i] * right[i] * this.selfOverlap[i];
    }
    return this;
  }

  /** out ← B Bᵀ u, group by group. Later groups write over the rows of moved sentences. */
  private countShared(u: Vector, out: Vector): void {
    const moved = this.moved;
    const held = this.held;
    for (let m = 0; m < moved.length; m++) {
      held[m] = u[moved[m]];
      u[moved[m]] = 0;
    }
    this.groups[0].apply(u, out);
    for (let m = 0; m < moved.length; m++) u[moved[m]] = held[m];
    for (let g = 1; g < this.groups.length; g++) this.groups[g].apply(u, out);
  }
}
