import type { Content, ExpectedCover, Vector } from "./exports.js";
import type { Graph, Solution } from "./graph.js";

/** The graph ranking is one signal among many, so two digits do. */
const TERMINATION = { tolerance: 1e-2, maxIterations: 100 };

/** Arrays by sentence run over the current sentences, and by document over the current documents. */
export interface ContentInput {
  /** Each document's first sentence, the read ones included, and then the number of sentences. */
  documentStarts: readonly number[];
  /** The rank of each document's day among theirs, and its weekday from Sunday, or −1. */
  days: readonly number[];
  weekdays: readonly number[];
  termKinds: Int32Array;
  salience: Float64Array;
  relevance: Float64Array;
}

export interface ContentWeights {
  bigram: readonly number[];
  sentence: readonly number[];
}

export function graphSalience(graph: Graph, prior: Float64Array): Solution {
  const { workspace, pointer } = graph;
  const p = workspace.putVector(prior);
  const f = workspace.core.newVector(graph.count);
  return graph.solve(f, TERMINATION, (progress) => workspace.core.salience(pointer, p, f, progress));
}

/** How much of the topic each current sentence holds, the best being 1. */
export function topicShares({ workspace, pointer }: Graph, topic: readonly number[]): Float64Array {
  return workspace.getVector(workspace.core.topicShares(pointer, workspace.putInts(topic)));
}

/** The bigrams of the current sentences with their signals. */
export class ContentModel {
  private readonly content: Content;

  constructor(
    private readonly graph: Graph,
    input: ContentInput,
  ) {
    const { workspace } = graph;
    const [starts, days, weekdays, kinds] = [
      input.documentStarts,
      input.days,
      input.weekdays,
      input.termKinds,
    ].map((values) => workspace.putInts(values));
    const layout = workspace.core.newLayout(graph.pointer, starts, days, weekdays, kinds);
    this.content = workspace.core.newContent(
      layout,
      workspace.putVector(input.salience),
      workspace.putVector(input.relevance),
    );
  }

  /** By bigram. With a single weight of 1 this is that signal, which is how the weights are fitted. */
  logOdds(weights: ContentWeights): Float64Array {
    return this.graph.workspace.getVector(this.weigh(weights));
  }

  /** The bigram of two terms, or −1. */
  find(first: number, second: number): number {
    return this.graph.workspace.core.findBigram(this.content, first, second);
  }

  cover(
    weights: ContentWeights & { unreadWorth: number; lengthPower: number },
    words: readonly number[],
    focus: Float64Array,
  ): ExpectedCover {
    const { workspace } = this.graph;
    const { core } = workspace;
    const { unreadWorth, lengthPower } = weights;
    return core.newExpectedCover(
      this.content,
      this.weigh(weights),
      unreadWorth,
      workspace.putInts(words),
      lengthPower,
      workspace.putVector(focus),
    );
  }

  private weigh({ bigram, sentence }: ContentWeights): Vector {
    const { workspace } = this.graph;
    return workspace.core.logOdds(this.content, workspace.putVector(bigram), workspace.putVector(sentence));
  }
}
