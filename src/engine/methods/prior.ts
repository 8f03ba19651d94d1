import { optional } from "../../task/check.js";
import { type GraphInput, share } from "./method.js";

/** Added to the prior of each document's first sentence. @internal */
export const leadBoost = optional(share, 0);

/**
 * The prior p over all sentences: the caller's, or else the first that favours some current sentence among
 * the aspects', the cosine with the topic, and the cosine with the centroid. If all zero, it is uniform.
 * @internal
 */
export function priorOf(input: GraphInput, boost: number): Float64Array {
  const { graph, topic, documentStarts } = input;
  const { workspace } = graph;
  const positive = (value: number) => value > 0;
  const useful = (p?: Float64Array) => (p?.subarray(graph.readCount).some(positive) ? p : undefined);
  const p =
    (input.prior ?? useful(input.aspectPrior))?.slice() ??
    useful(workspace.getVector(workspace.core.topicCosines(graph.pointer, workspace.putInts(topic)))) ??
    workspace.getVector(workspace.core.centroidCosines(graph.pointer));
  if (!p.some(positive)) p.fill(1);
  for (let d = 0; d + 1 < documentStarts.length; d++) {
    if (documentStarts[d] < documentStarts[d + 1]) p[documentStarts[d]] += boost;
  }
  return p;
}
