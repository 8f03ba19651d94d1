/**
 * The open sentences, best score first and the earlier of two equals. Few are ever taken, so instead of a heap
 * it keeps the leader of each block of about √n sentences, which one quick pass finds.
 */
export class Queue {
  /** In single precision, so that a solver's rounding does not break a tie. -∞ for one that is not waiting. */
  private readonly keys: number[];
  private readonly leaders: number[] = [];
  private readonly blockSize: number;
  private readonly isExact = new Set<number>();

  /** With `exact`, the scores are upper bounds, and each is replaced once its sentence comes to the top. */
  constructor(
    scores: Float64Array,
    open: Uint8Array,
    private readonly exact?: (sentence: number) => number,
  ) {
    const keys = new Array<number>(open.length);
    for (let i = 0; i < open.length; i++) keys[i] = open[i] ? Math.fround(scores[i]) : -Infinity;
    this.keys = keys;
    this.blockSize = Math.ceil(Math.sqrt(open.length));
    for (let first = 0; first < open.length; first += this.blockSize)
      this.leaders.push(this.leaderFrom(first));
  }

  take(): number | undefined {
    const { keys, leaders, exact, isExact } = this;
    while (leaders.length > 0) {
      let block = 0;
      for (let other = 1; other < leaders.length; other++)
        if (keys[leaders[other]] > keys[leaders[block]]) block = other;
      const best = leaders[block];
      if (keys[best] === -Infinity) break;
      const isBound = exact && !isExact.has(best);
      keys[best] = isBound ? Math.fround(exact(best)) : -Infinity;
      leaders[block] = this.leaderFrom(block * this.blockSize);
      if (!isBound) return best;
      isExact.add(best);
    }
    return undefined;
  }

  private leaderFrom(first: number): number {
    const { keys } = this;
    let leader = first;
    for (let i = first + 1, end = Math.min(keys.length, first + this.blockSize); i < end; i++) {
      if (keys[i] > keys[leader]) leader = i;
    }
    return leader;
  }
}
