import type { LanguagePack } from "./language.js";
import { type Lexicon, lexiconOf, type Word } from "./lexicon.js";
import { FLAG_BITS, STOP } from "./tokens.js";
import { fold } from "./words.js";

let vocabularies = 0;

/**
 * The terms of one task, numbered in order of first use, so that no result depends on what the lexicon
 * held before. Only the newest vocabulary of a language may be added to.
 */
export class Vocabulary {
  readonly lexicon: Lexicon;
  /** By term id. */
  readonly stems: string[] = [];
  private readonly id = ++vocabularies;
  private readonly stopWords: ReadonlySet<string> | undefined;

  constructor(pack: LanguagePack, stopWords: readonly string[] = []) {
    this.lexicon = lexiconOf(pack);
    this.stopWords = stopWords.length ? new Set(stopWords.map((word) => fold(word.trim()))) : undefined;
  }

  tokenOf(word: Word): number {
    return word.owner === this.id ? word.token : this.adopt(word);
  }

  private adopt(word: Word): number {
    const { stem } = word;
    if (stem.owner !== this.id) {
      stem.owner = this.id;
      stem.term = this.stems.push(stem.text) - 1;
    }
    const stopped = this.stopWords?.has(word.folded) || this.stopWords?.has(word.folded.replace(/'s$/, ""));
    word.owner = this.id;
    word.token = (stem.term << FLAG_BITS) | word.flags | (stopped ? STOP : 0);
    return word.token;
  }
}
