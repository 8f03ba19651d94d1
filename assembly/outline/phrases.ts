// Finds the language's tell-tale phrases in the text. src/languages/phrases.ts explains their notation.
import { Ints, Slice } from "../slice";
import { ALPHANUMERIC, classOf, DIGIT, lowerCase, SPACE } from "../text/characters";

// A bit for each list, in the order of src/engine/outline/phrase-table.ts.
export const NOTICE: i32 = 1 << 0;
export const MENTION: i32 = 1 << 1;
export const CREDIT: i32 = 1 << 2;
export const LABEL: i32 = 1 << 3;
export const POINTS_BACK: i32 = 1 << 4;
export const STANDS_ALONE: i32 = 1 << 5;
export const PERSON_PRONOUN: i32 = 1 << 6;
export const POINTS_AWAY: i32 = 1 << 7;
export const INTRODUCES: i32 = 1 << 8;
export const VERB: i32 = 1 << 9;
export const KEY_HEADING: i32 = 1 << 10;
export const CLOSING_HEADING: i32 = 1 << 11;
export const FINDING: i32 = 1 << 12;
export const STAMP: i32 = 1 << 13;
export const THING_PRONOUN: i32 = 1 << 14;
export const PERSON: i32 = 1 << 15;
export const BEFORE_THING: i32 = 1 << 16;
export const VAGUE: i32 = 1 << 17;
export const ADDS: i32 = 1 << 18;
export const DAY: i32 = 1 << 19;
export const DIRECT: i32 = 1 << 20;
export const STATE: i32 = 1 << 21;

const BUCKETS: i32 = 256;
const BETWEEN_WORDS: i32 = 32;
const OR: i32 = 124;
const ANY_ENDING: i32 = 42;
const NUMBER: i32 = 35;
const GAP: i32 = 126;
const END: i32 = 36;
const HYPHEN: i32 = 45;
const APOSTROPHE: i32 = 39;
const CURLY_APOSTROPHE: i32 = 0x2019;
/** The most words that a gap stands for. */
const GAP_WORDS: i32 = 4;

/**
 * The table starts with an offset for each bucket and one for the end. A bucket holds the phrases that start with
 * the same two characters, each as its list's bit, its length, its characters and a zero. Last come the bits of
 * all lists that have a phrase.
 */
@unmanaged
export class Phrases {
  constructor(
    private readonly table: Ints,
    private readonly text: Slice<u16>,
  ) {}

  /** The lists that the language has. */
  get lists(): i32 {
    return this.table[this.table.length - 1];
  }

  /** Those of the `wanted` lists with a phrase that starts at `start` and stays before `end`. */
  at(start: i32, end: i32, wanted: i32): i32 {
    const table = this.table;
    const first = lowerCase(this.text[start]);
    const second = lowerCase(this.text[start + 1]);
    const bucket = (first * 31 + (classOf(second) & SPACE ? 0 : second)) & (BUCKETS - 1);
    let lists = 0;
    for (let p = table[bucket]; p < table[bucket + 1]; p += 3 + table[p + 1]) {
      if (table[p] & wanted & ~lists && this.matches(p + 2, start, end)) lists |= table[p];
    }
    return lists;
  }

  /** Whether the rest of a phrase, from the word at `p`, stands at `at`. */
  private matches(p: i32, at: i32, end: i32): bool {
    const table = this.table;
    if (table[p] === BETWEEN_WORDS) p++;
    if (table[p] === 0) return true;
    at = this.skip(at, end, SPACE);
    if (table[p] === GAP) {
      for (let words = 0; words <= GAP_WORDS && at < end; words++) {
        if (this.matches(p + 1, at, end)) return true;
        at = this.skip(this.seek(at, end, SPACE), end, SPACE);
      }
      return false;
    }
    while (true) {
      const after = this.afterWord(p, at, end);
      while (table[p] > BETWEEN_WORDS && table[p] !== OR) p++;
      if (after >= 0) {
        let next = p;
        while (table[next] > BETWEEN_WORDS) next++;
        if (this.matches(next, after, end)) return true;
      }
      if (table[p++] !== OR) return false;
    }
  }

  /** Where the text goes on after the one alternative at `p`, or −1 if that is not what stands at `at`. */
  private afterWord(p: i32, at: i32, end: i32): i32 {
    const table = this.table;
    const text = this.text;
    if (table[p] === END) return this.seek(at, end, ALPHANUMERIC) === end ? end : -1;
    if (table[p] === NUMBER)
      return at < end && classOf(text[at]) & DIGIT ? this.skip(at, end, ALPHANUMERIC) : -1;
    for (; table[p] > BETWEEN_WORDS && table[p] !== OR; p++, at++) {
      if (table[p] === ANY_ENDING) return this.skip(at, end, ALPHANUMERIC);
      if (at === end) return -1;
      if (table[p] !== (text[at] === CURLY_APOSTROPHE ? APOSTROPHE : lowerCase(text[at]))) return -1;
    }
    const goesOn = at < end && ((classOf(text[at]) & ALPHANUMERIC) !== 0 || text[at] === HYPHEN);
    return goesOn && classOf(text[at - 1]) & ALPHANUMERIC ? -1 : at;
  }

  private skip(at: i32, end: i32, classes: i32): i32 {
    while (at < end && classOf(this.text[at]) & classes) at++;
    return at;
  }

  private seek(at: i32, end: i32, classes: i32): i32 {
    while (at < end && !(classOf(this.text[at]) & classes)) at++;
    return at;
  }
}
