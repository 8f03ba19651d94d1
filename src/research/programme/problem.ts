// One ranking problem, seen twice: by the core, and by plain code that shares nothing with it and so can check it.
import type { Task } from "../../engine/methods/index.js";
import type { GraphInput } from "../../engine/methods/method.js";
import { numberTerms } from "../../engine/rank/rank.js";
import { checkSentences, vectorsOf } from "../../engine/rank/similarity.js";
import { TidingsError } from "../../task/errors.js";
import { groupBy } from "../../task/group-by.js";
import { checkPlainTask } from "../../task/task.js";
import { withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { contentTerms } from "../../text/tokens.js";
import { Graph } from "../../wasm/graph.js";
import { Workspace } from "../../wasm/workspace.js";
import { seededRandom } from "../eval/bootstrap.js";

/** A task's sentences as the terms that `summarize` would rank. */
export function termListsOf(given: Task) {
  const task = checkPlainTask(given);
  return withCorpus(task, resolveLanguage(task.language, task.abbreviations), (corpus) => {
    const topic = corpus.termsOf(task.topic).map(String);
    const { readCount } = corpus;
    const lists = corpus.map((sentence) => contentTerms(corpus.sentenceTokens(sentence)).map(String));
    return {
      terms: { previous: lists.slice(0, readCount), current: lists.slice(readCount), topic },
      vectors: vectorsOf(corpus),
      /** Each document's first sentence, and then the number of sentences. */
      documentStarts: corpus.documentStarts(),
      sentences: lists.map((_, sentence) => corpus.quote(sentence)),
    };
  });
}

export type Numbers = ArrayLike<number> & Iterable<number>;
export type Edge = [known: number, candidate: number, weight: number];

/** Listing the cross edges takes time with the square of the sentences. Past so many edges, the core prunes them. */
const MAX_SENTENCES = 20_000;
const MAX_EDGES = 500_000;
const EDGE_WEIGHT = 0.3 - 1e-9;

export function dot(u: Numbers, v: Numbers): number {
  let sum = 0;
  for (let i = 0; i < u.length; i++) sum += u[i] * v[i];
  return sum;
}

/** v ↦ W v for the cosines of term sets. It skips the zeros of v, so that a column of W is quick to get. */
function termProduct(sentences: (readonly string[])[]): (v: Numbers) => Float64Array {
  const uses = sentences.map((list, i) => {
    const terms = [...new Set(list)];
    return terms.map((term) => ({ term, i, scale: 1 / Math.sqrt(terms.length) }));
  });
  const holders = groupBy(uses.flat(), ({ term }) => term);
  return (v) => {
    const sums = new Map<string, number>();
    for (let i = 0; i < v.length; i++) {
      if (v[i] !== 0)
        for (const { term, scale } of uses[i]) sums.set(term, (sums.get(term) ?? 0) + scale * v[i]);
    }
    const product = new Float64Array(v.length);
    for (const [term, sum] of sums) {
      for (const { i, scale } of holders.get(term) ?? []) product[i] += scale * (sum - scale * v[i]);
    }
    return product;
  };
}

function vectorProduct(vectors: number[][]): (v: Numbers) => Float64Array {
  const norms = vectors.map((vector) => Math.sqrt(dot(vector, vector)));
  const w = vectors.map((vector, i) =>
    Float64Array.from(vectors, (other, j) => {
      const cosine = dot(vector, other) / norms[i] / norms[j];
      return i !== j && cosine > 1e-12 ? cosine : 0;
    }),
  );
  return (v) => {
    const product = new Float64Array(v.length);
    w.forEach((row, j) => {
      for (let i = 0; v[j] !== 0 && i < row.length; i++) product[i] += row[i] * v[j];
    });
    return product;
  };
}

export class Problem {
  readonly count: number;
  readonly previousCount: number;
  /** v ↦ W v, over all sentences. */
  readonly times: (v: Numbers) => Float64Array;
  private readonly table;
  private readonly workspace = new Workspace();
  private readonly edges: Edge[][] = [];

  constructor(private readonly source: Omit<ReturnType<typeof termListsOf>, "sentences">) {
    const { terms, vectors } = source;
    this.previousCount = terms.previous.length;
    this.count = this.previousCount + terms.current.length;
    if (terms.current.length === 0)
      throw new TidingsError("invalid-value", "There is no new sentence to rank.");
    checkSentences(this.count, MAX_SENTENCES, "A problem");
    this.table = numberTerms(terms);
    this.times = vectors ? vectorProduct(vectors) : termProduct([...terms.previous, ...terms.current]);
  }

  /** Builds the core's graph anew, with its indexes and cross edges if the method has those. */
  setUp(isComplete = true): Graph {
    this.workspace.clear();
    return this.graph(isComplete);
  }

  /** What a method starts from, to score all sentences. It is good until the next call. */
  input(): GraphInput {
    return { graph: this.graph(true), topic: this.table.topic, documentStarts: this.source.documentStarts };
  }

  /** From the read sentences and those `selected`, to the rest. */
  crossEdges(selected: number[]): Edge[] {
    let count = 0;
    return [...Array(this.previousCount).keys(), ...selected].flatMap((i) => {
      this.edges[i] ??= this.edgesFrom(i);
      count += this.edges[i].length;
      if (count <= MAX_EDGES) return this.edges[i].filter(([, j]) => !selected.includes(j));
      throw new TidingsError(
        "limit-exceeded",
        "The sentences are too alike to list every cross edge. Give fewer.",
      );
    });
  }

  private edgesFrom(i: number): Edge[] {
    const w = this.times(new Float64Array(this.count).fill(1, i, i + 1));
    const edges: Edge[] = [];
    for (let j = this.previousCount; j < this.count; j++) if (w[j] >= EDGE_WEIGHT) edges.push([i, j, w[j]]);
    return edges;
  }

  private graph(isComplete: boolean): Graph {
    return this.workspace.retain(this, () => {
      const graph = new Graph(this.workspace, this.table, this.source);
      graph.firstScored = 0;
      return isComplete ? graph.complete() : graph;
    });
  }
}

export const problemOf = (task: Task) => new Problem(termListsOf(task));

/** The commonest words of prose are stop words, and so are left out. */
const STOP_WORDS = 30;

/** Half read and half new, always the same for one size. Words are as unevenly common as in prose (Zipf's law). */
export function generatedTask(size: number): Task {
  const random = seededRandom();
  const word = () => `W${Math.floor(STOP_WORDS * (1 + size / 3) ** random())}x`;
  const document = (count: number) => {
    let text = "";
    const spans = Array.from({ length: count }, (): [number, number] => {
      const start = text.length;
      text += `${Array.from({ length: 6 + Math.floor(12 * random()) }, word).join(" ")}.\n`;
      return [start, text.length - 1];
    });
    return { text, spans };
  };
  const read = Math.floor(size / 2);
  return {
    id: `generated-${size}`,
    previous: document(read),
    current: document(size - read),
    topic: "W30x W31x W32x W33x",
  };
}
