import { keepWith } from "../arena";
import { Ints, newVector, range, Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { readEdges } from "./cross-edges";
import { Edges } from "./edges";
import { givenEdges, Matrix } from "./given";
import { Group } from "./group";
import { Neighbours } from "./neighbours";
import { Rows } from "./rows";

/** The sentences of a task as sets of terms, the read ones (A) before the current ones (B). Never changed. */
@unmanaged
export class SentenceGraph {
  readonly count: i32;
  /** 1/√(number of terms), which turns an overlap into a cosine. Zero for an empty sentence, and 1 with a `given` W. */
  readonly inverseNorms: Vector;
  readonly read: Group;
  readonly current: Group;
  readonly neighbours: Neighbours;
  private builtEdges: Edges | null = null;

  constructor(
    readonly tokens: Rows,
    /** Each one's distinct terms, without stop words. */
    readonly sentences: Rows,
    readonly readCount: i32,
    readonly termCount: i32,
    /** The caller's own W. The terms then serve only the topic. */
    readonly given: Matrix | null = null,
  ) {
    const count = tokens.count;
    const inverseNorms = newVector(count);
    for (let i = 0; i < count; i++)
      inverseNorms[i] = sentences.size(i) > 0 ? 1 / sqrt(f64(sentences.size(i))) : 0;
    if (given) inverseNorms.fill(1);
    this.count = count;
    this.inverseNorms = inverseNorms;
    this.read = new Group(sentences, termCount, range(0, readCount), given);
    this.current = new Group(sentences, termCount, range(readCount, count), given);
    this.neighbours = new Neighbours(sentences);
  }

  /** The cross edges from A to B. */
  get edges(): Edges {
    if (!this.builtEdges) {
      const given = this.given;
      this.builtEdges = given
        ? givenEdges(given, this.readCount)
        : readEdges(this.sentences, this.read, this.inverseNorms);
      keepWith(this);
    }
    return changetype<Edges>(this.builtEdges);
  }

  group(members: Ints): Group {
    return new Group(this.sentences, this.termCount, members, this.given);
  }
}

/** Of sets of terms alone, for the methods that need no tokens. */
export function newGraph(sentences: Rows, readCount: i32, termCount: i32): SentenceGraph {
  return new SentenceGraph(sentences, sentences, readCount, termCount);
}

/** It shares the corpus's arrays. */
export function corpusGraph(corpus: Corpus): SentenceGraph {
  return new SentenceGraph(corpus.tokens, corpus.terms, corpus.readCount, corpus.termCount);
}

export function withSimilarity(graph: SentenceGraph, given: Matrix): SentenceGraph {
  return new SentenceGraph(graph.tokens, graph.sentences, graph.readCount, graph.termCount, given);
}

/** Builds every lazy part now, so that no later solve pays for it. */
export function completeGraph(graph: SentenceGraph): void {
  graph.read.overlap;
  graph.current.overlap;
  graph.edges;
}
