import { newVector, Vector } from "../slice";

// Counts are mostly small, and a look-up is several times quicker than a logarithm.
const SIZE: i32 = 512;
const TABLE = memory.data(SIZE * 8);

/** Must come before `Log.of`. */
export function tabulateLogarithms(): void {
  if (load<f64>(TABLE, 16) !== 0) return;
  for (let count = 2; count < SIZE; count++) store<f64>(TABLE + (count << 3), NativeMath.log(count));
}

// biome-ignore lint/complexity/noStaticOnlyClass: only a method can be marked to be inlined
export class Log {
  /** ln(count), or 0 for a count of 0. */
  @inline
  static of(count: i32): f64 {
    return count < SIZE ? load<f64>(TABLE + (count << 3)) : NativeMath.log(count);
  }
}

/** `Log.of` each count below `limit`, for a loop that would have to save its registers around a call. */
export function logarithms(limit: i32): Vector {
  const values = newVector(limit);
  for (let count = 0; count < limit; count++) values[count] = Log.of(count);
  return values;
}
