import { newVector, Vector } from "../slice";

/** When a solve must stop, and how it ended. Failing to converge is a result, not an error. */
@unmanaged
export class Progress {
  iterations: i32 = 0;
  residual: f64 = Infinity;
  /** The duality gap, from the solvers that have one. */
  gap: f64 = NaN;
  /** 1 if a global optimum is proved and 0 if not, from the solvers of a problem that is not convex. */
  certified: f64 = NaN;
  edgesPruned: bool = false;

  constructor(
    readonly tolerance: f64,
    readonly maxIterations: i32,
  ) {}

  get solved(): bool {
    return this.residual <= this.tolerance;
  }

  /** The iterations that may still be made. */
  get left(): i32 {
    return this.maxIterations - this.iterations;
  }

  get exhausted(): bool {
    return this.iterations >= this.maxIterations;
  }

  /** Records a residual and says whether to stop. */
  done(residual: f64): bool {
    this.residual = residual;
    return this.solved || this.exhausted;
  }
}

export function newProgress(tolerance: f64, maxIterations: i32): Progress {
  return new Progress(tolerance, maxIterations);
}

/** The outcome as numbers, in the order that src/wasm/graph.ts reads them. */
export function outcome(progress: Progress): Vector {
  const fields = newVector(5);
  fields[0] = progress.iterations;
  fields[1] = progress.residual;
  fields[2] = progress.gap;
  fields[3] = progress.certified;
  fields[4] = f64(progress.edgesPruned);
  return fields;
}
