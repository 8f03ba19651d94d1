import { FIGURE, STOP, termOf } from "../../text/tokens.js";
import { type Scan, sentencesOf, tokensOf } from "../scan.js";

/** A sentence still only echoes a headline with one word in this many of its own. */
const WORDS_PER_EXTRA = 5;
/** A headline is echoed among a document's first sentences, if at all. */
const OPENING_SENTENCES = 3;

/** The sentences of these documents that say no more than the title of `lead` does. */
export function findEchoes(scan: Scan, documents: number[], lead: number): number[] {
  const said = new Set(scan.titles[lead].map(termOf));
  const isEcho = (sentence: number) => {
    const words = tokensOf(scan, sentence).filter((token) => !(token & STOP));
    const extra = words.filter((token) => !said.has(termOf(token)));
    return (
      words.length > 0 &&
      extra.length * WORDS_PER_EXTRA <= words.length &&
      !extra.some((token) => token & FIGURE)
    );
  };
  return documents.flatMap((document) =>
    sentencesOf(scan, document).slice(0, OPENING_SENTENCES).filter(isEcho),
  );
}
