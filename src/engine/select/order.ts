import type { Corpus } from "../../text/corpus.js";

/** Compares two sentences by date, then document, then position. Undated documents follow the dated. */
export function readingOrder(corpus: Corpus): (a: number, b: number) => number {
  const timeOf = (sentence: number) => {
    const { time } = corpus.documentOf(sentence);
    return Number.isNaN(time) ? Number.MAX_SAFE_INTEGER : time;
  };
  return (a, b) => timeOf(a) - timeOf(b) || a - b;
}
