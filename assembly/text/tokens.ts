// A token is one word of a sentence: its term id, shifted over the flags of src/text/tokens.ts.

const FLAG_BITS: i32 = 8;
export const STOP: i32 = 1;
export const CAPITAL: i32 = 2;
export const FIGURE: i32 = 4;

export function termOf(token: i32): i32 {
  return token >>> FLAG_BITS;
}
