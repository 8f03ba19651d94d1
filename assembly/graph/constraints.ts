import { Ints, newVector, Vector } from "../slice";
import { Edges } from "./edges";

/**
 * The matrix A of equation 25, a row for each cross edge: (A f)ₑ = fⱼ − fᵢ, the lead of candidate j over
 * known sentence i. Under -N each score is first divided by the root of its cross degree (equation 39).
 */
@unmanaged
export class Constraints {
  readonly count: i32;
  readonly known: Ints;
  readonly candidate: Ints;
  readonly weight: Vector;
  /** By sentence: what its score is multiplied by. */
  readonly scale: Vector;
  /** The diagonal of Aᵀ diag(w) A. */
  readonly diagonal: Vector;

  constructor(edges: Edges, sentenceCount: i32, normalized: bool) {
    const degrees = newVector(sentenceCount);
    for (let e = 0; e < edges.count; e++) {
      degrees[edges.known[e]] += edges.weight[e];
      degrees[edges.candidate[e]] += edges.weight[e];
    }
    const scale = newVector(sentenceCount).fill(1);
    for (let i = 0; normalized && i < sentenceCount; i++) {
      if (degrees[i] === 0) continue;
      scale[i] = 1 / sqrt(degrees[i]);
      degrees[i] = 1;
    }
    this.diagonal = degrees;
    this.count = edges.count;
    this.known = edges.known;
    this.candidate = edges.candidate;
    this.weight = edges.weight;
    this.scale = scale;
  }

  /** (A f)ₑ */
  @inline
  lead(e: i32, f: Vector): f64 {
    const i = this.known[e];
    const j = this.candidate[e];
    return this.scale[j] * f[j] - this.scale[i] * f[i];
  }

  /** out ← out + amount · (row e of A) */
  @inline
  addRow(e: i32, amount: f64, out: Vector): void {
    const i = this.known[e];
    const j = this.candidate[e];
    out[j] += amount * this.scale[j];
    out[i] -= amount * this.scale[i];
  }

  /** Twice this bounds the eigenvalues of Aᵀ diag(w) A. */
  largestDiagonal(): f64 {
    let largest = 0.0;
    for (let i = 0; i < this.diagonal.length; i++) largest = max(largest, this.diagonal[i]);
    return largest;
  }

  /** out ← out + Aᵀ diag(stiffness) A v */
  addProduct(stiffness: Vector, v: Vector, out: Vector): void {
    const known = this.known;
    const candidate = this.candidate;
    const scale = this.scale;
    // A candidate's edges mostly stand together, and its own sum then stays in a register.
    for (let e = 0, count = this.count; e < count; ) {
      const j = candidate[e];
      const own = scale[j] * v[j];
      let total = 0.0;
      do {
        const i = known[e];
        const force = stiffness[e] * (own - scale[i] * v[i]);
        total += force;
        out[i] -= force * scale[i];
      } while (++e < count && candidate[e] === j);
      out[j] += total * scale[j];
    }
  }
}
