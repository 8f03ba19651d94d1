import { type UpdateSumSettings, updateSum } from "../core/update-sum.js";
import { choice, flag, number } from "../task/check.js";
import { parameter } from "../task/parameters.js";
import type { Method } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";
import { terminationParameters } from "./termination.js";

export type QpSumOptions = UpdateSumSettings & PriorOptions;

/** The bounds keep every product far from overflow. */
const weight = number({ min: 0, max: 1e6 });

/** QPSum (Li, Du and Shen, 2013, section 6). The defaults are the paper's QPSum-S-U. */
export const qpsum: Method<QpSumOptions> = {
  parameters: {
    smoothness: parameter(0.9497, weight),
    fit: parameter(0.05, number({ min: 1e-6, max: 1e6 })),
    penalty: parameter(0.0003, weight),
    margin: parameter(1, weight),
    strategy: parameter("separate", choice(["separate", "incorporate"])),
    normalized: parameter(false, flag),
    solver: parameter("newton", choice(["newton", "dual"])),
    ...priorParameters,
    ...terminationParameters(10_000),
  },
  start(input, options) {
    const solve = updateSum(input.graph, priorOf(input, options.leadBoost), options);
    return ({ picked }) => solve(picked);
  },
};
