// The classes of UTF-16 code units. src/text/characters.ts imports them, and says which unit has which.

export const LOWER: i32 = 1;
export const UPPER: i32 = 2;
/** A letter of a script without case. */
export const CASELESS: i32 = 4;
export const DIGIT: i32 = 8;
/** White space within a line. */
export const BLANK: i32 = 16;
export const LINE_BREAK: i32 = 32;
export const STOP: i32 = 64;
export const CLOSER: i32 = 128;
/** What may stand before the first word of a sentence. */
export const OPENER: i32 = 256;
/** What belongs to the letter before it: an accent, a vowel sign or the second half of a surrogate pair. */
export const MARK: i32 = 512;
/** Every unit has this, so that 0 means one that is not classified yet. */
export const KNOWN: i32 = 1024;
/** A stop of another script, which no abbreviation uses and no space need follow. */
export const FIRM_STOP: i32 = 2048;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED: i32 = 4096;
/** A number that is no digit, such as "½". */
export const NUMERAL: i32 = 8192;
export const CURRENCY: i32 = 16384;
/** What parts the clauses of a sentence. */
export const PAUSE: i32 = 32768;

export const LETTER: i32 = LOWER | UPPER | CASELESS;
export const ALPHANUMERIC: i32 = LETTER | DIGIT;
export const SPACE: i32 = BLANK | LINE_BREAK;
export const WORD_START: i32 = ALPHANUMERIC | NUMERAL;
export const WORD_PART: i32 = WORD_START | MARK;
