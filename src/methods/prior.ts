import { number } from "../task/check.js";
import { parameter } from "../task/parameters.js";
import type { GraphInput } from "./method.js";

export interface PriorOptions {
  /** Added to the prior of each document's first sentence. */
  leadBoost: number;
}

export const priorParameters = { leadBoost: parameter(0, number({ min: 0, max: 1 })) };

/**
 * The prior p over all sentences: the caller's, or the cosine with the topic. Without a topic that a current
 * sentence matches, it is the cosine with their centroid; and if that too is all zero, it is uniform.
 */
export function priorOf({ graph, topic, prior, documentStarts }: GraphInput, leadBoost = 0): Float64Array {
  const positive = (value: number) => value > 0;
  let p = prior?.slice() ?? graph.topicCosines(topic);
  if (!prior && !p.subarray(graph.readCount).some(positive)) p = graph.centroidCosines();
  if (!p.some(positive)) p.fill(1);
  for (let d = 0; d + 1 < documentStarts.length; d++) {
    if (documentStarts[d] < documentStarts[d + 1]) p[documentStarts[d]] += leadBoost;
  }
  return p;
}
