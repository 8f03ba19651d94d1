import { Ints, newInts, Slice } from "../slice";

/** Candidates to a leaf of the tournament. */
const BLOCK: i32 = 16;

/**
 * Candidates by key, the highest first and the earlier of two equals. It is built anew for each ranking and few
 * are taken, so in place of a heap it is a tournament between the leaders of small blocks, which one pass finds.
 */
@unmanaged
export class Queue {
  /** In single precision, so that a solver's rounding does not break a tie. −∞ for one that is not waiting. */
  readonly keys: Slice<f32>;
  /** The better of nodes 2n and 2n + 1 is node n, and block b's leader is node `blocks + b`. */
  private readonly winners: Ints;
  private readonly blocks: i32;

  constructor(count: i32) {
    const blocks = (count + BLOCK - 1) / BLOCK;
    this.keys = new Slice<f32>(count);
    this.winners = newInts(2 * blocks);
    this.blocks = blocks;
  }

  /** Call it after writing `keys`. */
  build(): void {
    for (let block = 0; block < this.blocks; block++) this.findLeader(block);
    for (let node = this.blocks - 1; node > 0; node--) this.play(node);
  }

  /** The best waiting candidate, or −1. */
  top(): i32 {
    return this.blocks > 0 && this.keys[this.winners[1]] > -Infinity ? this.winners[1] : -1;
  }

  update(candidate: i32, key: f64): void {
    this.keys[candidate] = f32(key);
    this.findLeader(candidate / BLOCK);
    for (let node = (this.blocks + candidate / BLOCK) >> 1; node > 0; node >>= 1) this.play(node);
  }

  private play(node: i32): void {
    const earlier = min(this.winners[2 * node], this.winners[2 * node + 1]);
    const later = max(this.winners[2 * node], this.winners[2 * node + 1]);
    this.winners[node] = this.keys[later] > this.keys[earlier] ? later : earlier;
  }

  private findLeader(block: i32): void {
    const keys = this.keys;
    let leader = block * BLOCK;
    let highest = keys[leader];
    for (let i = leader + 1, end = min(keys.length, leader + BLOCK); i < end; i++) {
      const isHigher = keys[i] > highest;
      leader = select<i32>(i, leader, isHigher);
      highest = select<f32>(keys[i], highest, isHigher);
    }
    this.winners[this.blocks + block] = leader;
  }
}
