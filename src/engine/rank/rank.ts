import { invalid, isRecord, list, number, optional, text } from "../../task/check.js";
import type { SolverReport } from "../../task/types.js";
import { Graph } from "../../wasm/graph.js";
import { type Workspace, withWorkspace } from "../../wasm/workspace.js";
import { chooseGraphMethod, type MethodOptions } from "../methods/index.js";
import {
  type NumberedTerms,
  numberTerms,
  type PreparedGraph,
  preparedTerms,
  type SimilarityMatrix,
  type TermLists,
} from "./prepare.js";

/** A method, `qpsum` by default, with its parameters beside it. */
export type RankOptions<Name extends string = string> = {
  method?: Name;
  /** Indices into `current` of the sentences that are in the summary already. */
  selected?: readonly number[];
  /** In [0, 1], over `previous` and then `current`. It takes the place of the topic. */
  prior?: ArrayLike<number>;
} & (Name extends keyof MethodOptions ? MethodOptions[Name] : Record<string, unknown>);

export interface RankResult extends SolverReport {
  /** Over `current`. */
  scores: Float64Array;
}

/** Scores sentences given as term lists or a similarity matrix, or as a graph prepared from either. */
export function rank<Name extends string = "qpsum">(
  input: TermLists | SimilarityMatrix | PreparedGraph,
  options?: RankOptions<Name>,
): RankResult {
  const given: unknown = options === undefined ? {} : options;
  if (!isRecord(given)) throw invalid("options", "an object", given);
  const { method, selected, prior: givenPrior, ...parameters } = given;
  const start = chooseGraphMethod(optional(text, "qpsum")(method, "method"), parameters);

  const prepared = preparedTerms.get(input);
  const terms = prepared ?? numberTerms(input);
  const count = terms.offsets.length - 1;
  const picked = selected === undefined ? [] : readSelected(selected, count - terms.readCount);
  const prior = givenPrior === undefined ? undefined : readPrior(givenPrior, count);

  return withWorkspace((workspace) => {
    const graph = load(workspace, terms, prepared !== undefined);
    // Term lists have no documents: each set stands for one.
    const documentStarts = [0, terms.readCount, count];
    const { scores, report } = start({ graph, topic: terms.topic, prior, documentStarts })({ picked });
    return { scores, status: "solved", iterations: 0, residual: 0, ...report };
  });
}

function load(workspace: Workspace, terms: NumberedTerms, keep: boolean): Graph {
  if (keep) return workspace.retain(terms, () => new Graph(workspace, terms, terms).complete());
  workspace.clear();
  return new Graph(workspace, terms, terms);
}

function readSelected(value: unknown, count: number): number[] {
  const indices = list(number({ min: 0, below: count, integer: true }))(value, "selected");
  if (new Set(indices).size < indices.length) throw invalid("selected", "a list with no index twice", value);
  return indices;
}

function readPrior(value: unknown, count: number): Float64Array {
  const values = ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
  const prior = list(number({ min: 0, max: 1 }))(values, "prior");
  if (prior.length !== count)
    throw invalid("prior", `${count} numbers, for previous and then current`, prior);
  return Float64Array.from(prior);
}
