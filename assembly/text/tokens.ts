// A token is one word of a sentence: its term id, shifted over these flags. src/ imports this file too.

export const FLAG_BITS: i32 = 8;
export const FLAGS: i32 = (1 << FLAG_BITS) - 1;
export const STOP: i32 = 1;
/** Written with a capital. */
export const CAPITAL: i32 = 2;
/** A number. */
export const FIGURE: i32 = 4;
/** Written in capitals throughout, and longer than a letter. */
export const UPPER: i32 = 8;
/** A number after a currency sign. */
export const MONEY: i32 = 16;
/** A comma, colon, semicolon, bracket or dash follows. */
export const PAUSE: i32 = 32;

export function termOf(token: i32): i32 {
  return token >>> FLAG_BITS;
}
