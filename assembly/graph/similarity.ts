import { Ints, newInts, newVector, Slice, Vector } from "../slice";
import { blend, multiply } from "../vectors";
import { Overlap } from "./group";

/** A sum under this is rounding error from subtracting the diagonal: a real neighbour adds over 3e-4. */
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
  readonly right: Vector;
  private readonly left: Vector;
  readonly diagonal: Vector;
  /** The diagonal of B Bᵀ. */
  private readonly selfOverlap: Vector;
  private readonly scratch: Vector;

  /**
   * `moved` are members of the first group that a later one has taken over, so it need not be rebuilt.
   * Call `reshape` before `apply`.
   */
  constructor(
    inverseNorms: Vector,
    readonly groups: Slice<Overlap>,
    private readonly moved: Ints,
  ) {
    const n = inverseNorms.length;
    this.right = newVector(n);
    this.left = newVector(n);
    this.diagonal = newVector(n);
    this.selfOverlap = newVector(n);
    this.scratch = newVector(n);
    for (let g = 0; g < groups.length; g++) {
      const members = groups[g].members;
      for (let m = 0; m < members.length; m++) {
        const i = members[m];
        this.right[i] = inverseNorms[i];
        this.selfOverlap[i] = groups[g].given ? 0 : groups[g].shared.size(i);
      }
    }
  }

  static within(inverseNorms: Vector, group: Overlap): Similarity {
    return new Similarity(inverseNorms, new Slice<Overlap>(1).fill(group), newInts(0)).reshape(0, 1);
  }

  apply(v: Vector, out: Vector): void {
    this.countShared(v, out);
    blend(this.diagonal, v, this.left, out);
  }

  /** Σⱼ wᵢⱼ, and exactly 0 for an isolated sentence. Call it before `normalize`. */
  degrees(): Vector {
    const right = this.right;
    const degrees = newVector(right.length);
    this.countShared(this.scratch.fill(1), degrees);
    for (let i = 0; i < right.length; i++) {
      const others = degrees[i] - this.selfOverlap[i] * right[i];
      degrees[i] = others < RESIDUE && this.selfOverlap[i] > 0 ? 0 : right[i] * others;
    }
    return degrees;
  }

  /** Turns W into S = D^-1/2 W D^-1/2, taking D^-1/2 as 0 for an isolated sentence. `reshape` must follow. */
  normalize(degrees: Vector = this.degrees()): Similarity {
    const right = this.right;
    for (let i = 0; i < right.length; i++) right[i] = degrees[i] > 0 ? right[i] / sqrt(degrees[i]) : 0;
    return this;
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

  /** out ← B Bᵀ (right ∘ v), group by group. Later groups write over the rows of moved sentences. */
  private countShared(v: Vector, out: Vector): void {
    for (let g = 0; g < this.groups.length; g++) {
      const input = this.groups[g].input;
      multiply(this.right, v, input);
      for (let m = 0; g === 0 && m < this.moved.length; m++) input[this.moved[m]] = 0;
      this.groups[g].apply(out);
    }
  }
}
