import { Ints, Slice } from "../slice";
import { lasting, pushed, resized, Text } from "./lasting";
import { FLAG_BITS, FLAGS } from "./tokens";

/** The UTF-16 units of a vector, which are hashed at once. Most words have no more. */
const LANES: i32 = 8;
/** Read from the right place, this keeps any number of leading units. */
const MASK = memory.data<i64>([-1, -1, 0, 0]);
/** The multipliers of MurmurHash3's finalizer. */
const FIRST_MULTIPLIER: u64 = (u64(0xff51afd7) << 32) | 0xed558ccd;
const SECOND_MULTIPLIER: u64 = (u64(0xc4ceb9fe) << 32) | 0x1a85ec53;

const NUMBER_BITS: u64 = 24;
const NUMBER_MASK: u64 = (1 << NUMBER_BITS) - 1;
const BATCH: i32 = 256;
const HASHES = memory.data(8 * BATCH, 8);
const FETCHED = memory.data(8 * BATCH, 8);

/**
 * Numbers words in order of arrival. A word is given as the address and the number of its UTF-16 units.
 *
 * Looking a word up costs mainly its cache misses, so it has only one: a word is known by its 64-bit hash alone,
 * whose low bits choose the slot and whose top 40 are kept in it. A new word is taken for another about once in 10¹².
 */
@unmanaged
export class WordTable {
  /** Word w is `letters[starts[w]]` up to `letters[starts[w + 1]]`. */
  letters: Text = lasting<u16>();
  starts: Ints = pushed(lasting<i32>(), 0);
  /** Open addressing, at most half full: the top of a word's hash over its number plus one, or 0. */
  private slots: Slice<u64> = emptySlots(1 << 12);

  /** The seed is random, so that no text can be written to collide. */
  constructor(readonly seed: u64) {}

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
    return this.wordIn(this.slotOf(this.hash(address, length)));
  }

  /** The word's number, which is new if the word is. */
  number(address: usize, length: i32): i32 {
    const hash = this.hash(address, length);
    const slot = this.slotOf(hash);
    return this.slots[slot] ? this.wordIn(slot) : this.add(slot, hash, address, length);
  }

  /**
   * Puts its word's number in each token from `from` on, in place of its length. The slots are fetched in a loop of their own,
   * which has no branch to mispredict, so that the processor waits for many misses at once.
   */
  numberAll(text: Text, starts: Ints, tokens: Ints, from: i32): void {
    for (let first = from; first < tokens.length; first += BATCH) {
      const count = min(BATCH, tokens.length - first);
      const slots = this.slots;
      const last = slots.length - 1;
      for (let k = 0; k < count; k++)
        store<u64>(8 * k, this.hash(text.address(starts[first + k]), tokens[first + k] >> FLAG_BITS), HASHES);
      for (let k = 0; k < count; k++) store<u64>(8 * k, slots[load<i32>(8 * k, HASHES) & last], FETCHED);
      for (let k = 0; k < count; k++) {
        const token = tokens[first + k];
        const fetched = load<u64>(8 * k, FETCHED);
        let word = i32(fetched & NUMBER_MASK) - 1;
        if ((fetched ^ load<u64>(8 * k, HASHES)) >> NUMBER_BITS || word < 0)
          word = this.number(text.address(starts[first + k]), token >> FLAG_BITS);
        tokens[first + k] = (word << FLAG_BITS) | (token & FLAGS);
      }
    }
  }

  @inline
  private hash(address: usize, length: i32): u64 {
    let hash = this.seed;
    do {
      const units = v128.and(v128.load(address), v128.load(MASK + 2 * max(LANES - length, 0)));
      hash = WordTable.mix(WordTable.mix(hash ^ i64x2.extract_lane(units, 0)) ^ i64x2.extract_lane(units, 1));
      address += 2 * LANES;
      length -= LANES;
    } while (length > 0);
    return hash;
  }

  @inline
  private static mix(bits: u64): u64 {
    bits *= FIRST_MULTIPLIER;
    bits = (bits ^ (bits >> 33)) * SECOND_MULTIPLIER;
    return bits ^ (bits >> 33);
  }

  /** The slot that holds the hash, or the empty one where it would go. */
  @inline
  private slotOf(hash: u64): i32 {
    const slots = this.slots;
    const last = slots.length - 1;
    let slot = i32(hash) & last;
    while ((slots[slot] ^ hash) >> NUMBER_BITS && slots[slot]) slot = (slot + 1) & last;
    return slot;
  }

  @inline
  private wordIn(slot: i32): i32 {
    return i32(this.slots[slot] & NUMBER_MASK) - 1;
  }

  private add(slot: i32, hash: u64, address: usize, length: i32): i32 {
    const word = this.count;
    if (u64(word) === NUMBER_MASK - 1) throw new Error("too many different words, so split the task");
    const end = this.letters.length + length;
    this.letters = resized<u16>(this.letters, end);
    this.starts = pushed(this.starts, end);
    for (let k = 0; k < length; k += LANES)
      v128.store(this.address(word) + 2 * k, v128.load(address + 2 * k));
    this.slots[slot] = (hash & ~NUMBER_MASK) | u64(word + 1);
    if (2 * word > this.slots.length) this.rehash();
    return word;
  }

  /** In order of arrival, so that the commonest words, which come first, need no second probe. */
  private rehash(): void {
    this.slots = emptySlots((this.count < 1 << 13 ? 4 : 2) * this.slots.length);
    for (let word = 0; word < this.count; word++) {
      const hash = this.hash(this.address(word), this.lengthOf(word));
      this.slots[this.slotOf(hash)] = (hash & ~NUMBER_MASK) | u64(word + 1);
    }
  }
}

function emptySlots(count: i32): Slice<u64> {
  const slots = resized<u64>(lasting<u64>(count), count);
  slots.clear();
  return slots;
}
