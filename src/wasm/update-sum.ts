import type { Graph, Solution } from "./graph.js";
import type { Termination } from "./report.js";

export interface UpdateSumSettings extends Termination {
  strategy: "separate" | "incorporate";
  normalized: boolean;
  smoothness: number;
  fit: number;
  penalty: number;
}

export interface QpSumSettings extends UpdateSumSettings {
  margin: number;
  solver: "newton" | "dual";
}

export interface QcqpSumSettings extends UpdateSumSettings {
  suppression: number;
  solver: "newton" | "lagrangian";
}

/**
 * Ranks again as picks are added (indices into the current sentences), each time from the last scores.
 * @internal
 */
export function updateSum(
  graph: Graph,
  prior: Float64Array,
  settings: QpSumSettings | QcqpSumSettings,
): (picked: readonly number[]) => Solution {
  const { core } = graph.workspace;
  const { strategy, normalized, smoothness, fit, penalty, solver } = settings;
  const [solve, suppression, margin] =
    "margin" in settings ? [core.qpsum, 0, settings.margin] : [core.qcqpsum, settings.suppression, 0];
  const update = core.newUpdateGraph(graph.pointer, strategy === "incorporate", normalized, penalty > 0);
  const weights = core.newWeights(smoothness, fit, suppression, penalty, margin);
  const p = graph.workspace.putVector(prior);
  const f = core.newVector(graph.count);
  let applied = 0;
  return (picked) => {
    while (applied < picked.length) core.selectSentence(update, graph.readCount + picked[applied++], f);
    return graph.solve(f, settings, (progress) =>
      solve(update, p, weights, solver !== "newton", f, progress),
    );
  };
}
