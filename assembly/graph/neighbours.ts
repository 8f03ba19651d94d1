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
    this.forget();
    const sentences = this.sentences;
    for (let k = sentences.start(sentence); k < sentences.end(sentence); k++) {
      const term = sentences.items[k];
      this.visit(postings.items, postings.start(term), postings.end(term));
    }
  }

  private visit(holders: Ints, from: i32, to: i32): void {
    const overlap = this.overlap;
    const found = this.found;
    let count = this.count;
    for (let k = from; k < to; k++) {
      const other = holders[k];
      const before = overlap[other];
      overlap[other] = before + 1;
      // Written always and kept only when new: a branch here would be mispredicted half of the time.
      found[count] = other;
      count += i32(before === 0);
    }
    this.count = count;
  }

  private forget(): void {
    const overlap = this.overlap;
    const found = this.found;
    for (let f = 0, count = this.count; f < count; f++) overlap[found[f]] = 0;
    this.count = 0;
  }
}
