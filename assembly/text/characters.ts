// The table of the units' classes, which JavaScript fills as units are met.
import { KNOWN } from "./classes";

export * from "./classes";

export const APOSTROPHE: i32 = 39;
export const CURLY_APOSTROPHE: i32 = 0x2019;

/** Two 16-bit values for each unit: its classes and its lower case. */
const TABLE = memory.data(4 << 16);

export function characterTable(): usize {
  return TABLE;
}

export function classOf(unit: i32): i32 {
  return load<u16>(usize(unit) << 2, TABLE);
}

export function lowerCase(unit: i32): i32 {
  return load<u16>(usize(unit) << 2, TABLE + 2);
}

/** As word lists spell it: in lower case, and an apostrophe straight. */
export function plainUnit(unit: i32): i32 {
  return unit === CURLY_APOSTROPHE ? APOSTROPHE : lowerCase(unit);
}

/** Notes that the unit's classes have been asked for, so that it is asked for once. */
export function markKnown(unit: i32): void {
  store<u16>(usize(unit) << 2, KNOWN, TABLE);
}
