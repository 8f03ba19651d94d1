import { Overlap } from "../graph/group";
import { SentenceGraph } from "../graph/sentence-graph";
import { Similarity } from "../graph/similarity";
import { newInts, newVector, range, Slice, Vector } from "../slice";
import { combine, multiply } from "../vectors";
import { Progress } from "./progress";

/**
 * Iterates f ← θ M f + p (equation 1 of Li, Du and Shen). M is W inside A and B and `across` · W between
 * them, with columns divided by their absolute sums. The residual is max |f′ − f|.
 */
export function pnr2(
  graph: SentenceGraph,
  prior: Vector,
  across: f64,
  damping: f64,
  f: Vector,
  progress: Progress,
): void {
  const n = graph.count;
  const sets = new Slice<Overlap>(2);
  sets[0] = graph.read.overlap;
  sets[1] = graph.current.overlap;
  // The blocks between the sets are the whole graph less the blocks inside them.
  const inside = new Similarity(graph.inverseNorms, sets, newInts(0)).reshape(0, 1);
  const whole = Similarity.within(graph.inverseNorms, graph.group(range(0, n)).overlap);
  const columnScale = inside.degrees();
  combine(abs(across), whole.degrees(), 1 - abs(across), columnScale);
  for (let i = 0; i < n; i++) columnScale[i] = columnScale[i] > 0 ? damping / columnScale[i] : 0;

  const sent = newVector(n);
  const fromInside = newVector(n);
  const fromAll = newVector(n);
  let change: f64;
  do {
    multiply(columnScale, f, sent);
    inside.apply(sent, fromInside);
    whole.apply(sent, fromAll);
    change = 0;
    for (let i = 0; i < n; i++) {
      const next = prior[i] + fromInside[i] + across * (fromAll[i] - fromInside[i]);
      change = max(change, abs(next - f[i]));
      f[i] = next;
    }
    progress.iterations++;
  } while (!progress.done(change));
}
