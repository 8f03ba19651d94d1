import { mark, release } from "../arena";
import { Ints, newInts, Vector, ZERO_OFFSET } from "../slice";
import { Rows } from "./rows";

const LANES: i32 = 4;

/**
 * A 0/1 sparse matrix laid out for its product with a vector (sliced ELLPACK). Rows are sorted by size and
 * interleaved four at a time, so the inner loop has four independent sums and a length that the branch
 * predictor can learn. Rows {a b c}, {d e}, {f g}, {h} are stored as
 *
 *     a d f h   b e g ·   c · · ·        where · points at a zero
 */
@unmanaged
export class Gather {
  constructor(
    /** The row in each lane. The last slice is filled up with copies of its last row. */
    private readonly rows: Ints,
    /** Where each slice of four rows starts in `sources`. */
    private readonly starts: Ints,
    /** Addresses in the input vector. */
    private readonly sources: Ints,
  ) {}

  /** The matrix of the rows in `members`, bound to the vector that it will multiply. */
  static of(matrix: Rows, members: Ints, input: Vector): Gather {
    const rows = bySize(matrix, members);
    const slices = rows.length / LANES;
    const starts = newInts(slices + 1);
    for (let s = 0; s < slices; s++) starts[s + 1] = starts[s] + LANES * matrix.size(rows[s * LANES]);
    const sources = newInts(starts[slices]);
    const items = matrix.items;
    for (let lane = 0; lane < rows.length; lane++) {
      let slot = starts[lane >> 2] + (lane & 3);
      for (let k = matrix.start(rows[lane]), end = matrix.end(rows[lane]); k < end; k++, slot += LANES) {
        sources[slot] = i32(input.address(items[k]));
      }
      for (const end = starts[(lane >> 2) + 1]; slot < end; slot += LANES)
        sources[slot] = i32(input.address(0)) + ZERO_OFFSET;
    }
    return new Gather(rows, starts, sources);
  }

  /** out[row] ← the sum of the input over the row's items. Other rows are left alone. */
  apply(out: Vector): void {
    const rows = this.rows;
    const starts = this.starts;
    const sources = this.sources;
    let at = sources.address(0);
    for (let lane = 0, lanes = rows.length; lane < lanes; lane += LANES) {
      const end = sources.address(starts[(lane >> 2) + 1]);
      // Scalar sums: WebAssembly has no gather, so each entry costs its two loads either way.
      let a = 0.0;
      let b = 0.0;
      let c = 0.0;
      let d = 0.0;
      for (; at < end; at += 16) {
        a += load<f64>(load<u32>(at));
        b += load<f64>(load<u32>(at, 4));
        c += load<f64>(load<u32>(at, 8));
        d += load<f64>(load<u32>(at, 12));
      }
      out[rows[lane]] = a;
      out[rows[lane + 1]] = b;
      out[rows[lane + 2]] = c;
      out[rows[lane + 3]] = d;
    }
  }
}

/** `members`, largest row first, padded to whole slices. A counting sort. */
export function bySize(matrix: Rows, members: Ints): Ints {
  const count = members.length;
  const sorted = newInts((count + LANES - 1) & -LANES);
  const scratch = mark();
  let largest = 0;
  for (let m = 0; m < count; m++) largest = max(largest, matrix.size(members[m]));
  const next = newInts(largest + 2);
  for (let m = 0; m < count; m++) next[largest - matrix.size(members[m]) + 1] += 1;
  for (let rank = 0; rank < largest; rank++) next[rank + 1] += next[rank];
  for (let m = 0; m < count; m++) {
    const rank = largest - matrix.size(members[m]);
    sorted[next[rank]] = members[m];
    next[rank] += 1;
  }
  for (let lane = count; lane < sorted.length; lane++) sorted[lane] = sorted[count - 1];
  release(scratch);
  return sorted;
}
