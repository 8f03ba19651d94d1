import { bySize } from "../graph/gather";
import { Rows } from "../graph/rows";
import { SentenceGraph } from "../graph/sentence-graph";
import { Ints, newInts, newVector, Vector } from "../slice";
import { Progress } from "../solvers/progress";

/**
 * TextRank's wᵢⱼ = |Sᵢ ∩ Sⱼ| / (log |Sᵢ| + log |Sⱼ|) over the current sentences, with no matrix. The divisor
 * depends on lengths alone, so a term's sentences of equal length are summed together, as a "run".
 */
@unmanaged
export class TextRankGraph {
  /** The sentences of each run. */
  private readonly runs: Rows;
  /** Each term's first run. A term in only one sentence has none, so an isolated sentence's degree is exactly 0. */
  private readonly firstRun: Ints;
  private readonly logLength: Vector;
  private readonly sums: Vector;
  /** The pairs of runs that one product visits. */
  pairs: f64 = 0;

  constructor(readonly graph: SentenceGraph) {
    const sentences = graph.sentences;
    const members = graph.current.members;
    const postings = sentences.transpose(
      bySize(sentences, members).truncate(members.length),
      graph.termCount,
    );
    const holders = newInts(postings.items.length);
    const offsets = newInts(holders.length + 1);
    const logLength = newVector(holders.length);
    const firstRun = newInts(graph.termCount + 1);
    let runs = 0;
    let count = 0;
    for (let term = 0; term < graph.termCount; term++) {
      for (let k = postings.start(term), last = 0; postings.size(term) > 1 && k < postings.end(term); k++) {
        const length = sentences.size(postings.items[k]);
        if (length !== last) logLength[runs++] = Math.log(length);
        last = length;
        holders[count++] = postings.items[k];
        offsets[runs] = count;
      }
      firstRun[term + 1] = runs;
    }
    this.runs = new Rows(offsets.truncate(runs + 1), holders);
    this.firstRun = firstRun;
    this.logLength = logLength;
    this.sums = newVector(runs);
    for (let term = 0; term < graph.termCount; term++) {
      const lengths = f64(firstRun[term + 1] - firstRun[term]);
      this.pairs += lengths * lengths;
    }
  }

  /** out ← W v */
  apply(v: Vector, out: Vector): void {
    if (this.graph.given) {
      const overlap = this.graph.current.overlap;
      overlap.input.assign(v);
      overlap.apply(out);
      return;
    }
    const runs = this.runs;
    const holders = runs.items;
    const sums = this.sums;
    const logLength = this.logLength;
    out.clear();
    for (let r = 0; r < runs.count; r++) {
      let sum = 0.0;
      for (let k = runs.start(r), end = runs.end(r); k < end; k++) sum += v[holders[k]];
      sums[r] = sum;
    }
    for (let term = 0; term < this.graph.termCount; term++) {
      const from = this.firstRun[term];
      const to = this.firstRun[term + 1];
      for (let r = from; r < to; r++) {
        let total = 0.0;
        for (let s = from; s < to; s++) total += sums[s] / divisor(logLength[r] + logLength[s]);
        const own = 1 / divisor(2 * logLength[r]);
        for (let k = runs.start(r), end = runs.end(r); k < end; k++) {
          out[holders[k]] += total - own * v[holders[k]];
        }
      }
    }
  }
}

/** Between two sentences of one term, the logarithms add up to 0. */
function divisor(logLengths: f64): f64 {
  return logLengths > 0 ? logLengths : 1;
}

export function newTextRankGraph(graph: SentenceGraph): TextRankGraph {
  return new TextRankGraph(graph);
}

export function textRankPairs(w: TextRankGraph): f64 {
  return w.pairs;
}

/** Iterates f ← (1 − d) + d W D⁻¹ f from f = 1. The residual is max |Δf|. */
export function textRank(w: TextRankGraph, damping: f64, f: Vector, progress: Progress): void {
  const n = f.length;
  const degrees = newVector(n);
  const shares = newVector(n);
  const received = newVector(n);
  w.apply(f.fill(1), degrees);
  let change: f64;
  do {
    for (let i = 0; i < n; i++) shares[i] = degrees[i] > 0 ? f[i] / degrees[i] : 0;
    w.apply(shares, received);
    change = 0;
    for (let i = w.graph.readCount; i < n; i++) {
      const next = 1 - damping + damping * received[i];
      change = max(change, abs(next - f[i]));
      f[i] = next;
    }
    progress.iterations++;
  } while (!progress.done(change));
}
