import { choice, number } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import type { QcqpSumSettings, QpSumSettings } from "../../wasm/update-sum.js";
import { updateSum } from "../../wasm/update-sum.js";
import type { GraphInput, Picks, Ranker } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";
import { terminationParameters } from "./termination.js";

/** The bound keeps every product far from overflow. */
export const weight = number({ min: 0, max: 1e6 });

/** What QPSum and QCQPSum have in common. */
export const updateSumParameters = {
  fit: parameter(0.05, number({ min: 1e-6, max: 1e6 })),
  strategy: parameter("separate", choice(["separate", "incorporate"])),
  ...priorParameters,
  ...terminationParameters(10_000),
};

export function startUpdateSum(
  input: GraphInput,
  options: (QpSumSettings | QcqpSumSettings) & PriorOptions,
): Ranker<Picks> {
  const solve = updateSum(input.graph, priorOf(input, options.leadBoost), options);
  return ({ picked }) => solve(picked);
}
