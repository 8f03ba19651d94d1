// One ranking problem, seen twice: by the core, and by plain code that shares nothing with it and so can check it.
import type { GraphInput } from "../../engine/methods/method.js";
import { priorOf } from "../../engine/methods/prior.js";
import { numberTerms } from "../../engine/rank/prepare.js";
import { TidingsError } from "../../task/errors.js";
import { groupBy } from "../../task/group-by.js";
import { Graph } from "../../wasm/graph.js";
import { Workspace } from "../../wasm/workspace.js";
import type { TaskTerms } from "./term-lists.js";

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

export function checkSentences(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new TidingsError(
    "limit-exceeded",
    `${what} takes at most ${limit} sentences, and this input has ${count}.`,
  );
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
  private readonly table: ReturnType<typeof numberTerms>;
  private readonly workspace = new Workspace();
  private readonly edges: Edge[][] = [];

  constructor(private readonly source: Omit<TaskTerms, "sentences">) {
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

  prior(leadBoost: number): Float64Array {
    return priorOf(this.input(), leadBoost);
  }

  unit(index: number): Float64Array {
    return new Float64Array(this.count).fill(1, index, index + 1);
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
    const w = this.times(this.unit(i));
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
