import { mark, release } from "../arena";
import { newVector, Vector } from "../slice";
import { combine, dot, norm, normalize } from "../vectors";
import { conjugateGradient } from "./conjugate-gradient";
import { Objective } from "./objective";
import { Progress } from "./progress";

const HALVINGS: i32 = 40;

/**
 * QCQPSum's cost plus λ₀(‖f‖² − 1) + μ(‖f‖² − 1)², as in equation 17, around the point f. With μ = 0 the
 * point is kept on the sphere instead.
 */
@unmanaged
export class Lagrangian {
  /** The multiplier in effect at f: λ₀ + 2μ(‖f‖² − 1). */
  shift: f64 = 0;
  private mu: f64 = 0;
  /** Minus half the gradient at f. */
  private readonly descent: Vector;

  constructor(
    readonly objective: Objective,
    readonly f: Vector,
  ) {
    this.descent = newVector(f.length);
  }

  /** Takes the gradient for the given λ₀ and μ, and returns its norm. */
  expand(multiplier: f64, mu: f64): f64 {
    this.objective.descent(this.f, this.descent);
    return this.shiftBy(multiplier + 2 * mu * (dot(this.f, this.f) - 1), mu);
  }

  /** The same on the sphere, with the multiplier that makes the gradient tangent to it. */
  expandOnSphere(): f64 {
    this.objective.descent(this.f, this.descent);
    return this.shiftBy(dot(this.f, this.descent), 0);
  }

  /** Half the Hessian; on the sphere, its part in the tangent plane. */
  apply(v: Vector, out: Vector): void {
    const f = this.f;
    this.objective.apply(v, out);
    combine(this.shift, v, 1, out);
    // On the sphere the radial direction gets unit curvature, so that rounding cannot make it look flat.
    const radial = this.mu > 0 ? 4 * this.mu * dot(f, v) : dot(f, v) - dot(f, out);
    combine(radial, f, 1, out);
  }

  /** A Newton step, solved to `tolerance`, or a step along negative curvature where that is met. */
  improve(tolerance: f64, progress: Progress): void {
    const scratch = mark();
    const step = newVector(this.f.length);
    const residual = this.descent.clone();
    const steps = conjugateGradient<Lagrangian>(this, step, residual, tolerance, progress.left);
    progress.iterations += abs(steps);
    if (steps < 0) normalize(step.assign(residual));
    else if (norm(step) > 1) normalize(step);
    this.search(step, 0);
    release(scratch);
  }

  /** Moves along `step`, halving it until the cost falls by more than `least`. Says whether it moved. */
  search(step: Vector, least: f64): bool {
    const f = this.f;
    const scratch = mark();
    const move = newVector(f.length);
    let moved = false;
    for (let halving = 0, t = 1.0; halving < HALVINGS && !moved; halving++, t /= 2) {
      combine(t, step, 0, move);
      if (this.mu === 0) {
        // Back onto the sphere, written so that a tiny move loses no digits.
        const growth = 2 * dot(f, move) + dot(move, move);
        const length = sqrt(1 + growth);
        combine(-growth / (length * (1 + length)), f, 1 / length, move);
      }
      moved = this.change(move) < -least;
    }
    if (moved) combine(1, move, 1, f);
    release(scratch);
    return moved;
  }

  /** The exact change of cost for a move, from its expansion: a difference of two costs would drown in rounding. */
  private change(move: Vector): f64 {
    const scratch = mark();
    const curved = newVector(move.length);
    this.objective.apply(move, curved);
    const growth = 2 * dot(this.f, move) + dot(move, move);
    const quadratic = dot(move, curved) + this.shift * dot(move, move) + this.mu * growth * growth;
    release(scratch);
    return quadratic - 2 * dot(this.descent, move) + this.objective.flippedCost(this.f, move);
  }

  private shiftBy(shift: f64, mu: f64): f64 {
    this.shift = shift;
    this.mu = mu;
    combine(-shift, this.f, 1, this.descent);
    return norm(this.descent);
  }
}
