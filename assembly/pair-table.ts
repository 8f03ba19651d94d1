import { Ints, newInts } from "./slice";

/** Numbers pairs of integers from 0, in order of arrival. Open-addressed, and at most half full. */
@unmanaged
export class PairTable {
  count: i32 = 0;
  /** The two halves of each pair, by its id. */
  readonly first: Ints;
  readonly second: Ints;
  /** An id plus one, so that 0 is an empty slot. */
  private readonly slots: Ints;

  /** `capacity` bounds the number of distinct pairs: the table never grows. */
  constructor(capacity: i32) {
    this.first = newInts(capacity + 1);
    this.second = newInts(capacity + 1);
    // Collisions are what the processor mispredicts, so a small table is kept emptier.
    this.slots = newInts(1 << (33 - clz(capacity) + i32(capacity < 1 << 15)));
  }

  /** The pair's id, or -1 if it was never added. */
  @inline
  find(a: i32, b: i32): i32 {
    return this.slots[this.slotOf(a, b)] - 1;
  }

  /** The pair's id, which is new unless it was added before. */
  @inline
  add(a: i32, b: i32): i32 {
    const slot = this.slotOf(a, b);
    const held = this.slots[slot];
    const count = this.count;
    this.first[count] = a;
    this.second[count] = b;
    this.count = count + i32(held === 0);
    const id = select<i32>(held - 1, count, held);
    this.slots[slot] = id + 1;
    return id;
  }

  @inline
  private slotOf(a: i32, b: i32): i32 {
    const slots = this.slots;
    const mask = slots.length - 1;
    let slot = ((a * 0x2c1b3c6d + b) * 0x61c88647) >>> clz(mask);
    while (true) {
      // One test for both a match and an empty slot: which of the two it is cannot be predicted.
      const held = slots[slot];
      const id = max(held - 1, 0);
      if ((((this.first[id] ^ a) | (this.second[id] ^ b)) & (-held >> 31)) === 0) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
