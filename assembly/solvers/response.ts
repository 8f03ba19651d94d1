import { Constraints } from "../graph/constraints";
import { Similarity } from "../graph/similarity";
import { Ints, newInts, newVector, Slice, Vector } from "../slice";
import { combine } from "../vectors";
import { conjugateGradient } from "./conjugate-gradient";
import { Objective } from "./objective";

/** The columns of S⁻¹ are cached for up to this many edge ends: 32 MB. */
const CACHE_LIMIT: i32 = 2048;
const COLUMN_TOLERANCE: f64 = 1e-10;
const COLUMN_STEPS: i32 = 10_000;

/**
 * How the scores at the edges' ends follow a change of one multiplier (equation 27), between two exact
 * solves. With the columns of S⁻¹ cached it is exact. Without, it takes the upper bound I/α₃ for S⁻¹: steps
 * are then shorter but still ascend, and at a weak penalty they are hardly shorter at all.
 */
@unmanaged
export class Response {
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
    conjugateGradient<Similarity>(objective.smoother, solution, unit, COLUMN_TOLERANCE, COLUMN_STEPS);
    const column = newVector(ends.length);
    for (let k = 0; k < ends.length; k++) column[k] = solution[ends[k]];
    columns[c] = column;
  }
  return columns;
}
