import { keepWith } from "../arena";
import { Ints, newInts, newVector, Vector } from "../slice";

/** A growing list of weighted edges, each from a read or selected sentence to a candidate. */
@unmanaged
export class Edges {
  count: i32 = 0;
  /** Whether weak edges were left out to stay within the size limits. */
  pruned: bool = false;
  known: Ints;
  candidate: Ints;
  weight: Vector;

  constructor(capacity: i32) {
    this.known = newInts(capacity);
    this.candidate = newInts(capacity);
    this.weight = newVector(capacity);
  }

  /** Whether the cosine of two sets is 0.3 or more. In integers, since exactly 0.3 is common. */
  @inline
  static isEdge(shared: i32, size: i32, otherSize: i32): bool {
    return 100 * i64(shared) * shared >= 9 * i64(size) * otherSize;
  }

  add(known: i32, candidate: i32, weight: f64): void {
    const e = this.count;
    if (e === this.weight.length) {
      const capacity = 2 * e + 64;
      this.known = newInts(capacity).assign(this.known);
      this.candidate = newInts(capacity).assign(this.candidate);
      this.weight = newVector(capacity).assign(this.weight);
      keepWith(this);
    }
    this.put(e, known, candidate, weight);
    this.count = e + 1;
  }

  /** Of the edges from `first` on, keeps the `limit` strongest, the earlier of two equals. */
  keepStrongest(first: i32, limit: i32): void {
    if (this.count - first <= limit) return;
    const weights = this.weight;
    const end = first + limit;
    // An insertion sort into the first `limit` places.
    for (let e = first + 1; e < this.count; e++) {
      const weight = weights[e];
      if (e >= end && weight <= weights[end - 1]) continue;
      const known = this.known[e];
      const candidate = this.candidate[e];
      let slot = min(e, end - 1);
      for (; slot > first && weights[slot - 1] < weight; slot--) {
        this.put(slot, this.known[slot - 1], this.candidate[slot - 1], weights[slot - 1]);
      }
      this.put(slot, known, candidate, weight);
    }
    this.count = end;
    this.pruned = true;
  }

  @inline
  put(e: i32, known: i32, candidate: i32, weight: f64): void {
    this.known[e] = known;
    this.candidate[e] = candidate;
    this.weight[e] = weight;
  }
}
