import { Standing } from "../../../assembly/select/kinds.js";
import type { SolverReport } from "../../task/types.js";
import type { Graph } from "../../wasm/graph.js";
import type { BudgetedPicks } from "../methods/method.js";
import type { Evidence } from "./evidence.js";

/** From this probability on, a sentence belongs to an aspect that it does not mention. */
const LIKELY = 0.2;
/** The mixtures only order sentences, so two digits do. */
const TERMINATION = { tolerance: 1e-2, maxIterations: 100 };

/** The aspects of a guided summary: as a prior for any method, and as a demand on the selection. */
export class Guide {
  /** Each sentence's highest aspect probability: the prior of the DDRank paper's run 26. */
  readonly prior: Float64Array;
  readonly report: SolverReport;
  private readonly mixture: Float64Array;
  /** For each aspect, the current sentences that belong to it. */
  private readonly candidates: number[][];
  private readonly readCount: number;

  constructor(
    graph: Graph,
    private readonly evidence: Evidence,
  ) {
    const { aspects } = evidence;
    const { workspace, pointer } = graph;
    const [anchors, cues] = [workspace.putVector(evidence.anchors), workspace.putVector(evidence.cues)];
    // P(aspect | sentence), laid out like the cues.
    const { scores: mixture, report } = graph.solve(
      TERMINATION,
      (f, progress) => workspace.core.plsa(pointer, aspects, anchors, cues, f, progress),
      workspace.core.newVector(evidence.cues.length),
      0,
    );
    this.mixture = mixture;
    this.report = report;
    this.readCount = graph.readCount;
    this.prior = new Float64Array(graph.count);
    this.candidates = Array.from({ length: aspects }, () => []);
    for (let cell = 0; cell < mixture.length; cell++) {
      const sentence = Math.floor(cell / aspects);
      this.prior[sentence] = Math.max(this.prior[sentence], mixture[cell]);
      if (this.belongs(cell) && sentence >= graph.readCount)
        this.candidates[cell % aspects].push(sentence - graph.readCount);
    }
  }

  /** Each pick's aspect: its strongest that labels no earlier pick, or else its strongest. */
  labels(picked: readonly number[]): (number | undefined)[] {
    const taken = new Set<number | undefined>();
    return picked.map((candidate) => {
      const treated = this.aspectsOf(candidate).filter((aspect) => this.treats(candidate, aspect));
      const label =
        treated.find((aspect) => !taken.has(aspect) && !this.evidence.isIncidental[aspect]) ?? treated[0];
      taken.add(label);
      return label;
    });
  }

  /** The aspects that have no sentence for which `counts` is true. */
  missing(counts: (candidate: number) => boolean): number[] {
    return this.candidates.flatMap((sentences, aspect) => (sentences.some(counts) ? [] : [aspect]));
  }

  /**
   * Which sentences may be picked next: every aspect that was found gets one before any gets a second, and none is
   * taken that has no aspect. `allowed` is the method's own choice.
   */
  standing(
    { picked, open, cost, room }: BudgetedPicks,
    allowed?: ArrayLike<number>,
  ): ArrayLike<number> | undefined {
    const covered = this.covered(picked);
    const waiting = this.candidates.flatMap((all, aspect) => {
      if (covered.has(aspect)) return [];
      // An aspect is covered even by a sentence that the method would have passed over.
      const fitting = all.filter((i) => open[i]);
      const treating = fitting.filter((i) => this.treats(i, aspect));
      const possible = treating.length > 0 ? treating : fitting;
      const preferred = possible.filter((i) => allowed?.[i] !== 0);
      return possible.length > 0 ? [this.clearest(preferred.length > 0 ? preferred : possible, aspect)] : [];
    });
    const standing = new Uint8Array(open.length);
    if (waiting.length === 0) {
      // With no aspect found at all, a plain summary says more than none.
      if (covered.size === 0) return allowed;
      for (const i of this.candidates.flat()) standing[i] = allowed?.[i] ?? Standing.Allowed;
      return standing;
    }

    // Where the budget can hold a sentence for each of them, no pick may use up what the others need.
    const shortest = waiting.map((sentences) =>
      sentences.reduce((least, i) => Math.min(least, cost(i)), room),
    );
    const spare = room - shortest.reduce((sum, least) => sum + least);
    waiting.forEach((sentences, k) => {
      for (const i of sentences)
        if (spare < 0 || cost(i) <= shortest[k] + spare) standing[i] = Standing.Wanted;
    });
    return standing;
  }

  /** A pick covers its strongest aspect that is not yet covered, and any incidental one, such as a date or a place. */
  private covered(picked: readonly number[]): Set<number> {
    const { isIncidental } = this.evidence;
    const covered = new Set<number>();
    for (const candidate of picked) {
      const aspects = this.aspectsOf(candidate).filter((aspect) => !covered.has(aspect));
      const main = aspects.find((aspect) => !isIncidental[aspect]);
      for (const aspect of aspects) if (aspect === main || isIncidental[aspect]) covered.add(aspect);
    }
    return covered;
  }

  /** With a single aspect there is no other that a sentence could treat instead. */
  private treats(candidate: number, aspect: number): boolean {
    return this.candidates.length === 1 || this.strength(candidate, aspect) >= 1;
  }

  private strength(candidate: number, aspect: number): number {
    return this.evidence.strengths[(this.readCount + candidate) * this.evidence.aspects + aspect];
  }

  /** Those of the sentences that are about the aspect, rather than touching on it. */
  private clearest(sentences: number[], aspect: number): number[] {
    const highest = sentences.reduce((most, i) => Math.max(most, this.probability(i, aspect)), 0);
    return sentences.filter((i) => this.probability(i, aspect) >= highest / 10);
  }

  private aspectsOf(candidate: number): number[] {
    const { aspects } = this.evidence;
    return [...this.candidates.keys()]
      .filter((aspect) => this.belongs((this.readCount + candidate) * aspects + aspect))
      .sort(
        (a, b) =>
          this.strength(candidate, b) - this.strength(candidate, a) ||
          this.probability(candidate, b) - this.probability(candidate, a),
      );
  }

  private belongs(cell: number): boolean {
    return this.evidence.cues[cell] > 0 || this.mixture[cell] >= LIKELY;
  }

  private probability(candidate: number, aspect: number): number {
    return this.mixture[(this.readCount + candidate) * this.evidence.aspects + aspect];
  }
}
