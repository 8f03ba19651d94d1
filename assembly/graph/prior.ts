// The prior p: how relevant each sentence is before scores spread over the graph.
import { Ints, newVector, Vector } from "../slice";
import { norm } from "../vectors";
import { cosinesWithCentroid } from "./given";
import { SentenceGraph } from "./sentence-graph";

/** The cosine with a set of terms. Those that no sentence holds still count in its norm. */
export function topicCosines(graph: SentenceGraph, topic: Ints): Vector {
  const weights = newVector(graph.termCount);
  for (let k = 0; k < topic.length; k++) weights[topic[k]] = 1;
  return cosines(graph, weights);
}

/** The cosine with the centroid of the current sentences. */
export function centroidCosines(graph: SentenceGraph): Vector {
  const given = graph.given;
  if (given) return cosinesWithCentroid(given, graph.current.members);
  const sentences = graph.sentences;
  const centroid = newVector(graph.termCount);
  for (let i = graph.readCount; i < graph.count; i++) {
    const weight = graph.inverseNorms[i];
    for (let k = sentences.start(i), end = sentences.end(i); k < end; k++)
      centroid[sentences.items[k]] += weight;
  }
  return cosines(graph, centroid);
}

function cosines(graph: SentenceGraph, weights: Vector): Vector {
  const sentences = graph.sentences;
  const terms = sentences.items;
  const result = newVector(graph.count);
  const length = norm(weights);
  if (length === 0) return result;
  for (let i = 0; i < graph.count; i++) {
    let sum = 0.0;
    for (let k = sentences.start(i), end = sentences.end(i); k < end; k++) sum += weights[terms[k]];
    if (sum > 0) result[i] = min((sum * (1 / sqrt(f64(sentences.size(i))))) / length, 1);
  }
  return result;
}
