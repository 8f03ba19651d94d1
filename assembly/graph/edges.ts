import { keepWith } from "../arena";
import { Ints, newInts, newVector, Vector } from "../slice";
import { Rows } from "./rows";

/** A growing list of weighted edges, each from a read or selected sentence to a candidate. */
@unmanaged
export class Edges {
  count: i32 = 0;
  /** Whether weak edges were left out to stay within the size limits. */
  pruned: bool = false;
  known: Ints;
  candidate: Ints;
  weight: Vector;

  constructor(capacity: i32) {
    this.known = newInts(capacity);
    this.candidate = newInts(capacity);
    this.weight = newVector(capacity);
  }

  /** Whether the cosine of two sets is 0.3 or more. In integers, since exactly 0.3 is common. */
  @inline
  static isEdge(shared: i32, size: i32, otherSize: i32): bool {
    return 100 * i64(shared) * shared >= 9 * i64(size) * otherSize;
  }

  add(known: i32, candidate: i32, weight: f64): void {
    const e = this.count;
    if (e === this.weight.length) {
      const capacity = 2 * e + 64;
      this.known = newInts(capacity).assign(this.known);
      this.candidate = newInts(capacity).assign(this.candidate);
      this.weight = newVector(capacity).assign(this.weight);
      keepWith(this);
    }
    this.put(e, known, candidate, weight);
    this.count = e + 1;
  }

  /** Of the edges from `first` on, keeps the `limit` strongest, the earlier of two equals. */
  keepStrongest(first: i32, limit: i32): void {
    if (this.count - first <= limit) return;
    const weights = this.weight;
    const end = first + limit;
    // An insertion sort into the first `limit` places.
    for (let e = first + 1; e < this.count; e++) {
      const weight = weights[e];
      if (e >= end && weight <= weights[end - 1]) continue;
      const known = this.known[e];
      const candidate = this.candidate[e];
      let slot = min(e, end - 1);
      for (; slot > first && weights[slot - 1] < weight; slot--) {
        this.put(slot, this.known[slot - 1], this.candidate[slot - 1], weights[slot - 1]);
      }
      this.put(slot, known, candidate, weight);
    }
    this.count = end;
    this.pruned = true;
  }

  @inline
  put(e: i32, known: i32, candidate: i32, weight: f64): void {
    this.known[e] = known;
    this.candidate[e] = candidate;
    this.weight[e] = weight;
  }
}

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
