import { number } from "../../task/check.js";
import { type ParameterTable, parameter } from "../../task/parameters.js";
import type { Damped } from "../../wasm/propagation.js";
import type { Termination } from "../../wasm/report.js";

/** A selection needs only the order of the best scores. */
export const selecting = { tolerance: 1e-5 };

/** The parameters of every iterative method. */
export function terminationParameters(maxIterations: number): ParameterTable<Termination> {
  return {
    tolerance: parameter(1e-8, number({ min: 1e-15 })),
    maxIterations: parameter(maxIterations, number({ min: 1, max: 1e9, integer: true })),
  };
}

/** The same with `damping`, the share of a score that is passed on at each step. At 1 it would not converge. */
export function dampedParameters(damping: number): ParameterTable<Damped> {
  return { damping: parameter(damping, number({ min: 0, below: 1 })), ...terminationParameters(1000) };
}
