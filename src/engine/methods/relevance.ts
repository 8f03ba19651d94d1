import { number } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import { closestCosines } from "../../wasm/closest.js";
import type { Method } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";

export interface RelevanceOptions extends PriorOptions {
  /** A sentence whose cosine with a read one is above this is removed. */
  threshold: number;
}

/** A cosine that equals the threshold must not pass it by rounding. */
const ROUNDING = 1e-12;

/** Relevance (N) of Li, Du and Shen, section 8.3.1. */
export const relevance: Method<RelevanceOptions> = {
  parameters: { threshold: parameter(0.5, number({ min: 0, max: 1 })), ...priorParameters },
  start(input, { threshold, leadBoost }) {
    const p = priorOf(input, leadBoost).slice(input.graph.readCount);
    if (threshold === 1) return () => ({ scores: p });
    const closest = closestCosines(input.graph, "relevance")([]);
    const eligible = Uint8Array.from(closest, (w) => Number(w <= threshold + ROUNDING));
    const scores = p.map((value, i) => value * eligible[i]);
    return () => ({ scores, eligible });
  },
};
