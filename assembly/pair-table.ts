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
    this.first = newInts(capacity);
    this.second = newInts(capacity);
    this.slots = newInts(1 << (33 - clz(capacity)));
  }

  /** The pair's id, or -1 if it was never added. */
  find(a: i32, b: i32): i32 {
    return this.slots[this.slotOf(a, b)] - 1;
  }

  /** The pair's id, which is new unless it was added before. */
  add(a: i32, b: i32): i32 {
    const slot = this.slotOf(a, b);
    if (this.slots[slot] === 0) {
      this.first[this.count] = a;
      this.second[this.count] = b;
      this.slots[slot] = ++this.count;
    }
    return this.slots[slot] - 1;
  }

  private slotOf(a: i32, b: i32): i32 {
    const slots = this.slots;
    const mask = slots.length - 1;
    let slot = ((a * 0x2c1b3c6d + b) * 0x61c88647) >>> clz(mask);
    for (let id = slots[slot] - 1; id >= 0; id = slots[slot] - 1) {
      if (this.first[id] === a && this.second[id] === b) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
