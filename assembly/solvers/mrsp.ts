import { cosinesWithCentroid } from "../graph/given";
import { topicCosines } from "../graph/prior";
import { SentenceGraph } from "../graph/sentence-graph";
import { Similarity } from "../graph/similarity";
import { Ints, newInts, newVector, Vector } from "../slice";
import { combine, norm } from "../vectors";
import { solveLinear } from "./conjugate-gradient";
import { Progress } from "./progress";

/** I − α S between the sentences that are no sinks. It is symmetric, unlike I − α S I_f itself. */
@unmanaged
class WithoutSinks {
  constructor(
    private readonly spread: Similarity,
    private readonly sinks: Ints,
  ) {}

  apply(v: Vector, out: Vector): void {
    this.spread.apply(v, out);
    this.silence(out);
  }

  silence(v: Vector): void {
    for (let s = 0; s < this.sinks.length; s++) v[this.sinks[s]] = 0;
  }
}

/** With all that was read as one sentence: the union of its terms, or under a given W its centroid. */
function cosinesWithRead(graph: SentenceGraph): Vector {
  const given = graph.given;
  if (given) return cosinesWithCentroid(given, graph.read.members);
  const read = graph.read.postings;
  const union = newInts(graph.termCount);
  let count = 0;
  for (let term = 0; term < graph.termCount; term++) if (read.size(term) > 0) union[count++] = term;
  return topicCosines(graph, union.truncate(count));
}

/**
 * The fixed point of f = α S I_f f + (1 − α) p (equation 2 of Li, Du and Shen), by conjugate gradients from f.
 * All that was read is one sink, which sends nothing and so only adds to the degrees.
 */
export function mrsp(
  graph: SentenceGraph,
  prior: Vector,
  sinks: Ints,
  damping: f64,
  f: Vector,
  progress: Progress,
): void {
  const similarity = Similarity.within(graph.inverseNorms, graph.current.overlap);
  const degrees = similarity.degrees();
  const source = newVector(graph.count);
  const toRead = cosinesWithRead(graph);
  for (let i = graph.readCount; i < graph.count; i++) {
    degrees[i] += toRead[i];
    source[i] = (1 - damping) * prior[i];
  }

  const spread = similarity.normalize(degrees).reshape(1, -damping);
  const operator = new WithoutSinks(spread, sinks);
  const residual = source.clone();
  operator.silence(f);
  operator.silence(residual);
  progress.iterations = abs(
    solveLinear<WithoutSinks>(operator, f, residual, progress.tolerance, progress.maxIterations),
  );
  progress.residual = norm(residual);

  // A sink still receives.
  spread.apply(f, residual);
  combine(-1, residual, 1, source);
  for (let s = 0; s < sinks.length; s++) f[sinks[s]] = source[sinks[s]];
}
