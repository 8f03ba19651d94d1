import { Ints } from "../slice";
import {
  CURRENCY,
  classOf,
  DIGIT,
  LETTER,
  PAUSE as PAUSE_MARK,
  SPACE,
  UNSPACED,
  WORD_PART,
  WORD_START,
} from "./characters";
import { lasting, resized, Text } from "./lasting";
import {
  afterDigits,
  afterLetter,
  BLANK_SPACE,
  COMMA,
  DOT,
  HYPHEN,
  is,
  isOneOf,
  openPassage,
  passageEnd,
  skip,
  unitAt,
} from "./passage";
import { FLAG_BITS, MONEY, PAUSE } from "./tokens";

/** A longer run of letters is cut into several words. */
const LONGEST_WORD: i32 = 128;
const ESCAPE: i32 = 27;
const ZERO_WIDTH_SPACE: i32 = 0x200b;

/** Finds words, and writes a token for each that holds its length in place of a term. */
@unmanaged
export class WordScanner {
  tokens: Ints = lasting<i32>();
  /** By token: its position in the text. */
  starts: Ints = lasting<i32>();
  /** For scripts without spaces: the positions between words, ascending, and the first that is still ahead. */
  private cuts: Ints | null = null;
  private nextCut: i32 = 0;
  // The sentence being scanned: its first token, the token to come, and its words so far.
  private first: i32 = 0;
  private count: i32 = 0;
  private words: i32 = 0;

  /** Keeps the first tokens. */
  resize(count: i32): void {
    this.tokens = resized<i32>(this.tokens, count);
    this.starts = resized<i32>(this.starts, count);
  }

  useCuts(cuts: Ints | null): void {
    this.cuts = cuts;
    this.nextCut = 0;
  }

  /** Adds the tokens of a sentence. Returns its length in words, which go by white space where a script has it. */
  scan(text: Text, start: i32, end: i32): i32 {
    this.first = this.tokens.length;
    this.count = this.first;
    this.words = 1;
    this.resize(this.first + end - start);
    for (let at = this.scanPlain(text, start, end); at < end; at = this.scanPlain(text, at, end)) {
      const isWord = classOf(text[at]) & WORD_START;
      openPassage(text, start, isWord ? this.cutAfter(at, end) : end);
      at = isWord ? this.scanWord(at) : this.scanMark(at);
    }
    this.resize(this.count);
    return this.words;
  }

  /** Most words are ASCII letters, perhaps with a comma, and a space. Returns where those end. */
  private scanPlain(text: Text, at: i32, end: i32): i32 {
    const tokens = this.tokens;
    const starts = this.starts;
    let count = this.count;
    // A space's bit makes a capital lower case, and the shift makes "a" the least of all signed bytes.
    const spaces = i8x16.splat(0x20);
    const shift = i8x16.splat(i8(0x80 - 0x61));
    const bound = i8x16.splat(i8(26 - 0x80));
    while (true) {
      // Narrowing makes every unit beyond ASCII a byte that is no letter and no space.
      const bytes = i8x16.narrow_i16x8_u(v128.load(text.address(at)), v128.load(text.address(at), 16));
      const space = ctz(i8x16.bitmask(i8x16.eq(bytes, spaces)));
      const length = ctz(~i8x16.bitmask(i8x16.lt_s(i8x16.add(v128.or(bytes, spaces), shift), bound)));
      const hasComma = i32(load<u16>(text.address(at + length)) === COMMA);
      if (length + hasComma !== space || length === 0 || at + space >= end) break;
      tokens[count] = (length << FLAG_BITS) | (hasComma * PAUSE);
      starts[count++] = at;
      at += space + 1;
    }
    this.words += count - this.count;
    this.count = count;
    return at;
  }

  private scanWord(at: i32): i32 {
    const end = wordEnd(at);
    const isMoney = is(at, DIGIT) && is(at - 1, CURRENCY);
    if (this.count > this.first && unitAt(at - 1) !== BLANK_SPACE)
      this.words += i32(this.startsUnspacedWord(at));
    this.tokens[this.count] = ((end - at) << FLAG_BITS) | (isMoney ? MONEY : 0);
    this.starts[this.count++] = at;
    const hasSpace = i32(unitAt(end) === BLANK_SPACE);
    this.words += hasSpace;
    return end + hasSpace;
  }

  /** Whether it or the word before it is of a script without spaces, and no space has been counted between them. */
  private startsUnspacedWord(at: i32): bool {
    const before = this.starts[this.count - 1];
    if (!is(at, UNSPACED) && !is(before, UNSPACED)) return false;
    while (at > before && !isSpace(unitAt(at))) at--;
    return at === before;
  }

  private scanMark(at: i32): i32 {
    const unit = unitAt(at);
    this.words += i32(isSpace(unit) && !isSpace(unitAt(at - 1)));
    const isPause = classOf(unit) & PAUSE_MARK || (unit === HYPHEN && !is(at - 1, WORD_PART));
    if (isPause && this.count > this.first) this.tokens[this.count - 1] |= PAUSE;
    return unit === ESCAPE ? afterColourCode(at) : at + 1;
  }

  private cutAfter(at: i32, end: i32): i32 {
    const cuts = this.cuts;
    if (!cuts) return end;
    while (this.nextCut < cuts.length && cuts[this.nextCut] <= at) this.nextCut++;
    return this.nextCut < cuts.length ? min(cuts[this.nextCut], end) : end;
  }
}

/** The end of the word that starts at `start` in the passage. */
export function wordEnd(start: i32): i32 {
  let end = skip(start, WORD_PART, LONGEST_WORD);
  if (end + 1 >= passageEnd || unitAt(end) === BLANK_SPACE) return end + i32(isLowSurrogate(end));
  const special = is(start, DIGIT) ? numberEnd(start) : is(start, LETTER) ? initialsEnd(start) : start;
  if (special > start) return special;
  // Apostrophes, soft hyphens and joiners hold a word together.
  while (end - start < LONGEST_WORD && is(end + 1, LETTER) && isOneOf(end, "'’\u00ad\u200c\u200d\u2060"))
    end = skip(end + 1, WORD_PART, LONGEST_WORD);
  return end + i32(isLowSurrogate(end));
}

/** A long word is never cut before this, which is the second half of a character. */
function isLowSurrogate(at: i32): bool {
  return (unitAt(at) & 0xfc00) === 0xdc00;
}

/** "U.S" and "a.m", or else `start`. */
function initialsEnd(start: i32): i32 {
  let end = start;
  for (let at = afterLetter(start), dots = 0; dots < 7 && unitAt(at) === DOT && is(at + 1, LETTER); dots++) {
    at = afterLetter(at + 1);
    if (!is(at, WORD_PART)) end = at;
  }
  return end;
}

/** "3-1/2", "1,200.50", "10:30" and "7.5bn", or else `start`. */
function numberEnd(start: i32): i32 {
  const whole = skip(start, DIGIT, 32);
  if (whole - start <= 4 && unitAt(whole) === HYPHEN) {
    const slash = afterDigits(whole + 1, 2);
    const end = isOneOf(slash, "/") ? afterDigits(slash + 1, 2) : -1;
    if (end > 0 && !isOneOf(end, "/")) return end;
  }
  let end = whole;
  for (let parts = 0; parts < 8 && is(end + 1, DIGIT) && isOneOf(end, ".,:/"); parts++)
    end = skip(end + 1, DIGIT, 32);
  return end > whole ? skip(end, WORD_PART, LONGEST_WORD) : start;
}

/** A terminal's colour code, such as ESC [1;31m, is no part of any word. */
function afterColourCode(at: i32): i32 {
  let end = at + 2;
  while (end < at + 66 && (is(end, DIGIT) || isOneOf(end, ";:"))) end++;
  return isOneOf(at + 1, "[") && isOneOf(end, "m") ? end + 1 : at + 1;
}

function isSpace(unit: i32): bool {
  return (classOf(unit) & SPACE) !== 0 && unit !== ZERO_WIDTH_SPACE;
}
