import { Ints, newInts } from "../slice";
import { Rows } from "./rows";

/** Finds the sentences that share terms with a given one. The result is valid until the next search. */
@unmanaged
export class Neighbours {
  /** The first `count` elements are the sentences found. */
  readonly found: Ints;
  count: i32 = 0;
  /** By sentence: the number of terms shared with the one searched for. */
  readonly overlap: Ints;

  constructor(private readonly sentences: Rows) {
    this.found = newInts(sentences.count + 1);
    this.overlap = newInts(sentences.count);
  }

  /** Every sentence of `postings` that shares a term with `sentence`. */
  all(sentence: i32, postings: Rows): void {
    const sentences = this.sentences;
    const overlap = this.overlap;
    const found = this.found;
    const holders = postings.items;
    for (let f = 0, before = this.count; f < before; f++) overlap[found[f]] = 0;
    let count = 0;
    for (let k = sentences.start(sentence); k < sentences.end(sentence); k++) {
      const term = sentences.items[k];
      for (let p = postings.start(term), end = postings.end(term); p < end; p++) {
        const other = holders[p];
        const shared = overlap[other];
        overlap[other] = shared + 1;
        // Written always and kept only when new: a branch here would be mispredicted half of the time.
        found[count] = other;
        count += i32(shared === 0);
      }
    }
    this.count = count;
  }
}
