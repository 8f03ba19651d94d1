import type { LanguagePack } from "../languages/full-pack.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { FLAG_BITS, STOP, termOf, UPPER } from "./tokens.js";

const FLAGS = (1 << FLAG_BITS) - 1;

/** The terms of one task, numbered in order of first use, so that no result depends on what the lexicon held. */
export class Vocabulary {
  readonly lexicon: Lexicon;
  size = 0;
  /** By the lexicon's stem number: the term plus one, placed as in a token, and STOP if the caller stopped it. */
  private terms = new Int32Array(0);

  constructor(pack: LanguagePack, stopWords: readonly string[] = []) {
    this.lexicon = lexiconOf(pack);
    const stopped = this.lexicon.tokensOf(stopWords.join(" "));
    this.keepUp();
    for (const token of stopped) this.terms[termOf(token)] = STOP;
  }

  /** By term id. */
  stems(): string[] {
    const stems = new Array<string>(this.size);
    this.terms.forEach((entry, stem) => {
      if (entry > FLAGS) stems[termOf(entry) - 1] = this.lexicon.stems[stem];
    });
    return stems;
  }

  /** Turns one sentence's tokens, `tokens[start]` up to `tokens[end]`, from the lexicon's into the task's. */
  adopt(tokens: Int32Array, start: number, end: number): void {
    this.keepUp();
    const { terms } = this;
    let { size } = this;
    for (let k = start; k < end; k++) {
      let token = tokens[k];
      // "US" and "WHO" are no stop words, unless the words beside them are in capitals too.
      if ((token & (STOP | UPPER)) === (STOP | UPPER)) {
        if (!(((k > start ? tokens[k - 1] : 0) | (k + 1 < end ? tokens[k + 1] : 0)) & UPPER)) token &= ~STOP;
      }
      // Without a branch, as a first use cannot be predicted.
      const stem = token >> FLAG_BITS;
      const isNew = (terms[stem] - FLAGS - 1) >> 31;
      size -= isNew;
      const entry = terms[stem] | ((size << FLAG_BITS) & isNew);
      terms[stem] = entry;
      tokens[k] = (entry - FLAGS - 1) | (token & FLAGS);
    }
    this.size = size;
  }

  /** The term of each word of one of the pack's lists, or −1 where the task lacks it. */
  find(list: string): number[] {
    return this.lexicon.tokensOfList(list).map((token) => termOf(this.terms[termOf(token)] ?? 0) - 1);
  }

  /** Forgets all terms but the first `size`. */
  truncate(size: number): void {
    const { terms } = this;
    for (let stem = 0; stem < terms.length; stem++) if (terms[stem] >> FLAG_BITS > size) terms[stem] &= FLAGS;
    this.size = size;
  }

  private keepUp(): void {
    const { length } = this.lexicon.stems;
    if (length <= this.terms.length) return;
    const terms = new Int32Array(Math.max(length + 64, 2 * this.terms.length));
    terms.set(this.terms);
    this.terms = terms;
  }
}
