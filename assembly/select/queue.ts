import { Ints, newInts, Slice } from "../slice";

/**
 * Candidates by key, the highest first and the earlier of two equals. Few are ever taken, so in place of a heap it
 * keeps the leader of each block of about √n candidates, which one pass finds.
 */
@unmanaged
export class Queue {
  /** In single precision, so that a solver's rounding does not break a tie. −∞ for one that is not waiting. */
  readonly keys: Slice<f32>;
  private readonly leaders: Ints;
  private readonly blockSize: i32;

  constructor(count: i32) {
    const blockSize = i32(sqrt(f64(count))) + 1;
    this.keys = new Slice<f32>(count);
    this.leaders = newInts((count + blockSize - 1) / blockSize);
    this.blockSize = blockSize;
  }

  /** Call it after writing `keys`. */
  build(): void {
    for (let block = 0; block < this.leaders.length; block++) this.findLeader(block);
  }

  /** The best waiting candidate, or −1. */
  top(): i32 {
    let best = -1;
    let highest: f32 = -Infinity;
    for (let block = 0; block < this.leaders.length; block++) {
      const leader = this.leaders[block];
      if (this.keys[leader] > highest) {
        best = leader;
        highest = this.keys[leader];
      }
    }
    return best;
  }

  update(candidate: i32, key: f64): void {
    this.keys[candidate] = f32(key);
    this.findLeader(candidate / this.blockSize);
  }

  private findLeader(block: i32): void {
    const keys = this.keys;
    let leader = block * this.blockSize;
    let highest = keys[leader];
    for (let i = leader + 1, end = min(keys.length, leader + this.blockSize); i < end; i++) {
      const isHigher = keys[i] > highest;
      leader = select<i32>(i, leader, isHigher);
      highest = select<f32>(keys[i], highest, isHigher);
    }
    this.leaders[block] = leader;
  }
}
