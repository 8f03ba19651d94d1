import type { SolverReport } from "../task/types.js";
import type { Pointer, Progress, SentenceGraph, Vector } from "./exports.js";
import { readReport, type Termination } from "./report.js";
import type { Workspace } from "./workspace.js";

/** Sentences as tokens, the read ones first. Sentence i is `tokens[offsets[i]]` up to `tokens[offsets[i + 1]]`. */
export interface TokenTable {
  tokens: ArrayLike<number>;
  offsets: ArrayLike<number>;
  readCount: number;
  termCount: number;
}

/** The caller's own W, by its rows or as the cosines of vectors. */
export interface OwnSimilarity {
  similarity?: readonly ArrayLike<number>[];
  vectors?: readonly ArrayLike<number>[];
}

/** Sentences that are in the core already. */
interface CoreTable {
  pointer: Pointer<"Corpus">;
  offsets: ArrayLike<number>;
  readCount: number;
}

export interface Solution {
  /** Over the current sentences. */
  scores: Float64Array;
  report: SolverReport;
}

/** A task's sentences inside the core. */
export class Graph {
  readonly pointer: SentenceGraph;
  readonly count: number;
  readonly readCount: number;
  /** The first sentence whose score a solve gives. A checker needs those of the read ones too. */
  firstScored: number;

  constructor(
    readonly workspace: Workspace,
    table: TokenTable | CoreTable,
    { similarity, vectors }: OwnSimilarity = {},
  ) {
    const { core } = workspace;
    if ("pointer" in table) this.pointer = core.corpusGraph(table.pointer);
    else {
      const rows = core.newRows(workspace.putInts(table.offsets), workspace.putInts(table.tokens));
      this.pointer = core.newGraph(rows, table.readCount, table.termCount);
    }
    const given = similarity ?? vectors;
    if (given) {
      const rows = workspace.putInts(given.map((row) => workspace.putVector(row)));
      this.pointer = core.withSimilarity(this.pointer, similarity ? rows : core.cosineMatrix(rows));
    }
    this.count = table.offsets.length - 1;
    this.readCount = table.readCount;
    this.firstScored = table.readCount;
  }

  /** Builds now what would be built on first use. */
  complete(): this {
    this.workspace.core.completeGraph(this.pointer);
    return this;
  }

  /** Every sentence's cosine with a set of terms. */
  topicCosines(terms: ArrayLike<number>): Float64Array {
    const { workspace } = this;
    return workspace.getVector(workspace.core.topicCosines(this.pointer, workspace.putInts(terms)));
  }

  /** Every sentence's cosine with the centroid of the current ones. */
  centroidCosines(): Float64Array {
    return this.workspace.getVector(this.workspace.core.centroidCosines(this.pointer));
  }

  run({ tolerance, maxIterations }: Termination, solver: (progress: Progress) => void): SolverReport {
    const { workspace } = this;
    const progress = workspace.core.newProgress(tolerance, maxIterations);
    solver(progress);
    return readReport(workspace.getVector(workspace.core.outcome(progress)), tolerance);
  }

  /** Runs a solver that leaves a score for every sentence in `f`. */
  solve(f: Vector, termination: Termination, solver: (progress: Progress) => void): Solution {
    const report = this.run(termination, solver);
    return { scores: this.workspace.getVector(f, this.firstScored), report };
  }
}
