const KEY = 0;
const VALUE = 1;
const EARLIER = 2;
const STRIDE = 3;

/** A lookup gives up after this many entries, so that it takes constant time even in a crowded bucket. */
const MOST_STEPS = 32;

/** A hash of two hashes, in order. The multiplier is 2³² over the golden ratio. */
export function combine(first: number, second: number): number {
  const product = Math.imul(first + 1, 0x9e3779b1);
  return product ^ (product >>> 15) ^ second;
}

/**
 * A multimap from 32-bit hashes to the numbers of sentences or documents, newest first: the hash chains of an LZ77 compressor. A year's
 * reading has ten million entries, which is too many for a `Map`. It outlives every task, so it is not in the core.
 */
export class PhraseTable {
  /** By the low bits of a key, where its bucket's newest entry is. Zero ends a chain, so no entry is put there. */
  private heads = new Int32Array(16);
  private entries = new Int32Array(STRIDE);
  private end = STRIDE;

  /** Makes room for this many more entries. */
  reserve(count: number): void {
    const needed = this.end + STRIDE * count;
    if (needed <= this.entries.length) return;
    const entries = new Int32Array(Math.max(needed, 2 * this.entries.length));
    entries.set(this.entries.subarray(0, this.end));
    this.entries = entries;
    this.heads = new Int32Array(2 ** Math.max(4, Math.floor(Math.log2(entries.length / STRIDE))));
    for (let at = STRIDE; at < this.end; at += STRIDE) this.link(at);
  }

  add(key: number, value: number): void {
    if (this.end === this.entries.length) this.reserve(1);
    this.entries[this.end + KEY] = key;
    this.entries[this.end + VALUE] = value;
    this.link(this.end);
    this.end += STRIDE;
  }

  /** Fills `found` with the newest values that have this key, and returns how many. */
  find(key: number, found: Int32Array): number {
    const { entries, heads } = this;
    let count = 0;
    let at = heads[key & (heads.length - 1)];
    for (let steps = 0; at !== 0 && steps < MOST_STEPS && count < found.length; steps++) {
      if (entries[at + KEY] === key) found[count++] = entries[at + VALUE];
      at = entries[at + EARLIER];
    }
    return count;
  }

  private link(at: number): void {
    const bucket = this.entries[at + KEY] & (this.heads.length - 1);
    this.entries[at + EARLIER] = this.heads[bucket];
    this.heads[bucket] = at;
  }
}
