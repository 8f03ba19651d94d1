import { mark, release } from "../arena";
import { Group } from "../graph/group";
import { Rows } from "../graph/rows";
import { Similarity } from "../graph/similarity";
import { Outline } from "../outline/outline";
import { Ints, newVector, Vector } from "../slice";
import { conjugateGradient } from "../solvers/conjugate-gradient";
import { Progress } from "../solvers/progress";
import { norm, scaleToPeak } from "../vectors";

/** QPSum's α₁ and α₃. */
const SMOOTHNESS: f64 = 0.9497;
const FIT: f64 = 0.05;

/**
 * QPSum's scores for the current prose, with suppression off, scaled so that the best is 1. The prior is the first
 * that favours some sentence among the aspects', the cosine with the topic, and the cosine with the centroid.
 */
export function salienceOf(
  outline: Outline,
  topic: Ints,
  aspects: Vector | null,
  progress: Progress,
): Vector {
  const terms = outline.corpus.newTerms;
  const prose = outline.prose;
  const f = newVector(outline.count);
  const scratch = mark();
  const sentences = terms.sentences;
  const inverseNorms = newVector(outline.count);
  for (let p = 0; p < prose.length; p++)
    inverseNorms[prose[p]] = sentences.size(prose[p]) > 0 ? 1 / sqrt(f64(sentences.size(prose[p]))) : 0;

  const prior = newVector(outline.count);
  const weights = newVector(terms.count);
  if (aspects) for (let p = 0; p < prose.length; p++) prior[prose[p]] = aspects[prose[p]];
  if (norm(prior) === 0 && topic.length > 0) {
    for (let t = 0; t < topic.length; t++) weights[terms.numbers[topic[t]]] = 1;
    project(sentences, inverseNorms, weights, prior);
  }
  if (norm(prior) === 0) {
    for (let s = 0; s < outline.count; s++)
      for (let k = sentences.start(s); k < sentences.end(s); k++)
        weights[sentences.items[k]] += inverseNorms[s];
    project(sentences, inverseNorms, weights, prior);
  }

  const smoother = Similarity.within(inverseNorms, new Group(sentences, terms.count, prose).overlap)
    .normalize()
    .reshape(SMOOTHNESS + FIT, -SMOOTHNESS);
  // The residual is relative to the prior's norm.
  const size = max(norm(prior), f64.MIN_NORMAL_VALUE);
  progress.iterations = abs(
    conjugateGradient<Similarity>(smoother, f, prior, progress.tolerance * size, progress.maxIterations),
  );
  progress.residual = norm(prior) / size;
  scaleToPeak(f);
  release(scratch);
  return f;
}

/** Each sentence's cosine with a vector of term weights, up to a common factor. */
function project(sentences: Rows, inverseNorms: Vector, weights: Vector, out: Vector): void {
  const terms = sentences.items;
  for (let s = 0; s < out.length; s++) {
    let sum = 0.0;
    for (let k = sentences.start(s), end = sentences.end(s); k < end; k++) sum += weights[terms[k]];
    out[s] = sum * inverseNorms[s];
  }
}
