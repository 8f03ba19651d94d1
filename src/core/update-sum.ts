import type { Graph, Solution } from "./graph.js";
import type { Termination } from "./report.js";

export interface UpdateSumSettings extends Termination {
  strategy: "separate" | "incorporate";
  normalized: boolean;
  smoothness: number;
  fit: number;
  penalty: number;
  margin: number;
  solver: "newton" | "dual";
}

/** Ranks again as picks are added (indices into the current sentences), each time from the last scores. */
export function updateSum(
  graph: Graph,
  prior: Float64Array,
  settings: UpdateSumSettings,
): (picked: readonly number[]) => Solution {
  const { core } = graph.workspace;
  const { strategy, normalized, smoothness, fit, penalty, margin, solver } = settings;
  const update = core.newUpdateGraph(graph.pointer, strategy === "incorporate", normalized, penalty > 0);
  const weights = core.newWeights(smoothness, fit, 0, penalty, margin);
  const p = graph.workspace.putVector(prior);
  const f = core.newVector(graph.count);
  let applied = 0;
  return (picked) => {
    while (applied < picked.length) core.selectSentence(update, graph.readCount + picked[applied++]);
    return graph.solve(f, settings, (progress) =>
      core.qpsum(update, p, weights, solver === "dual", f, progress),
    );
  };
}
