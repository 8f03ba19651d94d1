import { Ints, newInts } from "../slice";
import { Rows } from "./rows";

/** Finds the sentences that share terms with a given one. The result stands until the next search. */
@unmanaged
export class Neighbours {
  /** The first `count` elements are the sentences found. */
  readonly found: Ints;
  count: i32 = 0;
  /** By sentence: the number of terms shared with the one searched for. */
  readonly overlap: Ints;
  private readonly pending: Ints;

  constructor(
    readonly sentences: Rows,
    termCount: i32,
  ) {
    this.found = newInts(sentences.count + 1);
    this.overlap = newInts(sentences.count);
    this.pending = newInts(termCount);
  }

  /** How many postings `all` visits for a sentence. */
  cost(sentence: i32, postings: Rows): i32 {
    const sentences = this.sentences;
    let cost = 0;
    for (let k = sentences.start(sentence); k < sentences.end(sentence); k++) {
      cost += postings.size(sentences.items[k]);
    }
    return cost;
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

  /**
   * Those reached through the sentence's rarest terms within `budget` postings, later sentences first.
   * Close matches share rare terms, so few of them are lost. Overlaps are exact all the same.
   */
  likeliest(sentence: i32, postings: Rows, budget: i32): void {
    this.forget();
    const sentences = this.sentences;
    const terms = sentences.items;
    const pending = this.pending;
    const start = sentences.start(sentence);
    const end = sentences.end(sentence);
    for (let k = start; k < end; k++) pending[terms[k]] = 1;
    // Doubling the admitted size orders the terms by rarity well enough, in time linear in their number.
    let left = end - start;
    for (let admitted = 2; left > 0 && budget > 0; admitted <<= 1) {
      for (let k = start; k < end && budget > 0; k++) {
        const term = terms[k];
        const size = postings.size(term);
        if (size > admitted || pending[term] === 0) continue;
        this.visit(postings.items, postings.end(term) - min(size, budget), postings.end(term));
        budget -= size;
        pending[term] = 0;
        left--;
      }
    }
    if (left > 0 || budget < 0) this.recount(sentence);
    for (let k = start; k < end; k++) pending[terms[k]] = 0;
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

  private recount(sentence: i32): void {
    const sentences = this.sentences;
    const terms = sentences.items;
    const own = this.pending;
    for (let k = sentences.start(sentence); k < sentences.end(sentence); k++) own[terms[k]] = 1;
    for (let f = 0; f < this.count; f++) {
      const other = this.found[f];
      let shared = 0;
      for (let k = sentences.start(other), end = sentences.end(other); k < end; k++) shared += own[terms[k]];
      this.overlap[other] = shared;
    }
  }

  private forget(): void {
    const overlap = this.overlap;
    const found = this.found;
    for (let f = 0, count = this.count; f < count; f++) overlap[found[f]] = 0;
    this.count = 0;
  }
}
