import { FIGURE, STOP, termOf } from "../../text/tokens.js";
import type { Scan } from "../scan.js";
import { combine } from "./phrase-table.js";

/** Single words are keys only this far into a document, where it says what it is about. */
export const OPENING_WORDS = 30;

/**
 * The keys under which the sentences of a scan are indexed and sought. They are hashes of stems, and so mean the
 * same in every scan. Pairs leave out stop words and figures: "800 homes are without power" has "home power".
 */
export class Phrases {
  /** The keys of the sentence last read. */
  keys = new Int32Array(256);

  constructor(private readonly scan: Scan) {}

  /** Puts in `keys` the whole sentence and then each pair of neighbouring words. Returns how many. */
  ofSentence(sentence: number): number {
    const { tokens, hashes } = this.scan;
    const start = this.scan.offsets[sentence];
    const end = this.scan.offsets[sentence + 1];
    if (end - start >= this.keys.length) this.keys = new Int32Array(2 * (end - start));
    const { keys } = this;
    let count = 1;
    let whole = 0;
    let last = 0;
    for (let k = start; k < end; k++) {
      const hash = hashes[termOf(tokens[k])];
      whole = combine(whole, hash);
      if (tokens[k] & (STOP | FIGURE)) continue;
      if (last !== 0) keys[count++] = combine(last, hash);
      last = hash;
    }
    keys[0] = whole;
    return count;
  }

  /** The single words of a document's title and opening. Two short reports of one event may share no pair. */
  ofOpening(document: number): Set<number> {
    const { tokens, hashes } = this.scan;
    const { offsets, documentStarts } = this.scan;
    const words = new Set(
      this.scan.titles[document].filter((token) => !(token & STOP)).map((token) => hashes[termOf(token)]),
    );
    const end = offsets[documentStarts[document + 1]];
    for (let k = offsets[documentStarts[document]]; k < end && words.size < OPENING_WORDS; k++) {
      if (!(tokens[k] & STOP)) words.add(hashes[termOf(tokens[k])]);
    }
    return words;
  }
}
