import { number } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import { closestCosines } from "../../wasm/closest.js";
import type { Method } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";

export interface MmrOptions extends PriorOptions {
  /** 1 ranks by relevance alone, and 0 by novelty alone. */
  lambda: number;
}

/** Maximal marginal relevance (Carbonell and Goldstein, 1998), with the read sentences counted as selected. */
export const mmr: Method<MmrOptions> = {
  parameters: { lambda: parameter(0.7, number({ min: 0, max: 1 })), ...priorParameters },
  start(input, { lambda, leadBoost }) {
    const closest = closestCosines(input.graph, "mmr");
    const p = priorOf(input, leadBoost).subarray(input.graph.readCount);
    return ({ picked }) => ({ scores: closest(picked).map((w, i) => lambda * p[i] - (1 - lambda) * w) });
  },
};
