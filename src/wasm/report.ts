import type { SolverReport } from "../task/types.js";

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
