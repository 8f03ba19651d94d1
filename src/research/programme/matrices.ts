// QPSum's matrices, written out entry by entry. The core never forms them, so they also check its answer.
import type { QpSumSettings } from "../../wasm/update-sum.js";

export type Entry = [row: number, column: number, value: number];

/**
 * Minimize ½ xᵀ Q x + cᵀ x subject to A x ≥ b. The variables are a free score f for each sentence, the read ones
 * first, and then a slack ξ ≥ 0 for each row of A.
 */
export interface Programme {
  sentences: number;
  /** On and below the diagonal, column by column. */
  Q: Entry[];
  c: number[];
  A: Entry[];
  b: number[];
}

/** Each sentence's distinct terms. */
type Sentences = readonly ReadonlySet<string>[];

/** For each sentence j, the later sentences i that share a term with it, as `[i, j, terms shared]`. */
function* overlaps(sentences: Sentences): Generator<Entry> {
  const holders = new Map<string, number[]>();
  for (const [i, terms] of sentences.entries()) {
    for (const term of terms) holders.get(term)?.push(i) ?? holders.set(term, [i]);
  }
  const shared = new Int32Array(sentences.length);
  for (const [j, terms] of sentences.entries()) {
    shared.fill(0);
    for (const term of terms) for (const i of holders.get(term) ?? []) shared[i]++;
    for (let i = j + 1; i < shared.length; i++) if (shared[i] > 0) yield [i, j, shared[i]];
  }
}

/** D^-1/2, and 0 where a sentence has no edge. */
function inverseRootDegrees(edges: readonly Entry[], count: number): Float64Array {
  const degrees = new Float64Array(count);
  for (const [i, j, weight] of edges) {
    degrees[i] += weight;
    degrees[j] += weight;
  }
  return degrees.map((degree) => (degree > 0 ? 1 / Math.sqrt(degree) : 0));
}

/** Equations 36 and 37 of Li, Du and Shen before the first pick, less the constant α₃ pᵀ p. */
export function qpsumMatrices(
  sentences: Sentences,
  readCount: number,
  prior: Float64Array,
  { smoothness, fit, penalty, margin, normalized }: QpSumSettings,
): Programme {
  const n = sentences.length;
  const inside: Entry[] = [];
  const across: Entry[] = [];
  for (const [i, j, shared] of overlaps(sentences)) {
    const sizes = sentences[i].size * sentences[j].size;
    const edge: Entry = [i, j, shared / Math.sqrt(sizes)];
    if (i < readCount || j >= readCount) inside.push(edge);
    // A cosine of 0.3 or more, in integers.
    else if (penalty > 0 && 100 * shared ** 2 >= 9 * sizes) across.push(edge);
  }

  const d = inverseRootDegrees(inside, n);
  const Q = [
    ...sentences.map((_, i): Entry => [i, i, 2 * (smoothness + fit)]),
    ...inside.map(([i, j, weight]): Entry => [i, j, -2 * smoothness * weight * d[i] * d[j]]),
    ...across.map(([, , weight], e): Entry => [n + e, n + e, 2 * penalty * weight]),
  ].sort((a, b) => a[1] - b[1]);

  // The read sentence must lead the candidate by the margin, or pay for the slack.
  const scale = normalized ? inverseRootDegrees(across, n) : new Float64Array(n).fill(1);
  const A = across.flatMap(([candidate, read], e): Entry[] => [
    [e, read, scale[read]],
    [e, candidate, -scale[candidate]],
    [e, n + e, 1],
  ]);
  const c = [...prior.map((p) => -2 * fit * p), ...across.map(() => 0)];
  return { sentences: n, Q, c, A, b: across.map(() => margin) };
}
