import { number } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import type { GraphInput } from "./method.js";

export interface PriorOptions {
  /** Added to the prior of each document's first sentence. */
  leadBoost: number;
}

/** @internal */
export const priorParameters = { leadBoost: parameter(0, number({ min: 0, max: 1 })) };

/**
 * The prior p over all sentences: the caller's, or else the first that favours some current sentence among
 * the aspects', the cosine with the topic, and the cosine with the centroid. If all zero, it is uniform.
 * @internal
 */
export function priorOf(input: GraphInput, leadBoost = 0): Float64Array {
  const { graph, topic, documentStarts } = input;
  const positive = (value: number) => value > 0;
  const useful = (p?: Float64Array) => (p?.subarray(graph.readCount).some(positive) ? p : undefined);
  const p =
    (input.prior ?? useful(input.aspectPrior))?.slice() ??
    useful(graph.topicCosines(topic)) ??
    graph.centroidCosines();
  if (!p.some(positive)) p.fill(1);
  for (let d = 0; d + 1 < documentStarts.length; d++) {
    if (documentStarts[d] < documentStarts[d + 1]) p[documentStarts[d]] += leadBoost;
  }
  return p;
}
