// At a stationary point on the sphere with multiplier λ: if Q + λI is positive semidefinite, Q being the
// quadratic part without the slack term, then the Lagrangian is convex and the point is the global optimum.
import { mark, release } from "../arena";
import { Random } from "../random";
import { newVector, Vector } from "../slice";
import { combine, dot, normalize, sum } from "../vectors";
import { conjugateGradient } from "./conjugate-gradient";
import { Lagrangian } from "./lagrangian";
import { Objective } from "./objective";

/** An eigenvalue this little below zero counts as zero, as λ itself is only that exact. */
const SLACK: f64 = 1e-7;
const PROBE_TOLERANCE: f64 = 1e-9;
const PROBE_STEPS: i32 = 2000;
/** A smaller gain than this is rounding, and no reason to leave a stationary point. */
const LEAST_GAIN: f64 = 1e-15;

/** Whether the point is proved to be the global optimum. Leaves the objective on no particular piece. */
export function certify(objective: Objective, multiplier: f64): bool {
  if (surelyConvex(objective, multiplier)) return true;
  objective.dropSlackTerm();
  const steps = probe(objective, multiplier, newVector(objective.prior.length));
  return steps > 0 && steps < PROBE_STEPS;
}

/**
 * Leaves a stationary point that is no minimum, and says whether it did. This is how the lowest eigenvector
 * enters when the prior is orthogonal to it, as with a topic that matches only an isolated sentence.
 */
export function leaveSaddle(lagrangian: Lagrangian): bool {
  if (surelyConvex(lagrangian.objective, lagrangian.shift)) return false;
  const f = lagrangian.f;
  const scratch = mark();
  const direction = newVector(f.length);
  let moved = false;
  normalize(f);
  lagrangian.expandOnSphere();
  if (probe(lagrangian.objective, lagrangian.shift, direction) < 0) {
    normalize(direction);
    // For a quadratic, mirroring f across such a direction gains whenever the two are not orthogonal.
    const mirror = newVector(f.length);
    combine(-2 * dot(f, direction), direction, 0, mirror);
    // Else it leads downhill in the tangent plane, either way; the way of positive scores is tried first.
    combine(-dot(f, direction), f, 1, direction);
    if (sum(direction) < 0) combine(0, direction, -1, direction);
    moved = lagrangian.search(direction, LEAST_GAIN) || lagrangian.search(mirror, LEAST_GAIN);
    combine(0, direction, -1, direction);
    moved = moved || lagrangian.search(direction, LEAST_GAIN);
  }
  release(scratch);
  return moved;
}

/** From S ⪰ α₃I and a bound on the suppression term. Under -N this reads λ > 2α₄ − α₃. */
function surelyConvex(objective: Objective, multiplier: f64): bool {
  const weights = objective.weights;
  return multiplier + weights.fit > 2 * weights.suppression * objective.constraints.largestDiagonal();
}

/**
 * Conjugate gradients cannot shrink a residual along a negative eigenvalue without meeting negative
 * curvature, so convergence from a random start shows that there is none. Returns their steps, which are negative if it
 * was met. It is then left in `direction`.
 */
function probe(objective: Objective, shift: f64, direction: Vector): i32 {
  const random = new Random(1);
  for (let i = 0; i < direction.length; i++) direction[i] = random.next();
  objective.shiftBy(shift + SLACK);
  const steps = conjugateGradient<Objective>(
    objective,
    newVector(direction.length),
    direction,
    PROBE_TOLERANCE,
    PROBE_STEPS,
  );
  objective.shiftBy(0);
  return steps;
}
