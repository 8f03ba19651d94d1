import { mark, release } from "../arena";
import { newVector, Vector } from "../slice";
import { combine, dot } from "../vectors";

/**
 * Moves x towards the solution of H x = b until ‖b − H x‖ ≤ `tolerance`, for a symmetric H given by its
 * `apply`. `residual` holds b − H x, on the way in and out. Returns the number of steps: at least one, so
 * that a caller's loop always nears its cap, and negative if H proved not to be positive definite:
 * `residual` then holds the direction that showed it.
 */
export function conjugateGradient<Operator>(
  operator: Operator,
  x: Vector,
  residual: Vector,
  tolerance: f64,
  maxSteps: i32,
): i32 {
  const scratch = mark();
  const direction = residual.clone();
  const product = newVector(x.length);
  let squared = dot(residual, residual);
  let steps = 0;
  while (squared > tolerance * tolerance && steps < maxSteps) {
    operator.apply(direction, product);
    steps++;
    const curvature = dot(direction, product);
    if (!(curvature > 0)) {
      residual.assign(direction);
      release(scratch);
      return -steps;
    }
    const length = squared / curvature;
    combine(length, direction, 1, x);
    combine(-length, product, 1, residual);
    const before = squared;
    squared = dot(residual, residual);
    combine(1, residual, squared / before, direction);
  }
  release(scratch);
  return max(steps, 1);
}

/** As above, given b rather than the residual. On return `b` holds the residual. */
export function solveLinear<Operator>(
  operator: Operator,
  x: Vector,
  b: Vector,
  tolerance: f64,
  maxSteps: i32,
): i32 {
  const scratch = mark();
  const product = newVector(x.length);
  operator.apply(x, product);
  combine(-1, product, 1, b);
  release(scratch);
  return conjugateGradient<Operator>(operator, x, b, tolerance, maxSteps);
}
