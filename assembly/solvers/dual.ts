import { Similarity } from "../graph/similarity";
import { newVector, Vector } from "../slice";
import { combine, norm } from "../vectors";
import { solveLinear } from "./conjugate-gradient";
import { Objective } from "./objective";
import { Progress } from "./progress";
import { Response } from "./response";

const LINEAR_STEPS: i32 = 10_000;

/**
 * QPSum through its dual (equations 29 and 30), by coordinate descent on the multipliers λ ≥ 0.
 * An iteration is one sweep over the edges; the residual is max |λ − 2βw·max(0, ε + A f)|.
 */
export function dual(objective: Objective, f: Vector, progress: Progress): void {
  const multipliers = newVector(objective.constraints.count);
  const response = new Response(objective);
  const force = newVector(f.length);
  // An error in the linear solve reaches the residual multiplied by up to 4β/α₃.
  const linearTolerance = progress.tolerance / (2 + (8 * objective.weights.penalty) / objective.weights.fit);
  while (true) {
    // f = S⁻¹ (α₃ p − ½ Aᵀ λ), equation 27.
    force.clear();
    combine(objective.weights.fit, objective.prior, 1, force);
    for (let e = 0; e < multipliers.length; e++) objective.constraints.addRow(e, -multipliers[e] / 2, force);
    solveLinear<Similarity>(objective.smoother, f, force, linearTolerance, LINEAR_STEPS);
    if (progress.done(max(violation(objective, f, multipliers), norm(force)))) break;

    // An inexact response is worth following only part of the way before f is solved for again.
    const goal = response.exact ? progress.tolerance / 4 : progress.residual / 8;
    response.restart(f);
    do progress.iterations++;
    while (sweep(objective, response, multipliers) > goal && !progress.exhausted);
  }
  progress.gap = dualityGap(objective, f, multipliers);
}

/** Maximizes over each multiplier in turn. Returns the largest violation met. */
function sweep(objective: Objective, response: Response, multipliers: Vector): f64 {
  let largest = 0.0;
  for (let e = 0; e < multipliers.length; e++) {
    const rate = slackRate(objective, e);
    const wanted = rate * (objective.weights.margin + response.lead(e));
    const before = multipliers[e];
    const after = max(0, before + (wanted - before) / (1 + (rate * response.compliance(e)) / 2));
    if (after === before) continue;
    largest = max(largest, abs(before - max(0, wanted)));
    multipliers[e] = after;
    response.follow(e, after - before);
  }
  return largest;
}

/** λ/ξ at the optimum: 2βw, equation 28. */
function slackRate(objective: Objective, e: i32): f64 {
  return 2 * objective.weights.penalty * objective.constraints.weight[e];
}

function violation(objective: Objective, f: Vector, multipliers: Vector): f64 {
  let largest = 0.0;
  for (let e = 0; e < multipliers.length; e++) {
    largest = max(largest, abs(multipliers[e] - slackRate(objective, e) * max(0, objective.shortfall(e, f))));
  }
  return largest;
}

/** Equation 23 less equation 29, summed by edge so that nothing large cancels. */
function dualityGap(objective: Objective, f: Vector, multipliers: Vector): f64 {
  let gap = 0.0;
  for (let e = 0; e < multipliers.length; e++) {
    const rate = slackRate(objective, e);
    const shortfall = objective.shortfall(e, f);
    const excess = multipliers[e] - rate * max(0, shortfall);
    gap += (excess * excess) / (2 * rate) - multipliers[e] * min(0, shortfall);
  }
  return gap;
}
