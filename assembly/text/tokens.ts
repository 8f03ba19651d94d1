// A token is one word of a sentence: its term id, shifted over flags that src/text/tokens.ts explains.

export const FLAG_BITS: i32 = 8;
export const FLAGS: i32 = (1 << FLAG_BITS) - 1;
export const STOP: i32 = 1;
export const CAPITAL: i32 = 2;
export const FIGURE: i32 = 4;
export const UPPER: i32 = 8;
export const MONEY: i32 = 16;
export const PAUSE: i32 = 32;

export function termOf(token: i32): i32 {
  return token >>> FLAG_BITS;
}
