import { Constraints } from "../graph/constraints";
import { Similarity } from "../graph/similarity";
import { UpdateGraph } from "../graph/update-graph";
import { newVector, Vector } from "../slice";
import { combine } from "../vectors";

/** The paper's α₁ = α₂, α₃, α₄, β and ε. QPSum has no α₄, and QCQPSum no ε. */
@unmanaged
export class Weights {
  constructor(
    readonly smoothness: f64,
    readonly fit: f64,
    readonly suppression: f64,
    readonly penalty: f64,
    readonly margin: f64,
  ) {}
}

export function newWeights(smoothness: f64, fit: f64, suppression: f64, penalty: f64, margin: f64): Weights {
  return new Weights(smoothness, fit, suppression, penalty, margin);
}

/**
 * The cost of equations 34 and 36 with the slacks eliminated, a piecewise quadratic in f:
 *
 *     fᵀ S f − 2 α₃ pᵀ f − α₄ Σ wₑ (A f)ₑ² + β Σ wₑ max(0, ε + (A f)ₑ)²
 *
 * Gradients and Hessians here are half of the true ones.
 */
@unmanaged
export class Objective {
  /** S of equation 24. */
  readonly smoother: Similarity;
  readonly constraints: Constraints;
  readonly edgesPruned: bool;
  /** Each edge's weight in the Hessian, on the piece where `descent` was last taken. */
  readonly stiffness: Vector;

  constructor(
    graph: UpdateGraph,
    readonly prior: Vector,
    readonly weights: Weights,
  ) {
    const edges = graph.crossEdges();
    this.smoother = graph.normalizedSimilarity();
    this.constraints = new Constraints(edges, prior.length, graph.normalized);
    this.edgesPruned = edges.pruned;
    this.stiffness = newVector(edges.count);
    this.shiftBy(0);
  }

  /** Makes the smoother S + shift·I. */
  shiftBy(shift: f64): void {
    this.smoother.reshape(this.weights.smoothness + this.weights.fit + shift, -this.weights.smoothness);
  }

  /** How far edge e is from its margin: the slack ξ where positive. */
  @inline
  shortfall(e: i32, f: Vector): f64 {
    return this.weights.margin + this.constraints.lead(e, f);
  }

  /** out ← minus the gradient at f. Also makes `apply` the Hessian there. */
  descent(f: Vector, out: Vector): void {
    this.smoothDescent(f, out);
    this.addEdgeDescent(f, out);
  }

  /** out ← α₃ p − S f */
  smoothDescent(f: Vector, out: Vector): void {
    this.smoother.apply(f, out);
    combine(this.weights.fit, this.prior, -1, out);
  }

  /** Adds the rest of `descent`. The loop is that of `Constraints.addProduct`. */
  addEdgeDescent(f: Vector, out: Vector): void {
    const known = this.constraints.known;
    const candidate = this.constraints.candidate;
    const weight = this.constraints.weight;
    const scale = this.constraints.scale;
    const stiffness = this.stiffness;
    const margin = this.weights.margin;
    const suppression = this.weights.suppression;
    const fullPenalty = this.weights.penalty;
    for (let e = 0, count = this.constraints.count; e < count; ) {
      const j = candidate[e];
      const own = scale[j] * f[j];
      let total = 0.0;
      do {
        const i = known[e];
        const lead = own - scale[i] * f[i];
        // No branch: under QCQPSum about half of the edges are active, in no order.
        const penalty = fullPenalty * f64(margin + lead > 0);
        const force = weight[e] * (suppression * lead - penalty * (margin + lead));
        stiffness[e] = weight[e] * (penalty - suppression);
        total += force;
        out[i] -= force * scale[i];
      } while (++e < count && candidate[e] === j);
      out[j] += total * scale[j];
    }
  }

  /** Makes `apply` the quadratic part alone, as if no edge were active. */
  dropSlackTerm(): void {
    for (let e = 0; e < this.constraints.count; e++) {
      this.stiffness[e] = -this.weights.suppression * this.constraints.weight[e];
    }
  }

  /** What the cost at f + move differs by from the quadratic piece at f, through the edges that flip. */
  flippedCost(f: Vector, move: Vector): f64 {
    const constraints = this.constraints;
    let cost = 0.0;
    for (let e = 0; e < constraints.count; e++) {
      const before = this.shortfall(e, f);
      const after = before + constraints.lead(e, move);
      if (before > 0 !== after > 0) cost += constraints.weight[e] * after * abs(after);
    }
    return this.weights.penalty * cost;
  }

  apply(v: Vector, out: Vector): void {
    this.smoother.apply(v, out);
    this.constraints.addProduct(this.stiffness, v, out);
  }
}
