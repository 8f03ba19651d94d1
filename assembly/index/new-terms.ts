import { Rows } from "../graph/rows";
import { Ints } from "../slice";
import { lasting, padded, pushed, resized } from "../text/lasting";
import { FLAG_BITS, FLAGS, termOf } from "../text/tokens";

/**
 * The terms of the new documents, numbered from 1 by first use. An array by this number stays small, however many
 * terms have been read. All that the new documents lack share the number 0.
 */
@unmanaged
export class NewTerms {
  /** By term of the corpus. */
  numbers: Ints = lasting<i32>();
  /** By number: the term, and its last posting in a read sentence, or −1. */
  terms: Ints = pushed(lasting<i32>(), 0);
  lastRead: Ints = lasting<i32>();
  /** The corpus's `tokens` and `terms` in these numbers. Row 0 is the first new sentence. */
  readonly tokens: Rows = new Rows(lasting<i32>(), lasting<i32>());
  readonly sentences: Rows = new Rows(lasting<i32>(), lasting<i32>());

  /** The length of an array by number. */
  @inline
  get count(): i32 {
    return this.terms.length;
  }

  clear(): void {
    for (let number = 1; number < this.count; number++) this.numbers[this.terms[number]] = 0;
    this.terms.truncate(1);
  }

  /** Takes the corpus's arrays. */
  find(allTokens: Rows, allTerms: Rows, earlierPosting: Ints, readCount: i32): void {
    const numbers = this.numbers;
    const tokens = copyNewRows(allTokens, readCount, this.tokens);
    const terms = resized<i32>(this.terms, tokens.length + 2);
    let count = 1;
    for (let k = 0, end = tokens.length; k < end; k++) {
      // No branch: a term's first use cannot be predicted.
      const term = termOf(tokens[k]);
      const isFirst = i32(numbers[term] === 0);
      const number = numbers[term] | (count & -isFirst);
      numbers[term] = number;
      terms[count] = term;
      count += isFirst;
      tokens[k] = (number << FLAG_BITS) | (tokens[k] & FLAGS);
    }
    this.terms = terms.truncate(count);

    const postings = copyNewRows(allTerms, readCount, this.sentences);
    const first = allTerms.start(readCount);
    const lastRead = padded(this.lastRead.truncate(0), count, 0xff);
    // Backwards, so that a term's first new posting has the last word.
    for (let k = postings.length - 1; k >= 0; k--) {
      postings[k] = numbers[postings[k]];
      lastRead[postings[k]] = earlierPosting[first + k];
    }
    this.lastRead = lastRead;
  }
}

/** Copies the rows from `first` on, and returns the copy's items. */
function copyNewRows(rows: Rows, first: i32, copy: Rows): Ints {
  const start = rows.start(first);
  copy.offsets = resized<i32>(copy.offsets, rows.count - first + 1);
  for (let row = first; row <= rows.count; row++) copy.offsets[row - first] = rows.start(row) - start;
  copy.items = resized<i32>(copy.items, rows.items.length - start);
  memory.copy(copy.items.address(0), rows.items.address(start), usize(copy.items.length) << alignof<i32>());
  return copy.items;
}
