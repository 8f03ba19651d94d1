// The classes of UTF-16 code units. src/text/characters.ts defines them, and fills the table as units are met.

export const LOWER: i32 = 1;
export const UPPER: i32 = 2;
export const CASELESS: i32 = 4;
export const DIGIT: i32 = 8;
export const BLANK: i32 = 16;
export const LINE_BREAK: i32 = 32;
export const STOP: i32 = 64;
export const CLOSER: i32 = 128;
export const OPENER: i32 = 256;
export const MARK: i32 = 512;
export const KNOWN: i32 = 1024;
export const FIRM_STOP: i32 = 2048;
export const UNSPACED: i32 = 4096;
export const NUMERAL: i32 = 8192;
export const CURRENCY: i32 = 16384;
export const PAUSE: i32 = 32768;

export const LETTER: i32 = LOWER | UPPER | CASELESS;
export const ALPHANUMERIC: i32 = LETTER | DIGIT;
export const SPACE: i32 = BLANK | LINE_BREAK;
export const WORD_START: i32 = ALPHANUMERIC | NUMERAL;
export const WORD_PART: i32 = WORD_START | MARK;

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

/** Notes that the unit's classes have been asked for, so that it is asked for once. */
export function markKnown(unit: i32): void {
  store<u16>(usize(unit) << 2, KNOWN, TABLE);
}
