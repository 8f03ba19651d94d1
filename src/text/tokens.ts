import { STOP, termOf } from "../../assembly/text/tokens.js";

export * from "../../assembly/text/tokens.js";

/** The terms of some tokens, in order and without the stop words. */
export function contentTerms(tokens: Iterable<number>): number[] {
  return [...tokens].filter((token) => !(token & STOP)).map(termOf);
}
