import { Rows } from "../graph/rows";
import { Ints } from "../slice";
import { lasting, padded, resized } from "../text/lasting";
import { FIGURE, termOf } from "../text/tokens";

/**
 * Finds, in a run of sentences, those with the same terms as a given one, with or without regard to figures. A search by rare
 * terms can miss them among many look-alikes, and this cannot. Hashes may collide, so what it finds is to be compared.
 */
@unmanaged
export class Copies {
  /** Open addressing, at most half full: pairs of a hash and the last entry with it. */
  private slots: Ints = lasting<i32>();
  /** By entry: the one before with its hash, or −1. Each sentence has two, for all its terms and for those but figures. */
  private earlier: Ints = lasting<i32>();
  private first: i32 = 0;
  private end: i32 = 0;
  /** The sentences before this are entered. The rest wait for a search, which most tasks never make. */
  private entered: i32 = 0;

  constructor(private readonly tokens: Rows) {}

  /** Sets the run, and makes room for it, which cannot be done in the middle of a task. */
  cover(first: i32, end: i32): void {
    const length = 8 << (32 - clz(end - first));
    if (length > this.slots.length) {
      this.slots = padded(this.slots.truncate(0), length, 0);
      this.entered = first;
    }
    this.earlier = resized<i32>(this.earlier, 2 * (end - first));
    this.first = first;
    this.end = end;
  }

  /** Takes out the sentences from `end` on, the last first, which leaves no gap in a run of slots. */
  truncate(end: i32): void {
    if (end <= this.first) this.slots.truncate(0);
    for (let entry = 2 * this.entered - 1; entry >= 2 * end && end > this.first; entry--) {
      const slot = this.slotOf(hashOf(this.tokens, entry));
      this.slots[slot + 1] = this.earlier[entry - 2 * this.first];
      if (this.slots[slot + 1] < 0) this.slots[slot] = 0;
    }
    this.entered = min(this.entered, end);
  }

  /** The last sentence with the terms of this one, or −1. */
  last(sentence: i32, mayDifferInFigures: bool): i32 {
    this.fill();
    const slot = this.slotOf(hashOf(this.tokens, 2 * sentence + i32(mayDifferInFigures)));
    return this.slots[slot] === 0 ? -1 : this.slots[slot + 1] >> 1;
  }

  /** The one before a sentence that `last` or this has given, or −1. */
  before(sentence: i32, mayDifferInFigures: bool): i32 {
    return this.earlier[2 * (sentence - this.first) + i32(mayDifferInFigures)] >> 1;
  }

  private fill(): void {
    for (let entry = 2 * this.entered; entry < 2 * this.end; entry++) {
      const hash = hashOf(this.tokens, entry);
      const slot = this.slotOf(hash);
      this.earlier[entry - 2 * this.first] = this.slots[slot] === 0 ? -1 : this.slots[slot + 1];
      this.slots[slot] = hash;
      this.slots[slot + 1] = entry;
    }
    this.entered = this.end;
  }

  private slotOf(hash: i32): i32 {
    const slots = this.slots;
    const mask = slots.length - 2;
    let slot = (hash >>> 2) & mask;
    while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}

/** Never 0, and never the same for the two kinds of entry. */
function hashOf(tokens: Rows, entry: i32): i32 {
  const items = tokens.items;
  const skipped = entry & 1 ? FIGURE : 0;
  let hash = 1;
  for (let k = tokens.start(entry >> 1), end = tokens.end(entry >> 1); k < end; k++)
    if (!(items[k] & skipped)) hash = rotl<i32>((hash + termOf(items[k]) + 1) * 0x2c1b3c6d, 15);
  return (hash << 2) | 2 | (entry & 1);
}
