// Counts are mostly small, and a look-up is several times quicker than a logarithm.
const SIZE: i32 = 256;
const TABLE = memory.data(SIZE * 8);

/** ln(count), or 0 for a count of 0. */
export function logOf(count: i32): f64 {
  if (count <= 1) return 0;
  if (count >= SIZE) return NativeMath.log(count);
  const slot = TABLE + (usize(count) << 3);
  if (load<f64>(slot) === 0) store<f64>(slot, NativeMath.log(count));
  return load<f64>(slot);
}
