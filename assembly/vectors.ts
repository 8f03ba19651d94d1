// Dense kernels. Each takes two lanes at a time and leaves the rest to a scalar loop.
import { Vector } from "./slice";

export function dot(x: Vector, y: Vector): f64 {
  const n = x.length;
  let i = 0;
  // Two running sums, so that an addition need not wait for the one before.
  let even = f64x2.splat(0);
  let odd = f64x2.splat(0);
  for (; i + 4 <= n; i += 4) {
    even = f64x2.add(even, f64x2.mul(x.lanes(i), y.lanes(i)));
    odd = f64x2.add(odd, f64x2.mul(x.lanes(i + 2), y.lanes(i + 2)));
  }
  const both = f64x2.add(even, odd);
  let total = f64x2.extract_lane(both, 0) + f64x2.extract_lane(both, 1);
  for (; i < n; i++) total += x[i] * y[i];
  return total;
}

export function norm(x: Vector): f64 {
  return sqrt(dot(x, x));
}

export function normalize(x: Vector): void {
  combine(0, x, 1 / norm(x), x);
}

/** Scales x so that its largest element is 1, unless none is positive. */
export function scaleToPeak(x: Vector): void {
  let peak = 0.0;
  for (let i = 0; i < x.length; i++) if (x[i] > peak) peak = x[i];
  if (peak > 0) combine(0, x, 1 / peak, x);
}

export function sum(x: Vector): f64 {
  let total = 0.0;
  for (let i = 0; i < x.length; i++) total += x[i];
  return total;
}

/** y ← a·x + b·y */
export function combine(a: f64, x: Vector, b: f64, y: Vector): void {
  const n = x.length;
  let i = 0;
  const aa = f64x2.splat(a);
  const bb = f64x2.splat(b);
  for (; i + 2 <= n; i += 2) y.setLanes(i, f64x2.add(f64x2.mul(aa, x.lanes(i)), f64x2.mul(bb, y.lanes(i))));
  for (; i < n; i++) y[i] = a * x[i] + b * y[i];
}

/** out ← x ∘ y */
export function multiply(x: Vector, y: Vector, out: Vector): void {
  const n = x.length;
  let i = 0;
  for (; i + 2 <= n; i += 2) out.setLanes(i, f64x2.mul(x.lanes(i), y.lanes(i)));
  for (; i < n; i++) out[i] = x[i] * y[i];
}

/** y ← a ∘ x + b ∘ y */
export function blend(a: Vector, x: Vector, b: Vector, y: Vector): void {
  const n = x.length;
  let i = 0;
  for (; i + 2 <= n; i += 2) {
    y.setLanes(i, f64x2.add(f64x2.mul(a.lanes(i), x.lanes(i)), f64x2.mul(b.lanes(i), y.lanes(i))));
  }
  for (; i < n; i++) y[i] = a[i] * x[i] + b[i] * y[i];
}

/**
 * x ← 1 / (1 + e^−x), to six digits. It squares e^(−x / 1024) ten times, whose series is short: several times
 * quicker than the library's `exp`.
 */
export function logistic(x: Vector): void {
  const one = f64x2.splat(1);
  let i = 0;
  for (; i + 2 <= x.length; i += 2) {
    const y = f64x2.mul(x.lanes(i), f64x2.splat(-1.0 / 1024));
    let e = f64x2.add(f64x2.splat(0.5), f64x2.mul(y, f64x2.splat(1.0 / 6)));
    e = f64x2.add(one, f64x2.mul(y, f64x2.add(one, f64x2.mul(y, e))));
    for (let k = 0; k < 10; k++) e = f64x2.mul(e, e);
    x.setLanes(i, f64x2.div(one, f64x2.add(one, e)));
  }
  if (i < x.length) x[i] = 1 / (1 + NativeMath.exp(-x[i]));
}

/** For a base that is not negative. The library's `pow` would be a tenth of the download, for a last digit. */
export function power(base: f64, exponent: f64): f64 {
  if (exponent === 1) return base;
  return exponent === 0 ? 1 : NativeMath.exp(exponent * NativeMath.log(base));
}
