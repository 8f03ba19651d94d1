import { sharedTermCount } from "../graph/cross-edges";
import { SentenceGraph } from "../graph/sentence-graph";
import { Vector } from "../slice";

/** The pairs of a read and a current sentence that share a term, counted once for each term. */
export function crossPairs(graph: SentenceGraph): f64 {
  return sharedTermCount(graph.sentences, 0, graph.readCount, graph.current.postings);
}

/** Raises each current sentence's `closest` to its cosine with any other sentence from `from` up to `to`. */
export function raiseClosest(graph: SentenceGraph, from: i32, to: i32, closest: Vector): void {
  const neighbours = graph.neighbours;
  const inverseNorms = graph.inverseNorms;
  const given = graph.given;
  for (let i = from; i < to; i++) {
    if (given) {
      for (let j = graph.readCount; j < graph.count; j++) closest[j] = max(closest[j], given[i][j]);
      continue;
    }
    neighbours.all(i, graph.current.postings);
    for (let f = 0, count = neighbours.count; f < count; f++) {
      const j = neighbours.found[f];
      const cosine = f64(neighbours.overlap[j]) * inverseNorms[i] * inverseNorms[j];
      if (cosine > closest[j] && j !== i) closest[j] = cosine;
    }
  }
}
