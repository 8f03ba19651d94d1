import { type Check, invalid, isRecord, list, number, optional, shape } from "../../task/check.js";
import { RESERVED_FIELDS } from "../../task/document.js";
import { FLAG_BITS } from "../../text/tokens.js";
import type { OwnSimilarity, TokenTable } from "../../wasm/graph.js";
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
export interface NumberedTerms extends TokenTable, OwnSimilarity {
  topic: number[];
}

const term: Check<string> = (value, field) => {
  if (typeof value !== "string") throw invalid(field, "a string", value);
  return value;
};
const terms = list(term);
const termLists = shape(
  { previous: optional(list(terms), []), current: list(terms), topic: optional(terms, []) },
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
  return { similarity, readCount, tokens: [], offsets: new Int32Array(count + 1), topic: [], termCount: 0 };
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
  const tokens: number[] = [];
  const offsets = [0];
  for (const sentence of [...previous, ...current]) {
    for (const name of sentence) tokens.push(idOf(name) << FLAG_BITS);
    offsets.push(tokens.length);
  }
  return { tokens, offsets, topic: topic.map(idOf), readCount: previous.length, termCount: ids.size };
}

/** @internal */
export const preparedTerms = new WeakMap<object, NumberedTerms>();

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
