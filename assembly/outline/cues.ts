// The lists that hold a term, in the order of `Cues.kinds` in src/languages/full-pack.ts.
export const PERSONAL: i32 = 1 << 0;
export const SPEECH: i32 = 1 << 1;
export const EVENT: i32 = 1 << 2;
export const DAY: i32 = 1 << 3;
export const TOPIC: i32 = 1 << 4;

/** 1 if any wanted bit is set, and else 0. */
export function has(bits: i32, wanted: i32): f64 {
  return f64(i32((bits & wanted) !== 0));
}
