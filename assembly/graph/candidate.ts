import { Ints, newInts, Vector } from "../slice";
import { Edges } from "./edges";
import { Rows } from "./rows";

/** The candidate whose cross edges are being sought. A search proposes read sentences, and this checks them. */
@unmanaged
export class Candidate {
  sentence: i32 = 0;
  size: i32 = 0;
  /** By term: the last candidate that had it. The initial 0 matches none, as sentence 0 is a read one. */
  private readonly lastCandidate: Ints;

  constructor(
    readonly sentences: Rows,
    termCount: i32,
    private readonly inverseNorms: Vector,
    private readonly edges: Edges,
  ) {
    this.lastCandidate = newInts(termCount);
  }

  moveTo(sentence: i32): void {
    const sentences = this.sentences;
    for (let k = sentences.start(sentence), end = sentences.end(sentence); k < end; k++) {
      this.lastCandidate[sentences.items[k]] = sentence;
    }
    this.sentence = sentence;
    this.size = sentences.size(sentence);
  }

  /** Adds the edge from a read sentence, if they are close enough. */
  link(read: i32): void {
    const sentences = this.sentences;
    const terms = sentences.items;
    const lastCandidate = this.lastCandidate;
    const sentence = this.sentence;
    let shared = 0;
    for (let k = sentences.start(read), end = sentences.end(read); k < end; k++)
      shared += i32(lastCandidate[terms[k]] === sentence);
    if (shared === 0 || !Edges.isEdge(shared, this.size, sentences.size(read))) return;
    this.edges.add(read, sentence, f64(shared) * this.inverseNorms[sentence] * this.inverseNorms[read]);
  }
}
