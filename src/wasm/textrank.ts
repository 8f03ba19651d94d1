import type { Graph, Solution } from "./graph.js";
import { checkLimit } from "./limit.js";
import type { Termination } from "./report.js";

const MAX_PAIRS = 5e7;

export interface TextRankSettings extends Termination {
  damping: number;
}

/** @internal */
export function solveTextRank(graph: Graph, settings: TextRankSettings): Solution {
  const { core } = graph.workspace;
  const w = core.newTextRankGraph(graph.pointer);
  checkLimit(
    "textrank",
    core.textRankPairs(w),
    MAX_PAIRS,
    "pairs of sentence lengths that share a term",
    "lexrank",
  );
  const f = core.newVector(graph.count);
  return graph.solve(f, settings, (progress) => core.textRank(w, settings.damping, f, progress));
}
