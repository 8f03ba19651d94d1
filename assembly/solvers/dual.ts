import { Constraints } from "../graph/constraints";
import { Similarity } from "../graph/similarity";
import { Ints, newInts, newVector, Slice, Vector } from "../slice";
import { combine, norm } from "../vectors";
import { conjugateGradient, solveLinear } from "./conjugate-gradient";
import { Objective } from "./objective";
import { Progress } from "./progress";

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

/** The columns of S⁻¹ are cached for up to this many edge ends: 32 MB. */
const CACHE_LIMIT: i32 = 2048;
const COLUMN_TOLERANCE: f64 = 1e-10;

/**
 * How the scores at the edges' ends follow a change of one multiplier (equation 27), between two exact
 * solves. With the columns of S⁻¹ cached it is exact. Without, it takes the upper bound I/α₃ for S⁻¹: steps
 * are then shorter but still ascend, and at a weak penalty they are hardly shorter at all.
 */
@unmanaged
class Response {
  private readonly constraints: Constraints;
  private readonly bound: f64;
  /** The sentences at which an edge ends, and each sentence's place among them. */
  private readonly ends: Ints;
  private readonly place: Ints;
  private readonly scores: Vector;
  private readonly columns: Slice<Vector>;

  constructor(objective: Objective) {
    const constraints = objective.constraints;
    const n = objective.prior.length;
    const place = newInts(n);
    for (let e = 0; e < constraints.count; e++) {
      place[constraints.known[e]] = 1;
      place[constraints.candidate[e]] = 1;
    }
    const ends = newInts(n);
    let count = 0;
    for (let i = 0; i < n; i++) {
      if (place[i] === 0) continue;
      place[i] = count;
      ends[count++] = i;
    }
    const weak = objective.weights.penalty * constraints.largestDiagonal() <= objective.weights.fit;
    this.constraints = constraints;
    this.bound = 1 / objective.weights.fit;
    this.ends = ends.truncate(count);
    this.place = place;
    this.scores = newVector(count);
    this.columns = weak || count > CACHE_LIMIT ? new Slice<Vector>(0) : inverseColumns(objective, ends);
  }

  get exact(): bool {
    return this.columns.length > 0;
  }

  restart(f: Vector): void {
    for (let k = 0; k < this.ends.length; k++) this.scores[k] = f[this.ends[k]];
  }

  /** (A f)ₑ */
  lead(e: i32): f64 {
    return this.across(e, this.scores);
  }

  /** (A S⁻¹ Aᵀ)ₑₑ */
  compliance(e: i32): f64 {
    const i = this.constraints.known[e];
    const j = this.constraints.candidate[e];
    const scale = this.constraints.scale;
    if (!this.exact) return (scale[i] * scale[i] + scale[j] * scale[j]) * this.bound;
    return scale[j] * this.across(e, this.column(j)) - scale[i] * this.across(e, this.column(i));
  }

  /** f ← f − ½ S⁻¹ Aₑᵀ · change */
  follow(e: i32, change: f64): void {
    this.move(this.constraints.known[e], change / 2);
    this.move(this.constraints.candidate[e], -change / 2);
  }

  private move(i: i32, force: f64): void {
    const scaled = force * this.constraints.scale[i];
    if (this.exact) combine(scaled, this.column(i), 1, this.scores);
    else this.scores[this.place[i]] += scaled * this.bound;
  }

  private column(i: i32): Vector {
    return this.columns[this.place[i]];
  }

  private across(e: i32, values: Vector): f64 {
    const i = this.constraints.known[e];
    const j = this.constraints.candidate[e];
    return (
      this.constraints.scale[j] * values[this.place[j]] - this.constraints.scale[i] * values[this.place[i]]
    );
  }
}

/** The rows and columns of S⁻¹ that belong to `ends`. */
function inverseColumns(objective: Objective, ends: Ints): Slice<Vector> {
  const columns = new Slice<Vector>(ends.length);
  const unit = newVector(objective.prior.length);
  const solution = newVector(unit.length);
  for (let c = 0; c < ends.length; c++) {
    unit.clear();
    solution.clear();
    unit[ends[c]] = 1;
    conjugateGradient<Similarity>(objective.smoother, solution, unit, COLUMN_TOLERANCE, LINEAR_STEPS);
    const column = newVector(ends.length);
    for (let k = 0; k < ends.length; k++) column[k] = solution[ends[k]];
    columns[c] = column;
  }
  return columns;
}
