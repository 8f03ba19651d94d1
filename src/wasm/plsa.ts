import type { SolverReport } from "../task/types.js";
import type { Graph } from "./graph.js";

/** The mixtures only order sentences, so two digits do. */
const TERMINATION = { tolerance: 1e-2, maxIterations: 100 };

/** Tables with a column for each aspect: `anchors` has a row for each term, and `cues` for each sentence. */
export interface AspectTables {
  aspects: number;
  anchors: Float64Array;
  cues: Float64Array;
}

/** P(aspect | sentence), laid out like `cues`. */
export function fitPlsa(graph: Graph, tables: AspectTables): { mixture: Float64Array; report: SolverReport } {
  const { workspace, pointer } = graph;
  const [anchors, cues] = [workspace.putVector(tables.anchors), workspace.putVector(tables.cues)];
  const mixture = workspace.core.newVector(tables.cues.length);
  const report = graph.run(TERMINATION, (progress) =>
    workspace.core.plsa(pointer, tables.aspects, anchors, cues, mixture, progress),
  );
  return { mixture: workspace.getVector(mixture), report };
}
