import { mark, release } from "../arena";
import { SentenceGraph } from "../graph/sentence-graph";
import { Similarity } from "../graph/similarity";
import { Ints, newVector, Vector } from "../slice";
import { conjugateGradient } from "../solvers/conjugate-gradient";
import { Progress } from "../solvers/progress";
import { norm, scaleToPeak } from "../vectors";
import { Layout } from "./layout";

/** QPSum's α₁ and α₃. */
const SMOOTHNESS: f64 = 0.9497;
const FIT: f64 = 0.05;

/**
 * QPSum's scores for the current sentences, with suppression off, scaled so that the best is 1. The residual
 * is relative to the prior's norm.
 */
export function salience(graph: SentenceGraph, prior: Vector, f: Vector, progress: Progress): void {
  const overlap = graph.current.overlap;
  const scratch = mark();
  const smoother = Similarity.within(graph.inverseNorms, overlap)
    .normalize()
    .reshape(SMOOTHNESS + FIT, -SMOOTHNESS);
  const residual = newVector(graph.count);
  for (let i = graph.readCount; i < graph.count; i++) residual[i] = prior[i];
  const size = max(norm(residual), f64.MIN_NORMAL_VALUE);
  progress.iterations = abs(
    conjugateGradient<Similarity>(smoother, f, residual, progress.tolerance * size, progress.maxIterations),
  );
  progress.residual = norm(residual) / size;
  scaleToPeak(f);
  release(scratch);
}

/** How much of the topic each current sentence holds, rare terms counting more. The best is 1. */
export function topicShares(graph: SentenceGraph, topic: Ints): Vector {
  const postings = graph.current.postings;
  const shares = newVector(graph.count - graph.readCount);
  for (let t = 0; t < topic.length; t++) {
    const term = topic[t];
    for (let k = postings.start(term), end = postings.end(term); k < end; k++) {
      shares[postings.items[k] - graph.readCount] += 1 / sqrt(f64(postings.size(term) + 3));
    }
  }
  scaleToPeak(shares);
  return shares;
}

/** `values` spread to the sentences before and after in the same document, fading by `decay` at each. */
export function spread(layout: Layout, values: Vector, decay: f64): Vector {
  const document = layout.document;
  const result = newVector(layout.count);
  for (let s = 0, carried = 0.0; s < layout.count; s++) {
    carried = values[s] + (s > 0 && document[s - 1] === document[s] ? decay * carried : 0);
    result[s] = carried;
  }
  for (let s = layout.count - 2, carried = 0.0; s >= 0; s--) {
    carried = document[s + 1] === document[s] ? decay * (values[s + 1] + carried) : 0;
    result[s] += carried;
  }
  scaleToPeak(result);
  return result;
}
