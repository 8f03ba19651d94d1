import type { Graph } from "../core/graph.js";
import type { SolverReport } from "../core/report.js";
import type { ParameterTable } from "../task/parameters.js";

/** What a method knows when it has only sets of terms, as under `rank`. */
export interface GraphInput {
  graph: Graph;
  /** The topic's term ids. */
  topic: readonly number[];
  /** The caller's own prior, over all sentences. */
  prior?: Float64Array;
  /** Each document's first sentence, and then the number of sentences. */
  documentStarts: readonly number[];
}

/** The selection so far. Indices here and in a ranking count from the first current sentence. */
export interface Picks {
  /** Only ever added to between two rankings. */
  picked: readonly number[];
}

export interface Ranking {
  scores: Float64Array;
  report?: SolverReport;
}

/** The one call shape of every method: set up once, then rank as often as the selection asks. */
export interface Method<Options> {
  parameters: ParameterTable<Options>;
  start(input: GraphInput, options: Options): (picks: Picks) => Ranking;
}
