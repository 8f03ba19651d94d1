import { Ints } from "../slice";
import { lasting, padded, resized } from "./lasting";
import { FLAG_BITS, FLAGS, STOP, termOf, UPPER } from "./tokens";

/** The terms of the documents at hand, numbered in order of first use, so that no result depends on what the lexicon held. */
@unmanaged
export class Vocabulary {
  /** By term. */
  stems: Ints = lasting<i32>();
  /** By stem: the term plus one, shifted as in a token, and STOP if the caller made it a stop word. */
  terms: Ints = lasting<i32>();

  /** Forgets the terms from `count` on. */
  truncate(count: i32): void {
    for (let term = count; term < this.stems.length; term++) this.terms[this.stems[term]] &= FLAGS;
    this.stems.truncate(count);
  }

  /** Makes room for every stem of the lexicons. */
  keepUp(stemCount: i32): void {
    this.terms = padded(this.terms, stemCount, 0);
  }

  /** The term with one of the lexicon's stems, or −1 if the task lacks it. */
  @inline
  find(stem: i32): i32 {
    return termOf(this.terms[stem]) - 1;
  }

  /** Turns one sentence's tokens from the lexicon's stems into terms. */
  adopt(tokens: Ints, start: i32, end: i32): void {
    const terms = this.terms;
    let size = this.stems.length;
    const stems = resized<i32>(this.stems, size + end - start);
    for (let k = start; k < end; k++) {
      let entry = tokens[k];
      // "US" and "WHO" are no stop words, unless the words beside them are in capitals too.
      if ((entry & (STOP | UPPER)) === (STOP | UPPER)) {
        const beside = (k > start ? tokens[k - 1] : 0) | (k + 1 < end ? tokens[k + 1] : 0);
        if (!(beside & UPPER)) entry &= ~STOP;
      }
      // No branch: a term's first use cannot be predicted.
      const stem = termOf(entry);
      const isNew = i32(u32(terms[stem]) <= u32(FLAGS));
      stems[size] = stem;
      size += isNew;
      const term = terms[stem] | ((size << FLAG_BITS) & -isNew);
      terms[stem] = term;
      tokens[k] = (term - (1 << FLAG_BITS)) | (entry & FLAGS);
    }
    this.stems = stems.truncate(size);
  }
}
