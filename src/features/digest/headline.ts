import type { Corpus } from "../../text/corpus.js";
import { FIGURE, STOP, termOf } from "../../text/tokens.js";

/** A sentence still only echoes a headline with one word in this many of its own. */
const WORDS_PER_EXTRA = 8;
/** A headline is echoed among a document's first sentences, if at all. */
const OPENING_SENTENCES = 3;

/** The sentences of these documents that say no more than the headline does. */
export function findEchoes(
  corpus: Corpus,
  tokens: Int32Array,
  documents: number[],
  headline: string,
): number[] {
  const { offsets, documentStarts } = corpus;
  const said = new Set(corpus.termsOf(headline));
  const isEcho = (sentence: number) => {
    const words = tokens
      .subarray(offsets[sentence], offsets[sentence + 1])
      .filter((token) => !(token & STOP));
    const extra = words.filter((token) => !said.has(termOf(token)));
    return (
      words.length > 0 &&
      extra.length * WORDS_PER_EXTRA <= words.length &&
      !extra.some((token) => token & FIGURE)
    );
  };
  return documents.flatMap((document) => {
    const length = Math.min(OPENING_SENTENCES, documentStarts[document + 1] - documentStarts[document]);
    return Array.from({ length }, (_, k) => documentStarts[document] + k).filter(isEcho);
  });
}
