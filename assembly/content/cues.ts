// The lists that hold a term, as src/engine/content/analyse.ts sets them. The low seven bits are the weekdays, from Sunday.
export const WEEKDAYS: i32 = 127;
export const TODAY: i32 = 1 << 7;
export const PAST: i32 = 1 << 8;
export const PERSONAL: i32 = 1 << 9;
export const SPEECH: i32 = 1 << 10;
export const EVENT: i32 = 1 << 11;
export const TOPIC: i32 = 1 << 12;

/** 1 if any wanted bit is set, and else 0. */
export function has(bits: i32, wanted: i32): f64 {
  return f64(i32((bits & wanted) !== 0));
}
