import { Ints, Slice } from "../slice";
import { lasting, padded, pushed, resized, Text } from "./lasting";

/** The units that fit in a vector, and so are hashed and compared at once. Most words have no more. */
const HEAD: i32 = 8;
/** Read from the right place, this keeps any number of leading units. */
const MASK = memory.data<i64>([-1, -1, 0, 0]);
const GOLDEN_RATIO: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
/** Few slots are full, as every collision is a mispredicted branch. */
const SLOTS_PER_WORD: i32 = 4;

/** Numbers words in order of arrival. A word is given as the address and the number of its UTF-16 units. */
@unmanaged
export class WordTable {
  /** Word w is `letters[starts[w]]` up to `letters[starts[w + 1]]`. */
  letters: Text = lasting<u16>();
  starts: Ints = pushed(lasting<i32>(), 0);
  /** Each word's first units, padded with zeros. No word holds a zero. */
  private heads: Slice<v128> = lasting<v128>();
  /** Open addressing: a word's number, or −1. */
  private slots: Ints = padded(lasting<i32>(), 1 << 12, 0xff);

  /** The seed is random, so that no text can be written to collide. It changes no result. */
  constructor(private readonly seed: u64) {}

  @inline
  get count(): i32 {
    return this.starts.length - 1;
  }

  @inline
  address(word: i32): usize {
    return this.letters.address(this.starts[word]);
  }

  @inline
  lengthOf(word: i32): i32 {
    return this.starts[word + 1] - this.starts[word];
  }

  /** The word's number, or −1. */
  find(address: usize, length: i32): i32 {
    return this.slots[this.slotOf(address, length)];
  }

  /** The word's number, which is new if the word is. */
  @inline
  number(address: usize, length: i32): i32 {
    const slot = this.slotOf(address, length);
    const word = this.slots[slot];
    return word >= 0 ? word : this.add(slot, address, length);
  }

  /** The slot that holds the word, or the empty one where it would go. */
  @inline
  private slotOf(address: usize, length: i32): i32 {
    const head = WordTable.leading(address, length);
    let hash = WordTable.mix(this.seed, head);
    for (let k = HEAD; k < length; k += HEAD)
      hash = WordTable.mix(hash, WordTable.leading(address + 2 * k, length - k));
    const slots = this.slots;
    const last = slots.length - 1;
    let slot = i32(hash >> (32 + clz(last)));
    for (let word = slots[slot]; word >= 0; word = slots[slot]) {
      const sameHead = !v128.any_true(v128.xor(head, this.heads[word]));
      if (sameHead && (length < HEAD || this.hasTail(word, address, length))) break;
      slot = (slot + 1) & last;
    }
    return slot;
  }

  @inline
  private hasTail(word: i32, address: usize, length: i32): bool {
    let same = this.lengthOf(word) === length;
    for (let k = HEAD; same && k < length; k += HEAD) {
      const stored = WordTable.leading(this.address(word) + 2 * k, length - k);
      same = !v128.any_true(v128.xor(stored, WordTable.leading(address + 2 * k, length - k)));
    }
    return same;
  }

  private add(slot: i32, address: usize, length: i32): i32 {
    const word = this.count;
    const end = this.letters.length + length;
    this.letters = resized<u16>(this.letters, end);
    this.starts = pushed(this.starts, end);
    for (let k = 0; k < length; k += HEAD) v128.store(this.address(word) + 2 * k, v128.load(address + 2 * k));
    this.heads = resized<v128>(this.heads, word + 1);
    this.heads[word] = WordTable.leading(address, length);
    this.slots[slot] = word;
    if (SLOTS_PER_WORD * word > this.slots.length) this.rehash();
    return word;
  }

  private rehash(): void {
    const size = (this.count < 1 << 16 ? 4 : 2) * this.slots.length;
    this.slots = padded(lasting<i32>(size), size, 0xff);
    for (let word = 0; word < this.count; word++)
      this.slots[this.slotOf(this.address(word), this.lengthOf(word))] = word;
  }

  @inline
  private static leading(address: usize, length: i32): v128 {
    return v128.and(v128.load(address), v128.load(MASK + 2 * (HEAD - min(length, HEAD))));
  }

  @inline
  private static mix(hash: u64, units: v128): u64 {
    hash = (hash ^ i64x2.extract_lane(units, 0)) * GOLDEN_RATIO;
    return (rotl<u64>(hash, 29) ^ i64x2.extract_lane(units, 1)) * GOLDEN_RATIO;
  }
}
