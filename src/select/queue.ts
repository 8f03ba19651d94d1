/** The open sentences, best score first and the earlier of two equals. A heap, as few are ever taken. */
export class Queue {
  private readonly heap: number[] = [];
  private readonly isExact: Uint8Array;

  /** With `exact`, the scores are upper bounds, and each is overwritten once its sentence comes to the top. */
  constructor(
    private readonly scores: Float64Array,
    open: Uint8Array,
    private readonly exact?: (sentence: number) => number,
  ) {
    this.isExact = new Uint8Array(exact ? open.length : 0);
    for (let i = 0; i < open.length; i++) if (open[i]) this.heap.push(i);
    for (let slot = (this.heap.length >> 1) - 1; slot >= 0; slot--) this.sink(slot);
  }

  take(): number | undefined {
    const { heap, exact, isExact } = this;
    while (exact && heap.length > 0 && !isExact[heap[0]]) {
      isExact[heap[0]] = 1;
      this.scores[heap[0]] = exact(heap[0]);
      this.sink(0);
    }
    const best = heap[0];
    const last = heap.pop();
    if (last !== undefined && heap.length > 0) {
      heap[0] = last;
      this.sink(0);
    }
    return best;
  }

  private sink(from: number): void {
    const { heap } = this;
    const sentence = heap[from];
    let slot = from;
    for (let child = 2 * slot + 1; child < heap.length; child = 2 * slot + 1) {
      if (child + 1 < heap.length && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], sentence)) break;
      heap[slot] = heap[child];
      slot = child;
    }
    heap[slot] = sentence;
  }

  /** In single precision, so that a solver's rounding does not break a tie. */
  private precedes(a: number, b: number): boolean {
    const difference = Math.fround(this.scores[a]) - Math.fround(this.scores[b]);
    return difference === 0 ? a < b : difference > 0;
  }
}
