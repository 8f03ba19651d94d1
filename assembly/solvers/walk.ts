import { SentenceGraph } from "../graph/sentence-graph";
import { Similarity } from "../graph/similarity";
import { firstTwins } from "../graph/twins";
import { newVector, range, Vector } from "../slice";
import { blend, multiply, power, sum } from "../vectors";
import { Progress } from "./progress";

/** A score that decays past this is zero, before its quotients overflow or its products turn subnormal and slow. */
const NEGLIGIBLE: f64 = 1e-100;

/**
 * A vertex-reinforced random walk (Du et al., equation 2, with its rows normalized):
 *
 *     f′ = α · N ∘ P₀ᵀ (f / (P₀ N)) + (1 − α) r / Σr        N = f^exponent,  P₀ = β D⁻¹W + (1 − β) I
 *
 * Exponents 1 − r give DDRank, 1 DivRank, and 0 a plain walk. It covers the read sentences too if `withRead`.
 * An iteration is one step; the residual is max |f′ − f|.
 */
export function walk(
  graph: SentenceGraph,
  withRead: bool,
  relevance: Vector,
  exponent: Vector,
  damping: f64,
  move: f64,
  f: Vector,
  progress: Progress,
): void {
  const n = graph.count;
  const first = withRead ? 0 : graph.readCount;
  const group = first === graph.readCount ? graph.current : graph.group(range(0, n));
  const similarity = Similarity.within(graph.inverseNorms, group.overlap);
  const degrees = similarity.degrees();
  const twins = firstTwins(graph, relevance);

  // P₀ = diag(leave) W + diag(stay). An isolated sentence keeps its walker.
  const leave = newVector(n);
  const stay = newVector(n);
  const jump = newVector(n);
  for (let i = first; i < n; i++) {
    leave[i] = degrees[i] > 0 ? move / degrees[i] : 0;
    stay[i] = degrees[i] > 0 ? 1 - move : 1;
    jump[i] = relevance[i];
    f[i] = 1 / f64(n - first);
  }
  const total = sum(jump);
  for (let i = first; i < n; i++) jump[i] = (1 - damping) * (total > 0 ? jump[i] / total : f[i]);

  const visits = newVector(n);
  const share = newVector(n);
  const sent = newVector(n);
  const received = newVector(n);
  let change: f64;
  do {
    for (let i = first; i < n; i++) visits[i] = power(f[i], exponent[i]);
    similarity.apply(visits, share);
    blend(stay, visits, leave, share);
    for (let i = first; i < n; i++) share[i] = share[i] > NEGLIGIBLE ? f[i] / share[i] : 0;
    multiply(leave, share, sent);
    similarity.apply(sent, received);
    change = 0;
    for (let i = first; i < n; i++) {
      let next = damping * visits[i] * (max(received[i], 0) + stay[i] * share[i]) + jump[i];
      // Identical sentences move as one: the reinforcement would turn a rounding error into a winner.
      if (twins[i] < i && twins[i] >= first) next = f[twins[i]];
      change = max(change, abs(next - f[i]));
      f[i] = next > NEGLIGIBLE ? next : 0;
    }
    progress.iterations++;
  } while (!progress.done(change));
}
