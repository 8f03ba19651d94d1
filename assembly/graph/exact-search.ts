import { Ints, newInts, Slice } from "../slice";
import { Candidate } from "./edges";
import { Rows } from "./rows";

/** A byte for each read sentence. */
type Bytes = Slice<u8>;
/** The sentences in one step of the scan: four SIMD registers. */
const STRIDE: i32 = 64;
const FULL: i32 = 255;
/** Fixed-point scale of the byte sums. The threshold of a candidate with up to 170 terms then fits in a byte. */
const UNIT: f64 = 64;
/** A term in over 1/128 of the read sentences is added as a dense row: a few such terms make most of the pairs. */
const FREQUENT: i32 = 128;

/**
 * Finds all of a candidate's cross edges. For every read sentence, many at a time, it sums an upper bound on
 * shared terms / √size in a byte, and has the candidate check those that reach 0.3 √(its own size).
 */
@unmanaged
export class ExactSearch {
  /** What a shared term adds to each sum: 1/√size, rounded up. */
  private readonly shares: Bytes;
  private readonly sums: Bytes;
  /** By frequent term: the shares of the sentences that hold it. Built on first use. */
  private readonly rows: Slice<Bytes | null>;
  /** The rows of the candidate's frequent terms. */
  private readonly added: Slice<Bytes>;
  private readonly found: Ints;

  constructor(
    sentences: Rows,
    private readonly postings: Rows,
    private readonly readCount: i32,
  ) {
    const shares = new Slice<u8>(readCount);
    for (let i = 0; i < readCount; i++) shares[i] = u8(ceil(UNIT / sqrt(f64(max(sentences.size(i), 1)))));
    this.shares = shares;
    this.sums = new Slice<u8>((readCount + STRIDE - 1) & -STRIDE);
    this.rows = new Slice<Bytes | null>(postings.count);
    this.added = new Slice<Bytes>(postings.count);
    this.found = newInts(readCount);
  }

  addEdges(candidate: Candidate): void {
    if (candidate.size === 0) return;
    const sentences = candidate.sentences;
    let rowCount = 0;
    for (let k = sentences.start(candidate.sentence), end = sentences.end(candidate.sentence); k < end; k++) {
      const term = sentences.items[k];
      if (this.postings.size(term) * FREQUENT > this.readCount) this.added[rowCount++] = this.row(term);
      else this.addPostings(term, this.sums);
    }
    const count = this.scan(rowCount, min(i32(0.3 * UNIT * sqrt(f64(candidate.size))), FULL));
    for (let f = 0; f < count; f++) candidate.link(this.found[f]);
  }

  /** Lists the sentences whose sum and `added` rows reach `needed`, and clears the sums. Returns their number. */
  private scan(rowCount: i32, needed: i32): i32 {
    const sums = this.sums;
    const added = this.added;
    const found = this.found;
    const threshold = i8x16.splat(i8(needed));
    let count = 0;
    for (let i = 0, end = sums.length; i < end; i += STRIDE) {
      let a = sums.lanes(i);
      let b = sums.lanes(i + 16);
      let c = sums.lanes(i + 32);
      let d = sums.lanes(i + 48);
      for (let r = 0; r < rowCount; r++) {
        const at = added[r].address(i);
        a = i8x16.add_sat_u(a, v128.load(at));
        b = i8x16.add_sat_u(b, v128.load(at, 16));
        c = i8x16.add_sat_u(c, v128.load(at, 32));
        d = i8x16.add_sat_u(d, v128.load(at, 48));
      }
      let bits =
        atLeast(a, threshold) |
        (atLeast(b, threshold) << 16) |
        (atLeast(c, threshold) << 32) |
        (atLeast(d, threshold) << 48);
      for (; bits !== 0; bits &= bits - 1) found[count++] = i + i32(ctz(bits));
    }
    sums.clear();
    return count;
  }

  @inline
  private addPostings(term: i32, sums: Bytes): void {
    const holders = this.postings.items;
    const shares = this.shares;
    for (let p = this.postings.start(term), end = this.postings.end(term); p < end; p++) {
      const i = holders[p];
      const sum = i32(sums[i]) + i32(shares[i]);
      // Saturates at 255.
      sums[i] = u8(sum | -(sum >> 8));
    }
  }

  @inline
  private row(term: i32): Bytes {
    if (!this.rows[term]) {
      const row = new Slice<u8>(this.sums.length);
      this.addPostings(term, row);
      this.rows[term] = row;
    }
    return changetype<Bytes>(this.rows[term]);
  }
}

/** A bit for each byte that reaches its threshold. */
function atLeast(bytes: v128, threshold: v128): u64 {
  return u64(i8x16.bitmask(i8x16.ge_u(bytes, threshold)));
}
