import type { Termination } from "../core/report.js";
import { number } from "../task/check.js";
import { type ParameterTable, parameter } from "../task/parameters.js";

/** The parameters of every iterative method. */
export function terminationParameters(maxIterations: number): ParameterTable<Termination> {
  return {
    tolerance: parameter(1e-8, number({ min: 1e-15 })),
    maxIterations: parameter(maxIterations, number({ min: 1, max: 1e9, integer: true })),
  };
}
