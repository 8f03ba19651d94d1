/** A seeded generator (a 64-bit linear congruence), so that every run gives the same result. */
@unmanaged
export class Random {
  constructor(private state: u64) {}

  /** Uniform in [0, 1). */
  next(): f64 {
    this.state = this.state * 1103515245 * 1664525 + 12345;
    return f64(this.state >> 32) / 4294967296.0;
  }
}
