// The passage that is being read, such as a document, a block or a sentence, and short looks around a position
// in it. Outside the passage there is nothing: no unit and no class.
import { ALPHANUMERIC, classOf, DIGIT, LETTER, LOWER, MARK, OPENER, SPACE, UPPER } from "./characters";
import { Text } from "./lasting";

/** No look goes further than this, which keeps reading linear. */
export const REACH: i32 = 32;

const CARRIAGE_RETURN: i32 = 13;
const LINE_FEED: i32 = 10;
export const BLANK_SPACE: i32 = 32;
export const COMMA: i32 = 44;
export const HYPHEN: i32 = 45;
export const DOT: i32 = 46;
export const ZERO: i32 = 48;

export let text: Text = changetype<Text>(0);
export let passageStart: i32 = 0;
export let passageEnd: i32 = 0;

export function openPassage(whole: Text, start: i32, end: i32): void {
  text = whole;
  passageStart = start;
  passageEnd = end;
}

/** V8 inlines no call in WebAssembly, so the functions that every rule calls take this in, and call nothing. */
// biome-ignore lint/complexity/noStaticOnlyClass: only a method can be marked to be inlined
class Unit {
  @inline
  static at(at: i32): i32 {
    return u32(at - passageStart) < u32(passageEnd - passageStart) ? text[at] : 0;
  }
}

export function unitAt(at: i32): i32 {
  return Unit.at(at);
}

export function is(at: i32, classes: i32): bool {
  return (classOf(Unit.at(at)) & classes) !== 0;
}

export function isOneOf(at: i32, characters: string): bool {
  const unit = Unit.at(at);
  for (let k = characters.length - 1; k >= 0; k--)
    if (load<u16>(changetype<usize>(characters) + 2 * k) === unit) return true;
  return false;
}

/** Whether white space or the edge of the passage is at `at`. */
export function isGap(at: i32): bool {
  return at < passageStart || at >= passageEnd || (classOf(text[at]) & SPACE) !== 0;
}

/** The end of the run of `classes` that starts at `at`, and has at most `most` units. */
export function skip(at: i32, classes: i32, most: i32 = i32.MAX_VALUE): i32 {
  for (; most > 0 && classOf(Unit.at(at)) & classes; most--) at++;
  return at;
}

/** The start of the run of `classes` that ends at `end`. */
export function skipBack(end: i32, classes: i32, most: i32 = i32.MAX_VALUE): i32 {
  for (; most > 0 && classOf(Unit.at(end - 1)) & classes; most--) end--;
  return end;
}

export function skipAnyOf(at: i32, characters: string, most: i32): i32 {
  for (; most > 0 && isOneOf(at, characters); most--) at++;
  return at;
}

/** The end of a number of one to `most` digits at `at`, or −1. */
export function afterDigits(at: i32, most: i32): i32 {
  const end = skip(at, DIGIT, most + 1);
  return end > at && end - at <= most ? end : -1;
}

/** The start of the line after the break at `at`. */
export function afterBreak(at: i32): i32 {
  return at + 1 + i32(unitAt(at) === CARRIAGE_RETURN && unitAt(at + 1) === LINE_FEED);
}

/** The start of the line break that ends at `end`. */
export function beforeBreak(end: i32): i32 {
  return end - 1 - i32(unitAt(end - 2) === CARRIAGE_RETURN && unitAt(end - 1) === LINE_FEED);
}

/** The end of the letter at `at`, with any accents that are written apart from it. */
export function afterLetter(at: i32): i32 {
  return skip(at + 1, MARK, 4);
}

/** Where the first word begins, past opening quotes, brackets and dashes. */
export function skipOpeners(at: i32): i32 {
  return skip(at, OPENER | SPACE, REACH);
}

export function afterLetters(at: i32): i32 {
  return skip(at, LETTER | MARK, REACH);
}

/** The start of the word that ends at `end`, with inner dots and apostrophes as in "U.S" and "don't". */
export function wordStart(end: i32): i32 {
  let at = skipBack(end, ALPHANUMERIC | MARK, REACH);
  while (
    end - at < REACH &&
    unitAt(at - 1) !== BLANK_SPACE &&
    is(at - 2, ALPHANUMERIC | MARK) &&
    isOneOf(at - 1, ".'’&°")
  )
    at = skipBack(at - 1, ALPHANUMERIC | MARK, REACH);
  return at;
}

/** A chunk is a run of units between white space: a word with its punctuation. */
export function chunkEnd(at: i32): i32 {
  const limit = min(at + 2 * REACH, passageEnd);
  while (at < limit && !(classOf(text[at]) & SPACE)) at++;
  return at;
}

function chunkStart(end: i32): i32 {
  const limit = max(end - 2 * REACH, passageStart);
  while (end > limit && !(classOf(text[end - 1]) & SPACE)) end--;
  return end;
}

export function nextChunk(at: i32): i32 {
  return skip(chunkEnd(at), SPACE, REACH);
}

export function previousChunk(at: i32): i32 {
  return chunkStart(skipBack(at, SPACE, REACH));
}

/** Whether any unit from `start` to `end` has one of the classes. */
export function has(start: i32, end: i32, classes: i32): bool {
  for (let at = start; at < end; at++) if (is(at, classes)) return true;
  return false;
}

/** The first position from `start` with one of the characters, sought 8 units at a time, or else `end`. */
export function findOneOf(start: i32, end: i32, characters: string): i32 {
  const limit = min(end, passageEnd);
  for (let at = max(start, passageStart); at < limit; at += 8) {
    const units = v128.load(text.address(at));
    let found = 0;
    for (let k = characters.length - 1; k >= 0; k--)
      found |= i16x8.bitmask(i16x8.eq(units, v128.load16_splat(changetype<usize>(characters) + 2 * k)));
    if (found !== 0) return at + ctz(found) < limit ? at + ctz(found) : end;
  }
  return end;
}

export function hasOneOf(start: i32, end: i32, characters: string): bool {
  return findOneOf(start, end, characters) < end;
}

export function countOf(start: i32, end: i32, characters: string): i32 {
  let count = 0;
  for (let at = findOneOf(start, end, characters); at < end; at = findOneOf(at + 1, end, characters)) count++;
  return count;
}

/** Whether the sentence at `start` opens in lower case, so that its writer's capitals tell nothing. */
export function opensInLowerCase(start: i32): bool {
  const first = skipOpeners(start);
  return is(first, LOWER) && !is(first + 1, UPPER);
}
