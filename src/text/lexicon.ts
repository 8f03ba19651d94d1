import type { LanguagePack } from "./language.js";
import { FIGURE, STOP } from "./tokens.js";
import { fold } from "./words.js";

/** A lexicon with more words than this is started afresh before the next task. */
const KEPT_WORDS = 100_000;

/** `owner` is the vocabulary that `term` or `token` belongs to, so that a new task has nothing to clear. */
export interface Stem {
  readonly text: string;
  owner: number;
  term: number;
}

export interface Word {
  readonly folded: string;
  readonly stem: Stem;
  readonly flags: number;
  owner: number;
  token: number;
}

/** The stems of the words met so far in one language: all that outlasts a task. */
export class Lexicon {
  private readonly stopWords: ReadonlySet<string>;
  private readonly stems = new Map<string, Stem>();
  private readonly bySpelling = new Map<string, Word>();
  /** An open-addressed table for short ASCII words, whose two keys spell them exactly. */
  private keys = new Int32Array(2 << 12);
  private packed: (Word | undefined)[] = new Array(1 << 12).fill(undefined);
  private packedCount = 0;

  constructor(private readonly pack: LanguagePack) {
    this.stopWords = new Set(pack.stopWords);
  }

  get size(): number {
    return this.packedCount + this.bySpelling.size;
  }

  /** The word `text.slice(start, end)`, whose letters are packed into `low` and `high`. No string is made for a known one. */
  packedWord(low: number, high: number, text: string, start: number, end: number): Word {
    const slot = this.slotOf(low, high);
    return this.packed[slot] ?? this.addPacked(slot, low, high, this.analyse(text.slice(start, end)));
  }

  word(spelling: string): Word {
    let word = this.bySpelling.get(spelling);
    if (!word) {
      // A copy: a slice would keep its whole document alive for as long as the cache.
      const own = [...spelling].join("");
      word = this.analyse(own);
      this.bySpelling.set(own, word);
    }
    return word;
  }

  private analyse(spelling: string): Word {
    const folded = fold(spelling);
    const figure = /^\p{N}/u.test(folded);
    const text = figure ? folded : (this.pack.stem?.(folded) ?? folded);
    let stem = this.stems.get(text);
    if (!stem) {
      stem = { text, owner: 0, term: 0 };
      this.stems.set(text, stem);
    }
    const flags = (figure ? FIGURE : 0) | (this.stopWords.has(folded) ? STOP : 0);
    return { folded, stem, flags, owner: 0, token: 0 };
  }

  private slotOf(low: number, high: number): number {
    const { keys } = this;
    const mask = (keys.length >> 1) - 1;
    let slot = (Math.imul(low ^ Math.imul(high, 0x2c1b3c6d), 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while ((keys[2 * slot] !== low || keys[2 * slot + 1] !== high) && keys[2 * slot] !== 0)
      slot = (slot + 1) & mask;
    return slot;
  }

  private addPacked(slot: number, low: number, high: number, word: Word): Word {
    this.place(slot, low, high, word);
    if (++this.packedCount * 2 > this.packed.length) {
      const { keys, packed } = this;
      this.keys = new Int32Array(keys.length * 2);
      this.packed = new Array(packed.length * 2).fill(undefined);
      packed.forEach((known, i) => {
        if (known) this.place(this.slotOf(keys[2 * i], keys[2 * i + 1]), keys[2 * i], keys[2 * i + 1], known);
      });
    }
    return word;
  }

  private place(slot: number, low: number, high: number, word: Word): void {
    this.keys[2 * slot] = low;
    this.keys[2 * slot + 1] = high;
    this.packed[slot] = word;
  }
}

const lexicons = new WeakMap<LanguagePack, Lexicon>();

export function lexiconOf(pack: LanguagePack): Lexicon {
  let lexicon = lexicons.get(pack);
  if (!lexicon || lexicon.size > KEPT_WORDS) {
    lexicon = new Lexicon(pack);
    lexicons.set(pack, lexicon);
  }
  return lexicon;
}
