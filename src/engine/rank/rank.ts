import { type Check, invalid, isRecord, list, number, optional, shape, text } from "../../task/check.js";
import { RESERVED_FIELDS } from "../../task/document.js";
import type { SolverReport } from "../../task/types.js";
import { Graph, type OwnSimilarity, type TermTable } from "../../wasm/graph.js";
import { withWorkspace } from "../../wasm/workspace.js";
import { chooseGraphMethod, type MethodOptions } from "../methods/index.js";
import { readSimilarity } from "./similarity.js";

/** Sentences as lists of terms. A term that a sentence repeats counts once. */
export interface TermLists {
  previous?: readonly (readonly string[])[];
  current: readonly (readonly string[])[];
  topic?: readonly string[];
}

/** Sentences by the caller's own similarity. */
export interface SimilarityMatrix {
  /** The rows of a symmetric matrix in [0, 1], at most 5,000, the read sentences first. The diagonal is not used. */
  similarity: readonly ArrayLike<number>[];
  /** How many of the sentences were read. By default none. */
  previousCount?: number;
}

/** Sentences that were checked and numbered once, to be ranked many times. */
export interface PreparedGraph {
  readonly previousCount: number;
  readonly currentCount: number;
}

/** @internal */
export interface NumberedTerms extends TermTable, OwnSimilarity {
  topic: number[];
}

const term: Check<string> = (value, field) => {
  if (typeof value !== "string") throw invalid(field, "a string", value);
  return value;
};
const sentence = list(term);
const termLists = shape(
  { previous: optional(list(sentence), []), current: list(sentence), topic: optional(sentence, []) },
  RESERVED_FIELDS,
);

const matrix = shape(
  { similarity: readSimilarity, previousCount: optional(number({ min: 0, integer: true }), 0) },
  RESERVED_FIELDS,
);

/** Its sentences have no terms. */
function readMatrix(input: unknown): NumberedTerms {
  const { similarity, previousCount: readCount } = matrix(input, "");
  const count = similarity.length;
  if (readCount > count) throw invalid("previousCount", `at most ${count}, the number of rows`, readCount);
  return { similarity, readCount, terms: [], offsets: new Int32Array(count + 1), topic: [], termCount: 0 };
}

/** @internal */
export function numberTerms(input: unknown): NumberedTerms {
  if (isRecord(input) && input.similarity !== undefined) return readMatrix(input);
  const { previous, current, topic } = termLists(input, "");
  const ids = new Map<string, number>();
  const idOf = (name: string) => {
    if (!ids.has(name)) ids.set(name, ids.size);
    return ids.get(name) as number;
  };
  const terms: number[] = [];
  const offsets = [0];
  // By term: the last sentence that holds it.
  const lastUse: unknown[] = [];
  for (const sentence of [...previous, ...current]) {
    for (const name of sentence) {
      const id = idOf(name);
      if (lastUse[id] !== sentence) terms.push(id);
      lastUse[id] = sentence;
    }
    offsets.push(terms.length);
  }
  return { terms, offsets, topic: topic.map(idOf), readCount: previous.length, termCount: ids.size };
}

const preparedTerms = new WeakMap<object, NumberedTerms>();

/**
 * Prepares a graph for `rank`. It needs no disposal: its indexes and cross edges stay in the core from its
 * first ranking until other work takes their place, and are then built again when needed.
 */
export function prepare(input: TermLists | SimilarityMatrix): PreparedGraph {
  const numbered = numberTerms(input);
  const { readCount, offsets } = numbered;
  const graph = Object.freeze({ previousCount: readCount, currentCount: offsets.length - 1 - readCount });
  preparedTerms.set(graph, numbered);
  return graph;
}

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
    if (!prepared) workspace.clear();
    const load = () => new Graph(workspace, terms, terms);
    const graph = prepared ? workspace.retain(terms, () => load().complete()) : load();
    // Term lists have no documents: each set stands for one.
    const documentStarts = [0, terms.readCount, count];
    const { scores, report } = start({ graph, topic: terms.topic, prior, documentStarts })({ picked });
    return { scores, status: "solved", iterations: 0, residual: 0, ...report };
  });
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
