import { skipPattern } from "./boundaries/characters.js";
import { CAPITAL, FIGURE, MONEY, STOP, UPPER } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";
import { wordEnd } from "./words.js";

const ESCAPE = 27;
const SPACE = 32;
const APOSTROPHE = 39;
const DOT = 46;
/** Letters that fit two 30-bit keys, at five bits each. */
const PACKED_LETTERS = 12;
/** The escape character and the rest of an ANSI colour sequence. */
const COLOUR = /.\[[\d;:]{0,64}m/y;

/** Turns stretches of text into tokens, one after another in a growing buffer. */
export class Scanner {
  tokens: Int32Array;
  length = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    expectedCharacters: number,
  ) {
    this.tokens = new Int32Array(expectedCharacters >> 2);
  }

  /**
   * Appends the words of `text.slice(start, end)`, which must not start or end with white space, and returns
   * its length in words by white space. Short ASCII words, nearly all of English, are read without a string
   * being made; `wordEnd` defines the rest.
   */
  scan(text: string, start: number, end: number): number {
    const tokens = this.reserve(end - start);
    const { vocabulary } = this;
    const { lexicon } = vocabulary;
    const first = this.length;
    let count = first;
    let chunks = 1;
    let allFlags = 0;
    let at = start;
    while (at < end) {
      const from = at;
      const initial = text.charCodeAt(at++);
      if (!mayStartWord(initial)) {
        if (isSpace(initial) && !isSpace(text.charCodeAt(from - 1))) chunks++;
        else if (initial === ESCAPE) at = Math.max(at, skipPattern(text, from, COLOUR));
        continue;
      }

      let low = initial & 31;
      let high = 0;
      let next = SPACE;
      for (const stop = Math.min(end, from + PACKED_LETTERS + 1); at < stop; at++) {
        next = text.charCodeAt(at);
        if (!isAsciiLetter(next)) break;
        high = (high << 5) | (low >>> 25);
        low = ((low << 5) | (next & 31)) & 0x3fffffff;
      }

      let token: number;
      if (
        isAsciiLetter(initial) &&
        at - from <= PACKED_LETTERS &&
        (at === end || endsWord(next, at - from))
      ) {
        token = vocabulary.tokenOf(lexicon.packedWord(low, high, text, from, at));
        if (initial < 97) token |= at - from > 1 && text.charCodeAt(at - 1) < 97 ? CAPITAL | UPPER : CAPITAL;
        if (next === SPACE && at < end) {
          at++;
          chunks++;
        }
      } else {
        at = Math.min(wordEnd(text, from), end);
        if (at === from) {
          // A symbol. The regular expression would read a pair of surrogates again from its second half.
          at += initial >= 0xd800 && initial < 0xdc00 ? 2 : 1;
          continue;
        }
        const spelling = text.slice(from, at);
        token = vocabulary.tokenOf(lexicon.word(spelling)) | caseOf(spelling);
        if (token & FIGURE && /\p{Sc}/u.test(text.charAt(from - 1))) token |= MONEY;
      }
      tokens[count++] = token;
      allFlags |= token;
    }
    this.length = count;
    if (allFlags & UPPER) this.keepAcronyms(first);
    return chunks;
  }

  /** "US" and "WHO" are no stop words, unless the words beside them are in capitals too. */
  private keepAcronyms(first: number): void {
    const { tokens, length } = this;
    for (let k = first; k < length; k++) {
      if ((tokens[k] & (STOP | UPPER)) !== (STOP | UPPER)) continue;
      const beside = (k > first ? tokens[k - 1] : 0) | (k + 1 < length ? tokens[k + 1] : 0);
      if (!(beside & UPPER)) tokens[k] &= ~STOP;
    }
  }

  private reserve(more: number): Int32Array {
    if (this.length + more > this.tokens.length) {
      const grown = new Int32Array(Math.max(2 * this.tokens.length, this.length + more));
      grown.set(this.tokens);
      this.tokens = grown;
    }
    return this.tokens;
  }
}

function isAsciiLetter(code: number): boolean {
  return ((code | 32) - 97) >>> 0 < 26;
}

function isDigit(code: number): boolean {
  return (code - 48) >>> 0 < 10;
}

function mayStartWord(code: number): boolean {
  return code < 128 ? isAsciiLetter(code) || isDigit(code) : !isSpace(code);
}

/** Whether ASCII letters followed by `next` are surely a whole word. */
function endsWord(next: number, length: number): boolean {
  return (
    next === SPACE || (next < 128 && !isDigit(next) && next !== APOSTROPHE && (next !== DOT || length > 1))
  );
}

function isSpace(code: number): boolean {
  return code < 128 ? code === SPACE || (code - 9) >>> 0 < 5 : /[\s\x85]/.test(String.fromCharCode(code));
}

function caseOf(spelling: string): number {
  if (!/^\p{Lu}/u.test(spelling)) return 0;
  return /\p{Lu}\p{M}*\.?\p{Lu}\p{M}*(?:['’]s)?$/u.test(spelling) ? CAPITAL | UPPER : CAPITAL;
}
