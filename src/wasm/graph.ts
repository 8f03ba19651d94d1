import type { SolverReport } from "../task/types.js";
import type { Pointer, Progress, SentenceGraph, Vector } from "./exports.js";
import type { Workspace } from "./workspace.js";

/** Sentences as distinct terms, the read ones first. Sentence i is `terms[offsets[i]]` up to `terms[offsets[i + 1]]`. */
export interface TermTable {
  terms: ArrayLike<number>;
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
  count: number;
  readCount: number;
}

/** Reads the numbers of `outcome` in assembly/solvers/progress.ts. @internal */
export function readReport(outcome: Float64Array, tolerance: number): SolverReport {
  const [iterations, residual, gap, certified, edgesPruned] = outcome;
  const status = residual <= tolerance ? "solved" : "iteration-limit";
  const report: SolverReport = { status, iterations, residual };
  if (!Number.isNaN(gap)) report.gap = gap;
  if (!Number.isNaN(certified)) report.certified = certified === 1;
  if (edgesPruned) report.edgesPruned = true;
  return report;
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
    table: TermTable | CoreTable,
    { similarity, vectors }: OwnSimilarity = {},
  ) {
    const { core } = workspace;
    if ("pointer" in table) this.pointer = core.corpusGraph(table.pointer);
    else {
      const rows = core.newRows(workspace.putInts(table.offsets), workspace.putInts(table.terms));
      this.pointer = core.newGraph(rows, table.readCount, table.termCount);
    }
    const given = similarity ?? vectors;
    if (given) {
      const rows = workspace.putInts(given.map((row) => workspace.putVector(row)));
      this.pointer = core.withSimilarity(this.pointer, similarity ? rows : core.cosineMatrix(rows));
    }
    this.count = "pointer" in table ? table.count : table.offsets.length - 1;
    this.readCount = table.readCount;
    this.firstScored = table.readCount;
  }

  /** Builds now what would be built on first use. */
  complete(): this {
    this.workspace.core.completeGraph(this.pointer);
    return this;
  }

  /** Runs a solver that leaves its scores in `f`, and frees its scratch space. They are given from `first` on. */
  solve(
    { tolerance, maxIterations }: { tolerance: number; maxIterations: number },
    solver: (f: Vector, progress: Progress) => void,
    f = this.workspace.core.newVector(this.count),
    first = this.firstScored,
  ) {
    const { workspace } = this;
    const scratch = workspace.core.mark();
    const progress = workspace.core.newProgress(tolerance, maxIterations);
    solver(f, progress);
    const report = readReport(workspace.getVector(workspace.core.outcome(progress)), tolerance);
    workspace.core.release(scratch);
    return { scores: workspace.getVector(f, first), report };
  }
}
