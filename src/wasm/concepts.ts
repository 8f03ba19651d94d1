import type { Ints } from "./exports.js";
import type { Graph } from "./graph.js";

/** The weighted bigrams of the current sentences, from the first of which all indices here count. */
export class Concepts {
  private readonly bigrams;
  private readonly starts: Ints;

  /** `documentStarts` holds each current document's first sentence, and then the number of sentences. */
  constructor(
    private readonly graph: Graph,
    documentStarts: readonly number[],
  ) {
    this.bigrams = graph.workspace.core.newBigrams(graph.pointer);
    this.starts = graph.workspace.putInts(documentStarts);
  }

  /** What each sentence adds to those `taken`, in bigrams that weigh `least` or more. */
  gains(least: number, taken: readonly number[]): Float64Array {
    const { workspace, count, readCount } = this.graph;
    return this.withWeights(least, taken, (weights) => {
      const gains = workspace.core.newVector(count - readCount);
      workspace.core.conceptGains(this.bigrams, weights, gains);
      return workspace.getVector(gains);
    });
  }

  /** The `candidates` that together add the most within `room`. Each must fit on its own. */
  plan(
    least: number,
    taken: readonly number[],
    { candidates, costs, room }: { candidates: readonly number[]; costs: readonly number[]; room: number },
  ): number[] {
    const { workspace } = this.graph;
    return this.withWeights(least, taken, (weights) => {
      const [among, prices] = [workspace.putInts(candidates), workspace.putInts(costs)];
      return [...workspace.getInts(workspace.core.planCover(this.bigrams, weights, among, prices, room))];
    });
  }

  private withWeights<T>(least: number, taken: readonly number[], use: (weights: Ints) => T): T {
    const { workspace } = this.graph;
    const { core } = workspace;
    const scratch = core.mark();
    const weights = core.conceptWeights(this.bigrams, this.starts, least);
    const result = use(core.uncovered(this.bigrams, weights, workspace.putInts(taken)));
    core.release(scratch);
    return result;
  }
}
