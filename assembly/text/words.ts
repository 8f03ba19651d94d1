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
import { afterDigits, afterLetter, DOT, is, isOneOf, openPassage, skip, unitAt } from "./passage";
import { FLAG_BITS, MONEY, PAUSE, PERCENT } from "./tokens";
import { WordTable } from "./word-table";

/** A longer run of letters is cut into several words. */
const LONGEST_WORD: i32 = 128;
const ESCAPE: i32 = 27;
const BLANK_SPACE: i32 = 32;
const PERCENT_SIGN: i32 = 37;
const APOSTROPHE: i32 = 39;
const HYPHEN: i32 = 45;
const DIGIT_ZERO: i32 = 48;
const ZERO_WIDTH_SPACE: i32 = 0x200b;

/** Finds words, and writes a token for each that holds the number of its spelling in place of a term. */
@unmanaged
export class WordScanner {
  tokens: Ints = lasting<i32>();
  /** By token: its position in the text. */
  starts: Ints = lasting<i32>();
  /** For scripts without spaces: the positions between words, ascending, and the first that is still ahead. */
  private cuts: Ints | null = null;
  private nextCut: i32 = 0;

  constructor(private readonly spellings: WordTable) {}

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
    const first = this.tokens.length;
    this.resize(first + end - start);
    const tokens = this.tokens;
    const starts = this.starts;
    const spellings = this.spellings;
    let count = first;
    let words = 1;
    let wordsAtLastToken = 0;
    for (let at = start; at < end; ) {
      let length = asciiLetters(text.address(at));
      let flags = 0;
      // Most words are ASCII letters before a space or a plain mark, and are spared the rules.
      const next = i32(load<u16>(text.address(at + length)));
      if (length < 1 + i32(next === DOT) || next >= DIGIT_ZERO || next === APOSTROPHE || at + length > end) {
        if (!(classOf(text[at]) & WORD_START)) {
          openPassage(text, start, end);
          words += i32(isSpace(text[at]) && !isSpace(unitAt(at - 1)));
          if (count > first) tokens[count - 1] |= flagOfMark(at);
          at = text[at] === ESCAPE ? afterColourCode(at) : at + 1;
          continue;
        }
        openPassage(text, start, this.cutAfter(at, end));
        length = wordEnd(at) - at;
        if (is(at, DIGIT) && is(at - 1, CURRENCY)) flags = MONEY;
        if (words === wordsAtLastToken) words += i32(is(at, UNSPACED) || is(starts[count - 1], UNSPACED));
      }
      tokens[count] = (spellings.number(text.address(at), length) << FLAG_BITS) | flags;
      starts[count++] = at;
      wordsAtLastToken = words;
      at += length;
      const spaces = i32(text[at] === BLANK_SPACE) & i32(at < end);
      words += spaces;
      at += spaces;
    }
    this.resize(count);
    return words;
  }

  private cutAfter(at: i32, end: i32): i32 {
    const cuts = this.cuts;
    if (!cuts) return end;
    while (this.nextCut < cuts.length && cuts[this.nextCut] <= at) this.nextCut++;
    return this.nextCut < cuts.length ? min(cuts[this.nextCut], end) : end;
  }
}

/** The number of ASCII letters at an address, up to 16. */
function asciiLetters(address: usize): i32 {
  const bytes = i8x16.narrow_i16x8_u(v128.load(address), v128.load(address, 16));
  const place = i8x16.sub(v128.or(bytes, i8x16.splat(0x20)), i8x16.splat(0x61));
  return ctz(~i8x16.bitmask(i8x16.lt_u(place, i8x16.splat(26))));
}

/** The end of the word that starts at `start` in the passage. */
export function wordEnd(start: i32): i32 {
  const special = is(start, DIGIT) ? numberEnd(start) : is(start, LETTER) ? initialsEnd(start) : start;
  if (special > start) return special;
  let end = skip(start, WORD_PART, LONGEST_WORD);
  // Apostrophes, soft hyphens and joiners hold a word together.
  while (
    end - start < LONGEST_WORD &&
    unitAt(end) !== BLANK_SPACE &&
    is(end + 1, LETTER) &&
    isOneOf(end, "'’\u00ad\u200c\u200d\u2060")
  )
    end = skip(end + 1, WORD_PART, LONGEST_WORD);
  // A cut never parts a surrogate pair.
  return end + i32((unitAt(end) & 0xfc00) === 0xdc00);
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

/** The flag that the mark at `at` gives the word before it. */
function flagOfMark(at: i32): i32 {
  const unit = unitAt(at);
  if (unit === PERCENT_SIGN) return PERCENT;
  return classOf(unit) & PAUSE_MARK || (unit === HYPHEN && !is(at - 1, WORD_PART)) ? PAUSE : 0;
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
