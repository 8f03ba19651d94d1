import type { LanguagePack } from "../languages/full-pack.js";
import { ChunkCache } from "../wasm/chunks.js";
import { UPPER as CAPITAL_LETTER, DIGIT, is } from "./boundaries/characters.js";
import { CAPITAL, FIGURE, FLAG_BITS, MONEY, STOP, UPPER } from "./tokens.js";
import { countWords, findWords, fold, spaced } from "./words.js";

/** A lexicon with more spellings than this is started afresh before the next task. */
const KEPT_WORDS = 100_000;

/**
 * The stems of the words met so far in one language: all that outlasts a task. Its tokens hold its own stem
 * numbers, which depend on what it has met; a `Vocabulary` turns them into a task's terms.
 */
export class Lexicon {
  readonly stems: string[] = [];
  readonly chunks = new ChunkCache((chunk, emit) => {
    const text = spaced(chunk);
    const words = this.read(text, emit);
    return text === chunk ? countWords(chunk) : words;
  });
  private readonly stopWords: ReadonlySet<string>;
  private readonly stemNumbers = new Map<string, number>();
  private readonly bySpelling = new Map<string, number>();
  private readonly lists = new Map<string, readonly number[]>();

  constructor(private readonly pack: LanguagePack) {
    this.stopWords = new Set(pack.stopWords);
  }

  get size(): number {
    return this.bySpelling.size;
  }

  tokensOf(text: string): number[] {
    const tokens: number[] = [];
    this.read(spaced(text), (token) => tokens.push(token));
    return tokens;
  }

  /** The same for one of the pack's word lists, which is read only once. */
  tokensOfList(list: string): readonly number[] {
    const tokens = this.lists.get(list) ?? this.tokensOf(list);
    this.lists.set(list, tokens);
    return tokens;
  }

  /** Gives the number of tokens. */
  private read(text: string, emit: (token: number) => void): number {
    let count = 0;
    findWords(text, (start, end) => {
      count++;
      const spelling = text.slice(start, end);
      const token = this.bySpelling.get(spelling) ?? this.learn(spelling);
      emit(token & FIGURE && /\p{Sc}/u.test(text.charAt(start - 1)) ? token | MONEY : token);
    });
    return count;
  }

  private learn(word: string): number {
    // A copy: a long slice would keep its whole document alive for as long as the cache.
    const spelling = word.length > 12 ? [...word].join("") : word;
    const folded = fold(spelling);
    const figure = is(folded, 0, DIGIT);
    const stem = figure ? folded : (this.pack.stem?.(folded) ?? folded);
    const number = this.stemNumbers.get(stem) ?? this.stems.push(stem) - 1;
    const token =
      (number << FLAG_BITS) |
      caseOf(spelling) |
      (figure ? FIGURE : 0) |
      (this.stopWords.has(folded) ? STOP : 0);
    this.stemNumbers.set(stem, number);
    this.bySpelling.set(spelling, token);
    return token;
  }
}

function caseOf(spelling: string): number {
  if (!is(spelling, 0, CAPITAL_LETTER)) return 0;
  if (/^.[a-z]*$/.test(spelling)) return CAPITAL;
  return /^\p{Lu}.*\p{Lu}\p{M}*(?:['’]s)?$/u.test(spelling) ? CAPITAL | UPPER : CAPITAL;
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
