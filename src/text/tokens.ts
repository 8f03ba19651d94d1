// A token is one word of a sentence: its term id, shifted over these flags. assembly/text/tokens.ts reads them.

export const FLAG_BITS = 8;
export const STOP = 1;
/** Written with a capital. */
export const CAPITAL = 2;
/** A number. */
export const FIGURE = 4;
/** Written in capitals throughout, and longer than a letter. */
export const UPPER = 8;
/** A number after a currency sign. */
export const MONEY = 16;
/** A comma, colon, semicolon, bracket or dash follows. */
export const PAUSE = 32;

export function termOf(token: number): number {
  return token >>> FLAG_BITS;
}

/** The terms of some tokens, in order and without the stop words. */
export function contentTerms(tokens: Iterable<number>): number[] {
  return [...tokens].filter((token) => !(token & STOP)).map(termOf);
}
