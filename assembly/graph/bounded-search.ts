import { Ints, newInts, Slice } from "../slice";
import { Candidate, Edges } from "./edges";
import { Rows } from "./rows";

/** A signature has 256 bits, and each of a sentence's terms sets one. */
const WORDS: i32 = 4;

/**
 * Finds a candidate's cross edges through its rarest terms only, later sentences first. Close matches share rare
 * terms, so few of them are lost.
 */
@unmanaged
export class BoundedSearch {
  /** Most pairs are ruled out on these alone, without reading the terms. */
  private readonly signatures: Slice<u64>;
  private readonly reached: Ints;
  /** By read sentence: the last candidate that checked it. */
  private readonly checkedBy: Ints;

  constructor(
    sentences: Rows,
    private readonly postings: Rows,
    budget: i32,
  ) {
    const signatures = new Slice<u64>(WORDS * sentences.count);
    for (let i = 0; i < sentences.count; i++) {
      for (let k = sentences.start(i), end = sentences.end(i); k < end; k++) {
        const term = sentences.items[k];
        signatures[WORDS * i + ((term >> 6) % WORDS)] |= u64(1) << u64(term & 63);
      }
    }
    this.signatures = signatures;
    this.reached = newInts(budget);
    this.checkedBy = newInts(sentences.count);
  }

  addEdges(candidate: Candidate): void {
    const sentence = candidate.sentence;
    const size = candidate.size;
    const sentences = candidate.sentences;
    const reached = this.reached;
    const signatures = this.signatures;
    const a = signatures[WORDS * sentence];
    const b = signatures[WORDS * sentence + 1];
    const c = signatures[WORDS * sentence + 2];
    const d = signatures[WORDS * sentence + 3];
    // Terms that share a bit count once in `common`, so they are added back to keep it an upper bound.
    const collisions = size - i32(popcnt(a) + popcnt(b) + popcnt(c) + popcnt(d));
    // No branch, so that the processor can wait for many signatures at once.
    let kept = 0;
    for (let k = 0, count = this.reach(sentences, sentence); k < count; k++) {
      const read = reached[k];
      const at = signatures.address(WORDS * read);
      const common =
        popcnt(a & load<u64>(at)) +
        popcnt(b & load<u64>(at, 8)) +
        popcnt(c & load<u64>(at, 16)) +
        popcnt(d & load<u64>(at, 24));
      reached[kept] = read;
      kept += i32(Edges.isEdge(collisions + i32(common), size, sentences.size(read)));
    }
    for (let k = 0; k < kept; k++) {
      if (this.checkedBy[reached[k]] !== sentence) candidate.link(reached[k]);
      this.checkedBy[reached[k]] = sentence;
    }
  }

  /** Fills `reached` from the postings of the sentence's terms, the rarest first. Returns how many it holds. */
  private reach(sentences: Rows, sentence: i32): i32 {
    const postings = this.postings;
    const reached = this.reached;
    const holders = postings.items;
    let count = 0;
    let left = sentences.size(sentence);
    // Doubling the admitted size orders the terms by rarity well enough, in time linear in their number.
    for (let done = -1, admitted = 2; left > 0 && count < reached.length; done = admitted, admitted <<= 1) {
      for (let k = sentences.start(sentence), end = sentences.end(sentence); k < end; k++) {
        const term = sentences.items[k];
        const size = postings.size(term);
        if (size <= done || size > admitted) continue;
        const last = postings.end(term);
        for (let p = last - min(size, reached.length - count); p < last; p++) reached[count++] = holders[p];
        left--;
      }
    }
    return count;
  }
}
