import { mark, release } from "../arena";
import { Ints, newInts, newVector, range, Vector } from "../slice";
import { STOP, termOf } from "../tokens";
import { readEdges } from "./cross-edges";
import { Edges } from "./edges";
import { Group } from "./group";
import { Neighbours } from "./neighbours";
import { Rows } from "./rows";

/** The sentences of a task as sets of terms, the read ones (A) before the current ones (B). Never changed. */
@unmanaged
export class SentenceGraph {
  readonly count: i32;
  readonly sentences: Rows;
  /** 1/√(number of terms), which turns an overlap into a cosine. Zero for an empty sentence. */
  readonly inverseNorms: Vector;
  readonly read: Group;
  readonly current: Group;
  readonly neighbours: Neighbours;
  private builtEdges: Edges | null = null;

  constructor(
    readonly tokens: Rows,
    readonly readCount: i32,
    readonly termCount: i32,
  ) {
    const count = tokens.count;
    const sentences = termSets(tokens, termCount);
    const inverseNorms = newVector(count);
    for (let i = 0; i < count; i++)
      inverseNorms[i] = sentences.size(i) > 0 ? 1 / sqrt(f64(sentences.size(i))) : 0;
    this.count = count;
    this.sentences = sentences;
    this.inverseNorms = inverseNorms;
    this.read = new Group(sentences, termCount, range(0, readCount));
    this.current = new Group(sentences, termCount, range(readCount, count));
    this.neighbours = new Neighbours(sentences, termCount);
  }

  /** The cross edges from A to B. */
  get edges(): Edges {
    if (!this.builtEdges) this.builtEdges = readEdges(this);
    return changetype<Edges>(this.builtEdges);
  }

  group(members: Ints): Group {
    return new Group(this.sentences, this.termCount, members);
  }
}

/** Each sentence's distinct terms, without stop words. */
function termSets(tokens: Rows, termCount: i32): Rows {
  const offsets = newInts(tokens.count + 1);
  const terms = newInts(tokens.items.length + 1);
  const scratch = mark();
  const lastHolder = newInts(termCount);
  const items = tokens.items;
  let count = 0;
  for (let i = 0; i < tokens.count; i++) {
    for (let k = tokens.start(i), end = tokens.end(i); k < end; k++) {
      const term = termOf(items[k]);
      const holder = lastHolder[term];
      // No branch: whether the next word is a stop word cannot be predicted.
      const keep = i32((items[k] & STOP) === 0) & i32(holder !== i + 1);
      lastHolder[term] = select<i32>(i + 1, holder, keep);
      terms[count] = term;
      count += keep;
    }
    offsets[i + 1] = count;
  }
  release(scratch);
  return new Rows(offsets, terms.truncate(count));
}

export function newGraph(tokens: Rows, readCount: i32, termCount: i32): SentenceGraph {
  return new SentenceGraph(tokens, readCount, termCount);
}

/** Builds every lazy part now, so that all of it lies below an arena mark taken next. */
export function completeGraph(graph: SentenceGraph): void {
  graph.read.overlap;
  graph.current.overlap;
  graph.edges;
}
