/** How a solve ended. */
export interface SolverReport {
  status: "solved" | "iteration-limit";
  iterations: number;
  /** What `tolerance` is compared with; each solver has its own measure. */
  residual: number;
  /** The duality gap, from the `dual` solver. */
  gap?: number;
  /** Whether the answer is proved to be the global optimum, from `qcqpsum`. */
  certified?: boolean;
  /** Present when the graph was so large that only each sentence's strongest cross edges were kept. */
  edgesPruned?: true;
}

/** When a solve stops. */
export interface Termination {
  tolerance: number;
  maxIterations: number;
}

/** Reads the numbers of `outcome` in assembly/solvers/progress.ts. @internal */
export function readReport(outcome: Float64Array, tolerance: number): SolverReport {
  const [iterations, residual, gap, certified, edgesPruned] = outcome;
  const status = residual <= tolerance ? "solved" : "iteration-limit";
  const report: SolverReport = { status, iterations, residual };
  if (!Number.isNaN(gap)) report.gap = gap;
  if (!Number.isNaN(certified)) report.certified = certified === 1;
  if (edgesPruned) report.edgesPruned = true;
  return report;
}
